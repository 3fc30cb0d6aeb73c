//! The plane of a chunk: too large for registers, but packed and turned a vector at a time.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{mask64x8, prelude::*, u64x8};

use super::plane::Plane;
use crate::level::Direction;

/// 64 x 64 cells, a lane a row.
#[derive(Clone, Copy)]
pub(crate) struct Plane64<S: Simd>([u64x8<S>; 8]);

/// A plane with the value of `$body` for each of its eight vectors, always unrolled.
macro_rules! each_vector {
    (|$index:ident| $body:expr) => { each_vector!(@ $index, $body, 0 1 2 3 4 5 6 7) };
    (@ $index:ident, $body:expr, $($value:literal)*) => {
        Plane64([$({ let $index: usize = $value; $body }),*])
    };
}

impl<S: Simd> Plane64<S> {
    #[cfg_attr(not(small_code), inline(always))]
    pub fn rows(self) -> [u64; 64] {
        let mut rows = [0; 64];
        for (vector, rows) in self.0.iter().zip(rows.as_chunks_mut().0) {
            vector.store_array(rows);
        }
        rows
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        (a | b | c | d | e | f | g | h).simd_eq(0).all_true()
    }

    /// A word for each column. All who need that share one copy of its long code.
    #[inline(never)]
    pub fn columns(&self) -> [u64; 64] {
        self.0[0].simd.vectorize(
            #[inline(always)]
            || self.transposed().rows(),
        )
    }

    #[inline(always)]
    fn transposed(mut self) -> Self {
        // Each round trades the lowest bit of the row number for one bit of the column number, and
        // rotates the row number so that its next bit is the lowest.
        for (width, low) in const { [halves(1), halves(2), halves(4), halves(8), halves(16), halves(32)] } {
            self = each_vector!(|index| {
                let (even, odd) = self.0[2 * (index % 4)].deinterleave(self.0[2 * (index % 4) + 1]);
                if index < 4 {
                    (even & low) | ((odd << width) & !low)
                } else {
                    ((even >> width) & low) | (odd & !low)
                }
            });
        }
        self
    }
}

/// `width`, and the columns whose number does not have that bit.
const fn halves(width: u32) -> (u32, u64) {
    (width, u64::MAX / ((1 << width) + 1))
}

impl<S: Simd> Plane<S> for Plane64<S> {
    const SIDE: usize = 64;

    #[inline(always)]
    fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
        let mut rows = [0; 64];
        for (index, bits) in rows.iter_mut().enumerate().take(count) {
            *bits = row(index);
        }
        each_vector!(|index| u64x8::from_slice(simd, &rows[8 * index..][..8]))
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn crossing(simd: S, rows: u64, cols: u64) -> Self {
        let (cols, zero) = (u64x8::splat(simd, cols), u64x8::splat(simd, 0));
        each_vector!(|index| mask64x8::from_bitmask(simd, rows >> (8 * index)).select(cols, zero))
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn behind(self, direction: Direction) -> Self {
        let zero = u64x8::splat(self.0[0].simd, 0);
        let vector = |index: usize| self.0.get(index).copied().unwrap_or(zero);
        each_vector!(|index| match direction {
            Direction::Down => vector(index).slide::<1>(vector(index + 1)),
            Direction::Left => vector(index) << 1,
            Direction::Right => vector(index) >> 1,
            Direction::Up => vector(index.wrapping_sub(1)).slide::<7>(vector(index)),
        })
    }
}

impl<S: Simd> BitAnd for Plane64<S> {
    type Output = Self;

    #[cfg_attr(not(small_code), inline(always))]
    fn bitand(self, other: Self) -> Self {
        each_vector!(|index| self.0[index] & other.0[index])
    }
}

impl<S: Simd> BitOr for Plane64<S> {
    type Output = Self;

    #[cfg_attr(not(small_code), inline(always))]
    fn bitor(self, other: Self) -> Self {
        each_vector!(|index| self.0[index] | other.0[index])
    }
}

impl<S: Simd> Not for Plane64<S> {
    type Output = Self;

    #[cfg_attr(not(small_code), inline(always))]
    fn not(self) -> Self {
        each_vector!(|index| !self.0[index])
    }
}
