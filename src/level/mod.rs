//! A level: a grid, a start, a goal and rules, checked once so that nothing later has to.

mod buf;
mod cell;
mod census;
mod direction;
mod features;
mod grid;
mod layout;
mod portals;
mod rows;
mod rules;
mod spec;
mod tile;
mod tile_set;
mod usual;

pub use buf::LevelBuf;
pub(crate) use cell::Area;
pub use cell::Cell;
pub use direction::Direction;
pub(crate) use direction::{Axis, Directions, Sense};
pub(crate) use features::Features;
pub use grid::{Encoding, Grid};
pub use layout::{Layout, MAX_CELLS, MAX_SIDE};
pub(crate) use portals::Portals;
pub(crate) use rows::Rows;
#[cfg(feature = "ffi")]
pub(crate) use rows::write_id;
pub use rules::{Cost, Rules};
pub use spec::{Entry, Flag, TileSpec, Trigger};
pub use tile::Tile;
pub use tile_set::MAX_TILES;
pub(crate) use tile_set::ids_that_can_hold_ball;
pub use usual::{USUAL_TILES, UsualTile};

use crate::error::{Error, Result};
use crate::watch::{Canceller, Watch};

/// The bytes that a search over tiles that change may hold, unless the level says otherwise.
pub const DEFAULT_MAX_MEMORY: u64 = 1 << 30;

/// A valid level that borrows its grid. Every question is one of its methods.
#[derive(Clone, Copy, Debug)]
pub struct Level<'a> {
    grid: Grid<'a>,
    start: Cell,
    goal: Cell,
    rules: Rules,
    keys: u32,
    features: Features,
    max_memory: u64,
    canceller: Canceller<'a>,
}

impl<'a> Level<'a> {
    /// Checks that the rules go together, and that the start and the goal are in the grid and on
    /// neither a wall nor a pit. Under the rule of no goal, `goal` is ignored.
    #[inline(always)]
    pub fn new(grid: Grid<'a>, start: impl Into<Cell>, goal: impl Into<Cell>, rules: Rules) -> Result<Self> {
        rules.check(grid.tile_set().is_some())?;
        let (start, goal) = (start.into(), if rules.no_goal { Cell::default() } else { goal.into() });
        let ends = grid.check_ends(Some(start), (!rules.no_goal).then_some(goal))?;
        let features = grid.features() | Features::of_rules(rules) | ends;
        let (max_memory, canceller) = (DEFAULT_MAX_MEMORY, Canceller::default());
        Ok(Self { grid, start, goal, rules, keys: 0, features, max_memory, canceller })
    }

    /// The same level, in which the ball holds `keys` at the start.
    #[inline(always)]
    pub fn with_keys(self, keys: u32) -> Self {
        Self { keys, ..self }
    }

    /// The same level, with another limit than [`DEFAULT_MAX_MEMORY`]. A search over tiles that
    /// change ends with [`Error::MemoryLimit`] rather than hold more bytes than this.
    #[inline(always)]
    pub fn with_max_memory(self, max_memory: u64) -> Self {
        Self { max_memory, ..self }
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

    /// The goal. Goal tiles are further goals. Under the rule of no goal it is 0,0 and means nothing.
    #[inline(always)]
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The variant of the game.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The keys that the ball holds at the start.
    #[inline(always)]
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// The limit of [`Level::with_max_memory`].
    pub fn max_memory(&self) -> u64 {
        self.max_memory
    }

    /// Whether some cell holds a tile that changes. Such a level has no map of hints, and even a
    /// small one can take long to search.
    #[inline(always)]
    pub fn has_changes(&self) -> bool {
        self.features.has_any(Features::CHANGES)
    }

    /// Whether `cell` is the goal or holds a goal tile. Under the rule of no goal, none is.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        assert!(self.layout().contains(cell), "the cell is outside the grid");
        let has_goal_tiles = self.features.has_any(Features::GOAL_TILES);
        !self.rules.no_goal && (cell == self.goal || has_goal_tiles && self.holds_goal_tile(cell))
    }

    fn holds_goal_tile(&self, cell: Cell) -> bool {
        self.grid.spec(cell).has(Flag::Goal)
    }

    #[inline(always)]
    pub(crate) fn features(&self) -> Features {
        self.features
    }

    /// The same level, on which the best path has the fewest moves.
    #[inline(always)]
    pub(crate) fn ranked_by_moves(self) -> Self {
        let rules = Rules { fewest_moves: true, ..self.rules };
        Self { rules, features: self.features | Features::FEWEST_MOVES, ..self }
    }

    /// The same level, which only goal tiles win. Nothing but a [`Game`](crate::roll::Game) may be given it.
    pub(crate) fn with_goal_off_the_grid(self) -> Self {
        Self { goal: Cell::new(usize::MAX, usize::MAX), ..self }
    }

    /// An area that holds every goal.
    #[inline(always)]
    pub(crate) fn goal_area(&self) -> Area {
        match self.grid.goal_tiles() {
            Some(area) => area.including(self.goal),
            None => Area::of(self.goal),
        }
    }

    /// The watch for one question, with its means to cancel and its memory limit.
    #[inline(always)]
    pub(crate) fn watch(&self) -> Watch<'a> {
        let watch = Watch::new(self.canceller.0.map(|is_cancelled| is_cancelled as _));
        if self.has_changes() { watch.with_memory_limit(self.max_memory) } else { watch }
    }
}

impl Grid<'_> {
    /// Checks that the ball can be on those ends that there are, and returns what they add to the features.
    #[inline(always)]
    pub(crate) fn check_ends(&self, start: Option<Cell>, goal: Option<Cell>) -> Result<Features> {
        if start.is_some_and(|start| !self.layout().contains(start)) {
            return Err(Error::StartOutside);
        }
        if goal.is_some_and(|goal| !self.layout().contains(goal)) {
            return Err(Error::GoalOutside);
        }
        let mut features = Features::NONE;
        if let Some(start) = start {
            features |= check_footing(self, start, Error::StartOnWall, Error::StartOnPit)?;
        }
        if let Some(goal) = goal {
            features |= check_footing(self, goal, Error::GoalOnWall, Error::GoalOnPit)?;
        }
        Ok(features)
    }
}

/// Refuses a start or a goal where no ball can ever be.
#[inline(always)]
fn check_footing(grid: &Grid<'_>, cell: Cell, on_wall: Error, on_pit: Error) -> Result<Features> {
    if let Encoding::Walls = grid.encoding()
        && grid.rows().row(cell.row)[cell.col] == 0
    {
        return Ok(Features::NONE);
    }
    let tile = grid.spec(cell);
    if !tile.always(Entry::Block) && !tile.always(Entry::Lose) {
        Ok(Features::NONE)
    } else if grid.tile_set().is_some_and(|set| tile_set::can_hold_ball(set, grid.id(cell))) {
        Ok(Features::BALL_ON_OBSTACLE)
    } else {
        Err(if tile.always(Entry::Block) { on_wall } else { on_pit })
    }
}
