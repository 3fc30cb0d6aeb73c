//! Picks the accelerators to try on a level whose best path is wanted.

use std::cell::LazyCell;

use super::sample::Sample;
use super::straight::Straight;
use super::{Attempt, BLOCKS_AND_HALTS, Letters, scout, sheet, wave};
use crate::cpu::{SimdLevel, Width};
use crate::error::Result;
use crate::level::{Cost, Level};

/// With this few rows, a board of up to 32 columns is in a few registers, and nothing is quicker.
const ROWS_IN_REGISTERS: usize = 16;
/// A goal at this distance is well inside a window with the start.
const NEAR: usize = 12;

/// Writes the best path into `letters`, if one of the quickest searches finds it. The level is not
/// won at its start. A board of built-in tiles up to 32 x 32 is never declined, and takes no memory.
#[cfg_attr(not(small_code), inline(always))]
pub(crate) fn solve(level: &Level<'_>, letters: &mut Letters<'_>) -> Result<Attempt<Cost>> {
    if !level.features().are_within(BLOCKS_AND_HALTS) {
        return Ok(Attempt::Declined);
    }
    if let Some((direction, cost)) = Straight::of_supported(level).winning_move() {
        letters.at_hand[0] = direction.letter();
        return Ok(Attempt::Solved(cost));
    }
    let (simd, layout) = (SimdLevel::new(), level.layout());
    if Width::of(simd) == Width::Scalar {
        return solve_without_vectors(simd, level, letters);
    }
    if layout.longer_side() > wave::SIDE {
        return solve_large(simd, level, letters);
    }
    // With the widest vectors all these boards are in a few registers.
    if layout.rows() > ROWS_IN_REGISTERS
        && Width::of(simd) != Width::Widest
        && let settled @ (Attempt::Solved(_) | Attempt::Impossible) =
            sheet::solve(simd, level, letters.at_hand)?
    {
        return Ok(settled);
    }
    Ok(wave::solve(simd, level, letters.at_hand))
}

#[inline(never)]
fn solve_large(simd: SimdLevel, level: &Level<'_>, letters: &mut Letters<'_>) -> Result<Attempt<Cost>> {
    let is_maze = scout::supports(level);
    let sample = LazyCell::new(|| Sample::of(simd, level));
    let mut attempt = Attempt::Declined;
    if suits_sheet(level, || *sample) {
        attempt = sheet::solve(simd, level, letters.at_hand)?;
    }
    if attempt == Attempt::Declined && (!is_maze || suits_window(simd, level, || *sample)) {
        attempt = wave::solve(simd, level, letters.at_hand);
    }
    if attempt == Attempt::Declined && is_maze {
        attempt = scout::solve(simd, level, letters)?;
    }
    Ok(attempt)
}

/// Without vectors a wave works on one row at a time. That pays only on a tiny board, or on a small one
/// for the sheet, which needs half the rows and half the ticks.
#[inline(never)]
fn solve_without_vectors(
    simd: SimdLevel,
    level: &Level<'_>,
    letters: &mut Letters<'_>,
) -> Result<Attempt<Cost>> {
    const TINY: usize = 8;
    match level.layout().longer_side() {
        ..=TINY => Ok(wave::solve(simd, level, letters.at_hand)),
        side if side > wave::SIDE && scout::supports(level) => scout::solve(simd, level, letters),
        side if side > wave::SIDE => Ok(Attempt::Declined),
        _ if level.features().are_within(sheet::SUPPORTED) => sheet::solve(simd, level, letters.at_hand),
        _ => Ok(wave::solve(simd, level, letters.at_hand)),
    }
}

/// A wave over the whole board pays for each cell of distance, and the scout for each rest. So the wave wins
/// where rests are close together, unless the goal is near or long walls lead the ball far around.
fn suits_sheet(level: &Level<'_>, sample: impl FnOnce() -> Sample) -> bool {
    const ONE_WORD: usize = u64::BITS as usize;
    /// With so few rows of one word, it is about as quick as the scout whatever they hold.
    const FEW_ROWS: usize = 24;
    /// A taller board that is this narrow would leave most of a sheet's two words empty.
    const NARROW: usize = 48;
    // The percentages of cells that stop the ball between which the sheet is quickest, and a near goal's distance.
    let (least, most, near) = match level.layout().longer_side() {
        ..=ONE_WORD if level.layout().rows() <= FEW_ROWS => return true,
        ..=ONE_WORD => (4, 100, 4),
        side if side > sheet::MOST_SIDE || level.layout().cols() <= NARROW => return false,
        _ => (6, 35, NEAR),
    };
    if level.start().cells_to(level.goal()) <= near {
        return false;
    }
    let sample = sample();
    sample.is_scattered()
        && sample.percent(sample.obstacles) <= most
        && (sample.percent(sample.stops) >= least || level.rules().fewest_moves && sample.stops > 0)
}

/// Among few walls the ball soon rolls out of a window. Along long ones the wave takes many ticks, and is only
/// as quick as the scout with the widest vectors. With those, a near goal is worth a try without a sample.
fn suits_window(simd: SimdLevel, level: &Level<'_>, sample: impl FnOnce() -> Sample) -> bool {
    const LEAST_PERCENT: u32 = 16;
    let is_widest = Width::of(simd) == Width::Widest;
    if is_widest && level.start().cells_to(level.goal()) <= NEAR {
        return true;
    }
    let sample = sample();
    sample.percent(sample.stops) >= LEAST_PERCENT && (is_widest || sample.is_scattered())
}

#[cfg(test)]
mod tests {
    use rollmaze_test_support::{Board, Rng, make};

    use super::{Sample, SimdLevel, suits_sheet};
    use crate::Rules;
    use crate::fast::tests::level_of;

    #[test]
    fn the_sheet_is_for_scattered_walls_and_not_for_long_ones() {
        let suits = |mut board: Board| {
            let last = board.tiles.len() - 1;
            (board.tiles[0], board.tiles[last]) = (0, 0);
            let goal = (board.rows - 1, board.cols - 1);
            let board = board.between((0, 0), goal);
            let level = level_of(&board, Rules::default());
            suits_sheet(&level, || Sample::of(SimdLevel::new(), &level))
        };
        let mut rng = Rng::with_seed(1);
        for width in 2..9 {
            assert!(!suits(make::wide_corridors(&mut rng, 120 / (width + 1), width)));
            assert!(suits(make::random(&mut rng, 15 * width, 100, make::Mix::walls(20))));
        }
    }
}
