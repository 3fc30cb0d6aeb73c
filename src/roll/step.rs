//! Rolls followed cell by cell on the caller's bytes, forward and backward.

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
        let offset = layout.offset(cell);
        grid.tile_at(offset).has_no_exit(direction)
            || match layout.room(cell, direction) {
                0 => !self.rules().open_edges,
                _ => grid.tile_at(offset.wrapping_add_signed(layout.step(direction))).kind() == Tile::WALL,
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
        } else if self.is_goal(to) {
            End::Goal
        } else if self.grid().tile(to).kind() == Tile::PIT {
            End::Lost
        } else {
            End::Rest
        };
        Roll { to, length, end }
    }

    #[inline(always)]
    fn roll_over_tiles(&self, from: Cell, direction: Direction, limit: usize) -> usize {
        let (grid, step) = (self.grid(), self.layout().step(direction));
        let mut offset = self.layout().offset(from);
        let mut tile = grid.tile_at(offset);
        for length in 0..limit {
            offset = offset.wrapping_add_signed(step);
            let next = grid.tile_at(offset);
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
        let (bytes, offset) = (self.grid().bytes(), self.layout().offset(from));
        let step = self.layout().step(direction);
        let mut length = 0;
        // Eight cells a test: where the run ends is then computed, not guessed by the processor.
        while length + 8 <= limit {
            let next = offset.wrapping_add_signed(step * (length + 1) as isize);
            let word = |first: usize| *bytes[first..].first_chunk().expect("8 cells of room");
            let cells = match direction {
                Direction::Right => u64::from_le_bytes(word(next)),
                Direction::Left => u64::from_be_bytes(word(next - 7)),
                _ => (0..8).fold(0, |cells, i| {
                    cells | u64::from(bytes[next.wrapping_add_signed(step * i)]) << (8 * i)
                }),
            };
            if cells != 0 {
                return length + cells.trailing_zeros() as usize / 8;
            }
            length += 8;
        }
        while length < limit && bytes[offset.wrapping_add_signed(step * (length + 1) as isize)] == 0 {
            length += 1;
        }
        length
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
        let (mut offset, step) = (self.layout().offset(to), self.layout().step(back));
        for length in 1..self.layout().room(to, back) + 1 {
            offset = offset.wrapping_add_signed(step);
            let (from, tile) = (to.moved(back, length), self.grid().tile_at(offset));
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
