//! The search for small boards: a wave that spreads backward from the goal, one cell of distance
//! a step, over the whole board at once.
//!
//! ```text
//! . . . #      . . 3 #      After step t, one plane per direction holds the cells from which
//! # . . .      # . 2 .      rolling that way leads to the goal in exactly t cells. A cell that
//! . . . .      . . 1 .      the wave meets for the first time notes its smallest such direction,
//! . # G .      . # 0 1      and joins the plane of each direction in which it stops the ball.
//! ```
//!
//! The first meeting is at the cell's least distance, and a best path stays best from each of its
//! rests, so following the noted directions from the start spells the best path.
//!
//! To rank by moves, a first wave spreads a whole roll a step and finds the moves that lie on a
//! path with the fewest. The wave above then runs over those moves alone.

use fearless_simd::{Simd, dispatch};

use super::SimdLevel;
use crate::level::{Cell, Cost, Direction, Level};
use crate::roll::line;
use crate::roll::masks::Masks;
use crate::roll::plane::{Plane8, Plane16, Plane32, SmallPlane, each_direction};

/// The most rows or columns that the wave takes.
pub(crate) const MAX_SIDE: usize = 32;

/// Room for any path of such a board, which rests on no cell twice.
pub(crate) type Letters = [u8; MAX_SIDE * MAX_SIDE];

/// Writes the best path into `letters`. The start is not a goal.
#[inline]
pub(crate) fn solve(simd: SimdLevel, level: &Level<'_>, letters: &mut Letters) -> Option<Cost> {
    match level.layout().rows().max(level.layout().cols()) {
        ..=8 => dispatch!(simd, simd => solve_in::<_, Plane8>(simd, level, letters)),
        9..=16 => dispatch!(simd, simd => solve_in::<_, Plane16<_>>(simd, level, letters)),
        _ => dispatch!(simd, simd => solve_in::<_, Plane32<_>>(simd, level, letters)),
    }
}

#[inline(always)]
fn solve_in<S: Simd, P: SmallPlane<S>>(simd: S, level: &Level<'_>, letters: &mut Letters) -> Option<Cost> {
    let masks = Masks::<P>::new(simd, level, Cell::default());
    let board = Board {
        exits: each_direction!(|direction| masks.inside & !masks.pits & !masks.blocks[direction as usize]),
        stops: each_direction!(|direction| masks.halts | masks.blocks[direction as usize]),
        goals: masks.goals,
        start: P::of(simd, level.start()),
    };
    let hints = if level.rules().fewest_moves {
        board.hints(Some(board.fewest_moves()?))?
    } else {
        board.hints(None)?
    };
    Some(board.follow(&hints, level.start(), letters))
}

struct Board<P> {
    /// For each direction, the cells that the ball can leave that way.
    exits: [P; 4],
    /// For each direction, the cells where a roll that way ends.
    stops: [P; 4],
    goals: P,
    start: P,
}

/// Each cell's best first move, as the two bits of its place in the alphabet.
struct Hints<P> {
    high: P,
    low: P,
}

impl<P> Board<P> {
    /// Spreads by distance until it meets the start, over the `allowed` moves or over all.
    #[inline(always)]
    fn hints<S: Simd>(&self, allowed: Option<[P; 4]>) -> Option<Hints<P>>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = !self.goals;
        let mut hints = Hints { high: unseen, low: unseen };
        let mut entering = each_direction!(|direction| self.goals & self.stops[direction as usize]);
        loop {
            // A step too many changes nothing, and costs less than asking after each.
            for _ in 0..2 {
                let leaving = self.step_back(entering);
                let [down, left, right, up] = match allowed {
                    Some(allowed) => each_direction!(|way| leaving[way as usize] & allowed[way as usize]),
                    None => leaving,
                };
                hints.high = select(unseen, !(down | left), hints.high);
                hints.low = select(unseen, !down & (left | !right), hints.low);
                let met = (down | left | right | up) & unseen;
                unseen = unseen & !met;
                entering =
                    each_direction!(|way| select(self.stops[way as usize], met, leaving[way as usize]));
            }
            if (unseen & self.start).is_empty() {
                return Some(hints);
            }
            if union(entering).is_empty() {
                return None;
            }
        }
    }

    /// Spreads by moves until it meets the start. Returns, for each direction, the cells where
    /// that move begins a path with the fewest moves.
    #[inline(always)]
    fn fewest_moves<S: Simd>(&self) -> Option<[P; 4]>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = !self.goals;
        let mut met = self.goals;
        let mut allowed = [met & unseen; 4];
        while (met & self.start).is_empty() {
            let mut entering = each_direction!(|way| met & self.stops[way as usize]);
            if union(entering).is_empty() {
                return None;
            }
            while !union(entering).is_empty() {
                let leaving = self.step_back(entering);
                allowed = each_direction!(|way| allowed[way as usize] | leaving[way as usize] & unseen);
                entering = each_direction!(|way| leaving[way as usize] & !self.stops[way as usize]);
            }
            met = union(allowed) & unseen;
            unseen = unseen & !met;
        }
        Some(allowed)
    }

    /// The cells that the ball leaves in order to enter the given ones, for each direction.
    #[inline(always)]
    fn step_back<S: Simd>(&self, entering: [P; 4]) -> [P; 4]
    where
        P: SmallPlane<S>,
    {
        each_direction!(|way| entering[way as usize].behind(way) & self.exits[way as usize])
    }

    #[inline(always)]
    fn follow<S: Simd>(&self, hints: &Hints<P>, mut cell: Cell, letters: &mut Letters) -> Cost
    where
        P: SmallPlane<S>,
    {
        let mut cost = Cost::default();
        while self.goals.row(cell.row) >> cell.col & 1 == 0 {
            let (high, low) =
                (hints.high.row(cell.row) >> cell.col & 1, hints.low.row(cell.row) >> cell.col & 1);
            let direction = Direction::ALL[(2 * high + low) as usize];
            let stops = &self.stops[direction as usize];
            let (stops, index) = if high == low {
                (stops.column(cell.col), cell.row)
            } else {
                (stops.row(cell.row), cell.col)
            };
            let length = line::length(stops & !(1 << index), index, low == 0);
            letters[cost.moves as usize] = direction.letter();
            cost = cost.and_roll(length);
            cell = cell.moved(direction, length);
        }
        cost
    }
}

#[inline(always)]
fn select<S: Simd, P: SmallPlane<S>>(mask: P, inside: P, outside: P) -> P {
    (mask & inside) | (!mask & outside)
}

#[inline(always)]
fn union<S: Simd, P: SmallPlane<S>>([down, left, right, up]: [P; 4]) -> P {
    down | left | right | up
}
