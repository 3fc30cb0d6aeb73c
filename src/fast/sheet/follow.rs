//! From each cell's best first move, to the letters of the best path.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::board::{Layer, Sheet, Vector, Word};
use crate::level::{Cell, Cost, Direction, Level};

/// A move for each cell that a wave has met.
pub(super) struct FirstMoves<W, const SIDE: usize, const WORDS: usize> {
    vertical: Layer<W, SIDE, WORDS>,
    /// Down, or to the right.
    forward: Layer<W, SIDE, WORDS>,
}

impl<W: Word, const SIDE: usize, const WORDS: usize> FirstMoves<W, SIDE, WORDS> {
    pub const EMPTY: Self = Self { vertical: Layer::EMPTY, forward: Layer::EMPTY };

    /// For one word of the rows from `row` on, notes the first in the alphabet of the moves that each cell
    /// has. That is up, if it has none of these.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, word: usize, row: usize, [down, left, right]: [Vector<W, S>; 3]) {
        self.vertical.store::<S>(word, row, down | !(left | right));
        self.forward.store::<S>(word, row, down | right & !left);
    }

    /// Makes these moves from the start to the goal. `None` if it rests on a cell of `unsure`, or if the
    /// letters do not fit.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn follow<S: Simd>(
        &self,
        simd: S,
        sheet: &Sheet<W, SIDE, WORDS>,
        level: &Level<'_>,
        unsure: Option<&Layer<W, SIDE, WORDS>>,
        letters: &mut [u8],
    ) -> Option<Cost> {
        let (mut cell, mut cost) = (level.start(), Cost::default());
        let [down, left, right, up] = &sheet.passes;
        while cell != level.goal() {
            if unsure.is_some_and(|unsure| unsure.has(cell)) {
                return None;
            }
            // Both ways along the axis are rolled out, so that nothing waits for the direction.
            let is_forward = self.forward.has(cell);
            let pick = |backward: Direction, forward: Direction| {
                select_unpredictable(is_forward, forward.letter(), backward.letter())
            };
            let (to, letter) = if self.vertical.has(cell) {
                let row = roll_in_column(simd, [up, down], cell, is_forward);
                (Cell { row, ..cell }, pick(Direction::Up, Direction::Down))
            } else {
                let col = roll_in_row([left, right], cell, is_forward);
                (Cell { col, ..cell }, pick(Direction::Left, Direction::Right))
            };
            *letters.get_mut(cost.moves as usize)? = letter;
            (cell, cost) = (to, cost.and_roll((to.row + to.col).abs_diff(cell.row + cell.col)));
        }
        Some(cost)
    }
}

/// The column where a move ends that shifts the ball and does not lose it.
#[inline(always)]
fn roll_in_row<W: Word, const SIDE: usize, const WORDS: usize>(
    passes: [&Layer<W, SIDE, WORDS>; 2],
    from: Cell,
    is_forward: bool,
) -> usize {
    let (before, after, at) = (!passes[0].row(from.row), !passes[1].row(from.row), from.col);
    let (backward, forward) = if SIDE <= 64 {
        ((before as u64 & !(!0 << at) | 1).ilog2(), (after as u64 & !1 << at).trailing_zeros())
    } else {
        ((before & !(!0 << at) | 1).ilog2(), (after & !1 << at).trailing_zeros())
    };
    select_unpredictable(is_forward, forward, backward) as usize
}

/// The row where such a vertical move ends. It looks at the nearest rows first, since few rolls pass them
/// and to gather a whole column takes long.
#[inline(always)]
fn roll_in_column<S: Simd, W: Word, const SIDE: usize, const WORDS: usize>(
    simd: S,
    passes: [&Layer<W, SIDE, WORDS>; 2],
    from: Cell,
    is_forward: bool,
) -> usize {
    let near = const { if SIDE == 32 { SIDE } else { 16 } };
    let (above, below) = (from.row.saturating_sub(near).min(SIDE - near), from.row.min(SIDE - near));
    let before = passes[0].gaps_in_column(simd, from.col, above, near) & !(!0 << (from.row - above));
    let after = passes[1].gaps_in_column(simd, from.col, below, near) & !1 << (from.row - below);
    if select_unpredictable(is_forward, after, before) != 0 {
        let (backward, forward) = ((before | 1).ilog2() as usize, after.trailing_zeros() as usize);
        return select_unpredictable(is_forward, below + forward, above + backward);
    }
    let (mut row, step) = if is_forward { (below + near, 1) } else { (above - 1, -1) };
    while passes[usize::from(is_forward)].has(Cell { row, ..from }) {
        row = row.wrapping_add_signed(step);
    }
    row
}
