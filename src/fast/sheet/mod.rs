//! The searches for boards of a middle size, which fit in memory as a few bit planes but not in
//! registers: a [`carry`] wave by distance, and a wave [`by_moves`].

mod board;
mod by_moves;
mod carry;
mod follow;

use fearless_simd::prelude::*;

use self::board::{Layer, Sheet, Vector, Word};
use self::carry::Wave;
use self::follow::FirstMoves;
use super::Attempt;
use super::plane::each_direction;
use crate::cpu::{SimdLevel, with_wide_vectors};
use crate::error::Result;
use crate::level::{Cost, Features, Level};
use crate::memory;

/// With several goals, the ticks of a wave would not keep to every second row.
pub(crate) const SUPPORTED: Features = super::BLOCKS_AND_HALTS.without(Features::GOAL_TILES);

pub(super) const MOST_SIDE: usize = 128;

/// How a wave ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    MetStart,
    DiedOut,
    /// It meets so few turns a tick that a search of single rests would be quicker. A board of up to
    /// 32 x 32 must be answered without memory, so there a wave never ends this way.
    TooThin,
}

/// How many of the cells whose best move is `sideways` stop a ball that comes from above.
#[inline(always)]
fn count_turns<S: Simd, W: Word>(
    sideways: Vector<W, S>,
    passes_down: Vector<W, S>,
    passes_up: Vector<W, S>,
) -> usize {
    let turns = sideways & passes_up & !passes_down;
    turns.as_slice().iter().map(|&word| word.into().count_ones() as usize).sum()
}

/// Writes the best path into `letters`. The start is not the goal.
#[inline]
pub(super) fn solve(simd: SimdLevel, level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    let attempt = match level.layout().longer_side() {
        _ if !level.features().are_within(SUPPORTED) => None,
        ..=32 => {
            with_wide_vectors!(simd, up_to = Wide, simd => solve_in::<_, u32, 32, 1>(simd, level, letters))
        }
        33..=64 => {
            with_wide_vectors!(simd, up_to = Widest, simd => solve_in::<_, u64, 64, 1>(simd, level, letters))
        }
        65..=MOST_SIDE => with_wide_vectors!(simd, up_to = Widest, simd => {
            solve_in::<_, u64, MOST_SIDE, 2>(simd, level, letters)
        }),
        _ => None,
    };
    attempt.unwrap_or(Ok(Attempt::Declined))
}

#[inline(always)]
fn solve_in<S: Simd, W: Word, const SIDE: usize, const WORDS: usize>(
    simd: S,
    level: &Level<'_>,
    letters: &mut [u8],
) -> Result<Attempt<Cost>> {
    let (start, goal) = (level.start(), level.goal());
    // The largest sheet would take too much of the 64 KiB of stack that a call may need.
    let (mut on_stack, mut on_heap);
    let sheet = if const { SIDE < MOST_SIDE } {
        on_stack = Sheet::<W, SIDE, WORDS>::EMPTY;
        &mut on_stack
    } else {
        on_heap = memory::with_capacity(1)?;
        on_heap.resize_with(1, || Sheet::EMPTY);
        &mut on_heap[0]
    };
    let mut room_for_exits = None;
    let mut exits = sheet.fill(simd, level, &mut room_for_exits);
    let (mut fewest, mut moves) = (None, FirstMoves::EMPTY);
    if level.rules().fewest_moves {
        let (mut met, mut unseen) = (Layer::EMPTY, sheet.open);
        met.add(goal);
        unseen.remove(goal);
        let fewest = fewest.insert([Layer::EMPTY; 4]);
        match by_moves::spread(simd, sheet, exits, (&mut met, &mut unseen), start, fewest) {
            Ending::MetStart => {}
            Ending::DiedOut => return Ok(Attempt::Impossible),
            Ending::TooThin => return Ok(Attempt::Declined),
        }
        // Most levels have one path with the fewest moves, and then there is no tie to break.
        let mut tied = met;
        for row in sheet.vectors::<S>() {
            for word in 0..WORDS {
                let [down, left, right, up] =
                    each_direction!(|way| fewest[way as usize].load(simd, word, row));
                moves.set::<S>(word, row, [down, left, right]);
                tied.store::<S>(word, row, (down | left) & (right | up) | down & left | right & up);
            }
        }
        if let Some(cost) = moves.follow(simd, sheet, level, Some(&tied), letters) {
            return Ok(Attempt::Solved(cost));
        }
        exits = Some(fewest);
    }

    carry::with_bands::<S, W, SIDE, WORDS, _>(
        simd,
        sheet.rows,
        #[inline(always)]
        |bands| {
            let mut wave = Wave::new(simd, sheet, exits, start.col < goal.col, bands);
            match wave.spread::<SIDE>(goal, start) {
                Ending::MetStart => {
                    wave.write_first_moves(&mut moves);
                    moves.follow(simd, sheet, level, None, letters).map_or(Attempt::Declined, Attempt::Solved)
                }
                Ending::DiedOut => Attempt::Impossible,
                Ending::TooThin => Attempt::Declined,
            }
        },
    )
}
