//! Rolls over the built-in tiles, followed on the caller's bytes. They are all straight, so a roll
//! is a scan along one row or column, forward or backward.

use super::plane::each_direction;
use crate::error::Result;
use crate::level::{Axis, Cell, Cost, Direction, Encoding, Features, Grid, Level, Sense, Tile};
use crate::roll::End;
use crate::search::Sources;
use crate::watch::Watch;

pub(crate) const SUPPORTED: Features = super::BLOCKS_AND_HALTS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scan {
    /// The last cell that the ball was in.
    pub to: Cell,
    pub length: usize,
    /// `None` if the ball was still rolling at the limit.
    pub end: Option<End>,
}

/// A level that has only supported features.
#[derive(Clone, Copy)]
pub(crate) struct Straight<'a>(&'a Level<'a>);

impl<'a> Straight<'a> {
    #[inline(always)]
    pub fn of(level: &'a Level<'a>) -> Option<Self> {
        level.features().are_within(SUPPORTED).then_some(Self(level))
    }

    /// The same for a level that is known to be supported.
    #[inline(always)]
    pub(super) fn of_supported(level: &'a Level<'a>) -> Self {
        debug_assert!(level.features().are_within(SUPPORTED));
        Self(level)
    }

    /// The same for rolls from any cell where a ball can be. That may be a wall or a pit if the
    /// tile set has tiles that change, and from those this does not roll.
    pub fn for_every_cell(level: &'a Level<'a>) -> Option<Self> {
        let tiles = level.grid().tile_set().unwrap_or_default();
        let outcomes = tiles.iter().filter_map(|tile| tiles[tile.change()?.1 as usize].built_in());
        let kinds = outcomes.map(|tile| Features::of_built_in(tile.kind()));
        let obstacles = kinds.fold(Features::NONE, |all, kind| all | kind);
        let is_on_grid = |kind| obstacles.has_any(kind) && level.features().has_any(kind);
        Self::of(level).filter(|_| !is_on_grid(Features::WALLS) && !is_on_grid(Features::PITS))
    }

    #[inline(always)]
    fn tile(self, cell: Cell) -> Tile {
        self.0.grid().tile(cell)
    }

    #[inline(always)]
    fn is_goal(self, cell: Cell, tile: Tile) -> bool {
        cell == self.0.goal() || tile.kind() == Tile::GOAL
    }

    /// Whether the ball cannot leave `cell` in `direction`.
    #[inline(always)]
    fn blocks(self, cell: Cell, direction: Direction) -> bool {
        self.tile(cell).has_no_exit(direction)
            || match self.0.layout().room(cell, direction) {
                0 => !self.0.rules().open_edges,
                _ => self.tile(cell.moved(direction, 1)).kind() == Tile::WALL,
            }
    }

    /// Whether a roll that enters `cell` ends there, whatever its direction.
    #[cfg_attr(not(small_code), inline(always))]
    fn halts(self, cell: Cell, tile: Tile) -> bool {
        matches!(tile.kind(), Tile::FLOOR | Tile::PIT)
            || self.is_goal(cell, tile) && !self.0.rules().stop_on_goal
    }

    /// Whether a ball that enters `cell` heading in `direction` goes no further.
    #[inline(always)]
    fn stops(self, cell: Cell, direction: Direction) -> bool {
        self.halts(cell, self.tile(cell)) || self.blocks(cell, direction)
    }

    /// What becomes of a ball that stops at `cell`.
    #[inline(always)]
    pub(super) fn end_at(self, cell: Cell) -> End {
        match self.tile(cell) {
            tile if tile.kind() == Tile::PIT => End::Lost,
            tile if self.is_goal(cell, tile) => End::Won,
            _ => End::Rest,
        }
    }

    /// The one move that wins, if the only goal is in line with the start. Nothing can be better.
    #[inline(always)]
    pub fn winning_move(self) -> Option<(Direction, Cost)> {
        let (start, goal) = (self.0.start(), self.0.goal());
        if (start.row != goal.row) & (start.col != goal.col)
            || self.0.features().has_any(Features::GOAL_TILES)
        {
            return None;
        }
        let direction = self.move_to_goal_in_line()?;
        Some((direction, Cost::default().and_roll(start.cells_to(goal))))
    }

    #[inline(never)]
    fn move_to_goal_in_line(self) -> Option<Direction> {
        let (grid, start, goal) = (self.0.grid(), self.0.start(), self.0.goal());
        let axis = if start.col == goal.col { Axis::Vertical } else { Axis::Horizontal };
        let sense =
            if start.row + start.col < goal.row + goal.col { Sense::Forward } else { Sense::Backward };
        let (direction, length) = (Direction::along(axis, sense), start.cells_to(goal));
        let wins = if matches!(grid.encoding(), Encoding::Walls) && !self.0.rules().stop_on_goal {
            // Ice is the same both ways, so the processor need not guess the sense.
            let first = sense.pick(goal, start);
            length
                == match axis {
                    Axis::Horizontal => run_of_ice(grid, first, Direction::Right, length),
                    Axis::Vertical => run_of_ice(grid, first, Direction::Down, length),
                }
        } else {
            self.scan(start, direction, length).end == Some(End::Won)
        };
        wins.then_some(direction)
    }

    /// Makes a move, and follows the ball for at most `limit` cells, which is at least 1.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn scan(self, from: Cell, direction: Direction, limit: usize) -> Scan {
        let room = self.0.layout().room(from, direction);
        let length = match self.0.grid().encoding() {
            Encoding::Walls => self.roll_between_walls(from, direction, room.min(limit)),
            _ => self.roll_over_tiles(from, direction, room.min(limit)),
        };
        let to = from.moved(direction, length);
        let at_open_edge = length == room && self.0.rules().open_edges;
        let goes_on = (length == limit || at_open_edge)
            && !if length == 0 { self.blocks(to, direction) } else { self.stops(to, direction) };
        let end = match length {
            _ if goes_on => at_open_edge.then_some(End::Lost),
            0 => Some(End::Blocked),
            _ => Some(self.end_at(to)),
        };
        Scan { to, length, end }
    }

    #[inline(always)]
    fn roll_over_tiles(self, from: Cell, direction: Direction, limit: usize) -> usize {
        let mut tile = self.tile(from);
        for (length, next) in self.0.grid().tiles_beyond(from, direction, limit).enumerate() {
            if tile.has_no_exit(direction) || next.kind() == Tile::WALL {
                return length;
            }
            if self.halts(from.moved(direction, length + 1), next) {
                return length + 1;
            }
            tile = next;
        }
        limit
    }

    /// The same for a grid of only ice and walls, where a roll is a run of zero bytes.
    #[inline(always)]
    fn roll_between_walls(self, from: Cell, direction: Direction, mut limit: usize) -> usize {
        let goal = self.0.goal();
        let to_goal = from.cells_to(goal);
        if from.moved(direction, to_goal) == goal && !self.0.rules().stop_on_goal {
            limit = limit.min(to_goal);
        }
        run_of_ice(self.0.grid(), from, direction, limit)
    }

    /// Calls `visit` with each cell from which a move in `direction` ends at `to`, and the roll's
    /// length, nearest first. Returns how many cells it looked at.
    #[inline(always)]
    fn scan_back(
        self,
        to: Cell,
        direction: Direction,
        mut visit: impl FnMut(Cell, u32) -> Result<()>,
    ) -> Result<usize> {
        let (back, mut length) = (direction.opposite(), 0);
        if !self.stops(to, direction) {
            return Ok(0);
        }
        for tile in self.0.grid().tiles_beyond(to, back, usize::MAX) {
            length += 1;
            let from = to.moved(back, length);
            if matches!(tile.kind(), Tile::WALL | Tile::PIT) || tile.has_no_exit(direction) {
                break;
            }
            if !self.is_goal(from, tile) {
                visit(from, length as u32)?;
            }
            if self.halts(from, tile) {
                break;
            }
        }
        Ok(length)
    }
}

impl Sources for Straight<'_> {
    #[inline(always)]
    fn for_each_source(
        &mut self,
        to: Cell,
        watch: &mut Watch<'_>,
        mut visit: impl FnMut(&Self, Cell, Direction, u32) -> Result<()>,
    ) -> Result<()> {
        let looked_at = each_direction!(|direction| self.scan_back(
            to,
            direction,
            #[inline(always)]
            |from, length| visit(self, from, direction, length)
        )?);
        watch.spend(1 + looked_at.iter().sum::<usize>())
    }

    #[inline(always)]
    fn can_hold_ball(&self, cell: Cell) -> bool {
        !matches!(self.tile(cell).kind(), Tile::WALL | Tile::PIT)
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn may_rest(&self, cell: Cell, direction: Direction) -> bool {
        let (grid, layout) = (self.0.grid(), self.0.layout());
        let is_inner = cell.row.wrapping_sub(1) < layout.rows().saturating_sub(2)
            && cell.col.wrapping_sub(1) < layout.cols().saturating_sub(2);
        if is_inner && matches!(grid.encoding(), Encoding::Walls) {
            let next = |way| grid.rows().beyond(cell, way, 1).next().unwrap_or(0);
            let walls = each_direction!(|way| if way == direction { 0 } else { next(way) });
            return walls[0] | walls[1] | walls[2] | walls[3] != 0;
        }
        let blocks = each_direction!(|way| way != direction && self.blocks(cell, way));
        blocks[0] | blocks[1] | blocks[2] | blocks[3] | self.halts(cell, self.tile(cell))
    }
}

/// The number of cells of ice beyond `from`, up to `limit`, on a grid where ice is the zero bytes.
#[cfg_attr(not(small_code), inline(always))]
pub(super) fn run_of_ice(grid: &Grid<'_>, from: Cell, direction: Direction, limit: usize) -> usize {
    debug_assert!(matches!(grid.encoding(), Encoding::Walls));
    let (rows, limit) = (grid.rows(), limit.min(grid.layout().room(from, direction)));
    match direction {
        Direction::Right => leading_zero_bytes(&rows.row(from.row)[from.col + 1..][..limit]),
        Direction::Left => trailing_zero_bytes(&rows.row(from.row)[from.col - limit..from.col]),
        Direction::Down | Direction::Up => {
            // Eight cells at a time, so that a short roll has no branch for the processor to guess.
            let (mut cells, mut length) = (rows.beyond(from, direction, limit), 0);
            while let Some(bytes) = cells.next_eight() {
                match u64::from_le_bytes(bytes) {
                    0 => length += bytes.len(),
                    walls => return length + walls.trailing_zeros() as usize / 8,
                }
            }
            length + cells.take_while(|&byte| byte == 0).count()
        }
    }
}

#[inline(always)]
fn leading_zero_bytes(bytes: &[u8]) -> usize {
    let (words, tail) = bytes.as_chunks::<16>();
    match words.iter().position(|&word| word != [0; 16]) {
        Some(index) => 16 * index + u128::from_le_bytes(words[index]).trailing_zeros() as usize / 8,
        None => 16 * words.len() + tail.iter().take_while(|&&byte| byte == 0).count(),
    }
}

#[inline(always)]
fn trailing_zero_bytes(bytes: &[u8]) -> usize {
    let (head, words) = bytes.as_rchunks::<16>();
    match words.iter().rposition(|&word| word != [0; 16]) {
        Some(index) => {
            16 * (words.len() - 1 - index) + u128::from_le_bytes(words[index]).leading_zeros() as usize / 8
        }
        None => 16 * words.len() + head.iter().rev().take_while(|&&byte| byte == 0).count(),
    }
}
