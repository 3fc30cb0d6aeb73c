//! Turns a square of the caller's bytes into bit planes, a vector load a row.

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64};

use super::plane::Plane;
use crate::level::{Cell, Encoding, Grid, Rows};

/// Room for a copy of the largest square.
pub(super) type Buffer = Option<[u8; 64 * 64]>;

/// The part of a grid that one plane covers.
pub(super) struct SquareBytes<'a> {
    storage: Storage<'a>,
    pub rows: usize,
    pub cols: usize,
}

/// Where the loads come from. None may reach outside the grid's cells.
enum Storage<'a> {
    /// Rows with nothing between them, so a load may run on into the next.
    Unpadded { bytes: &'a [u8], first: usize, stride: isize },
    /// Rows that are each as long as a load.
    Padded { rows: Rows<'a>, corner: Cell },
}

/// The bytes of one load.
const fn lanes(side: usize) -> usize {
    if side < 16 { 16 } else { side }
}

impl<'a> SquareBytes<'a> {
    /// The square with its top left at `corner`. It is read in place if a load can stay within the
    /// grid's cells, and else from a copy in `buffer`.
    #[inline(always)]
    pub fn new<S: Simd, P: Plane<S>>(grid: &Grid<'a>, corner: Cell, buffer: &'a mut Buffer) -> Self {
        let layout = grid.layout();
        let rows = P::SIDE.min(layout.rows() - corner.row);
        let cols = P::SIDE.min(layout.cols() - corner.col);
        let holds_tiles = matches!(grid.encoding(), Encoding::Walls | Encoding::Tiles);
        let storage = match grid.rows().unpadded() {
            Some(bytes) if holds_tiles && bytes.len() >= lanes(P::SIDE) => {
                let (row_0, stride) = (layout.bytes_before_row_0(), layout.stride());
                let first = row_0.wrapping_add_signed(stride * corner.row as isize) + corner.col;
                Storage::Unpadded { bytes, first, stride }
            }
            None if holds_tiles && layout.cols() >= lanes(P::SIDE) => {
                Storage::Padded { rows: *grid.rows(), corner }
            }
            _ => {
                let copy = buffer.insert([0; _]);
                copy_tiles(grid, corner, rows, cols, copy);
                Storage::Unpadded { bytes: copy, first: 0, stride: cols as isize }
            }
        };
        Self { storage, rows, cols }
    }

    /// The cells whose byte has `value` in its `bits`, and junk beyond the grid's last column.
    #[inline(always)]
    pub fn matching<S: Simd, P: Plane<S>>(&self, simd: S, bits: u8, value: u8) -> P {
        let lanes = lanes(P::SIDE);
        // Near the end of the bytes a load begins early, and what came too soon is shifted out.
        match self.storage {
            Storage::Unpadded { bytes, first, stride } => {
                let last_load = bytes.len().checked_sub(lanes).expect("room for a load");
                P::from_rows(
                    simd,
                    self.rows,
                    #[inline(always)]
                    |row| {
                        let offset = first.wrapping_add_signed(stride * row as isize);
                        let early = offset.min(last_load);
                        matches(simd, &bytes[early..][..lanes], bits, value) >> (offset - early)
                    },
                )
            }
            Storage::Padded { rows, corner } => {
                let last_load = rows.layout().row_bytes().checked_sub(lanes).expect("room for a load");
                let early = corner.col.min(last_load);
                P::from_rows(
                    simd,
                    self.rows,
                    #[inline(always)]
                    |row| {
                        matches(simd, &rows.row(corner.row + row)[early..][..lanes], bits, value)
                            >> (corner.col - early)
                    },
                )
            }
        }
    }

    /// The same from one copy of the code, which all the tiles but a maze's walls share.
    #[inline(never)]
    pub fn matching_out_of_line<S: Simd, P: Plane<S>>(&self, simd: S, bits: u8, value: u8) -> P {
        simd.vectorize(
            #[inline(always)]
            || self.matching(simd, bits, value),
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
        grid.copy_tiles(Cell { row, ..corner }, tiles);
    }
}
