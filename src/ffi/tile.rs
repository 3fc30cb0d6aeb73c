//! A tile of a game's own tile set, as C describes it.

use crate::TileSpec;

/// The ball enters and rolls on. The ROLLMAZE_ENTRY_*, _FLAG_* and _CHANGES_* values are for the
/// fields of a rollmaze_tile.
pub const ROLLMAZE_ENTRY_PASS: u8 = 0;
/// The ball rests in front of the tile.
pub const ROLLMAZE_ENTRY_BLOCK: u8 = 1;
/// The ball enters and rests.
pub const ROLLMAZE_ENTRY_STOP: u8 = 2;
/// The ball enters and is lost.
pub const ROLLMAZE_ENTRY_LOSE: u8 = 3;
/// The ball enters and rolls on downward.
pub const ROLLMAZE_ENTRY_TURN_DOWN: u8 = 4;
/// The ball enters and rolls on to the left.
pub const ROLLMAZE_ENTRY_TURN_LEFT: u8 = 5;
/// The ball enters and rolls on to the right.
pub const ROLLMAZE_ENTRY_TURN_RIGHT: u8 = 6;
/// The ball enters and rolls on upward.
pub const ROLLMAZE_ENTRY_TURN_UP: u8 = 7;

/// The tile is one more goal.
pub const ROLLMAZE_FLAG_GOAL: u8 = 1;
/// The level is not won while a cell holds the tile, so it must change.
pub const ROLLMAZE_FLAG_REQUIRED: u8 = 2;
/// The tile puts the ball on the other cell with the same id, at no distance. It cannot change.
pub const ROLLMAZE_FLAG_PORTAL: u8 = 4;
/// The ball gains a key as it enters. The tile must change on enter.
pub const ROLLMAZE_FLAG_GIVES_KEY: u8 = 8;
/// The ball spends a key to enter, and without one is blocked. The tile must change on enter.
pub const ROLLMAZE_FLAG_TAKES_KEY: u8 = 16;

/// The tile stays as it is.
pub const ROLLMAZE_CHANGES_NEVER: u8 = 0;
/// The tile changes as the ball enters its cell.
pub const ROLLMAZE_CHANGES_ON_ENTER: u8 = 1;
/// The tile changes as the ball leaves its cell.
pub const ROLLMAZE_CHANGES_ON_LEAVE: u8 = 2;
/// The tile changes when it stops a rolling ball. A push from the next cell is no move, and no hit.
pub const ROLLMAZE_CHANGES_ON_HIT: u8 = 3;

/// One tile of a game's own tile set. All zeros is ice. ROLLMAZE_USUAL_* describe the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct rollmaze_tile {
    /// What it does to a ball that comes heading down, left, right and up: ROLLMAZE_ENTRY_* values.
    /// So the first is for a ball that comes from above.
    pub entry: [u8; 4],
    /// ROLLMAZE_NO_EXIT_* flags.
    pub no_exit: u8,
    /// ROLLMAZE_FLAG_* flags.
    pub flags: u8,
    /// A ROLLMAZE_CHANGES_* value.
    pub changes: u8,
    /// Must be 0.
    pub reserved: u8,
    /// The id that it changes into, if it changes. That tile may change in turn, but never back.
    pub becomes: u32,
}

const _: () = assert!(
    size_of::<rollmaze_tile>() == size_of::<TileSpec>()
        && align_of::<rollmaze_tile>() == align_of::<TileSpec>()
);
