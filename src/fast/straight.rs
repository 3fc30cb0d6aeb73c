//! Rolls followed cell by cell on the caller's bytes, forward and backward.

use super::plane::each_direction;
use crate::level::{Cell, Direction, Encoding, Level, Tile};

/// How a roll ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// The ball could not move.
    Blocked,
    Rest,
    Goal,
    Lost,
    /// The ball was still rolling at the limit.
    Rolling,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Roll {
    /// The last cell that the ball was in.
    pub to: Cell,
    pub length: usize,
    pub end: End,
}

impl Level<'_> {
    /// Whether the ball cannot leave `cell` in `direction`.
    #[inline(always)]
    pub(crate) fn blocks(&self, cell: Cell, direction: Direction) -> bool {
        let (grid, layout) = (self.grid(), self.layout());
        grid.tile(cell).has_no_exit(direction)
            || match layout.room(cell, direction) {
                0 => !self.rules().open_edges,
                _ => grid.tile(cell.moved(direction, 1)).kind() == Tile::WALL,
            }
    }

    /// Whether a roll that enters `cell` ends there, whatever its direction.
    #[inline(always)]
    fn halts(&self, cell: Cell, tile: Tile) -> bool {
        let is_goal = cell == self.goal() || tile.kind() == Tile::GOAL;
        matches!(tile.kind(), Tile::FLOOR | Tile::PIT) || is_goal && !self.rules().stop_on_goal
    }

    /// Whether a ball that enters `cell` heading in `direction` goes no further.
    #[inline(always)]
    pub(crate) fn stops(&self, cell: Cell, direction: Direction) -> bool {
        self.halts(cell, self.grid().tile(cell)) || self.blocks(cell, direction)
    }

    /// Whether some roll may end at `cell`, which is no goal and which the ball can leave in `direction`.
    #[inline(always)]
    pub(crate) fn may_rest(&self, cell: Cell, direction: Direction) -> bool {
        let layout = self.layout();
        let is_inner = cell.row.wrapping_sub(1) < layout.rows().saturating_sub(2)
            && cell.col.wrapping_sub(1) < layout.cols().saturating_sub(2);
        if is_inner && matches!(self.grid().encoding(), Encoding::Walls) {
            let next = |way| self.grid().rows().beyond(cell, way, 1).next().unwrap_or(0);
            let walls = each_direction!(|way| if way == direction { 0 } else { next(way) });
            return walls[0] | walls[1] | walls[2] | walls[3] != 0;
        }
        let blocks = each_direction!(|way| way != direction && self.blocks(cell, way));
        blocks[0] | blocks[1] | blocks[2] | blocks[3] | self.halts(cell, self.grid().tile(cell))
    }

    /// What becomes of a ball that stops at `cell`.
    #[inline(always)]
    pub(crate) fn end_at(&self, cell: Cell) -> End {
        match self.grid().tile(cell).kind() {
            Tile::PIT => End::Lost,
            _ if self.is_goal(cell) => End::Goal,
            _ => End::Rest,
        }
    }

    /// Whether a best path turns at every rest. On ice and walls it does: the ball cannot go on,
    /// and going back leads only where the move before could have led.
    #[inline(always)]
    pub(crate) fn always_turns(&self) -> bool {
        !self.grid().may_hold(Tile::FLOOR) && !self.grid().may_hold_no_exits()
    }

    /// Makes a move, and follows the ball for at most `limit` cells, which is at least 1.
    #[inline(always)]
    pub(crate) fn roll(&self, from: Cell, direction: Direction, limit: usize) -> Roll {
        let room = self.layout().room(from, direction);
        let length = match self.grid().encoding() {
            Encoding::Walls => self.roll_between_walls(from, direction, room.min(limit)),
            _ => self.roll_over_tiles(from, direction, room.min(limit)),
        };
        let to = from.moved(direction, length);
        let at_limit = length == limit;
        let at_open_edge = length == room && self.rules().open_edges;
        let goes_on = (at_limit || at_open_edge)
            && !if length == 0 { self.blocks(to, direction) } else { self.stops(to, direction) };
        let end = if goes_on {
            if at_open_edge { End::Lost } else { End::Rolling }
        } else if length == 0 {
            End::Blocked
        } else {
            self.end_at(to)
        };
        Roll { to, length, end }
    }

    #[inline(always)]
    fn roll_over_tiles(&self, from: Cell, direction: Direction, limit: usize) -> usize {
        let grid = self.grid();
        let mut tile = grid.tile(from);
        for (length, byte) in grid.rows().beyond(from, direction, limit).enumerate() {
            let next = grid.decode(byte);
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
    fn roll_between_walls(&self, from: Cell, direction: Direction, mut limit: usize) -> usize {
        let goal = self.goal();
        let to_goal = from.row.abs_diff(goal.row) + from.col.abs_diff(goal.col);
        if from.moved(direction, to_goal) == goal && !self.rules().stop_on_goal {
            limit = limit.min(to_goal);
        }
        let rows = self.grid().rows();
        match direction {
            Direction::Right => leading_zero_bytes(&rows.row(from.row)[from.col + 1..][..limit]),
            Direction::Left => trailing_zero_bytes(&rows.row(from.row)[from.col - limit..from.col]),
            _ => rows.beyond(from, direction, limit).take_while(|&byte| byte == 0).count(),
        }
    }

    /// Calls `visit` with each cell from which a move in `direction` ends at `to`, and the roll's
    /// length, nearest first. `to` is no wall or pit.
    #[inline(always)]
    pub(crate) fn for_each_source<E>(
        &self,
        to: Cell,
        direction: Direction,
        mut visit: impl FnMut(Cell, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        if !self.stops(to, direction) {
            return Ok(());
        }
        let back = direction.opposite();
        for (length, byte) in (1..).zip(self.grid().rows().beyond(to, back, usize::MAX)) {
            let (from, tile) = (to.moved(back, length), self.grid().decode(byte));
            if matches!(tile.kind(), Tile::WALL | Tile::PIT) || tile.has_no_exit(direction) {
                break;
            }
            if from != self.goal() && tile.kind() != Tile::GOAL {
                visit(from, length)?;
            }
            if self.halts(from, tile) {
                break;
            }
        }
        Ok(())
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
