//! Why a call was refused or could not finish.

#[macro_use]
mod table;

use std::collections::TryReserveError;
use std::fmt;

/// The result of any call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Stands for `$with`, once for each `$what`.
macro_rules! in_place_of {
    ($what:tt, $($with:tt)*) => { $($with)* };
}

macro_rules! declare_errors {
    ($($name:ident $(($id:ident))? $(, $status:ident = $value:literal)?: $message:literal;)*) => {
        /// Why a call was refused or could not finish. An impossible level is not an error.
        ///
        /// An error about one tile of a tile set holds that tile's id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name $((in_place_of!($id, u32)))?,)*
        }

        impl Error {
            /// The id of the tile that the error is about.
            pub const fn tile(self) -> Option<u32> {
                match self {
                    $($(Self::$name($id) => Some($id),)?)*
                    _ => None,
                }
            }

            /// The cause, without the tile's id.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $message,)*
                }
            }
        }
    };
}
each_error!(declare_errors);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        self.tile().map_or(Ok(()), |id| write!(f, " (tile {id})"))
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
