//! Why a call was refused or could not finish.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

/// The result of any call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Declares each error once. Its message is also its documentation.
macro_rules! errors {
    ($($name:ident: $message:literal,)*) => {
        /// Why a call was refused or could not finish. An impossible level is not an error.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name,)*
        }

        impl Error {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => const { c_string(concat!($message, "\0")) },)*
                }
            }
        }
    };
}

errors! {
    BufferTooSmall: "an output buffer is too small",
    EmptyGrid: "the grid is empty: it needs at least one row and one column",
    GridTooLarge: "the grid is too large: the limits are 65,535 cells a side and 2^28 cells in all",
    GridLength: "the number of bytes does not match the grid's rows and columns",
    StrideTooShort: "the row stride is shorter than a row",
    StrideOverflow: "the row stride is so large that the grid overflows the address space",
    ReservedTile: "the grid holds a tile of a reserved kind (low four bits 5 to 15)",
    UnknownRule: "the rules hold an unknown flag",
    StartOutside: "the start is outside the grid",
    GoalOutside: "the goal is outside the grid",
    StartOnWall: "the start is on a wall",
    GoalOnWall: "the goal is on a wall",
    StartOnPit: "the start is on a pit",
    GoalOnPit: "the goal is on a pit",
    ReplayTooLong: "the replay is too long: its moves and its distance must each fit in 32 bits",
    OutOfMemory: "out of memory",
    GeneratorVersion: "this release does not have that version of the generator",
    TooManyTiles: "the walls, floor tiles and pits leave no room for a start and a goal",
    EmptyMoveRange: "the least number of moves is above the greatest",
    TooManyMoves: "no level of this size with these tiles needs that many moves",
    UnknownRequirement: "the requirements hold an unknown flag",
    ConflictingRequirements: "a level cannot have both no traps and at least one",
    EffortSpent: "no level met the settings within the effort: raise it, or loosen the settings",
    Cancelled: "cancelled by the caller",
}

const fn c_string(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("a message holds a NUL"),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
