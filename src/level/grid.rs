//! The caller's bytes, checked and read as tiles.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x64};

use super::{Area, Cell, Layout, Rows, Tile};
use crate::cpu::{SimdLevel, with_vectors};
use crate::error::{Error, Result};

/// What the bytes of a grid mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding<'a> {
    /// 0 is ice and any other byte is a wall.
    Walls,
    /// Each byte is a [`Tile`].
    Tiles,
    /// Each byte is an index into a table of tiles.
    Mapped(&'a [u8; 256]),
}

static WALLS: [u8; 256] = {
    let mut tiles = [Tile::WALL.0; 256];
    tiles[0] = Tile::ICE.0;
    tiles
};

static TILES: [u8; 256] = {
    let mut tiles = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        tiles[byte] = byte as u8;
        byte += 1;
    }
    tiles
};

/// A borrowed grid of valid tiles.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    rows: Rows<'a>,
    encoding: Encoding<'a>,
    table: &'a [u8; 256],
    /// Has every bit that some tile has, so that searches can skip what is absent.
    tile_bits: u8,
    goal_tiles: Option<Area>,
}

impl<'a> Grid<'a> {
    /// A row-major grid in which 0 is ice and any other byte is a wall. It takes constant time.
    #[inline]
    pub fn from_walls(bytes: &'a [u8], rows: usize, cols: usize) -> Result<Self> {
        Self::new(bytes, Layout::new(rows, cols)?, Encoding::Walls)
    }

    /// A row-major grid of [`Tile`] bytes. It reads them all, to refuse reserved kinds.
    pub fn from_tiles(bytes: &'a [u8], rows: usize, cols: usize) -> Result<Self> {
        Self::new(bytes, Layout::new(rows, cols)?, Encoding::Tiles)
    }

    /// A grid in any layout and encoding. `bytes` is exactly [`Layout::span`] long, and the
    /// padding between its rows is never read.
    #[inline(always)]
    pub fn new(bytes: &'a [u8], layout: Layout, encoding: Encoding<'a>) -> Result<Self> {
        Self::of_rows(Rows::in_slice(bytes, layout).ok_or(Error::GridLength)?, encoding)
    }

    #[inline(always)]
    pub(crate) fn of_rows(rows: Rows<'a>, encoding: Encoding<'a>) -> Result<Self> {
        let table = match encoding {
            Encoding::Walls => &WALLS,
            Encoding::Tiles => &TILES,
            Encoding::Mapped(table) => table,
        };
        let mut grid = Self { rows, encoding, table, tile_bits: Tile::WALL.0, goal_tiles: None };
        if !matches!(encoding, Encoding::Walls) {
            grid.survey()?;
        }
        Ok(grid)
    }

    /// Refuses reserved kinds, and notes which other tiles there are.
    fn survey(&mut self) -> Result<()> {
        with_vectors!(SimdLevel::new(), simd => {
            // A table with no goal and no reserved kind has no surprise in store for any grid.
            let of_table = matches!(self.encoding, Encoding::Mapped(_)).then(#[inline(always)] || Census::of_tiles(simd, self.table));
            let census = match of_table {
                Some(census) if census.highest_kind < Tile::GOAL.0 => census,
                _ => self.census(simd, 0..self.layout().rows(), 0..self.layout().cols()),
            };
            if Tile(census.highest_kind).is_reserved() {
                return Err(Error::ReservedTile);
            }
            self.tile_bits = census.bits;
            self.goal_tiles = (census.highest_kind == Tile::GOAL.0).then(|| self.find_goal_tiles(simd));
            if census.bits <= Tile::WALL.0 && (of_table.is_none() || *self.table == WALLS) {
                self.encoding = Encoding::Walls;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn census<S: Simd>(&self, simd: S, rows: Range<usize>, cols: Range<usize>) -> Census {
        let whole = self.rows.unpadded().filter(|bytes| bytes.len() == rows.len() * cols.len());
        let mut census = Census::default();
        for row in if whole.is_some() { 0..1 } else { rows } {
            let bytes = whole.unwrap_or_else(|| &self.row(row)[cols.clone()]);
            census = census.and(match self.encoding {
                Encoding::Mapped(_) => Census::of_each(bytes.iter().map(|&byte| self.decode(byte))),
                _ => Census::of_tiles(simd, bytes),
            });
        }
        census
    }

    /// An area that holds every goal tile, of which there is one at least.
    #[inline(always)]
    fn find_goal_tiles<S: Simd>(&self, simd: S) -> Area {
        let (rows, cols) = (self.layout().rows(), self.layout().cols());
        if rows.max(cols) <= 32 {
            // The search of such a board has no use for a closer fit.
            return self.layout().area();
        }
        let has_goal = |rows, cols| {
            simd.vectorize(
                #[inline(always)]
                || self.census(simd, rows, cols).highest_kind == Tile::GOAL.0,
            )
        };
        let has_goal_in_row = |&row: &usize| has_goal(row..row + 1, 0..cols);
        let (top, bottom) =
            ((0..rows).find(has_goal_in_row).unwrap_or(0), (0..rows).rfind(has_goal_in_row).unwrap_or(0));
        // Each side moves out only for a row that has a goal beyond it.
        let (mut left, mut right) = (cols - 1, 0);
        let is_goal = |&byte: &u8| self.decode(byte).kind() == Tile::GOAL;
        for row in top..=bottom {
            if left > 0 && has_goal(row..row + 1, 0..left) {
                left = self.row(row).iter().position(is_goal).unwrap_or(left);
            }
            if right < cols - 1 && has_goal(row..row + 1, right + 1..cols) {
                right = self.row(row).iter().rposition(is_goal).unwrap_or(right);
            }
        }
        Area { first: Cell::new(top, left), last: Cell::new(bottom, right) }
    }

    /// The grid's size.
    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.rows.layout()
    }

    /// The tile at `cell`.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.decode(self.row(cell.row)[cell.col])
    }

    #[inline(always)]
    pub(crate) fn decode(&self, byte: u8) -> Tile {
        Tile(self.table[usize::from(byte)])
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> &Rows<'a> {
        &self.rows
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &'a [u8] {
        self.rows.row(row)
    }

    #[inline(always)]
    pub(crate) fn encoding(&self) -> Encoding<'a> {
        self.encoding
    }

    /// False if no tile has all the bits of `tile`.
    #[inline(always)]
    pub(crate) fn may_hold(&self, tile: Tile) -> bool {
        self.tile_bits & tile.0 == tile.0
    }

    /// False if no tile has a no-exit flag.
    #[inline(always)]
    pub(crate) fn may_hold_no_exits(&self) -> bool {
        self.tile_bits > Tile::KIND_BITS
    }

    /// An area that holds every goal tile.
    #[inline(always)]
    pub(crate) fn goal_tiles(&self) -> Option<Area> {
        self.goal_tiles
    }
}

/// What some tiles have between them.
#[derive(Clone, Copy, Default)]
struct Census {
    bits: u8,
    highest_kind: u8,
}

impl Census {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits, highest_kind: self.highest_kind.max(other.highest_kind) }
    }

    #[inline(always)]
    fn of_each(tiles: impl Iterator<Item = Tile>) -> Self {
        tiles.fold(Self::default(), |census, tile| {
            census.and(Self { bits: tile.0, highest_kind: tile.kind().0 })
        })
    }

    /// The same at the speed of memory.
    #[inline(always)]
    fn of_tiles<S: Simd>(simd: S, tiles: &[u8]) -> Self {
        let Some(last) = tiles.last_chunk() else {
            return Self::of_each(tiles.iter().map(|&tile| Tile(tile)));
        };
        let mut bits = u8x64::load_array_ref(simd, last);
        let mut kinds = bits & Tile::KIND_BITS;
        for block in tiles.as_chunks().0 {
            let block = u8x64::load_array_ref(simd, block);
            (bits, kinds) = (bits | block, kinds.max(block & Tile::KIND_BITS));
        }
        Self { bits: bits.iter().fold(0, |all, bits| all | bits), highest_kind: kinds.reduce_max() }
    }
}
