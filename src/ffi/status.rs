//! Status values, their messages and the version.

use libc::c_char;

use crate::Error;

/// The version of this header: major * 10000 + minor * 100 + patch.
pub const ROLLMAZE_VERSION: u32 = 100;

/// What a call returns. 0 or more is an answer, and a negative value is an error.
pub type rollmaze_status = i32;

/// The call did what was asked.
pub const ROLLMAZE_OK: rollmaze_status = 0;
/// No path leads to the goal.
pub const ROLLMAZE_IMPOSSIBLE: rollmaze_status = 1;
/// An output buffer is too small.
pub const ROLLMAZE_ERROR_BUFFER_TOO_SMALL: rollmaze_status = -1;
/// A buffer is NULL, but its capacity or length is not 0.
pub const ROLLMAZE_ERROR_NULL_BUFFER: rollmaze_status = -2;
/// The grid is NULL.
pub const ROLLMAZE_ERROR_NULL_GRID: rollmaze_status = -3;
/// The grid has no rows or no columns.
pub const ROLLMAZE_ERROR_EMPTY_GRID: rollmaze_status = -4;
/// The grid is past the limits.
pub const ROLLMAZE_ERROR_GRID_TOO_LARGE: rollmaze_status = -5;
/// The start is outside the grid.
pub const ROLLMAZE_ERROR_START_OUTSIDE: rollmaze_status = -6;
/// The goal is outside the grid.
pub const ROLLMAZE_ERROR_GOAL_OUTSIDE: rollmaze_status = -7;
/// The start is on a wall.
pub const ROLLMAZE_ERROR_START_ON_WALL: rollmaze_status = -8;
/// The goal is on a wall.
pub const ROLLMAZE_ERROR_GOAL_ON_WALL: rollmaze_status = -9;
/// Memory ran out. Nothing has leaked, and the call may be tried again.
pub const ROLLMAZE_ERROR_OUT_OF_MEMORY: rollmaze_status = -10;
/// A bug in rollmaze.
pub const ROLLMAZE_ERROR_INTERNAL: rollmaze_status = -11;
/// The level or the settings are NULL.
pub const ROLLMAZE_ERROR_NULL_STRUCT: rollmaze_status = -12;
/// struct_size is not a size that this library knows.
pub const ROLLMAZE_ERROR_STRUCT_SIZE: rollmaze_status = -13;
/// The rules hold an unknown flag.
pub const ROLLMAZE_ERROR_UNKNOWN_RULE: rollmaze_status = -14;
/// Some cell holds a tile of a reserved kind.
pub const ROLLMAZE_ERROR_RESERVED_TILE: rollmaze_status = -15;
/// row_stride is shorter than a row.
pub const ROLLMAZE_ERROR_STRIDE_TOO_SHORT: rollmaze_status = -16;
/// row_stride takes the grid outside the address space.
pub const ROLLMAZE_ERROR_STRIDE_OVERFLOW: rollmaze_status = -17;
/// The start is on a pit.
pub const ROLLMAZE_ERROR_START_ON_PIT: rollmaze_status = -18;
/// The goal is on a pit.
pub const ROLLMAZE_ERROR_GOAL_ON_PIT: rollmaze_status = -19;
/// A replay's moves or distance do not fit in 32 bits.
pub const ROLLMAZE_ERROR_REPLAY_TOO_LONG: rollmaze_status = -20;
/// The settings name a generator version that this library does not have.
pub const ROLLMAZE_ERROR_GENERATOR_VERSION: rollmaze_status = -21;
/// The size is past the generator's limit of 1,024 cells a side.
pub const ROLLMAZE_ERROR_GENERATOR_SIZE: rollmaze_status = -22;
/// The walls, floor tiles and pits leave no room for a start and a goal.
pub const ROLLMAZE_ERROR_TOO_MANY_TILES: rollmaze_status = -23;
/// min_moves is above max_moves.
pub const ROLLMAZE_ERROR_EMPTY_MOVE_RANGE: rollmaze_status = -24;
/// No level of that size with those tiles needs min_moves moves.
pub const ROLLMAZE_ERROR_TOO_MANY_MOVES: rollmaze_status = -25;
/// The requirements hold an unknown flag.
pub const ROLLMAZE_ERROR_UNKNOWN_REQUIREMENT: rollmaze_status = -26;
/// The requirements ask for no traps and for a trap.
pub const ROLLMAZE_ERROR_CONFLICTING_REQUIREMENTS: rollmaze_status = -27;
/// No level met the settings within the effort.
pub const ROLLMAZE_ERROR_EFFORT_SPENT: rollmaze_status = -28;
/// The progress callback asked to stop.
pub const ROLLMAZE_ERROR_CANCELLED: rollmaze_status = -29;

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
            Error::GeneratorSize => ROLLMAZE_ERROR_GENERATOR_SIZE,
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
