//! The accelerators. Each lists the features that it supports, gives the answers that the general
//! search would, and is tested against it.
//!
//! | accelerator | for | memory |
//! |---|---|---|
//! | [`straight`] | single rolls over the built-in tiles, forward and backward | none |
//! | [`wave`] | solving on built-in tiles: boards up to 32 x 32, and larger ones that a window of that size settles | the stack |
//! | [`chunks`] | every question on built-in tiles | a chunk for each square where the ball rests |
//!
//! On the built-in tiles two facts about a cell decide every roll. It *blocks* a direction if the
//! ball cannot leave it that way, and it *halts* the ball if a roll that enters it ends there.
//! [`straight`] works them out a cell at a time, and [`masks`] a square of cells at a time.

pub(crate) mod chunks;
pub(crate) mod line;
mod masks;
mod plane;
mod plane64;
pub(crate) mod puzzle;
pub(crate) mod straight;
#[cfg(test)]
mod tests;
pub(crate) mod wave;
mod window;

use crate::level::Features;

/// An accelerator leaves the level to another search.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Declined;

/// The levels on which those two facts are all that there is to a roll.
const BLOCKS_AND_HALTS: Features = Features::union(&[
    Features::WALLS,
    Features::FLOOR,
    Features::PITS,
    Features::GOAL_TILES,
    Features::NO_EXITS,
    Features::STOP_ON_GOAL,
    Features::FEWEST_MOVES,
    Features::OPEN_EDGES,
]);
