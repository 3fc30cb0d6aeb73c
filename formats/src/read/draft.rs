//! All that a file says of a level, and the level that comes of it with the user's options.

use rollmaze::{Cell, Error, LevelBuf, Rules, Tile};

use super::alphabet::{Alphabet, Dialect};
use super::error::{Fault, Remedy, Result};
use super::legend::Legend;
use super::notes::{self, Note};
use super::settings::Settings;
use super::table::{Table, Tiles};

/// What the user says about a file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Takes the place of the file's start.
    pub start: Option<Cell>,
    /// Takes the place of all the file's goals.
    pub goal: Option<Cell>,
    /// Added to the file's rules.
    pub rules: Rules,
    /// What the cells of a grid stand for.
    pub legend: Legend,
}

pub(super) struct Draft<'a> {
    pub table: Table<'a>,
    /// If the file names it. Otherwise the cells show it.
    pub dialect: Option<Dialect>,
    pub settings: Settings<'a>,
    pub notes: Vec<Note<'a>>,
}

impl Draft<'_> {
    pub fn into_level(self, options: &Options) -> Result<LevelBuf> {
        let Self { table, dialect, settings, notes } = self;
        let dialect = dialect.map_or_else(|| table.dialect(&options.legend), Ok)?;
        let alphabet = Alphabet::new(dialect, &options.legend);
        let Tiles { bytes: mut tiles, layout, starts, first_goal, goals } = table.tiles(&alphabet)?;
        let rules = Rules::from_bits(settings.rules() | options.rules.bits()).map_err(Fault::new)?;
        notes::check(&notes, &alphabet, layout, rules)?;

        if options.goal.is_some() {
            let goal_tiles = tiles.iter_mut().filter(|tile| Tile(**tile).kind() == Tile::GOAL);
            goal_tiles.for_each(|tile| *tile &= !Tile::GOAL.0);
        } else if let Some(goal) = first_goal.filter(|_| goals == 1 && settings.goal.is_none()) {
            // One goal stands on ice. Only several need goal tiles.
            tiles[layout.index(goal)] = Tile::ICE.0;
        }
        settings.apply(&mut tiles, layout)?;

        let fault = |message: String, remedy| Fault::at(table.rows[0], message).with(remedy);
        let start = options.start.or(settings.start).or(starts.first().map(|&(cell, _)| cell));
        let start = start.ok_or_else(|| fault("the level has no start".into(), Remedy::Start))?;
        if let Some((_, second)) = starts.iter().find(|&&(cell, _)| cell != start && options.start.is_none())
        {
            return Err(
                Fault::at(second, format!("a second start: the first is at {start}")).with(Remedy::Start)
            );
        }
        let goal = options.goal.or(settings.goal).or(first_goal);
        let goal = goal.ok_or_else(|| fault("the level has no goal".into(), Remedy::Goal))?;

        let (rows, cols) = (layout.rows(), layout.cols());
        let level = LevelBuf { tiles, rows, cols, start, goal, rules, ..LevelBuf::default() };
        let Err(error) = level.as_level() else { return Ok(level) };
        let (cell, remedy) = match error {
            Error::StartOutside | Error::StartOnWall | Error::StartOnPit => (start, Remedy::Start),
            Error::GoalOutside | Error::GoalOnWall | Error::GoalOnPit => (goal, Remedy::Goal),
            _ => return Err(Fault::at(table.rows[0], error)),
        };
        Err(fault(format!("{error}: it is at {cell}, counted from 0, in a grid of {rows} x {cols}"), remedy))
    }
}
