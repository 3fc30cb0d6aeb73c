//! Bit planes: one bit for each cell of a square, column 0 in a row's lowest bit.
//!
//! Code that is generic over [`Plane`] is written once for every size and every processor.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{mask16x16, mask32x16, prelude::*, u16x16, u32x16};

use crate::level::{Cell, Direction};

pub(crate) trait Plane<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The number of rows, and of columns.
    const SIDE: usize;

    /// Takes its first `count` rows from `row`, less the bits that do not fit.
    fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self;

    /// The cells where one of `rows` crosses one of `cols`. Both are bit sets.
    fn crossing(simd: S, rows: u64, cols: u64) -> Self;

    /// The cells whose neighbour in `direction` is in this plane.
    fn behind(self, direction: Direction) -> Self;

    #[inline(always)]
    fn of(simd: S, cell: Cell) -> Self {
        Self::crossing(simd, 1 << cell.row, 1 << cell.col)
    }
}

/// A plane small enough to be searched in registers.
pub(crate) trait SmallPlane<S: Simd>: Plane<S> {
    fn is_empty(self) -> bool;
    fn row(&self, row: usize) -> u64;
    fn column(self, col: usize) -> u64;
}

/// Implements `&`, `|` and `!` from a function that applies an operator to each pair of parts.
macro_rules! bit_operators {
    ($plane:ty $(, $simd:ident)?) => {
        impl<$($simd: Simd)?> BitAnd for $plane {
            type Output = Self;
            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                self.zip(other, #[inline(always)] |a, b| a & b)
            }
        }
        impl<$($simd: Simd)?> BitOr for $plane {
            type Output = Self;
            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                self.zip(other, #[inline(always)] |a, b| a | b)
            }
        }
        impl<$($simd: Simd)?> Not for $plane {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self.zip(self, #[inline(always)] |a, _| !a)
            }
        }
    };
}

/// 8 x 8 cells, a byte a row.
pub(crate) type Plane8 = u64;

const COLUMN_0: u64 = 0x0101_0101_0101_0101;
const DIAGONAL: u64 = 0x8040_2010_0804_0201;

impl<S: Simd> Plane<S> for Plane8 {
    const SIDE: usize = 8;

    #[inline(always)]
    fn from_rows(_: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
        let mut plane = 0;
        for index in 0..count.min(8) {
            plane |= (row(index) & 0xff) << (8 * index);
        }
        plane
    }

    #[inline(always)]
    fn crossing(_: S, rows: u64, cols: u64) -> Self {
        // Byte i keeps bit i of `rows`, and the addition carries that bit to the byte's top.
        let spread = ((rows & 0xff) * COLUMN_0) & DIAGONAL;
        (((spread + 0x7f * COLUMN_0) >> 7) & COLUMN_0) * (cols & 0xff)
    }

    #[inline(always)]
    fn behind(self, direction: Direction) -> Self {
        match direction {
            Direction::Down => self >> 8,
            Direction::Left => (self << 1) & !COLUMN_0,
            Direction::Right => (self & !COLUMN_0) >> 1,
            Direction::Up => self << 8,
        }
    }
}

impl<S: Simd> SmallPlane<S> for Plane8 {
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u64 {
        (self >> (8 * row)) & 0xff
    }

    #[inline(always)]
    fn column(self, col: usize) -> u64 {
        // The product gathers bit 0 of every byte in the top byte.
        ((self >> col) & COLUMN_0).wrapping_mul(DIAGONAL.swap_bytes()) >> 56
    }
}

/// 16 x 16 cells, a lane a row.
pub(crate) type Plane16<S> = u16x16<S>;

impl<S: Simd> Plane<S> for Plane16<S> {
    const SIDE: usize = 16;

    #[inline(always)]
    fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
        let mut rows = [0; 16];
        for (index, bits) in rows.iter_mut().enumerate().take(count) {
            *bits = row(index) as u16;
        }
        Self::load_array(simd, rows)
    }

    #[inline(always)]
    fn crossing(simd: S, rows: u64, cols: u64) -> Self {
        mask16x16::from_bitmask(simd, rows).select(Self::splat(simd, cols as u16), Self::splat(simd, 0))
    }

    #[inline(always)]
    fn behind(self, direction: Direction) -> Self {
        let zero = Self::splat(self.simd, 0);
        match direction {
            Direction::Down => self.slide::<1>(zero),
            Direction::Left => self << 1,
            Direction::Right => self >> 1,
            Direction::Up => zero.slide::<15>(self),
        }
    }
}

impl<S: Simd> SmallPlane<S> for Plane16<S> {
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u64 {
        self[row % 16].into()
    }

    #[inline(always)]
    fn column(self, col: usize) -> u64 {
        (self & (1 << col)).simd_ne(0).to_bitmask()
    }
}

/// 32 x 32 cells, a lane a row.
#[derive(Clone, Copy)]
pub(crate) struct Plane32<S: Simd>([u32x16<S>; 2]);

impl<S: Simd> Plane32<S> {
    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u32x16<S>, u32x16<S>) -> u32x16<S>) -> Self {
        Self([op(self.0[0], other.0[0]), op(self.0[1], other.0[1])])
    }
}

bit_operators!(Plane32<S>, S);

impl<S: Simd> Plane<S> for Plane32<S> {
    const SIDE: usize = 32;

    #[inline(always)]
    fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
        let mut rows = [0; 32];
        for (index, bits) in rows.iter_mut().enumerate().take(count) {
            *bits = row(index) as u32;
        }
        Self([u32x16::from_slice(simd, &rows[..16]), u32x16::from_slice(simd, &rows[16..])])
    }

    #[inline(always)]
    fn crossing(simd: S, rows: u64, cols: u64) -> Self {
        let (cols, zero) = (u32x16::splat(simd, cols as u32), u32x16::splat(simd, 0));
        Self([
            mask32x16::from_bitmask(simd, rows).select(cols, zero),
            mask32x16::from_bitmask(simd, rows >> 16).select(cols, zero),
        ])
    }

    #[inline(always)]
    fn behind(self, direction: Direction) -> Self {
        let [top, bottom] = self.0;
        let zero = u32x16::splat(top.simd, 0);
        Self(match direction {
            Direction::Down => [top.slide::<1>(bottom), bottom.slide::<1>(zero)],
            Direction::Left => [top << 1, bottom << 1],
            Direction::Right => [top >> 1, bottom >> 1],
            Direction::Up => [zero.slide::<15>(top), top.slide::<15>(bottom)],
        })
    }
}

impl<S: Simd> SmallPlane<S> for Plane32<S> {
    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0[0] | self.0[1]).simd_eq(0).all_true()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u64 {
        self.0[row / 16 % 2][row % 16].into()
    }

    #[inline(always)]
    fn column(self, col: usize) -> u64 {
        let [top, bottom] = self.0;
        (top & (1 << col)).simd_ne(0).to_bitmask() | (bottom & (1 << col)).simd_ne(0).to_bitmask() << 16
    }
}

/// 64 x 64 cells, a word a row. The compiler vectorises its loops.
#[derive(Clone, Copy)]
pub(crate) struct Plane64(pub [u64; 64]);

impl Plane64 {
    #[inline(always)]
    fn zip(mut self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row = op(*row, *other);
        }
        self
    }

    /// The plane with a word for each column.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.swap::<1>().swap::<2>().swap::<4>().swap::<8>().swap::<16>().swap::<32>()
    }

    /// Trades the lowest bit of the row number for bit `WIDTH` of the column number, then rotates
    /// the row number so that the next round also pairs neighbours. That vectorises well.
    #[inline(always)]
    fn swap<const WIDTH: u32>(self) -> Self {
        let low = u64::MAX / ((1 << WIDTH) + 1);
        let mut rows = [0; 64];
        for pair in 0..32 {
            let (even, odd) = (self.0[2 * pair], self.0[2 * pair + 1]);
            rows[pair] = (even & low) | ((odd << WIDTH) & !low);
            rows[32 + pair] = ((even >> WIDTH) & low) | (odd & !low);
        }
        Self(rows)
    }
}

bit_operators!(Plane64);

impl<S: Simd> Plane<S> for Plane64 {
    const SIDE: usize = 64;

    #[inline(always)]
    fn from_rows(_: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
        let mut rows = [0; 64];
        for (index, bits) in rows.iter_mut().enumerate().take(count) {
            *bits = row(index);
        }
        Self(rows)
    }

    #[inline(always)]
    fn crossing(_: S, rows: u64, cols: u64) -> Self {
        Self(array::from_fn(|row| if rows >> row & 1 != 0 { cols } else { 0 }))
    }

    #[inline(always)]
    fn behind(self, direction: Direction) -> Self {
        let mut rows = [0; 64];
        match direction {
            Direction::Down => rows[..63].copy_from_slice(&self.0[1..]),
            Direction::Left => return self.zip(self, |row, _| row << 1),
            Direction::Right => return self.zip(self, |row, _| row >> 1),
            Direction::Up => rows[1..].copy_from_slice(&self.0[..63]),
        }
        Self(rows)
    }
}

/// An array with the value of `$body` for each direction. Unlike a closure, it is always inlined
/// and unrolled, which planes need to stay in registers.
macro_rules! each_direction {
    (|$direction:ident| $body:expr) => {
        each_direction!(@ $direction, $body, Down Left Right Up)
    };
    (@ $direction:ident, $body:expr, $($name:ident)*) => {
        [$({
            let $direction = $crate::level::Direction::$name;
            $body
        }),*]
    };
}
pub(crate) use each_direction;
