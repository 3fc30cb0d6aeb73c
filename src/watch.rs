//! Lets the caller cancel long work.

use std::fmt;

use crate::error::{Error, Result};
use crate::memory;

/// The caller is asked after this many units of work. A unit is about one cell rolled over or one
/// rest expanded, so this is a few milliseconds at the most.
const WORK_BETWEEN_QUESTIONS: isize = 1 << 15;
/// The bytes that can be written in a unit of work.
const BYTES_A_UNIT: usize = 64;

/// What a caller gave to [`Level::cancelled_by`](crate::Level::cancelled_by), if anything.
#[derive(Clone, Copy, Default)]
pub(crate) struct Canceller<'a>(pub Option<&'a (dyn Fn() -> bool + Sync)>);

impl fmt::Debug for Canceller<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Some(..)" } else { "None" })
    }
}

/// Counts the work of one call, and now and then asks whether to go on.
pub(crate) struct Watch<'a> {
    is_cancelled: Option<&'a dyn Fn() -> bool>,
    work_left: isize,
}

impl<'a> Watch<'a> {
    #[inline(always)]
    pub fn new(is_cancelled: Option<&'a dyn Fn() -> bool>) -> Self {
        Self { is_cancelled, work_left: WORK_BETWEEN_QUESTIONS }
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.work_left -= work as isize;
        if self.work_left < 0 { self.ask() } else { Ok(()) }
    }

    #[cold]
    fn ask(&mut self) -> Result<()> {
        self.work_left = WORK_BETWEEN_QUESTIONS;
        match self.is_cancelled {
            Some(is_cancelled) if is_cancelled() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// As [`memory::filled`], for a map so large that filling it is long work.
    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>> {
        let mut items = memory::with_capacity(len)?;
        while items.len() < len {
            let count = (len - items.len()).min(WORK_BETWEEN_QUESTIONS as usize);
            items.resize(items.len() + count, value.clone());
            self.spend(count * size_of::<T>() / BYTES_A_UNIT)?;
        }
        Ok(items)
    }
}
