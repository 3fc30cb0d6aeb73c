//! The waves themselves, on a board that fits in a few registers.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::SIDE;
use super::runs::Runs;
use crate::fast::masks::Masks;
use crate::fast::plane::{SmallPlane, each_direction};
use crate::level::{Cell, Cost, Direction, Level};

/// The answer depends on cells outside the window.
pub(super) struct Unsettled;

/// A tick too many changes nothing, and costs less than a check after each.
const TICKS_BETWEEN_CHECKS: usize = 2;

/// The outermost cells of a window, on the sides where the grid goes on.
#[derive(Clone, Copy)]
pub(super) struct Rim<P> {
    cells: P,
    /// The least distance from the start to the rim, or 0 if the start is not inside it.
    from_start: usize,
}

impl<P> Rim<P> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, level: &Level<'_>, corner: Cell, start: Cell) -> Self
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

pub(super) struct SmallBoard<P> {
    /// For each heading, the cells that a ball rolls through. A front ends in any other, walls among them.
    pub passes: [P; 4],
    /// For each direction, the cells where a move may begin. A wave needs them only for no-exits.
    pub exits: [P; 4],
    pub goals: P,
    pub start: P,
    /// The cells that a wave may meet: where a ball can be, but for the goals of the level and of the wave.
    unseen: P,
}

/// Each cell's best first move, as the two bits of its place in the alphabet.
pub(super) struct FirstMoves<P> {
    high: P,
    low: P,
    /// No path that touches the rim is shorter than this.
    pub by_rim: usize,
}

impl<P> FirstMoves<P> {
    #[inline(always)]
    pub fn smallest_of<S: Simd>([down, left, right, _]: [P; 4]) -> Self
    where
        P: SmallPlane<S>,
    {
        Self { high: !(down | left), low: !down & (left | !right), by_rim: usize::MAX }
    }
}

impl<P> SmallBoard<P> {
    #[inline(always)]
    pub fn new<S: Simd>(masks: &Masks<P>, start: P) -> Self
    where
        P: SmallPlane<S>,
    {
        let exits = each_direction!(|way| !masks.blocks[way as usize]);
        let passes = each_direction!(|way| masks.open & !masks.halts & exits[way as usize]);
        Self { passes, exits, goals: masks.goals, start, unseen: masks.open & !masks.goals }
    }

    /// The same board, on which waves set out from some rests in place of the goals.
    #[inline(always)]
    pub fn toward<S: Simd>(self, rests: P) -> Self
    where
        P: SmallPlane<S>,
    {
        Self { goals: rests, unseen: self.unseen & !rests, ..self }
    }

    /// For each direction, those of `cells` where a ball that enters that way stops.
    #[inline(always)]
    fn ending_on<S: Simd>(&self, cells: P) -> [P; 4]
    where
        P: SmallPlane<S>,
    {
        each_direction!(|way| cells & !self.passes[way as usize])
    }

    /// Spreads by one cell of distance. Returns, for each direction, the cells from which that move begins
    /// a path of the new distance. A board without no-exits may leave out the `allowed` moves.
    #[inline(always)]
    fn tick<S: Simd>(&self, entering: &mut [P; 4], unseen: &mut P, allowed: Option<[P; 4]>) -> [P; 4]
    where
        P: SmallPlane<S>,
    {
        let leaving = each_direction!(|way| entering[way as usize].behind(way));
        let moves = match allowed {
            Some(allowed) => each_direction!(|way| leaving[way as usize] & allowed[way as usize]),
            None => leaving,
        };
        let met = union(moves) & *unseen;
        *unseen = *unseen & !met;
        *entering = each_direction!(|way| select(self.passes[way as usize], leaving[way as usize], met));
        moves
    }

    /// Spreads until it meets the start or dies out. Returns, for each direction, the cells where
    /// that move begins a shortest path of `allowed` moves.
    #[inline(always)]
    pub fn shortest_moves<S: Simd>(&self, allowed: [P; 4]) -> [P; 4]
    where
        P: SmallPlane<S>,
    {
        let (mut entering, mut unseen) = (self.ending_on(self.goals), self.unseen);
        let mut shortest = [self.goals & unseen; 4];
        while (self.start & !unseen).is_empty() && !union(entering).is_empty() {
            for _ in 0..TICKS_BETWEEN_CHECKS {
                let was_unseen = unseen;
                let moves = self.tick(&mut entering, &mut unseen, Some(allowed));
                shortest = each_direction!(|way| shortest[way as usize] | moves[way as usize] & was_unseen);
            }
        }
        shortest
    }

    /// For each direction, the cells from which that move ends on one of `cells`.
    #[inline(always)]
    fn sources<S: Simd>(&self, runs: &[Runs<P>; 4], cells: P) -> [P; 4]
    where
        P: SmallPlane<S>,
    {
        let entering = self.ending_on(cells);
        each_direction!(
            |way| runs[way as usize].behind(entering[way as usize], way) & self.exits[way as usize]
        )
    }

    /// Those of the ball's `rests` from which no path leads to a goal.
    #[inline(always)]
    pub fn traps<S: Simd>(&self, rests: P) -> P
    where
        P: SmallPlane<S>,
    {
        let runs = each_direction!(|way| Runs::new(self.passes[way as usize], way));
        let (mut met, mut unseen) = (self.goals, rests);
        while !met.is_empty() {
            met = union(self.sources(&runs, met)) & unseen;
            unseen = unseen & !met;
        }
        unseen
    }

    /// Spreads forward from the start, and returns the cells where the ball can rest.
    #[inline(always)]
    pub fn rests<S: Simd>(&self) -> P
    where
        P: SmallPlane<S>,
    {
        let runs = each_direction!(|way| Runs::new(self.passes[way as usize], way.opposite()));
        let (mut met, mut unseen) = (self.start, self.unseen & !self.start);
        while !met.is_empty() {
            let entered = each_direction!(
                |way| runs[way as usize].behind(met & self.exits[way as usize], way.opposite())
            );
            met = union(each_direction!(|way| entered[way as usize] & !self.passes[way as usize])) & unseen;
            unseen = unseen & !met;
        }
        self.unseen & !unseen
    }

    /// Spreads by distance until it meets the start. The `allowed` moves are as for a tick.
    #[inline(always)]
    pub fn first_moves<S: Simd>(
        &self,
        allowed: Option<[P; 4]>,
        rim: Option<Rim<P>>,
    ) -> Result<Option<FirstMoves<P>>, Unsettled>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = self.unseen;
        let mut best = FirstMoves { high: unseen, low: unseen, by_rim: usize::MAX };
        let mut distance = 0;
        let mut entering = self.ending_on(self.goals);
        loop {
            for _ in 0..TICKS_BETWEEN_CHECKS {
                let was_unseen = unseen;
                let smallest = FirstMoves::smallest_of(self.tick(&mut entering, &mut unseen, allowed));
                best.high = select(was_unseen, smallest.high, best.high);
                best.low = select(was_unseen, smallest.low, best.low);
            }
            if let Some(rim) = rim {
                let by_rim = select_unpredictable(
                    (rim.cells & self.unseen & !unseen).is_empty(),
                    usize::MAX,
                    distance + 1 + rim.from_start,
                );
                best.by_rim = best.by_rim.min(by_rim);
            }
            distance += TICKS_BETWEEN_CHECKS;
            if !(self.start & !unseen).is_empty() {
                return Ok(Some(best));
            }
            if union(entering).is_empty() || distance + 1 >= best.by_rim {
                return if best.by_rim == usize::MAX { Ok(None) } else { Err(Unsettled) };
            }
        }
    }

    /// Spreads by moves until it meets the start or dies out. Returns, for each direction, the cells where
    /// that move begins a path with the fewest moves.
    #[inline(always)]
    pub fn fewest_moves<S: Simd>(&self, rim: Option<Rim<P>>) -> Result<[P; 4], Unsettled>
    where
        P: SmallPlane<S>,
    {
        let mut unseen = self.unseen;
        let mut met = self.goals;
        let mut allowed = [met & unseen; 4];
        let runs = each_direction!(|way| Runs::new(self.passes[way as usize], way));
        while (met & self.start).is_empty() && !met.is_empty() {
            // The rim cannot matter in the start's own round: no roll leads out to it and back in.
            if let Some(rim) = rim
                && !(met & rim.cells).is_empty()
            {
                return Err(Unsettled);
            }
            let sources = self.sources(&runs, met);
            allowed = each_direction!(|way| allowed[way as usize] | sources[way as usize] & unseen);
            met = union(sources) & unseen;
            unseen = unseen & !met;
        }
        Ok(allowed)
    }

    /// Follows the first moves from `cell` to a rest in `until`. Returns that rest and the cost.
    #[inline(always)]
    pub fn follow<S: Simd>(
        &self,
        best: &FirstMoves<P>,
        until: P,
        mut cell: Cell,
        letters: &mut [u8],
    ) -> (Cell, Cost)
    where
        P: SmallPlane<S>,
    {
        let mut cost = Cost::default();
        let [down, left, right, up] = &self.passes;
        while !has(&until, cell) {
            let (high, low) = (has(&best.high, cell), has(&best.low, cell));
            // Both ways along the axis are rolled out, so that nothing waits for the direction.
            let roll = |[before, after]: [u32; 2], from: usize| {
                let backward = (!before & !(!0 << from) | 1).ilog2();
                select_unpredictable(low, backward, (!after & !1 << from).trailing_zeros()) as usize
            };
            let to = match high == low {
                true => Cell { row: roll([up.column(cell.col), down.column(cell.col)], cell.row), ..cell },
                false => Cell { col: roll([left.row(cell.row), right.row(cell.row)], cell.col), ..cell },
            };
            letters[cost.moves as usize] = Direction::LETTERS[2 * usize::from(high) + usize::from(low)];
            cost = cost.and_roll((to.row + to.col).abs_diff(cell.row + cell.col));
            cell = to;
        }
        (cell, cost)
    }
}

#[inline(always)]
pub(super) fn has<S: Simd, P: SmallPlane<S>>(plane: &P, cell: Cell) -> bool {
    plane.row(cell.row) >> cell.col & 1 != 0
}

#[inline(always)]
fn select<S: Simd, P: SmallPlane<S>>(mask: P, inside: P, outside: P) -> P {
    outside ^ (outside ^ inside) & mask
}

#[inline(always)]
pub(super) fn union<S: Simd, P: SmallPlane<S>>([down, left, right, up]: [P; 4]) -> P {
    down | left | right | up
}
