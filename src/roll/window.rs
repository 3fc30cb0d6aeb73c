//! Turns a square of the caller's bytes into bit planes, a vector load a row.

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64};

use super::plane::Plane;
use crate::level::{Cell, Direction, Encoding, Grid};

/// Room for a copy of the largest square.
pub(super) type Buffer = Option<[u8; 64 * 64]>;

/// The part of a grid that one plane covers.
pub(super) struct Window<'a> {
    bytes: &'a [u8],
    first: usize,
    stride: isize,
    /// How far before its row a load begins, so as not to run into padding.
    lead: usize,
    pub rows: usize,
    pub cols: usize,
}

impl<'a> Window<'a> {
    /// The square with its top left at `corner`. It is read in place if a load can stay within the
    /// grid's cells, and else from a copy in `buffer`.
    #[inline(always)]
    pub fn new<S: Simd, P: Plane<S>>(grid: &Grid<'a>, corner: Cell, buffer: &'a mut Buffer) -> Self {
        let (layout, lanes) = (grid.layout(), P::SIDE.max(16));
        let rows = P::SIDE.min(layout.rows() - corner.row);
        let cols = P::SIDE.min(layout.cols() - corner.col);
        let unbroken = if layout.is_dense() { layout.cells() } else { layout.cols() };
        if unbroken >= lanes && !matches!(grid.encoding(), Encoding::Mapped(_)) {
            let lead = if layout.is_dense() { 0 } else { (corner.col + lanes).saturating_sub(layout.cols()) };
            let (first, stride) = (layout.offset(corner), layout.step(Direction::Down));
            return Self { bytes: grid.bytes(), first, stride, lead, rows, cols };
        }
        let copy = buffer.insert([0; _]);
        copy_tiles(grid, corner, rows, cols, copy);
        Self { bytes: copy, first: 0, stride: cols as isize, lead: 0, rows, cols }
    }

    /// The cells whose byte has `value` in its `bits`, and junk beyond the grid's last column.
    #[inline(always)]
    pub fn matching<S: Simd, P: Plane<S>>(&self, simd: S, bits: u8, value: u8) -> P {
        let lanes = P::SIDE.max(16);
        let last_load = self.bytes.len().checked_sub(lanes).expect("room for a load");
        let offset = |row: usize| self.first.wrapping_add_signed(self.stride * row as isize);
        if self.lead == 0 && self.first.max(offset(self.rows - 1)) <= last_load {
            let row = |row| offset(row).min(last_load);
            return P::from_rows(
                simd,
                self.rows,
                #[inline(always)]
                |index| matches(simd, &self.bytes[row(index)..][..lanes], bits, value),
            );
        }
        P::from_rows(
            simd,
            self.rows,
            #[inline(always)]
            |row| {
                let early = last_load.min(offset(row) - self.lead);
                matches(simd, &self.bytes[early..][..lanes], bits, value) >> (offset(row) - early)
            },
        )
    }

    /// The cells that are in the grid.
    #[inline(always)]
    pub fn inside<S: Simd, P: Plane<S>>(&self, simd: S) -> P {
        P::crossing(simd, !0 >> (64 - self.rows), !0 >> (64 - self.cols))
    }
}

#[inline(always)]
fn matches<S: Simd>(simd: S, bytes: &[u8], bits: u8, value: u8) -> u64 {
    match bytes.len() {
        16 => (u8x16::from_slice(simd, bytes) & bits).simd_eq(value).to_bitmask(),
        32 => (u8x32::from_slice(simd, bytes) & bits).simd_eq(value).to_bitmask(),
        _ => (u8x64::from_slice(simd, bytes) & bits).simd_eq(value).to_bitmask(),
    }
}

fn copy_tiles(grid: &Grid<'_>, corner: Cell, rows: usize, cols: usize, copy: &mut [u8]) {
    for (row, tiles) in (corner.row..).zip(copy.chunks_exact_mut(cols).take(rows)) {
        for (tile, &byte) in tiles.iter_mut().zip(&grid.row(row)[corner.col..]) {
            *tile = grid.decode(byte).0;
        }
    }
}
