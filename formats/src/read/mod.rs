//! From bytes to levels: [`records`] cuts the input into levels, and [`json`] or [`text`] reads each.

mod error;
mod grid;
mod json;
mod legend;
mod records;
mod text;
mod title;

use std::io::Read;

pub use error::{ReadError, Remedy};
pub use legend::Legend;
pub use records::{Record, Records, names_json_lines};
use rollmaze::{Cell, Error, LevelBuf, Rules};

use self::error::Position;

/// What the user says about a file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Takes the place of the file's start.
    pub start: Option<Cell>,
    /// Takes the place of the file's goal.
    pub goal: Option<Cell>,
    /// Added to the file's rules.
    pub rules: Rules,
    /// What further characters of a text grid stand for.
    pub legend: Legend,
}

/// Every level of a file, or its first error.
pub fn read_all(input: impl Read, options: &Options) -> Result<Vec<LevelBuf>, ReadError> {
    Records::new(input, false)?.parse_all(options)
}

/// What a file says of a level. The options may add what it lacks.
#[derive(Default)]
struct Found {
    tiles: Vec<u8>,
    rows: usize,
    cols: usize,
    start: Option<Cell>,
    goal: Option<Cell>,
    rules: u32,
    /// Where the grid begins.
    position: Position,
}

impl Found {
    fn into_level(self, options: &Options) -> Result<LevelBuf, ReadError> {
        let Self { tiles, rows, cols, position, .. } = self;
        let start = options
            .start
            .or(self.start)
            .ok_or_else(|| position.error("the level has no start").with(Remedy::Start))?;
        let goal = options
            .goal
            .or(self.goal)
            .ok_or_else(|| position.error("the level has no goal").with(Remedy::Goal))?;
        let rules =
            Rules::from_bits(self.rules | options.rules.bits()).map_err(|error| position.error(error))?;
        let level = LevelBuf { tiles, rows, cols, start, goal, rules };
        let Err(error) = level.as_level() else { return Ok(level) };
        let (cell, remedy) = match error {
            Error::StartOutside | Error::StartOnWall | Error::StartOnPit => (start, Remedy::Start),
            Error::GoalOutside | Error::GoalOnWall | Error::GoalOnPit => (goal, Remedy::Goal),
            _ => return Err(position.error(error)),
        };
        Err(position
            .error(format!("{error}: it is at {cell}, counted from 0, in a grid of {rows} x {cols}"))
            .with(remedy))
    }
}
