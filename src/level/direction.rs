//! The four directions.

use std::hint::select_unpredictable;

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

    pub(crate) const LETTERS: &[u8; 4] = b"dlru";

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
        Self::LETTERS[self as usize]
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
    pub(crate) const fn along(axis: Axis, sense: Sense) -> Self {
        Self::ALL[(2 * axis as usize + sense as usize + 1) % 4]
    }

    #[inline(always)]
    pub(crate) const fn axis(self) -> Axis {
        if matches!(self, Self::Down | Self::Up) { Axis::Vertical } else { Axis::Horizontal }
    }

    #[inline(always)]
    pub(crate) const fn sense(self) -> Sense {
        if matches!(self, Self::Down | Self::Right) { Sense::Forward } else { Sense::Backward }
    }
}

/// A set of directions. As an iterator it gives them in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub const ALL: Self = Self(0b1111);

    /// From the low four bits, of which the lowest is for `d`.
    #[inline(always)]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline(always)]
    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub const fn of(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    #[inline(always)]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::of(direction).0 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Whether something runs along a row or along a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// Which way along an axis: toward lower numbers of the row or the column, or toward higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Backward,
    Forward,
}

impl Axis {
    /// `horizontal` or `vertical`, without a branch for the processor to guess.
    #[inline(always)]
    pub fn pick<T>(self, horizontal: T, vertical: T) -> T {
        select_unpredictable(self == Self::Vertical, vertical, horizontal)
    }
}

impl Sense {
    #[inline(always)]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Backward => Self::Forward,
            Self::Forward => Self::Backward,
        }
    }

    /// `backward` or `forward`, without a branch for the processor to guess.
    #[inline(always)]
    pub fn pick<T>(self, backward: T, forward: T) -> T {
        select_unpredictable(self == Self::Forward, forward, backward)
    }
}
