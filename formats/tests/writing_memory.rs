//! The writers report each allocation that is refused.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use rollmaze::{Error, Grid, Level, Result, Rules, USUAL_TILES};
use rollmaze_formats::{json_fields, svg, text};

thread_local!(static REQUESTS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) });

struct Rationed;

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

// SAFETY: it forwards to the system's allocator, or refuses.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(left) = REQUESTS_LEFT.get().checked_sub(1) else { return null_mut() };
        REQUESTS_LEFT.set(left);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn running_out_of_memory_is_an_error() {
    let tiles = [0x10, 2, 1, 0x80, 3, 0x24, 0, 0, 0];
    let grid = Grid::from_tiles(&tiles, 3, 3).unwrap();
    let level = Level::new(grid, (0, 1), (2, 2), Rules::from_bits(3).unwrap()).unwrap();
    let writers: [fn(&Level<'_>) -> Result<String>; _] = [text, json_fields, |level| svg(level, "lr")];
    let set = USUAL_TILES.map(|usual| usual.spec);
    let game =
        Level::new(Grid::from_ids(&[0, 5, 17, 8], 2, 2, &set).unwrap(), (0, 0), (1, 1), Rules::NONE).unwrap();
    for (write, level) in writers.into_iter().flat_map(|write| [(write, level), (write, game)]) {
        let with_requests = |requests| {
            REQUESTS_LEFT.set(requests);
            let written = write(&level);
            REQUESTS_LEFT.set(usize::MAX);
            written
        };
        let needed = (0..).find(|&requests| with_requests(requests) != Err(Error::OutOfMemory)).unwrap();
        assert!(needed > 0);
        assert_eq!(with_requests(needed).unwrap(), write(&level).unwrap());
    }
}
