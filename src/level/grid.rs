//! The caller's bytes, checked and read as tiles.

use super::{Area, Cell, Layout, Tile};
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

/// Only goals and reserved kinds have one of these bits.
const GOAL_OR_RESERVED: u8 = 0x0c;

/// A borrowed grid of valid tiles.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    bytes: &'a [u8],
    layout: Layout,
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
        if bytes.len() != layout.span() {
            return Err(Error::GridLength);
        }
        let table = match encoding {
            Encoding::Walls => &WALLS,
            Encoding::Tiles => &TILES,
            Encoding::Mapped(table) => table,
        };
        let mut grid = Self { bytes, layout, encoding, table, tile_bits: Tile::WALL.0, goal_tiles: None };
        if !matches!(encoding, Encoding::Walls) {
            grid.survey()?;
        }
        Ok(grid)
    }

    /// Refuses reserved kinds, and notes which other tiles there are.
    fn survey(&mut self) -> Result<()> {
        self.tile_bits = match self.encoding {
            // Such a table has no surprise in store, so the grid need not be read.
            Encoding::Mapped(table) if union(table) & GOAL_OR_RESERVED == 0 => union(table),
            _ if self.layout.is_dense() => self.tile_union(self.bytes),
            _ => (0..self.layout.rows()).fold(0, |bits, row| bits | self.tile_union(self.row(row))),
        };
        if self.tile_bits & GOAL_OR_RESERVED != 0 {
            return (0..self.layout.rows()).try_for_each(|row| self.find_goal_tiles(row));
        }
        let only_walls = match self.encoding {
            Encoding::Mapped(table) => *table == WALLS,
            _ => self.tile_bits <= Tile::WALL.0,
        };
        if only_walls {
            self.encoding = Encoding::Walls;
        }
        Ok(())
    }

    fn tile_union(&self, bytes: &[u8]) -> u8 {
        match self.encoding {
            Encoding::Mapped(table) => bytes.iter().fold(0, |bits, &byte| bits | table[usize::from(byte)]),
            _ => union(bytes),
        }
    }

    fn find_goal_tiles(&mut self, row: usize) -> Result<()> {
        let bytes = self.row(row);
        let table = self.table;
        let kind = |&byte: &u8| Tile(table[usize::from(byte)]).kind().0;
        let highest = match self.encoding {
            Encoding::Mapped(_) => bytes.iter().map(kind).fold(0, u8::max),
            _ => bytes.iter().map(|&byte| Tile(byte).kind().0).fold(0, u8::max),
        };
        if Tile(highest).is_reserved() {
            return Err(Error::ReservedTile);
        }
        if Tile(highest) == Tile::GOAL {
            let is_goal = |byte: &u8| kind(byte) == highest;
            for col in [bytes.iter().position(is_goal), bytes.iter().rposition(is_goal)].into_iter().flatten()
            {
                let cell = Cell::new(row, col);
                self.goal_tiles = Some(self.goal_tiles.unwrap_or(Area::of(cell)).including(cell));
            }
        }
        Ok(())
    }

    /// The grid's size.
    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The tile at `cell`.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        assert!(self.layout.contains(cell), "the cell is outside the grid");
        self.tile_at(self.layout.offset(cell))
    }

    #[inline(always)]
    pub(crate) fn tile_at(&self, offset: usize) -> Tile {
        self.decode(self.bytes[offset])
    }

    #[inline(always)]
    pub(crate) fn decode(&self, byte: u8) -> Tile {
        Tile(self.table[usize::from(byte)])
    }

    #[inline(always)]
    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &'a [u8] {
        &self.bytes[self.layout.offset(Cell::new(row, 0))..][..self.layout.cols()]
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

    /// The least area that holds every goal tile.
    #[inline(always)]
    pub(crate) fn goal_tiles(&self) -> Option<Area> {
        self.goal_tiles
    }
}

/// The bitwise or of all `bytes`, in blocks wide enough to run at the speed of memory.
fn union(bytes: &[u8]) -> u8 {
    let (blocks, tail) = bytes.as_chunks::<64>();
    let block =
        blocks.iter().fold([0; 64], |bits: [u8; 64], block| std::array::from_fn(|i| bits[i] | block[i]));
    block.iter().chain(tail).fold(0, |bits, byte| bits | byte)
}
