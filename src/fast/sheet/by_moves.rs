//! A wave that spreads backward by a whole roll a tick, and so by moves.

use fearless_simd::prelude::*;

use super::board::{Exits, Layer, Sheet, Vector, Word};
use super::{Ending, count_turns};
use crate::fast::plane::each_direction;
use crate::level::{Cell, Direction};

/// Spreads from the cells `met` until it meets the start, or dies out. For each direction it adds
/// to `best` the cells where that move begins a path with the fewest moves. It leaves in `unseen`
/// the cells that it has not met.
#[inline(always)]
pub(super) fn spread<S: Simd, W: Word, const SIDE: usize, const WORDS: usize>(
    simd: S,
    sheet: &Sheet<W, SIDE, WORDS>,
    exits: Option<&Exits<W, SIDE, WORDS>>,
    (met, unseen): (&mut Layer<W, SIDE, WORDS>, &mut Layer<W, SIDE, WORDS>),
    start: Cell,
    best: &mut [Layer<W, SIDE, WORDS>; 4],
) -> Ending {
    const TICKS_BETWEEN_COUNTS: usize = 24;
    /// The wave goes on while it works on at most this many vectors for each turn that it meets.
    const VECTORS_PER_TURN: usize = 30;
    let (mut down, mut up, mut ticks) = (Layer::EMPTY, Layer::EMPTY, 0_usize);
    while unseen.has(start) {
        sweep_columns(sheet, met, &mut down, &mut up);
        let mut any = Vector::<W, S>::splat(simd, W::NONE);
        for row in sheet.vectors::<S>() {
            let [left, right] = sweep_rows(simd, sheet, met, row);
            for word in 0..WORDS {
                let (was_unseen, mut now_met) =
                    (unseen.load(simd, word, row), Vector::<W, S>::splat(simd, W::NONE));
                let sources = [down.load(simd, word, row), left[word], right[word], up.load(simd, word, row)];
                each_direction!(|direction| {
                    let way = direction as usize;
                    let may_meet =
                        exits.map_or(was_unseen, |exits| was_unseen & exits[way].load(simd, word, row));
                    now_met |= sources[way] & may_meet;
                    best[way].store::<S>(
                        word,
                        row,
                        best[way].load(simd, word, row) | sources[way] & may_meet,
                    );
                });
                met.store::<S>(word, row, now_met);
                unseen.store::<S>(word, row, was_unseen & !now_met);
                any |= now_met;
            }
        }
        if any.simd_eq(W::NONE).all_true() {
            return Ending::DiedOut;
        }
        ticks += 1;
        if SIDE > 32
            && ticks.is_multiple_of(TICKS_BETWEEN_COUNTS)
            && turns_met(simd, sheet, best) * VECTORS_PER_TURN < ticks * sheet.vectors::<S>().len() * WORDS
        {
            return Ending::TooThin;
        }
    }
    Ending::MetStart
}

#[inline(always)]
fn turns_met<S: Simd, W: Word, const SIDE: usize, const WORDS: usize>(
    simd: S,
    sheet: &Sheet<W, SIDE, WORDS>,
    [_, left, right, _]: &[Layer<W, SIDE, WORDS>; 4],
) -> usize {
    let ([down, _, _, up], mut count) = (&sheet.passes, 0);
    for row in sheet.vectors::<S>() {
        for word in 0..WORDS {
            let sideways = left.load(simd, word, row) | right.load(simd, word, row);
            count += count_turns::<S, W>(sideways, down.load(simd, word, row), up.load(simd, word, row));
        }
    }
    count
}

/// Finds the cells from which a roll down, and a roll up, ends on one of `ends`.
#[inline(always)]
fn sweep_columns<W: Word, const SIDE: usize, const WORDS: usize>(
    sheet: &Sheet<W, SIDE, WORDS>,
    ends: &Layer<W, SIDE, WORDS>,
    down: &mut Layer<W, SIDE, WORDS>,
    up: &mut Layer<W, SIDE, WORDS>,
) {
    let rows = sheet.rows.min(SIDE);
    // Each row waits for the one before, so all the sweeps run side by side.
    let mut entering = [[W::NONE; 2]; WORDS];
    for (from_top, from_bottom) in (0..rows).zip((0..rows).rev()) {
        for (word, [downward, upward]) in entering.iter_mut().enumerate() {
            let pass =
                |entering: &mut W, sources: &mut Layer<W, SIDE, WORDS>, heading: Direction, row: usize| {
                    let passes = sheet.passes[heading as usize].0[word][row];
                    sources.0[word][row] = *entering;
                    *entering = *entering & passes | ends.0[word][row] & !passes;
                };
            pass(downward, down, Direction::Down, from_bottom);
            pass(upward, up, Direction::Up, from_top);
        }
    }
}

/// The same to the left and to the right, for one vector of rows. An addition carries along a run
/// of bits; for the way against it, the bits are reversed.
#[inline(always)]
fn sweep_rows<S: Simd, W: Word, const SIDE: usize, const WORDS: usize>(
    simd: S,
    sheet: &Sheet<W, SIDE, WORDS>,
    ends: &Layer<W, SIDE, WORDS>,
    row: usize,
) -> [[Vector<W, S>; WORDS]; 2] {
    let none = Vector::<W, S>::splat(simd, W::NONE);
    let sweep = |ends: Vector<W, S>, passes: Vector<W, S>, carry: &mut Vector<W, S>| {
        let (set_out, run) = (ends & !passes, ends | passes);
        let sources = (run + set_out + *carry) ^ run ^ set_out;
        *carry = (sources & run | set_out) >> (W::WIDTH as u32 - 1);
        sources
    };
    let (mut left, mut right, mut carries) = ([none; WORDS], [none; WORDS], [none; 2]);
    for (low, high) in (0..WORDS).zip((0..WORDS).rev()) {
        let passes = |heading: Direction, word| sheet.passes[heading as usize].load(simd, word, row);
        left[low] = sweep(ends.load(simd, low, row), passes(Direction::Left, low), &mut carries[0]);
        let (ends, passes) =
            (ends.load(simd, high, row).reverse_bits(), passes(Direction::Right, high).reverse_bits());
        right[high] = sweep(ends, passes, &mut carries[1]).reverse_bits();
    }
    [left, right]
}
