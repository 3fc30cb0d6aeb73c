//! Makes levels to order, by local search: change one thing, and keep it unless it is much worse.

mod draft;
mod random;
mod search;
mod settings;
mod survey;
mod wall_survey;

use std::ops::ControlFlow;

pub use settings::{GENERATOR_VERSION, Requirements, Settings};

use self::survey::AnySurvey;
use self::wall_survey::WallSurvey;
use crate::cpu::{SimdLevel, with_bit_instructions};
use crate::error::Result;
use crate::level::LevelBuf;

/// How far the work on one level has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The tries so far.
    pub tries: u64,
    /// The most tries that there will be.
    pub effort: u64,
    /// The moves of the best level so far that meets the settings, or 0.
    pub best_moves: u32,
}

/// A level that meets all the settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    /// The level.
    pub level: LevelBuf,
    /// The fewest moves that solve it. Unless its rules rank by moves, its best path may have more.
    pub fewest_moves: u32,
}

/// A numbered series of levels. Each depends only on the settings and its index, so threads or
/// machines can share a range of indices.
///
/// ```
/// use rollmaze::{Generator, Settings};
///
/// let generator = Generator::new(Settings { min_moves: 12, seed: 7, ..Settings::default() })?;
/// let level = generator.level(0)?.level;
/// assert!(level.as_level()?.solve()?.unwrap().cost.moves >= 12);
/// # Ok::<(), rollmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    settings: Settings,
}

impl Generator {
    /// Refuses settings that contradict each other.
    pub fn new(settings: Settings) -> Result<Self> {
        settings.check()?;
        Ok(Self { settings })
    }

    /// Level number `index`, or [`Error::EffortSpent`](crate::Error).
    pub fn level(&self, index: u64) -> Result<Generated> {
        self.level_with_progress(index, &mut |_| ControlFlow::Continue(()))
    }

    /// The same, with a call to `report` every few milliseconds of work. If that breaks, the result
    /// is [`Error::Cancelled`](crate::Error).
    pub fn level_with_progress(
        &self,
        index: u64,
        report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Generated> {
        if WallSurvey::suits(&self.settings) {
            with_bit_instructions!(SimdLevel::new(), search::run::<WallSurvey>(&self.settings, index, report))
        } else {
            search::run::<AnySurvey>(&self.settings, index, report)
        }
    }
}
