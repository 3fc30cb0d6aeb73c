//! The accelerators. Each lists the features that it supports, gives the answers that the general
//! search would, and is tested against it. `docs/architecture.md` has a table of them.
//!
//! On the built-in tiles two facts about a cell decide every roll. It *blocks* a direction if the
//! ball cannot leave it that way, and it *halts* the ball if a roll that enters it ends there.
//! [`straight`] works them out a cell at a time, and [`masks`] a square of cells at a time.

pub(crate) mod chunks;
pub(crate) mod line;
mod masks;
mod pick;
mod plane;
mod plane64;
pub(crate) mod puzzle;
pub(crate) mod rests;
mod sample;
mod scout;
mod sheet;
mod square;
pub(crate) mod straight;
#[cfg(test)]
mod tests;
mod wave;

pub(crate) use self::pick::solve;
pub(crate) use self::plane::each_direction;
pub(crate) use self::wave::WholeWave;
use crate::error::Result;
use crate::level::Features;
use crate::memory;

/// What an accelerator makes of a level.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Attempt<T> {
    Solved(T),
    Impossible,
    /// It leaves the level to another search.
    Declined,
}

impl<T> From<Option<T>> for Attempt<T> {
    #[inline(always)]
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::Impossible, Self::Solved)
    }
}

/// Room for any best path on 32 x 32 cells, or on 16 x 16, since it rests on no cell twice.
pub(crate) const MOST_LETTERS: usize = wave::SIDE * wave::SIDE;
pub(crate) const FEW_CELLS: usize = MOST_LETTERS / 4;

/// Where a search writes a path: in room on the stack, or on the heap if it may not fit there.
pub(crate) struct Letters<'a> {
    at_hand: &'a mut [u8],
    long: Vec<u8>,
}

impl<'a> Letters<'a> {
    #[inline(always)]
    pub fn new(at_hand: &'a mut [u8]) -> Self {
        Self { at_hand, long: Vec::new() }
    }

    #[inline(always)]
    fn room_for(&mut self, count: usize) -> Result<&mut [u8]> {
        if count <= self.at_hand.len() {
            return Ok(self.at_hand);
        }
        self.long = memory::filled(count, 0)?;
        Ok(&mut self.long)
    }

    /// The room that was written to.
    #[inline(always)]
    pub fn written(&self) -> &[u8] {
        if self.long.is_empty() { self.at_hand } else { &self.long }
    }
}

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
