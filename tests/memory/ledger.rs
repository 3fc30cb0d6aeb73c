//! An allocator that keeps count, and refuses a request on demand.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

/// One thread's use of the heap.
#[derive(Clone, Copy)]
pub struct Ledger {
    pub requests: usize,
    refused_request: usize,
    pub live: isize,
    pub peak: isize,
}

const FRESH: Ledger = Ledger { requests: 0, refused_request: usize::MAX, live: 0, peak: 0 };

thread_local!(static LEDGER: Cell<Ledger> = const { Cell::new(FRESH) });

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: it forwards to the system's allocator, or refuses. A block that grows is allocated anew
// and copied, so the peak counts both.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = LEDGER.get();
        let is_refused = before.requests == before.refused_request;
        let live = before.live + if is_refused { 0 } else { layout.size() as isize };
        LEDGER.set(Ledger { requests: before.requests + 1, live, peak: before.peak.max(live), ..before });
        // SAFETY: the caller's promise.
        if is_refused { null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LEDGER.set(Ledger { live: LEDGER.get().live - layout.size() as isize, ..LEDGER.get() });
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Does `work`, in which the request with this number, if any, is refused.
pub fn keep<T>(refused_request: Option<usize>, work: impl FnOnce() -> T) -> (T, Ledger) {
    LEDGER.set(Ledger { refused_request: refused_request.unwrap_or(usize::MAX), ..FRESH });
    (work(), LEDGER.replace(FRESH))
}
