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
//!
//! A larger board gets a first try in a window around the goal. That settles the level if
//! the wave dies out inside, or meets the start too soon for a path by the window's rim to compete.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::Attempt;
use crate::cpu::{SimdLevel, with_vectors};
use crate::fast::masks::Masks;
use crate::fast::plane::{Plane8, Plane16, Plane32, SmallPlane, WidePlane, each_direction};
use crate::level::{Area, Cell, Cost, Direction, Features, Layout, Level};

const SUPPORTED: Features = super::BLOCKS_AND_HALTS;

/// The side of the largest plane.
pub(crate) const SIDE: usize = 32;

/// The answer depends on cells outside the window.
struct Unsettled;

/// Writes the best path into `letters`. It settles any supported board up to 32 x 32. It declines
/// a larger one whose answer depends on cells outside the window. The start is not a goal.
#[inline(always)]
pub(super) fn solve(simd: SimdLevel, level: &Level<'_>, letters: &mut [u8]) -> Attempt<Cost> {
    debug_assert!(level.features().are_within(SUPPORTED));
    let answer = match level.layout().rows().max(level.layout().cols()) {
        ..=8 => with_vectors!(simd, simd => solve_in::<_, Plane8<_>>(simd, level, None, letters)),
        9..=16 => with_vectors!(simd, simd => solve_in::<_, Plane16<_>>(simd, level, None, letters)),
        17..=SIDE if level.layout().rows() <= 16 => {
            with_vectors!(simd, simd => solve_in::<_, WidePlane<_>>(simd, level, None, letters))
        }
        side => {
            let (goals, around) = (level.goal_area(), |area| window(area, level.layout()));
            let corner = (side > SIDE).then(|| around(goals.including(level.start())).or(around(goals)));
            if corner == Some(None) {
                return Attempt::Declined;
            }
            with_vectors!(simd, simd => solve_in::<_, Plane32<_>>(simd, level, corner.flatten(), letters))
        }
    };
    answer.map_or(Attempt::Declined, Attempt::from)
}

/// The top left of the window around `area`, if that fits well inside its rim.
fn window(Area { first, last }: Area, layout: Layout) -> Option<Cell> {
    let centred = |first: usize, last: usize, cells: usize| {
        (last - first + 4 < SIDE)
            .then(|| ((first + last + 1).saturating_sub(SIDE) / 2).min(cells.saturating_sub(SIDE)))
    };
    Some(Cell::new(
        centred(first.row, last.row, layout.rows())?,
        centred(first.col, last.col, layout.cols())?,
    ))
}

#[inline(always)]
fn solve_in<S: Simd, P: SmallPlane<S>>(
    simd: S,
    level: &Level<'_>,
    window: Option<Cell>,
    letters: &mut [u8],
) -> Result<Option<Cost>, Unsettled> {
    let corner = window.unwrap_or_default();
    let masks = Masks::<P>::new(simd, level, corner);
    let start =
        Cell::new(level.start().row.wrapping_sub(corner.row), level.start().col.wrapping_sub(corner.col));
    let stops = each_direction!(|way| masks.halts | masks.blocks[way as usize]);
    let entered = each_direction!(
        |way| (masks.inside & !masks.pits & !masks.blocks[way as usize]).behind(way.opposite())
    );
    let board = Board {
        ends: each_direction!(|way| entered[way as usize] & stops[way as usize]),
        passes: each_direction!(|way| entered[way as usize] & !stops[way as usize]),
        goals: masks.goals,
        start: P::of(simd, level.start(), corner),
    };
    let rim = window.is_some().then(
        #[inline(always)]
        || Rim::new(simd, level, corner, start),
    );
    let hints = if level.rules().fewest_moves {
        let Some(allowed) = board.fewest_moves(rim)? else { return Ok(None) };
        // Most levels have one path with the fewest moves, and then there is no tie to break.
        let [down, left, right, up] = allowed;
        let tied = (down | left) & (right | up) | down & left | right & up;
        let (end, cost) = board.follow(&Hints::smallest_of(allowed), board.goals | tied, start, letters);
        if !has(&tied, end) {
            return Ok(Some(cost));
        }
        board.hints(Some(allowed), None)?
    } else {
        board.hints(None, rim)?
    };
    let Some(hints) = hints else { return Ok(None) };
    let (_, cost) = board.follow(&hints, board.goals, start, letters);
    if cost.distance as usize >= hints.by_rim { Err(Unsettled) } else { Ok(Some(cost)) }
}

/// The outermost cells of a window, on the sides where the grid goes on.
#[derive(Clone, Copy)]
struct Rim<P> {
    cells: P,
    /// The least distance from the start to the rim, or 0 if the start is not inside it.
    from_start: usize,
}

impl<P> Rim<P> {
    #[inline(always)]
    fn new<S: Simd>(simd: S, level: &Level<'_>, corner: Cell, start: Cell) -> Self
    where
        P: SmallPlane<S>,
    {
        let sides = |corner: usize, side: usize, start: usize| {
            let (before, after) = (corner > 0, corner + SIDE < side);
            let gap = |is_rim: bool, gap: usize| if is_rim { gap } else { SIDE * SIDE };
            let margin = if start < SIDE { gap(before, start).min(gap(after, SIDE - 1 - start)) } else { 0 };
            (u64::from(before) | u64::from(after) << (SIDE - 1), margin)
        };
        let (rows, above) = sides(corner.row, level.layout().rows(), start.row);
        let (cols, beside) = sides(corner.col, level.layout().cols(), start.col);
        Self {
            cells: P::crossing(simd, rows, !0) | P::crossing(simd, !0, cols),
            from_start: above.min(beside),
        }
    }
}

struct Board<P> {
    /// For each direction, the cells that a ball can enter that way, and stops on.
    ends: [P; 4],
    /// Likewise, those that it rolls through.
    passes: [P; 4],
    goals: P,
    start: P,
}

/// Each cell's best first move, as the two bits of its place in the alphabet.
struct Hints<P> {
    high: P,
    low: P,
    /// No path that touches the rim is shorter than this.
    by_rim: usize,
}

impl<P> Hints<P> {
    #[inline(always)]
    fn smallest_of<S: Simd>([down, left, right, _]: [P; 4]) -> Self
    where
        P: SmallPlane<S>,
    {
        Self { high: !(down | left), low: !down & (left | !right), by_rim: usize::MAX }
    }
}

impl<P> Board<P> {
    /// Spreads by distance until it meets the start, over the `allowed` moves or over all.
    #[inline(always)]
    fn hints<S: Simd>(
        &self,
        allowed: Option<[P; 4]>,
        rim: Option<Rim<P>>,
    ) -> Result<Option<Hints<P>>, Unsettled>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = !self.goals;
        let mut hints = Hints { high: unseen, low: unseen, by_rim: usize::MAX };
        let mut distance = 0;
        let mut entering = each_direction!(|direction| self.goals & self.ends[direction as usize]);
        loop {
            // A step too many changes nothing, and costs less than asking after each.
            for _ in 0..2 {
                let leaving = each_direction!(|way| entering[way as usize].behind(way));
                let moves = match allowed {
                    Some(allowed) => each_direction!(|way| leaving[way as usize] & allowed[way as usize]),
                    None => leaving,
                };
                let smallest = Hints::smallest_of(moves);
                hints.high = select(unseen, smallest.high, hints.high);
                hints.low = select(unseen, smallest.low, hints.low);
                let met = union(moves) & unseen;
                unseen = unseen & !met;
                entering =
                    each_direction!(|way| met & self.ends[way as usize]
                        | leaving[way as usize] & self.passes[way as usize]);
            }
            if let Some(rim) = rim {
                let by_rim = select_unpredictable(
                    (rim.cells & !unseen).is_empty(),
                    usize::MAX,
                    distance + 1 + rim.from_start,
                );
                hints.by_rim = hints.by_rim.min(by_rim);
            }
            distance += 2;
            if !(self.start & !unseen).is_empty() {
                return Ok(Some(hints));
            }
            if union(entering).is_empty() || distance + 1 >= hints.by_rim {
                return if hints.by_rim == usize::MAX { Ok(None) } else { Err(Unsettled) };
            }
        }
    }

    /// Spreads by moves until it meets the start. Returns, for each direction, the cells where
    /// that move begins a path with the fewest moves.
    #[inline(always)]
    fn fewest_moves<S: Simd>(&self, rim: Option<Rim<P>>) -> Result<Option<[P; 4]>, Unsettled>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = !self.goals;
        let mut met = self.goals;
        let mut allowed = [met & unseen; 4];
        while (met & self.start).is_empty() {
            // The rim cannot matter in the start's own round: no roll leads out to it and back in.
            if let Some(rim) = rim
                && !(met & rim.cells).is_empty()
            {
                return Err(Unsettled);
            }
            let mut entering = each_direction!(|way| met & self.ends[way as usize]);
            if union(entering).is_empty() {
                return Ok(None);
            }
            while !union(entering).is_empty() {
                for _ in 0..3 {
                    let leaving = each_direction!(|way| entering[way as usize].behind(way));
                    allowed = each_direction!(|way| allowed[way as usize] | leaving[way as usize] & unseen);
                    entering = each_direction!(|way| leaving[way as usize] & self.passes[way as usize]);
                }
            }
            met = union(allowed) & unseen;
            unseen = unseen & !met;
        }
        Ok(Some(allowed))
    }

    /// Follows the hints from `cell` to a rest in `until`. Returns that rest and the cost.
    #[inline(always)]
    fn follow<S: Simd>(&self, hints: &Hints<P>, until: P, mut cell: Cell, letters: &mut [u8]) -> (Cell, Cost)
    where
        P: SmallPlane<S>,
    {
        let mut cost = Cost::default();
        let [down, left, right, up] = &self.ends;
        while !has(&until, cell) {
            let (high, low) = (has(&hints.high, cell), has(&hints.low, cell));
            // Both ways along the axis are rolled out, so that nothing waits for the direction.
            let roll = |stops: [u32; 2], from: usize| {
                let backward = (stops[0] & !(!0 << from) | 1).ilog2();
                select_unpredictable(low, backward, (stops[1] & !1 << from).trailing_zeros()) as usize
            };
            let to = match high == low {
                true => Cell { row: roll([up.column(cell.col), down.column(cell.col)], cell.row), ..cell },
                false => Cell { col: roll([left.row(cell.row), right.row(cell.row)], cell.col), ..cell },
            };
            letters[cost.moves as usize] = Direction::ALL[2 * usize::from(high) + usize::from(low)].letter();
            cost = cost.and_roll((to.row + to.col).abs_diff(cell.row + cell.col));
            cell = to;
        }
        (cell, cost)
    }
}

#[inline(always)]
fn has<S: Simd, P: SmallPlane<S>>(plane: &P, cell: Cell) -> bool {
    plane.row(cell.row) >> cell.col & 1 != 0
}

#[inline(always)]
fn select<S: Simd, P: SmallPlane<S>>(mask: P, inside: P, outside: P) -> P {
    (mask & inside) | (!mask & outside)
}

#[inline(always)]
fn union<S: Simd, P: SmallPlane<S>>([down, left, right, up]: [P; 4]) -> P {
    down | left | right | up
}
