//! Runs long work without the GIL, and so that Ctrl-C interrupts it.
//!
//! Threads last for one call. A pool would not survive the fork of a `multiprocessing` worker.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Below this many cells, letting go of the GIL costs more than the work.
const RELEASE_FROM: usize = 1 << 12;
/// From this many cells, the work can take long enough for someone to press Ctrl-C.
const THREAD_FROM: usize = 1 << 22;

/// The next message, or `None` once the senders are gone. The caller does not hold the GIL.
fn receive<T>(messages: &Receiver<T>) -> PyResult<Option<T>> {
    loop {
        match messages.recv_timeout(Duration::from_millis(30)) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
        }
    }
}

/// Runs a question about a level of this size. After Ctrl-C, a long one runs out in the background.
pub fn on_level<T: Send + 'static>(
    py: Python<'_>,
    cells: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    match cells {
        ..RELEASE_FROM => Ok(work()),
        RELEASE_FROM..THREAD_FROM => Ok(py.detach(work)),
        _ => py.detach(|| {
            let (sender, result) = mpsc::channel();
            thread::Builder::new().spawn(move || drop(sender.send(work())))?;
            receive(&result)?
                .ok_or_else(|| PyRuntimeError::new_err("internal error: this is a bug in rollmaze"))
        }),
    }
}

/// Runs `work` on each block of `0..count`, on `threads` threads or on all cores. Returns the results
/// in order, or the first block's error. After Ctrl-C it sets the flag that `work` is given.
pub fn in_blocks<T: Send>(
    py: Python<'_>,
    (count, block): (usize, usize),
    threads: Option<NonZero<usize>>,
    work: impl Fn(Range<usize>, &AtomicBool) -> PyResult<T> + Sync,
) -> PyResult<Vec<T>> {
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (next, is_interrupted) = (AtomicUsize::new(0), AtomicBool::new(false));
    let serve = || {
        let mut done = Vec::new();
        while let first = next.fetch_add(block, Ordering::Relaxed)
            && first < count
            && !is_interrupted.load(Ordering::Relaxed)
        {
            let result = work(first..count.min(first + block), &is_interrupted);
            if result.is_err() {
                next.store(count, Ordering::Relaxed);
            }
            done.push((first, result));
        }
        done
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; threads.min(count.div_ceil(block)).min(1024)] {
                scope.spawn(move || drop(sender.send(serve())));
            }
            let mut blocks = Vec::new();
            while let Some(done) =
                receive(&results).inspect_err(|_| is_interrupted.store(true, Ordering::Relaxed))?
            {
                blocks.extend(done);
            }
            blocks.sort_unstable_by_key(|&(first, _)| first);
            blocks.into_iter().map(|(_, result)| result).collect()
        })
    })
}
