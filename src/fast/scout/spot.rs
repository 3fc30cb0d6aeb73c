//! How the scout names a cell.

use crate::level::{Axis, Cell, Sense};

/// A cell, seen as part of its row or as part of its column.
///
/// From the top: whether that line is a column, the line, and the index along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(u64);

impl Spot {
    pub const BITS: u32 = u32::BITS + 1;
    const VERTICAL: u64 = 1 << u32::BITS;

    /// A cell as part of its row.
    #[inline(always)]
    pub fn in_row(cell: Cell) -> Self {
        Self((cell.row as u64) << u16::BITS | cell.col as u64)
    }

    #[inline(always)]
    pub fn number(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub fn numbered(number: u64) -> Self {
        Self(number)
    }

    #[inline(always)]
    pub fn axis(self) -> Axis {
        if self.0 & Self::VERTICAL == 0 { Axis::Horizontal } else { Axis::Vertical }
    }

    #[inline(always)]
    pub fn line(self) -> usize {
        ((self.0 >> u16::BITS) as u16).into()
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 as u16).into()
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        let in_row = self.axis().pick(self, self.turned());
        Cell::new(in_row.line(), in_row.index())
    }

    /// The cell `length` further along the same line. It is in the grid.
    #[inline(always)]
    pub fn moved(self, length: usize, sense: Sense) -> Self {
        Self(sense.pick(self.0.wrapping_sub(length as u64), self.0 + length as u64))
    }

    /// The cell with the same index, `count` lines further. It is in the grid.
    #[inline(always)]
    pub fn sideways(self, count: usize, sense: Sense) -> Self {
        self.moved(count << u16::BITS, sense)
    }

    /// The same cell on the line that crosses this one.
    #[inline(always)]
    pub fn turned(self) -> Self {
        Self(!self.0 & Self::VERTICAL | u64::from((self.0 as u32).rotate_left(u16::BITS)))
    }
}
