//! Picks the accelerators to try on a level whose best path is wanted.

use super::straight::Straight;
use super::{Attempt, BLOCKS_AND_HALTS, scout, sheet, wave};
use crate::cpu::{SimdLevel, Width};
use crate::error::Result;
use crate::level::{Cost, Encoding, Level, Tile};

/// With so few rows, a board of up to 32 columns is in a few registers, and nothing is quicker.
const IN_REGISTERS: usize = 16;

/// Writes the best path into `letters`, if one of the quickest searches finds it. The level is not
/// won at its start. A board of built-in tiles up to 32 x 32 is never declined, and takes no memory.
#[inline]
pub(crate) fn solve(level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    if !level.features().are_within(BLOCKS_AND_HALTS) {
        return Ok(Attempt::Declined);
    }
    if let Some((direction, cost)) = Straight::of_supported(level).winning_move() {
        letters[0] = direction.letter();
        return Ok(Attempt::Solved(cost));
    }
    let (simd, layout) = (SimdLevel::new(), level.layout());
    if Width::of(simd) == Width::Scalar {
        return solve_without_vectors(simd, level, letters);
    }
    if layout.rows() > IN_REGISTERS || layout.cols() > wave::SIDE {
        let attempt = solve_larger(simd, level, letters)?;
        if attempt != Attempt::Declined {
            return Ok(attempt);
        }
    }
    Ok(wave::solve(simd, level, letters))
}

#[inline(never)]
fn solve_larger(simd: SimdLevel, level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    if level.layout().longer_side() <= wave::SIDE {
        // With the widest vectors these boards are in a few registers too.
        if Width::of(simd) == Width::Widest {
            Ok(Attempt::Declined)
        } else {
            sheet::solve(simd, level, letters)
        }
    } else if suits_sheet(level) {
        sheet::solve(simd, level, letters)
    } else {
        try_scout(level, letters)
    }
}

/// A wave then takes each row by itself. Only one that halves the rows and the steps is worth that,
/// and only on a small board.
fn solve_without_vectors(simd: SimdLevel, level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    const TINY: usize = 8;
    match level.layout().longer_side() {
        ..=TINY => Ok(wave::solve(simd, level, letters)),
        side if side > wave::SIDE => try_scout(level, letters),
        _ if level.features().are_within(sheet::SUPPORTED) => sheet::solve(simd, level, letters),
        _ => Ok(wave::solve(simd, level, letters)),
    }
}

fn try_scout(level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    if scout::supports(level) && !is_crowded_at_start(level) {
        scout::solve(level, letters)
    } else {
        Ok(Attempt::Declined)
    }
}

/// A wave over the whole board pays for each cell of distance, and A* for each rest. So the wave
/// wins where rests are close together, unless the goal is near or the ball is walled in.
fn suits_sheet(level: &Level<'_>) -> bool {
    let (layout, start, goal) = (level.layout(), level.start(), level.goal());
    let side = layout.longer_side();
    if side > sheet::MOST_SIDE || !level.features().are_within(sheet::SUPPORTED) {
        return false;
    }
    let (percent_range, near) = match side {
        ..=64 => (5..35, 4),
        _ if layout.cols() <= 48 => return false,
        _ => (8..34, 12),
    };
    start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col) > near && {
        let (obstacles, stops) = sample(level);
        obstacles < percent_range.end
            && (stops >= percent_range.start || level.rules().fewest_moves && stops > 0)
    }
}

/// In a few rows across the middle, the percentages of cells that are not ice, and of those that
/// are not ice or have a no-exit flag.
fn sample(level: &Level<'_>) -> (usize, usize) {
    const ROWS: usize = 6;
    let (grid, layout) = (level.grid(), level.layout());
    let kind_bits = if matches!(grid.encoding(), Encoding::Walls) { u8::MAX } else { Tile::KIND_BITS };
    let (count, mut copy) = (ROWS.min(layout.rows()), [0; sheet::MOST_SIDE]);
    let (mut obstacles, mut stops) = (0, 0);
    for row in (layout.rows() - count) / 2..(layout.rows() + count) / 2 {
        let tiles = grid.tiles_of_row(row, &mut copy[..layout.cols()]);
        // Counts that fit in a byte take a vector at a time.
        obstacles += usize::from(tiles.iter().map(|&tile| u8::from(tile & kind_bits != 0)).sum::<u8>());
        stops += usize::from(tiles.iter().map(|&tile| u8::from(tile != 0)).sum::<u8>());
    }
    let cells = (count * layout.cols()) as u32;
    ((100 * obstacles as u32 / cells) as usize, (100 * stops as u32 / cells) as usize)
}

/// Whether the cells around the start of a maze have so many separate walls that rolls are short.
fn is_crowded_at_start(level: &Level<'_>) -> bool {
    const ROWS: usize = 4;
    const COLS: usize = 32;
    /// As many as there are among random walls on one cell in five.
    const MANY_WALLS: u32 = 20;
    let (layout, start) = (level.layout(), level.start());
    let top = start.row.saturating_sub(1).min(layout.rows().saturating_sub(ROWS));
    let left = start.col.saturating_sub(COLS / 2).min(layout.cols().saturating_sub(COLS));
    let rows = (top..layout.rows())
        .take(ROWS)
        .filter_map(|row| level.grid().rows().row(row)[left..].first_chunk::<COLS>());
    let separate_walls = |bytes: &[u8; COLS]| {
        let walls =
            bytes.iter().enumerate().fold(0_u32, |walls, (col, &byte)| walls | u32::from(byte != 0) << col);
        (walls & !(walls << 1)).count_ones()
    };
    rows.map(separate_walls).sum::<u32>() >= MANY_WALLS
}
