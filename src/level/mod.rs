//! A level: a grid, a start, a goal and rules, checked once so that nothing later has to.

mod cell;
mod grid;
mod layout;
mod rows;
mod rules;
mod tile;

pub(crate) use cell::Area;
pub use cell::{Cell, Direction};
pub use grid::{Encoding, Grid};
pub use layout::{Layout, MAX_CELLS, MAX_SIDE};
pub(crate) use rows::Rows;
pub use rules::{Cost, Rules};
pub use tile::Tile;

use crate::error::{Error, Result};
use crate::watch::{Canceller, Watch};

/// A valid level that borrows its grid. Every question is one of its methods.
#[derive(Clone, Copy, Debug)]
pub struct Level<'a> {
    grid: Grid<'a>,
    start: Cell,
    goal: Cell,
    rules: Rules,
    canceller: Canceller<'a>,
}

impl<'a> Level<'a> {
    /// Checks that the start and the goal are in the grid, and on neither a wall nor a pit.
    #[inline(always)]
    pub fn new(grid: Grid<'a>, start: impl Into<Cell>, goal: impl Into<Cell>, rules: Rules) -> Result<Self> {
        let (start, goal) = (start.into(), goal.into());
        if !grid.layout().contains(start) {
            return Err(Error::StartOutside);
        }
        if !grid.layout().contains(goal) {
            return Err(Error::GoalOutside);
        }
        match (grid.tile(start).kind(), grid.tile(goal).kind()) {
            (Tile::WALL, _) => Err(Error::StartOnWall),
            (Tile::PIT, _) => Err(Error::StartOnPit),
            (_, Tile::WALL) => Err(Error::GoalOnWall),
            (_, Tile::PIT) => Err(Error::GoalOnPit),
            _ => Ok(Self { grid, start, goal, rules, canceller: Canceller::default() }),
        }
    }

    /// The same level, whose questions call `is_cancelled` every few milliseconds of long work. Once
    /// it returns true, the question frees what it had and ends with [`Error::Cancelled`].
    pub fn cancelled_by(self, is_cancelled: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { canceller: Canceller(Some(is_cancelled)), ..self }
    }

    /// Asks the closure of [`Level::cancelled_by`], for long work that is done outside this crate.
    pub fn is_cancelled(&self) -> bool {
        self.canceller.0.is_some_and(|is_cancelled| is_cancelled())
    }

    #[inline(always)]
    pub(crate) fn watch(&self) -> Watch<'a> {
        Watch::new(self.canceller.0.map(|is_cancelled| is_cancelled as _))
    }

    /// The tiles.
    #[inline(always)]
    pub fn grid(&self) -> &Grid<'a> {
        &self.grid
    }

    /// The grid's size.
    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.grid.layout()
    }

    /// Where the ball begins.
    #[inline(always)]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goal. [`Tile::GOAL`] tiles are further goals.
    #[inline(always)]
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The variant of the game.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether `cell` is the goal or a goal tile.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal || self.grid.tile(cell).kind() == Tile::GOAL
    }

    /// An area that holds every goal.
    #[inline(always)]
    pub(crate) fn goal_area(&self) -> Area {
        match self.grid.goal_tiles() {
            Some(area) => area.including(self.goal),
            None => Area::of(self.goal),
        }
    }
}

/// A level that owns its tiles, as the generator and the file readers return it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelBuf {
    /// [`Tile`] bytes in row-major order.
    pub tiles: Vec<u8>,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// Where the ball begins.
    pub start: Cell,
    /// The goal.
    pub goal: Cell,
    /// The variant of the game.
    pub rules: Rules,
}

impl LevelBuf {
    /// Checks the fields and borrows them as a [`Level`].
    pub fn as_level(&self) -> Result<Level<'_>> {
        Level::new(Grid::from_tiles(&self.tiles, self.rows, self.cols)?, self.start, self.goal, self.rules)
    }
}
