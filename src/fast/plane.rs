//! Bit planes: one bit for each cell of a square, column 0 in a row's lowest bit.
//!
//! Code that is generic over [`Plane`] is written once for every size and every processor.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{mask16x8, mask16x16, mask32x16, prelude::*, u16x8, u16x16, u32x16};

use crate::level::{Cell, Direction};

pub(crate) trait Plane<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The side of its square.
    const SIDE: usize;

    /// Takes its first `count` rows from `row`, less the bits that do not fit.
    fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self;

    /// The cells where one of `rows` crosses one of `cols`. Both are bit sets.
    fn crossing(simd: S, rows: u64, cols: u64) -> Self;

    /// The cells whose neighbour in `direction` is in this plane.
    fn behind(self, direction: Direction) -> Self;

    /// Just `cell`, in the square with its top left at `corner`. Empty if it is not in that square.
    #[inline(always)]
    fn of(simd: S, cell: Cell, corner: Cell) -> Self {
        Self::crossing(
            simd,
            Self::bit(cell.row.wrapping_sub(corner.row)),
            Self::bit(cell.col.wrapping_sub(corner.col)),
        )
    }

    /// The set of one row or column, or the empty set if `index` is past the last.
    #[inline(always)]
    fn bit(index: usize) -> u64 {
        if index < Self::SIDE { 1 << index } else { 0 }
    }
}

/// A plane small enough to be searched in registers.
pub(crate) trait SmallPlane<S: Simd>: Plane<S> + BitXor<Output = Self> {
    /// The same as `FAR` times [`Plane::behind`], for a power of two that is less than the side.
    fn far_behind<const FAR: usize>(self, direction: Direction) -> Self;
    fn is_empty(self) -> bool;
    fn row(&self, row: usize) -> u32;
    fn column(self, col: usize) -> u32;
    /// All its rows, and empty ones after those.
    fn rows(self) -> [u32; 32];
}

/// Implements both traits for one vector with a lane for each row.
macro_rules! one_vector_plane {
    ($vector:ident, $mask:ident, $lane:ty, $rows:literal, $side:literal) => {
        impl<S: Simd> Plane<S> for $vector<S> {
            const SIDE: usize = $side;

            #[inline(always)]
            fn from_rows(simd: S, count: usize, row: impl Fn(usize) -> u64) -> Self {
                let mut rows = [0; $rows];
                for (index, bits) in rows.iter_mut().enumerate().take(count) {
                    *bits = row(index) as $lane;
                }
                Self::load_array(simd, rows)
            }

            #[inline(always)]
            fn crossing(simd: S, rows: u64, cols: u64) -> Self {
                $mask::from_bitmask(simd, rows).select(Self::splat(simd, cols as $lane), Self::splat(simd, 0))
            }

            #[inline(always)]
            fn behind(self, direction: Direction) -> Self {
                self.far_behind::<1>(direction)
            }
        }

        impl<S: Simd> SmallPlane<S> for $vector<S> {
            #[inline(always)]
            fn far_behind<const FAR: usize>(self, direction: Direction) -> Self {
                match direction {
                    Direction::Down => self.shift_elements_left::<FAR>(0),
                    Direction::Left => self << FAR as u32,
                    Direction::Right => self >> FAR as u32,
                    Direction::Up => self.shift_elements_right::<FAR>(0),
                }
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.simd_eq(0).all_true()
            }

            #[inline(always)]
            fn row(&self, row: usize) -> u32 {
                self[row % $rows].into()
            }

            #[inline(always)]
            fn column(self, col: usize) -> u32 {
                (self & (1 << col)).simd_ne(0).to_bitmask() as u32
            }

            #[inline(always)]
            fn rows(self) -> [u32; 32] {
                let mut rows = [0; 32];
                rows.iter_mut().zip(self.to_array()).for_each(|(row, bits)| *row = bits.into());
                rows
            }
        }
    };
}

/// 8 x 8 cells.
pub(crate) type Plane8<S> = u16x8<S>;
one_vector_plane!(u16x8, mask16x8, u16, 8, 8);

/// 16 x 16 cells.
pub(crate) type Plane16<S> = u16x16<S>;
one_vector_plane!(u16x16, mask16x16, u16, 16, 16);

/// The top 16 rows of 32 x 32 cells, for boards in the shape of a screen.
pub(crate) type WidePlane<S> = u32x16<S>;
one_vector_plane!(u32x16, mask32x16, u32, 16, 32);

/// 32 x 32 cells, a lane a row.
#[derive(Clone, Copy)]
pub(crate) struct Plane32<S: Simd>([u32x16<S>; 2]);

impl<S: Simd> BitAnd for Plane32<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl<S: Simd> BitOr for Plane32<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl<S: Simd> BitXor for Plane32<S> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }
}

impl<S: Simd> Not for Plane32<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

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
        self.far_behind::<1>(direction)
    }
}

impl<S: Simd> SmallPlane<S> for Plane32<S> {
    #[inline(always)]
    fn far_behind<const FAR: usize>(self, direction: Direction) -> Self {
        let [top, bottom] = self.0;
        Self(match direction {
            Direction::Down => [top.slide::<FAR>(bottom), bottom.far_behind::<FAR>(direction)],
            Direction::Left | Direction::Right => {
                [top.far_behind::<FAR>(direction), bottom.far_behind::<FAR>(direction)]
            }
            Direction::Up => [
                top.far_behind::<FAR>(direction),
                match FAR {
                    1 => top.slide::<15>(bottom),
                    2 => top.slide::<14>(bottom),
                    4 => top.slide::<12>(bottom),
                    8 => top.slide::<8>(bottom),
                    _ => top,
                },
            ],
        })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0[0] | self.0[1]).simd_eq(0).all_true()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> u32 {
        self.0[row / 16 % 2][row % 16]
    }

    #[inline(always)]
    fn column(self, col: usize) -> u32 {
        let [top, bottom] = self.0;
        let (top, bottom) = ((top & (1 << col)).simd_ne(0), (bottom & (1 << col)).simd_ne(0));
        (top.to_bitmask() | bottom.to_bitmask() << 16) as u32
    }

    #[inline(always)]
    fn rows(self) -> [u32; 32] {
        let mut rows = [0; 32];
        for (vector, rows) in self.0.iter().zip(rows.as_chunks_mut().0) {
            vector.store_array(rows);
        }
        rows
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
