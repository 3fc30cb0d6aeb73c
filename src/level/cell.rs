//! Cells, directions and rectangles of cells.

use std::fmt;

/// A position in a grid, counted from 0 with row 0 on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downward.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell `count` cells away. Past the top or the left it wraps, and so is in no grid.
    #[inline(always)]
    pub fn moved(self, direction: Direction, count: usize) -> Self {
        let (down, right) = direction.delta();
        Self {
            row: self.row.wrapping_add_signed(down * count as isize),
            col: self.col.wrapping_add_signed(right * count as isize),
        }
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The way that a move sends the ball. The order is alphabetical, which is how ties are broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
    /// `u`
    Up,
}

impl Direction {
    /// All four, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The direction that an ASCII letter of either case stands for.
    pub const fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            b'd' => Some(Self::Down),
            b'l' => Some(Self::Left),
            b'r' => Some(Self::Right),
            b'u' => Some(Self::Up),
            _ => None,
        }
    }

    /// The lower-case ASCII letter that stands for this direction in a path.
    #[inline(always)]
    pub const fn letter(self) -> u8 {
        b"dlru"[self as usize]
    }

    /// The way back.
    #[inline(always)]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// What one cell of rolling adds to the row and to the column.
    #[inline(always)]
    pub const fn delta(self) -> (isize, isize) {
        let way = self as u8;
        ((way == 0) as isize - (way == 3) as isize, (way == 2) as isize - (way == 1) as isize)
    }

    #[inline(always)]
    pub(crate) const fn along(vertical: bool, forward: bool) -> Self {
        Self::ALL[(2 * vertical as usize + forward as usize + 1) % 4]
    }

    #[inline(always)]
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// Whether the row or the column grows this way.
    #[inline(always)]
    pub(crate) const fn is_forward(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub fn of(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn including(self, cell: Cell) -> Self {
        Self {
            first: Cell::new(self.first.row.min(cell.row), self.first.col.min(cell.col)),
            last: Cell::new(self.last.row.max(cell.row), self.last.col.max(cell.col)),
        }
    }

    /// The cell after `cell` in reading order.
    pub fn after(self, cell: Cell) -> Option<Cell> {
        if cell.col < self.last.col {
            Some(Cell::new(cell.row, cell.col + 1))
        } else {
            (cell.row < self.last.row).then_some(Cell::new(cell.row + 1, self.first.col))
        }
    }
}
