//! A level that owns its tiles.

use super::{Cell, Encoding, Grid, Layout, Level, Rules, TileSpec};
use crate::error::Result;
use crate::memory;

/// A level that owns its tiles, as the generator and the file readers return it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelBuf {
    /// The cells in row-major order: [`Tile`](super::Tile) bytes, or ids in `tile_set`. An id has
    /// [`Self::cell_size`] bytes, in native order.
    pub tiles: Vec<u8>,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// Where the ball begins.
    pub start: Cell,
    /// The goal. It means nothing under the rule of no goal.
    pub goal: Cell,
    /// The variant of the game.
    pub rules: Rules,
    /// What each id stands for. If it is empty, the tiles are the built-in ones.
    pub tile_set: Vec<TileSpec>,
    /// The keys that the ball holds at the start.
    pub keys: u32,
}

impl LevelBuf {
    /// Checks the fields and borrows them as a [`Level`].
    pub fn as_level(&self) -> Result<Level<'_>> {
        let layout = Layout::new(self.rows, self.cols)?.with_cell_size(self.cell_size())?;
        let encoding =
            if self.tile_set.is_empty() { Encoding::Tiles } else { Encoding::TileSet(&self.tile_set) };
        let grid = Grid::new(&self.tiles, layout, encoding)?;
        Ok(Level::new(grid, self.start, self.goal, self.rules)?.with_keys(self.keys))
    }

    /// The bytes of one cell: 2 if the tile set has more than 256 tiles, and else 1.
    pub fn cell_size(&self) -> usize {
        if self.tile_set.len() > 256 { 2 } else { 1 }
    }

    /// Puts a tile on a cell.
    ///
    /// # Panics
    /// If `cell` is outside the grid, or `id` does not fit in a cell.
    pub fn set_id(&mut self, cell: Cell, id: u32) {
        assert!(cell.row < self.rows && cell.col < self.cols, "the cell is outside the grid");
        let size = self.cell_size();
        let bytes = &mut self.tiles[(cell.row * self.cols + cell.col) * size..][..size];
        super::rows::write_id(bytes, id).expect("the id fits in a cell");
    }
}

impl Level<'_> {
    /// A copy that owns its tiles.
    pub fn to_buf(&self) -> Result<LevelBuf> {
        let (layout, tile_set) = (self.layout(), self.grid().tile_set().unwrap_or_default());
        let mut copy = LevelBuf {
            tiles: Vec::new(),
            rows: layout.rows(),
            cols: layout.cols(),
            start: self.start(),
            goal: self.goal(),
            rules: self.rules(),
            tile_set: memory::with_capacity(tile_set.len())?,
            keys: self.keys(),
        };
        copy.tile_set.extend_from_slice(tile_set);
        let size = copy.cell_size();
        copy.tiles = memory::filled(layout.cells() * size, 0)?;
        self.grid().try_for_each_id(|cell, id| {
            super::rows::write_id(&mut copy.tiles[layout.index(cell) * size..][..size], id)
        })?;
        Ok(copy)
    }
}
