//! Status values, their messages and the version.

use libc::c_char;

use crate::Error;

/// The version of this header: major * 10000 + minor * 100 + patch.
pub const ROLLMAZE_VERSION: u32 = 100;

/// What a call returns. 0 or more is an answer, and a negative value is an error.
pub type rollmaze_status = i32;

/// The call did what was asked.
pub const ROLLMAZE_OK: i32 = 0;
/// No path leads to the goal.
pub const ROLLMAZE_IMPOSSIBLE: i32 = 1;
/// An output buffer is too small.
pub const ROLLMAZE_ERROR_BUFFER_TOO_SMALL: i32 = -1;
/// A buffer is NULL, but its capacity or length is not 0.
pub const ROLLMAZE_ERROR_NULL_BUFFER: i32 = -2;
/// The grid is NULL.
pub const ROLLMAZE_ERROR_NULL_GRID: i32 = -3;
/// The grid has no rows or no columns.
pub const ROLLMAZE_ERROR_EMPTY_GRID: i32 = -4;
/// The grid is past the limits.
pub const ROLLMAZE_ERROR_GRID_TOO_LARGE: i32 = -5;
/// The start is outside the grid.
pub const ROLLMAZE_ERROR_START_OUTSIDE: i32 = -6;
/// The goal is outside the grid.
pub const ROLLMAZE_ERROR_GOAL_OUTSIDE: i32 = -7;
/// The start is on a wall.
pub const ROLLMAZE_ERROR_START_ON_WALL: i32 = -8;
/// The goal is on a wall.
pub const ROLLMAZE_ERROR_GOAL_ON_WALL: i32 = -9;
/// Memory ran out. Nothing has leaked, and the call may be tried again.
pub const ROLLMAZE_ERROR_OUT_OF_MEMORY: i32 = -10;
/// A bug in rollmaze.
pub const ROLLMAZE_ERROR_INTERNAL: i32 = -11;
/// The level or the settings are NULL.
pub const ROLLMAZE_ERROR_NULL_STRUCT: i32 = -12;
/// struct_size is not a size that this library knows.
pub const ROLLMAZE_ERROR_STRUCT_SIZE: i32 = -13;
/// The rules hold an unknown flag.
pub const ROLLMAZE_ERROR_UNKNOWN_RULE: i32 = -14;
/// Some cell holds a tile of a reserved kind.
pub const ROLLMAZE_ERROR_RESERVED_TILE: i32 = -15;
/// row_stride is shorter than a row.
pub const ROLLMAZE_ERROR_STRIDE_TOO_SHORT: i32 = -16;
/// row_stride takes the grid outside the address space.
pub const ROLLMAZE_ERROR_STRIDE_OVERFLOW: i32 = -17;
/// The start is on a pit.
pub const ROLLMAZE_ERROR_START_ON_PIT: i32 = -18;
/// The goal is on a pit.
pub const ROLLMAZE_ERROR_GOAL_ON_PIT: i32 = -19;
/// A replay's moves or distance do not fit in 32 bits.
pub const ROLLMAZE_ERROR_REPLAY_TOO_LONG: i32 = -20;
/// The settings name a generator version that this library does not have.
pub const ROLLMAZE_ERROR_GENERATOR_VERSION: i32 = -21;
/// The walls, floor tiles and pits leave no room for a start and a goal.
pub const ROLLMAZE_ERROR_TOO_MANY_TILES: i32 = -22;
/// min_moves is above max_moves.
pub const ROLLMAZE_ERROR_EMPTY_MOVE_RANGE: i32 = -23;
/// No level of that size with those tiles needs min_moves moves.
pub const ROLLMAZE_ERROR_TOO_MANY_MOVES: i32 = -24;
/// The requirements hold an unknown flag.
pub const ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT: i32 = -25;
/// The requirements ask for no traps and for a trap.
pub const ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS: i32 = -26;
/// No level met the settings within the effort.
pub const ROLLMAZE_ERROR_EFFORT_SPENT: i32 = -27;
/// The progress callback asked to stop.
pub const ROLLMAZE_ERROR_CANCELLED: i32 = -28;

impl From<Error> for rollmaze_status {
    fn from(error: Error) -> Self {
        match error {
            Error::BufferTooSmall => ROLLMAZE_ERROR_BUFFER_TOO_SMALL,
            Error::EmptyGrid => ROLLMAZE_ERROR_EMPTY_GRID,
            Error::GridTooLarge => ROLLMAZE_ERROR_GRID_TOO_LARGE,
            // C callers give no length: the slice is made to fit.
            Error::GridLength => ROLLMAZE_ERROR_INTERNAL,
            Error::StrideTooShort => ROLLMAZE_ERROR_STRIDE_TOO_SHORT,
            Error::StrideOverflow => ROLLMAZE_ERROR_STRIDE_OVERFLOW,
            Error::ReservedTile => ROLLMAZE_ERROR_RESERVED_TILE,
            Error::UnknownRule => ROLLMAZE_ERROR_UNKNOWN_RULE,
            Error::StartOutside => ROLLMAZE_ERROR_START_OUTSIDE,
            Error::GoalOutside => ROLLMAZE_ERROR_GOAL_OUTSIDE,
            Error::StartOnWall => ROLLMAZE_ERROR_START_ON_WALL,
            Error::GoalOnWall => ROLLMAZE_ERROR_GOAL_ON_WALL,
            Error::StartOnPit => ROLLMAZE_ERROR_START_ON_PIT,
            Error::GoalOnPit => ROLLMAZE_ERROR_GOAL_ON_PIT,
            Error::ReplayTooLong => ROLLMAZE_ERROR_REPLAY_TOO_LONG,
            Error::OutOfMemory => ROLLMAZE_ERROR_OUT_OF_MEMORY,
            Error::GeneratorVersion => ROLLMAZE_ERROR_GENERATOR_VERSION,
            Error::TooManyTiles => ROLLMAZE_ERROR_TOO_MANY_TILES,
            Error::EmptyMoveRange => ROLLMAZE_ERROR_EMPTY_MOVE_RANGE,
            Error::TooManyMoves => ROLLMAZE_ERROR_TOO_MANY_MOVES,
            Error::UnknownRequirement => ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT,
            Error::ConflictingRequirements => ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS,
            Error::EffortSpent => ROLLMAZE_ERROR_EFFORT_SPENT,
            Error::Cancelled => ROLLMAZE_ERROR_CANCELLED,
        }
    }
}

/// A sentence that names the cause of a status. It is static, and never NULL, for any value.
#[unsafe(no_mangle)]
pub extern "C" fn rollmaze_status_message(status: rollmaze_status) -> *const c_char {
    let message = match status {
        ROLLMAZE_OK => c"ok",
        ROLLMAZE_IMPOSSIBLE => c"impossible: no path leads to the goal",
        ROLLMAZE_ERROR_NULL_BUFFER => c"a buffer is NULL, but its capacity or length is not 0",
        ROLLMAZE_ERROR_NULL_GRID => c"the grid is NULL",
        ROLLMAZE_ERROR_NULL_STRUCT => c"the level or the settings are NULL",
        ROLLMAZE_ERROR_STRUCT_SIZE => {
            c"struct_size is not a size that this library knows: set it to sizeof the struct"
        }
        ROLLMAZE_ERROR_INTERNAL => c"internal error: this is a bug in rollmaze",
        _ => match Error::ALL.iter().find(|&&error| status == rollmaze_status::from(error)) {
            Some(error) => error.message(),
            None => c"unknown status",
        },
    };
    message.as_ptr()
}

/// The version of the library that is loaded, in the form of ROLLMAZE_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn rollmaze_version() -> u32 {
    ROLLMAZE_VERSION
}
