//! A grid's size, and where its rows lie in memory.

use super::{Area, Cell, Direction};
use crate::error::{Error, Result};

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 65_535;
/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 28;

/// A size within the limits, and the number of bytes from one row to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    rows: usize,
    cols: usize,
    stride: isize,
}

impl Layout {
    /// Rows that follow each other with no padding.
    #[inline]
    pub const fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            Err(Error::EmptyGrid)
        } else if rows > MAX_SIDE || cols > MAX_SIDE || rows * cols > MAX_CELLS {
            Err(Error::GridTooLarge)
        } else {
            Ok(Self { rows, cols, stride: cols as isize })
        }
    }

    /// The same size with `stride` bytes from a row to the next. With a negative stride, row 0
    /// comes last in memory.
    #[inline]
    pub fn with_stride(self, stride: isize) -> Result<Self> {
        let step = stride.unsigned_abs();
        if step < self.cols {
            return Err(Error::StrideTooShort);
        }
        match step.checked_mul(self.rows - 1).and_then(|gap| gap.checked_add(self.cols)) {
            // A single row has no next one, so nothing should be computed from its stride.
            Some(_) if self.rows == 1 => Ok(self),
            Some(span) if span <= isize::MAX as usize => Ok(Self { stride, ..self }),
            _ => Err(Error::StrideOverflow),
        }
    }

    /// The number of rows.
    #[inline(always)]
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline(always)]
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    #[inline(always)]
    pub const fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The number of bytes from the first cell in memory to the last, both included.
    #[inline(always)]
    pub const fn span(self) -> usize {
        self.stride.unsigned_abs() * (self.rows - 1) + self.cols
    }

    /// Whether `cell` is in the grid.
    #[inline(always)]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The position of `cell` in a row-major array of one item a cell, as in all outputs.
    #[inline(always)]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn area(self) -> Area {
        Area { first: Cell::default(), last: Cell::new(self.rows - 1, self.cols - 1) }
    }

    /// Whether every byte of the span is a cell.
    #[inline(always)]
    pub(crate) const fn is_dense(self) -> bool {
        self.stride.unsigned_abs() == self.cols
    }

    /// The bytes from a row to the next.
    #[inline(always)]
    pub(crate) const fn stride(self) -> isize {
        self.stride
    }

    #[inline(always)]
    pub(crate) const fn row_bytes(self) -> usize {
        self.cols
    }

    /// Where row 0 begins in the span.
    #[inline(always)]
    pub(crate) const fn bytes_before_row_0(self) -> usize {
        if self.stride < 0 { (self.rows - 1) * self.stride.unsigned_abs() } else { 0 }
    }

    /// The number of cells between `cell` and the border.
    #[inline(always)]
    pub(crate) const fn room(self, cell: Cell, direction: Direction) -> usize {
        match direction {
            Direction::Down => self.rows - 1 - cell.row,
            Direction::Left => cell.col,
            Direction::Right => self.cols - 1 - cell.col,
            Direction::Up => cell.row,
        }
    }
}
