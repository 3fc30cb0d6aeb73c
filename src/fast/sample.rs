//! What kind of board a level has, judged by the cells around its goal.

use fearless_simd::prelude::*;

use super::plane::{Plane, WidePlane};
use super::square::SquareBytes;
use crate::cpu::{SimdLevel, with_vectors};
use crate::level::{Cell, Direction, Features, Level, Tile};

/// Numbers of cells.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    cells: u32,
    /// Those that are not ice.
    pub obstacles: u32,
    /// Those, and ice with a no-exit flag.
    pub stops: u32,
    /// The stops that have none above them or to their left. Long walls have few.
    corners: u32,
}

impl Sample {
    const ROWS: usize = 16;
    const COLS: usize = 32;

    #[inline(always)]
    pub fn of(simd: SimdLevel, level: &Level<'_>) -> Self {
        with_vectors!(simd, simd => Self::take(simd, level))
    }

    /// The percentage of its cells that `count` is.
    #[inline(always)]
    pub fn percent(&self, count: u32) -> u32 {
        100 * count / self.cells
    }

    /// Whether its stops are scattered, and not lined up in long walls.
    #[inline(always)]
    pub fn is_scattered(&self) -> bool {
        const STOPS_PER_CORNER: u32 = 4;
        STOPS_PER_CORNER * self.corners >= self.stops
    }

    #[inline(always)]
    fn take<S: Simd>(simd: S, level: &Level<'_>) -> Self {
        let (layout, goal, mut buffer) = (level.layout(), level.goal(), None);
        let around = |at: usize, cells: usize, side: usize| {
            at.saturating_sub(cells / 2).min(side.saturating_sub(cells))
        };
        let corner = Cell::new(
            around(goal.row, Self::ROWS, layout.rows()),
            around(goal.col, Self::COLS, layout.cols()),
        );
        let mut bytes = SquareBytes::new::<S, WidePlane<S>>(level.grid(), corner, &mut buffer);
        bytes.rows = bytes.rows.min(Self::ROWS);
        let inside: WidePlane<S> = bytes.inside(simd);
        let stops = inside & !bytes.matching_out_of_line::<S, WidePlane<S>>(simd, u8::MAX, Tile::ICE.0);
        let obstacles = match level.features().has_any(Features::NO_EXITS) {
            true => {
                inside & !bytes.matching_out_of_line::<S, WidePlane<S>>(simd, Tile::KIND_BITS, Tile::ICE.0)
            }
            false => stops,
        };
        let corners = stops & !stops.behind(Direction::Up) & !stops.behind(Direction::Left);
        // One sum adds up all three.
        const BITS: u32 = (Sample::ROWS * Sample::COLS).ilog2() + 1;
        let sums = (obstacles.count_ones() | stops.count_ones() << BITS | corners.count_ones() << (2 * BITS))
            .reduce_sum();
        let [obstacles, stops, corners] = [0, 1, 2].map(|place| (sums >> (place * BITS)) % (1 << BITS));
        Self { cells: (bytes.rows * bytes.cols) as u32, obstacles, stops, corners }
    }
}
