//! A level as C describes it.

use std::ptr::{self, NonNull};

use libc::{ptrdiff_t, size_t};

use super::boundary::{Status, read_sized};
use super::status::*;
use crate::level::Rows;
use crate::{Encoding, Grid, Layout, Level, Rules};

/// The ball rolls over the goal, and wins only by coming to rest there.
pub const ROLLMAZE_RULE_STOP_ON_GOAL: u32 = 1;
/// Best means fewest moves, then least distance, then the smallest string.
pub const ROLLMAZE_RULE_FEWEST_MOVES: u32 = 2;
/// The border is no wall: a ball that rolls off the grid is lost.
pub const ROLLMAZE_RULE_OPEN_EDGES: u32 = 4;

/// The ball rolls on. A tile byte is one kind, such as this, plus any no-exit flags. Kinds 5 to 15
/// are reserved.
pub const ROLLMAZE_TILE_ICE: u8 = 0;
/// The ball stops in front of it.
pub const ROLLMAZE_TILE_WALL: u8 = 1;
/// The ball stops on it.
pub const ROLLMAZE_TILE_FLOOR: u8 = 2;
/// A ball that enters is lost.
pub const ROLLMAZE_TILE_PIT: u8 = 3;
/// Ice that is one more goal, for wide exits. Any goal ends play.
pub const ROLLMAZE_TILE_GOAL: u8 = 4;

/// The ball cannot leave this cell downward: one heading that way stops here. A no-exit flag on
/// both neighbours is a thin wall, and on one a one-way ledge. It also fences an open edge.
pub const ROLLMAZE_NO_EXIT_DOWN: u8 = 0x10;
/// The ball cannot leave this cell to the left.
pub const ROLLMAZE_NO_EXIT_LEFT: u8 = 0x20;
/// The ball cannot leave this cell to the right.
pub const ROLLMAZE_NO_EXIT_RIGHT: u8 = 0x40;
/// The ball cannot leave this cell upward.
pub const ROLLMAZE_NO_EXIT_UP: u8 = 0x80;

/// A level with tiles and rules. Start from all zeros: zero is every option's default.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
#[allow(missing_docs, reason = "the plain fields would only clutter the header")]
pub struct rollmaze_level {
    /// sizeof(rollmaze_level), so that the struct can grow.
    pub struct_size: u32,
    /// ROLLMAZE_RULE_* flags.
    pub rules: u32,
    /// The first cell of row 0.
    pub tiles: *const u8,
    pub rows: size_t,
    pub cols: size_t,
    pub start_row: size_t,
    pub start_col: size_t,
    pub goal_row: size_t,
    pub goal_col: size_t,
    /// Bytes from a row to the next. 0 means cols, and it is negative for y-up maps.
    pub row_stride: ptrdiff_t,
    /// NULL, or 256 tiles: what each of your own bytes stands for. A call reads the whole grid, to
    /// look for goal tiles and reserved kinds, unless there is a map that holds neither.
    pub tile_map: *const u8,
}

impl Default for rollmaze_level {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            rules: 0,
            tiles: ptr::null(),
            rows: 0,
            cols: 0,
            start_row: 0,
            start_col: 0,
            goal_row: 0,
            goal_col: 0,
            row_stride: 0,
            tile_map: ptr::null(),
        }
    }
}

impl rollmaze_level {
    /// # Safety
    /// `level` is NULL, or it and what it points to are readable and unchanged for `'a`.
    #[inline(always)]
    pub(super) unsafe fn borrow<'a>(level: *const Self) -> Status<Level<'a>> {
        // SAFETY: the caller's promise.
        let level = unsafe { read_sized(level) }?;
        let rules = Rules::from_bits(level.rules)?;
        let mut layout = Layout::new(level.rows, level.cols)?;
        if level.row_stride != 0 {
            layout = layout.with_stride(level.row_stride)?;
        }
        // SAFETY: the caller's promise.
        let table = unsafe { level.tile_map.cast::<[u8; 256]>().as_ref() };
        // SAFETY: the caller's promise.
        let grid =
            unsafe { borrow_grid(level.tiles, layout, table.map_or(Encoding::Tiles, Encoding::Mapped)) }?;
        Ok(Level::new(grid, (level.start_row, level.start_col), (level.goal_row, level.goal_col), rules)?)
    }
}

/// # Safety
/// `first_cell` is NULL, or row 0 of a grid with this layout that is unchanged for `'a`.
#[inline(always)]
pub(super) unsafe fn borrow_grid<'a>(
    first_cell: *const u8,
    layout: Layout,
    encoding: Encoding<'a>,
) -> Status<Grid<'a>> {
    let first = NonNull::new(first_cell.cast_mut()).ok_or(ROLLMAZE_ERROR_NULL_GRID)?;
    let before = layout.bytes_before_row_0();
    if first_cell.addr() <= before || (first_cell.addr() - before).checked_add(layout.span()).is_none() {
        return Err(ROLLMAZE_ERROR_STRIDE_OVERFLOW);
    }
    // SAFETY: the caller's promise.
    Ok(Grid::of_rows(unsafe { Rows::new(first, layout) }, encoding)?)
}
