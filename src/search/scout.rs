//! A first try on a large board, straight on the caller's bytes and with nothing but the stack.
//!
//! On real maps the ball often reaches only a few rests, and packing even one chunk would cost
//! more than the whole search. The scout is A* with the path itself in the sort key, two bits a
//! move, so the first arrival anywhere is the best one. It gives up when its arrays are full.

use crate::level::{Area, Cell, Cost, Direction, Level};
use crate::roll::plane::each_direction;
use crate::roll::step::End;

/// As many as a key has room for.
const MAX_MOVES: usize = 32;
const MAX_WAITING: usize = 24;
const MAX_RESTS: usize = 48;
/// A roll is followed for this many cells, or as far as the ball has come, before the scout looks
/// whether something else is more promising. So a near goal is cheap on any board.
const FIRST_LOOK: usize = 64;

pub(crate) type Letters = [u8; MAX_MOVES];

/// The search outgrew the scout.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

/// Writes the best path into `letters`. The start is not a goal.
pub(crate) fn solve(level: &Level<'_>, letters: &mut Letters) -> Result<Option<Cost>, GaveUp> {
    let mut scout =
        Scout { level, goal_area: level.goal_area(), waiting: [Ball::default(); _], count: 0, seen: [0; _] };
    let mut ball = Ball { cell: pack(level.start()), ..Ball::default() };
    let mut rests = 0;
    loop {
        if ball.rolling {
            scout.roll(ball, ball.last_move())?;
        } else if level.is_goal(unpack(ball.cell)) {
            for (index, letter) in letters.iter_mut().enumerate().take(ball.moves.into()) {
                *letter = ball.move_at(index).letter();
            }
            return Ok(Some(Cost { distance: ball.distance, moves: ball.moves.into() }));
        } else if let Err(free) = scout.find(ball.cell) {
            rests += 1;
            if rests > MAX_RESTS || usize::from(ball.moves) == MAX_MOVES {
                return Err(GaveUp);
            }
            scout.seen[free] = ball.cell;
            let must_turn = ball.moves > 0 && level.always_turns();
            let came_vertically = must_turn && ball.last_move().is_vertical();
            each_direction!(|direction| if !must_turn || direction.is_vertical() != came_vertically {
                let path = ball.path | (direction as u64) << (62 - 2 * ball.moves);
                scout.roll(Ball { path, moves: ball.moves + 1, ..ball }, direction)?;
            });
        }
        let Some(last) = scout.count.checked_sub(1) else { return Ok(None) };
        (ball, scout.count) = (scout.waiting[last], last);
    }
}

#[derive(Clone, Copy, Default)]
struct Ball {
    /// The least that a solution through here can cost, by the level's ranking.
    rank: u64,
    /// The first move is in the top two bits.
    path: u64,
    cell: u32,
    distance: u32,
    moves: u8,
    rolling: bool,
}

impl Ball {
    fn move_at(self, index: usize) -> Direction {
        Direction::ALL[(self.path >> (62 - 2 * index)) as usize % 4]
    }

    fn last_move(self) -> Direction {
        self.move_at(usize::from(self.moves) - 1)
    }

    fn key(self) -> u128 {
        u128::from(self.rank) << 64 | u128::from(self.path)
    }
}

/// Never 0, which marks a free slot.
fn pack(cell: Cell) -> u32 {
    !((cell.row << 16 | cell.col) as u32)
}

fn unpack(cell: u32) -> Cell {
    Cell::new((!cell >> 16) as usize, (!cell & 0xffff) as usize)
}

struct Scout<'a> {
    level: &'a Level<'a>,
    goal_area: Area,
    /// Sorted, the best last.
    waiting: [Ball; MAX_WAITING],
    count: usize,
    /// A hash set of the rests that have been expanded.
    seen: [u32; 256],
}

impl Scout<'_> {
    /// The slot of `seen` that holds `cell`, or else the free one where it belongs.
    #[inline(always)]
    fn find(&self, cell: u32) -> Result<usize, usize> {
        let mut slot = (cell.wrapping_mul(0x9e37_79b1) >> 24) as usize;
        loop {
            match self.seen[slot] {
                0 => return Err(slot),
                seen if seen == cell => return Ok(slot),
                _ => slot = (slot + 1) % self.seen.len(),
            }
        }
    }

    #[inline(always)]
    fn roll(&mut self, ball: Ball, direction: Direction) -> Result<(), GaveUp> {
        let roll = self.level.roll(unpack(ball.cell), direction, FIRST_LOOK.max(ball.distance as usize));
        let (cell, rolling) = (pack(roll.to), roll.end == End::Rolling);
        if matches!(roll.end, End::Blocked | End::Lost) || !rolling && self.find(cell).is_ok() {
            return Ok(());
        }
        if self.count == MAX_WAITING {
            return Err(GaveUp);
        }
        let distance = ball.distance + roll.length as u32;
        let moves = if self.level.rules().fewest_moves { ball.moves } else { 0 };
        let rank =
            u64::from(moves) << 32 | (u64::from(distance) + self.goal_area.distance_from(roll.to) as u64);
        let ball = Ball { rank, cell, distance, rolling, ..ball };
        let mut slot = self.count;
        while slot > 0 && self.waiting[slot - 1].key() < ball.key() {
            self.waiting[slot] = self.waiting[slot - 1];
            slot -= 1;
        }
        self.waiting[slot] = ball;
        self.count += 1;
        Ok(())
    }
}
