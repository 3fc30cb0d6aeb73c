//! The wave with a carry. It spreads backward from the goal as [`crate::fast::wave`] does, but not
//! by one cell of distance a tick.
//!
//! ```text
//! 2 1 1 1 1      A front crosses a row toward the start's side at once, by one addition. It takes
//! 2 G 0 0 0      two ticks a cell the other way, and one tick a cell up or down. A cell's tick is
//! 3 1 1 1 1      then its distance less its lead toward the start's side.
//! ```
//!
//! That lead is the same for every path from a cell, so the wave still meets each cell by all its
//! shortest paths first, and together. But it meets the start sooner. And a tick's number is even
//! in the goal's row and in every second row from there, so each tick works on only half the rows.
//!
//! An addition carries toward the high bits. If the start is to the left, the rows are mirrored.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::board::{Layer, Sheet, Vector, Word, next_lanes, previous_lanes};
use super::follow::FirstMoves;
use super::{Ending, count_turns};
use crate::error::Result;
use crate::level::{Cell, Direction};
use crate::memory;

/// The ways in which a front moves, named by what the ball does.
const DOWN: usize = 0;
/// Toward the low bits, so that the front is carried.
const CARRIED: usize = 1;
/// Toward the high bits.
const SHIFTED: usize = 2;
const UP: usize = 3;

/// One word of some even rows, or of the odd rows between them: a vector's worth.
#[derive(Clone, Copy)]
pub(super) struct Half<V> {
    passes: [V; 4],
    /// The cells from which a move may be made.
    exits: [V; 4],
    unseen: V,
    /// The cells from which each way but up begins a shortest path.
    best: [V; 3],
    /// The cells that a ball can enter this way to win, in the distance of the last tick here.
    down: V,
    shifted: V,
    up: V,
}

/// The even rows and the odd rows, each in all its words.
pub(super) type Band<V, const WORDS: usize> = [[Half<V>; WORDS]; 2];

/// Lends empty bands for this many rows. Up to 64 rows they are on the stack, unless the vectors are short,
/// because to allocate aligned memory would take a tenth of the time.
#[inline(always)]
pub(super) fn with_bands<S: Simd, W: Word, const SIDE: usize, const WORDS: usize, T>(
    simd: S,
    rows: usize,
    borrower: impl FnOnce(&mut [Band<Vector<W, S>, WORDS>]) -> T,
) -> Result<T> {
    let (none, band_rows) = (Vector::<W, S>::splat(simd, W::NONE), Wave::<S, W, WORDS>::BAND_ROWS);
    let half = Half {
        passes: [none; 4],
        exits: [!none; 4],
        unseen: none,
        best: [none; 3],
        down: none,
        shifted: none,
        up: none,
    };
    let (empty, count) = ([[half; WORDS]; 2], rows.div_ceil(band_rows));
    let (mut two, mut four, mut eight, mut many);
    Ok(borrower(match const { (WORDS, SIDE / Wave::<S, W, WORDS>::BAND_ROWS) } {
        (1, 2) => {
            two = [empty; 2];
            &mut two
        }
        (1, 4) => {
            four = [empty; 4];
            &mut four[..count]
        }
        (1, 8) => {
            eight = [empty; 8];
            &mut eight[..count]
        }
        _ => {
            many = memory::with_capacity(count)?;
            many.extend((0..count).map(|_| empty));
            &mut many
        }
    }))
}

pub(super) struct Wave<'a, S: Simd, W: Word, const WORDS: usize> {
    simd: S,
    bands: &'a mut [Band<Vector<W, S>, WORDS>],
    is_mirrored: bool,
    has_exits: bool,
}

impl<'a, S: Simd, W: Word, const WORDS: usize> Wave<'a, S, W, WORDS> {
    /// The rows of one band.
    pub const BAND_ROWS: usize = 2 * Vector::<W, S>::LEN;

    /// `bands` are empty, and hold all the rows. Moves begin only at the `exits`, if there are any.
    #[inline(always)]
    pub fn new<const SIDE: usize>(
        simd: S,
        sheet: &Sheet<W, SIDE, WORDS>,
        exits: Option<&[Layer<W, SIDE, WORDS>; 4]>,
        is_mirrored: bool,
        bands: &'a mut [Band<Vector<W, S>, WORDS>],
    ) -> Self {
        let mut wave = Self { simd, bands, is_mirrored, has_exits: exits.is_some() };
        wave.split(&sheet.open, |half| &mut half.unseen);
        let (carried, shifted) = if is_mirrored {
            (Direction::Right, Direction::Left)
        } else {
            (Direction::Left, Direction::Right)
        };
        for (way, direction) in
            [(DOWN, Direction::Down), (CARRIED, carried), (SHIFTED, shifted), (UP, Direction::Up)]
        {
            wave.split(&sheet.passes[direction as usize], |half| &mut half.passes[way]);
            if let Some(exits) = exits {
                wave.split(&exits[direction as usize], |half| &mut half.exits[way]);
            }
        }
        wave
    }

    /// Deals the rows of a layer out to the halves.
    #[inline(always)]
    fn split<const SIDE: usize>(
        &mut self,
        layer: &Layer<W, SIDE, WORDS>,
        field: impl Fn(&mut Half<Vector<W, S>>) -> &mut Vector<W, S>,
    ) {
        for ([evens, odds], row) in self.bands.iter_mut().zip((0..SIDE).step_by(Self::BAND_ROWS)) {
            for (word, (even_half, odd_half)) in evens.iter_mut().zip(odds).enumerate() {
                let from = if self.is_mirrored { WORDS - 1 - word } else { word };
                let [first, second] = [row, row + Self::BAND_ROWS / 2];
                let (mut even, mut odd) =
                    layer.load(self.simd, from, first).deinterleave(layer.load(self.simd, from, second));
                if self.is_mirrored {
                    (even, odd) = (even.reverse_bits(), odd.reverse_bits());
                }
                *field(even_half) = even;
                *field(odd_half) = odd;
            }
        }
    }

    /// The word of a cell, and its bit there.
    #[inline(always)]
    fn column(&self, cell: Cell) -> (usize, usize) {
        let col = cell.col ^ if self.is_mirrored { WORDS * W::WIDTH - 1 } else { 0 };
        (col / W::WIDTH % WORDS, col % W::WIDTH)
    }

    /// Whether a cell is in the `field` of its half.
    #[inline(always)]
    fn has(&self, cell: Cell, field: impl Fn(&Half<Vector<W, S>>) -> &Vector<W, S>) -> bool {
        let ((word, bit), lane) = (self.column(cell), cell.row / 2 % Vector::<W, S>::LEN);
        field(&self.bands[cell.row / Self::BAND_ROWS][cell.row % 2][word])[lane].into() >> bit & 1 != 0
    }

    /// Notes the smallest first move of a shortest path from each cell that the wave has met.
    #[inline(always)]
    pub fn write_first_moves<const SIDE: usize>(&self, moves: &mut FirstMoves<W, SIDE, WORDS>) {
        for ([evens, odds], row) in self.bands.iter().zip((0..SIDE).step_by(Self::BAND_ROWS)) {
            for (word, (even, odd)) in evens.iter().zip(odds).enumerate() {
                let (word, even, odd) = if self.is_mirrored {
                    (WORDS - 1 - word, Self::unmirrored(even.best), Self::unmirrored(odd.best))
                } else {
                    (word, even.best, odd.best)
                };
                let [down, left, right] =
                    [even[0].interleave(odd[0]), even[1].interleave(odd[1]), even[2].interleave(odd[2])];
                moves.set::<S>(word, row, [down.0, left.0, right.0]);
                moves.set::<S>(word, row + Self::BAND_ROWS / 2, [down.1, left.1, right.1]);
            }
        }
    }

    #[inline(always)]
    fn unmirrored(best: [Vector<W, S>; 3]) -> [Vector<W, S>; 3] {
        [best[DOWN].reverse_bits(), best[SHIFTED].reverse_bits(), best[CARRIED].reverse_bits()]
    }

    #[inline(always)]
    fn turns_met(&self) -> usize {
        let mut count = 0;
        for half in self.bands.as_flattened().as_flattened() {
            let sideways = half.best[CARRIED] | half.best[SHIFTED];
            count += count_turns::<S, W>(sideways, half.passes[DOWN], half.passes[UP]);
        }
        count
    }

    /// Spreads from the goal until it meets the start.
    #[inline(always)]
    pub fn spread<const SIDE: usize>(&mut self, goal: Cell, start: Cell) -> Ending {
        let (band, (word, bit)) = (goal.row / Self::BAND_ROWS, self.column(goal));
        let mut seed = [Vector::<W, S>::splat(self.simd, W::NONE); WORDS];
        let is_lane = <Vector<W, S> as SimdBase<S>>::Mask::from_bitmask(
            self.simd,
            1 << (goal.row / 2 % Vector::<W, S>::LEN),
        );
        seed[word] = is_lane.select(Vector::<W, S>::splat(self.simd, W::truncate(1 << bit)), seed[word]);
        if goal.row.is_multiple_of(2) {
            self.tick::<0, true>(band..band + 1, Some(seed));
        } else {
            self.tick::<1, true>(band..band + 1, Some(seed));
        }
        // With two bands, it is quicker to work on both than to loop over those that the wave has reached.
        let most_bands = const { SIDE / Self::BAND_ROWS };
        let may_have_two = most_bands == 2 || most_bands == 4 && SIDE == 64;
        match self.has_exits {
            true if most_bands == 2 => self.go_on::<SIDE, true, true>(goal, start),
            true => self.go_on::<SIDE, true, false>(goal, start),
            false if may_have_two && self.bands.len() == 2 => self.go_on::<SIDE, false, true>(goal, start),
            false => self.go_on::<SIDE, false, false>(goal, start),
        }
    }

    #[inline(always)]
    fn go_on<const SIDE: usize, const HAS_EXITS: bool, const HAS_TWO_BANDS: bool>(
        &mut self,
        goal: Cell,
        start: Cell,
    ) -> Ending {
        /// After this many pairs of ticks, it checks whether any front is left.
        const PAIRS_BETWEEN_CHECKS: usize = 2;
        const TICKS_BETWEEN_COUNTS: usize = 64;
        /// The wave goes on while it works on at most this many vectors for each turn that it meets.
        const VECTORS_PER_TURN: usize = 100;
        let mut ticks = 0;
        let mut skips_even_rows = goal.row.is_multiple_of(2);
        loop {
            ticks += 2 * PAIRS_BETWEEN_CHECKS;
            let (top, bottom) = (goal.row.saturating_sub(ticks), goal.row + ticks);
            let reached = match HAS_TWO_BANDS {
                true => 0..2,
                false => top / Self::BAND_ROWS..(bottom / Self::BAND_ROWS + 1).min(self.bands.len()),
            };
            for _ in 0..PAIRS_BETWEEN_CHECKS {
                if !std::mem::take(&mut skips_even_rows) {
                    self.tick::<0, HAS_EXITS>(reached.clone(), None);
                }
                self.tick::<1, HAS_EXITS>(reached.clone(), None);
            }
            if !self.has(start, |half| &half.unseen) {
                return Ending::MetStart;
            }
            let mut fronts = Vector::<W, S>::splat(self.simd, W::NONE);
            for [even, odd] in &self.bands[reached] {
                for word in 0..WORDS {
                    fronts |= even[word].shifted | odd[word].shifted | odd[word].down | odd[word].up;
                }
            }
            if fronts.simd_eq(W::NONE).all_true() {
                return Ending::DiedOut;
            }
            if SIDE > 32
                && ticks.is_multiple_of(TICKS_BETWEEN_COUNTS)
                && self.turns_met() * VECTORS_PER_TURN < ticks * self.bands.len() * WORDS
            {
                return Ending::TooThin;
            }
        }
    }

    /// One tick of the even or the odd rows of some bands. The wave also meets the cells of `seed`.
    #[inline(always)]
    fn tick<const PARITY: usize, const HAS_EXITS: bool>(
        &mut self,
        bands: Range<usize>,
        seed: Option<[Vector<W, S>; WORDS]>,
    ) {
        let (none, last_bit) = (Vector::<W, S>::splat(self.simd, W::NONE), W::WIDTH as u32 - 1);
        for index in bands {
            let mut carry = none;
            for word in 0..WORDS {
                // The cells from which a ball enters a front, for each way but the carried one.
                let other = &self.bands[index][1 - PARITY][word];
                let (down, up) = if PARITY == 0 {
                    let above = self.bands.get(index.wrapping_sub(1)).map_or(none, |band| band[1][word].up);
                    (other.down, previous_lanes(above, other.up))
                } else {
                    let below = self.bands.get(index + 1).map_or(none, |band| band[0][word].down);
                    (next_lanes(other.down, below), other.up)
                };
                let halves = &mut self.bands[index][PARITY];
                let shifted = halves[word].shifted >> 1
                    | halves.get(word + 1).map_or(none, |half| half.shifted << last_bit);

                let half = &mut halves[word];
                let (unseen, passes) = (half.unseen, half.passes);
                let may_meet = |way: usize| if HAS_EXITS { unseen & half.exits[way] } else { unseen };
                let (by_down, by_shift) = (down & may_meet(DOWN), shifted & may_meet(SHIFTED));
                let met = by_down | by_shift | up & may_meet(UP) | seed.map_or(none, |seed| seed[word]);

                // A carried front sets out from each cell just met that stops such a ball. It runs
                // through the cells that do not, and through unseen floor, which it meets at once.
                let set_out = met & !passes[CARRIED];
                let run = set_out | passes[CARRIED] | if HAS_EXITS { may_meet(CARRIED) } else { none };
                let carried = (run + set_out + carry) ^ run ^ set_out;
                carry = (carried & run | set_out) >> last_bit;
                let by_carry = carried & may_meet(CARRIED);

                let met = met | by_carry;
                let enters = |way: usize, leaving| met ^ (met ^ leaving) & passes[way];
                (half.down, half.shifted, half.up) =
                    (enters(DOWN, down), enters(SHIFTED, shifted), enters(UP, up));
                half.unseen = unseen & !met;
                half.best =
                    [half.best[DOWN] | by_down, half.best[CARRIED] | by_carry, half.best[SHIFTED] | by_shift];
            }
        }
    }
}
