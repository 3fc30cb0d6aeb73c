//! What a roll does.
//!
//! Two facts about a cell decide every roll. It *blocks* a direction if the ball cannot leave it
//! that way, and it *halts* the ball if a roll that enters it ends there. [`step`] works them out
//! a cell at a time on the caller's bytes, and [`masks`] a square of cells at a time as bit planes.
//! Nothing else in the library knows what a tile or a rule does to a roll.

pub(crate) mod line;
pub(crate) mod masks;
pub(crate) mod plane;
pub(crate) mod plane64;
pub(crate) mod step;
mod window;
