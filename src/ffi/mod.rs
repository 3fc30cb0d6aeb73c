//! The C interface. It checks pointers and forwards to the safe API.
//!
//! cbindgen makes `include/rollmaze.h` from this module, so its doc comments are for a C reader.
//! The conventions that all calls share stand once, in `preamble.h`.

#![allow(non_camel_case_types)]
#![allow(clippy::missing_safety_doc, reason = "the rules for pointers stand once, in preamble.h")]

mod analysis;
mod boundary;
mod generate;
mod level;
mod play;
mod solve;
mod status;
mod tile;

pub use analysis::*;
pub use generate::*;
pub use level::*;
pub use play::*;
pub use solve::*;
pub use status::*;
pub use tile::*;
