//! Runs jobs on all cores, and hands on their results in the order of the jobs.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Threads {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

/// The results that wait for an earlier one.
struct Outbox<R, F> {
    waiting: BTreeMap<usize, R>,
    next: usize,
    emit: F,
    result: Result<()>,
}

/// How many jobs a thread may be ahead of the output. It bounds the memory.
const LEAD: usize = 16;

impl Threads {
    /// Takes `jobs` as threads become free. It stops at the first error of `emit`, and then sets the
    /// flag that `work` is given, so that a long job can give up.
    pub fn run<J, R: Send>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J, &AtomicBool) -> R + Sync,
        emit: impl FnMut(R) -> Result<()> + Send,
    ) -> Result<()> {
        let count =
            self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get).min(1024);
        let (jobs, has_failed, has_moved) =
            (Mutex::new(jobs.fuse().enumerate()), AtomicBool::new(false), Condvar::new());
        let outbox = Mutex::new(Outbox { waiting: BTreeMap::new(), next: 0, emit, result: Ok(()) });
        let take_job = || if has_failed.load(Ordering::Relaxed) { None } else { jobs.lock().unwrap().next() };
        let serve = || {
            while let Some((number, job)) = take_job() {
                let done = work(job, &has_failed);
                let mut guard = outbox.lock().unwrap();
                let outbox = &mut *guard;
                outbox.waiting.insert(number, done);
                while outbox.result.is_ok()
                    && let Some(done) = outbox.waiting.remove(&outbox.next)
                {
                    outbox.result = (outbox.emit)(done);
                    outbox.next += 1;
                }
                has_failed.store(outbox.result.is_err(), Ordering::Relaxed);
                has_moved.notify_all();
                drop(has_moved.wait_while(guard, |outbox| {
                    outbox.result.is_ok() && number > outbox.next + LEAD * count
                }));
            }
        };
        thread::scope(|scope| {
            (1..count).for_each(|_| drop(scope.spawn(serve)));
            serve();
        });
        outbox.into_inner().unwrap().result
    }
}
