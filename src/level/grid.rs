//! The caller's bytes, checked and read as tiles.

use super::census::Census;
use super::{Area, Cell, Direction, Features, Layout, Portals, Rows, Tile, TileSpec, tile_set};
use crate::error::{Error, Result};

/// What the cells of a grid mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding<'a> {
    /// 0 is ice and any other byte is a wall.
    Walls,
    /// Each byte is a [`Tile`].
    Tiles,
    /// Each byte is an index into a table of tiles.
    Mapped(&'a [u8; 256]),
    /// Each cell is an id: an index into a game's own tile set. Only these cells may be
    /// [wider than a byte](Layout::with_cell_size).
    TileSet(&'a [TileSpec]),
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
    /// The simplest encoding that reads these cells rightly, which may not be the caller's.
    encoding: Encoding<'a>,
    /// The tile of each byte, unless the encoding is a tile set.
    table: &'a [u8; 256],
    tile_set: Option<&'a [TileSpec]>,
    features: Features,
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

    /// A row-major grid of ids in a tile set, a byte each. It checks the set and every cell.
    pub fn from_ids(bytes: &'a [u8], rows: usize, cols: usize, tile_set: &'a [TileSpec]) -> Result<Self> {
        Self::new(bytes, Layout::new(rows, cols)?, Encoding::TileSet(tile_set))
    }

    /// A grid in any layout and encoding. `bytes` is exactly [`Layout::span`] long, and the
    /// padding between its rows is never read.
    #[inline(always)]
    pub fn new(bytes: &'a [u8], layout: Layout, encoding: Encoding<'a>) -> Result<Self> {
        Self::of_rows(Rows::in_slice(bytes, layout).ok_or(Error::GridLength)?, encoding)
    }

    #[inline(always)]
    pub(crate) fn of_rows(rows: Rows<'a>, encoding: Encoding<'a>) -> Result<Self> {
        let mut grid = Self {
            rows,
            encoding,
            table: &WALLS,
            tile_set: None,
            features: Features::WALLS,
            goal_tiles: None,
        };
        match encoding {
            Encoding::TileSet(set) => grid.read_ids(set)?,
            _ if rows.layout().cell_size() > 1 => return Err(Error::WideIdsNeedTileSet),
            Encoding::Walls => {}
            Encoding::Tiles => grid.read_built_in(None)?,
            Encoding::Mapped(map) => grid.read_built_in(Some(map))?,
        }
        Ok(grid)
    }

    fn read_built_in(&mut self, map: Option<&'a [u8; 256]>) -> Result<()> {
        self.table = map.unwrap_or(&TILES);
        self.take_note(Census::of_built_in(&self.rows, map)?);
        if map == Some(&WALLS) {
            self.encoding = Encoding::Walls;
        }
        Ok(())
    }

    fn read_ids(&mut self, set: &'a [TileSpec]) -> Result<()> {
        tile_set::check(set)?;
        (self.tile_set, self.table) = (Some(set), &TILES);
        self.take_note(Census::of_ids(&self.rows, set)?);
        self.portals().map(drop)
    }

    #[inline(always)]
    fn take_note(&mut self, census: Census) {
        (self.features, self.goal_tiles) = (census.features, census.goal_tiles);
        if census.holds_tile_bytes {
            let has_only_walls = census.features.are_within(Features::WALLS);
            self.encoding = if has_only_walls { Encoding::Walls } else { Encoding::Tiles };
        }
    }

    /// The grid's size.
    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.rows.layout()
    }

    /// The game's own tile set, if the grid has one.
    #[inline(always)]
    pub fn tile_set(&self) -> Option<&'a [TileSpec]> {
        self.tile_set
    }

    /// What each id stands for: the game's own tile set, or else the built-in tiles, whose ids are
    /// their [`Tile`] bytes.
    #[inline(always)]
    pub fn tiles(&self) -> &'a [TileSpec] {
        self.tile_set.unwrap_or(&tile_set::BUILT_IN)
    }

    /// The id at `cell`, which is an index into [`Self::tiles`].
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn id(&self, cell: Cell) -> u32 {
        match self.encoding {
            Encoding::TileSet(_) => self.rows.id(cell),
            _ => self.decode(self.rows.row(cell.row)[cell.col]).0.into(),
        }
    }

    /// The description of the tile at `cell`.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline(always)]
    pub fn spec(&self, cell: Cell) -> &'a TileSpec {
        &self.tiles()[self.id(cell) as usize]
    }

    /// The built-in tile at `cell`. For a grid with a tile set, see [`Self::spec`].
    ///
    /// # Panics
    /// If `cell` is outside the grid, or holds a tile that does what no built-in one does.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.encoding {
            Encoding::TileSet(_) => self.tile_of_set(cell),
            _ => self.decode(self.rows.row(cell.row)[cell.col]),
        }
    }

    #[inline(never)]
    fn tile_of_set(&self, cell: Cell) -> Tile {
        self.spec(cell).built_in().expect("the tile is a built-in one")
    }

    /// The built-in tiles that lie beyond `from`, nearest first, up to `limit` of them.
    #[cfg_attr(not(small_code), inline(always))]
    pub(crate) fn tiles_beyond(
        &self,
        from: Cell,
        direction: Direction,
        limit: usize,
    ) -> impl Iterator<Item = Tile> {
        let holds_ids = matches!(self.encoding, Encoding::TileSet(_));
        self.rows.beyond(from, direction, limit).zip(1..).map(
            #[inline(always)]
            move |(byte, length)| {
                if holds_ids { self.tile_of_set(from.moved(direction, length)) } else { self.decode(byte) }
            },
        )
    }

    /// Fills `tiles` with the built-in tiles of a row, from `first` on.
    pub(crate) fn copy_tiles(&self, first: Cell, tiles: &mut [u8]) {
        if let Encoding::TileSet(set) = self.encoding {
            for (tile, col) in tiles.iter_mut().zip(first.col..) {
                *tile = set[self.rows.id(Cell { col, ..first }) as usize].nearest_built_in().0;
            }
        } else {
            for (tile, &byte) in tiles.iter_mut().zip(&self.rows.row(first.row)[first.col..]) {
                *tile = self.decode(byte).0;
            }
        }
    }

    /// Calls `visit` with each cell and its id, in reading order.
    #[inline(always)]
    pub(crate) fn try_for_each_id<E>(
        &self,
        mut visit: impl FnMut(Cell, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_decoded = self.tile_set.is_none();
        self.rows.try_for_each_id(
            #[inline(always)]
            |cell, id| visit(cell, if is_decoded { self.decode(id as u8).0.into() } else { id }),
        )
    }

    #[inline(always)]
    fn decode(&self, byte: u8) -> Tile {
        Tile(self.table[usize::from(byte)])
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> &Rows<'a> {
        &self.rows
    }

    #[inline(always)]
    pub(crate) fn encoding(&self) -> Encoding<'a> {
        self.encoding
    }

    #[inline(always)]
    pub(crate) fn features(&self) -> Features {
        self.features
    }

    #[inline]
    pub(crate) fn portals(&self) -> Result<Portals> {
        let has_portals = self.features.has_any(Features::PORTALS);
        if has_portals { Portals::find(&self.rows, self.tiles()) } else { Ok(Portals::default()) }
    }

    /// An area that holds every goal tile.
    #[inline(always)]
    pub(crate) fn goal_tiles(&self) -> Option<Area> {
        self.goal_tiles
    }
}
