//! How the search of a large board names cells and moves, in 32 bits each.

use std::hint::select_unpredictable;

use crate::level::{Axis, Direction, Sense};

/// The side of a chunk.
pub(super) const SIDE: usize = 1 << INDEX_BITS;
const INDEX_BITS: u32 = 6;
const INDEX_MASK: u32 = SIDE as u32 - 1;

/// A cell of a packed chunk, seen as part of its row or as part of its column.
///
/// From the top: the chunk's slot, whether the track is a column, the track, the index in the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(u32);

impl Place {
    const VERTICAL: u32 = 1 << (2 * INDEX_BITS);
    const SLOT_SHIFT: u32 = 2 * INDEX_BITS + 1;

    /// A cell as part of its row.
    #[inline(always)]
    pub fn new(slot: usize, row: usize, col: usize) -> Self {
        debug_assert!(row < SIDE && col < SIDE);
        Self((slot << Self::SLOT_SHIFT | row << INDEX_BITS | col) as u32)
    }

    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub fn numbered(number: u32) -> Self {
        Self(number)
    }

    /// The same place in the chunk in `slot`.
    #[inline(always)]
    pub fn in_chunk(self, slot: usize) -> Self {
        Self((slot as u32) << Self::SLOT_SHIFT | (self.0 % (1 << Self::SLOT_SHIFT)))
    }

    /// The number of its track among those of all chunks.
    #[inline(always)]
    pub fn track(self) -> usize {
        (self.0 >> INDEX_BITS) as usize
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & INDEX_MASK) as usize
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << self.index()
    }

    #[inline(always)]
    pub fn axis(self) -> Axis {
        if self.0 & Self::VERTICAL == 0 { Axis::Horizontal } else { Axis::Vertical }
    }

    /// Another cell of the same track.
    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        debug_assert!(index < SIDE);
        Self(self.0 & !INDEX_MASK | index as u32)
    }

    /// The last cell of the track, going this way.
    #[inline(always)]
    pub fn at_end(self, sense: Sense) -> Self {
        self.at(sense.pick(0, SIDE - 1))
    }

    /// The cell `length` further along the same track.
    #[inline(always)]
    pub fn moved(self, length: usize, sense: Sense) -> Self {
        let moved = Self(sense.pick(self.0.wrapping_sub(length as u32), self.0.wrapping_add(length as u32)));
        debug_assert_eq!(moved.track(), self.track());
        moved
    }

    /// The same cell on the track that crosses this one.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let swap = (self.0 ^ self.0 >> INDEX_BITS) & INDEX_MASK;
        Self(self.0 ^ Self::VERTICAL ^ swap ^ swap << INDEX_BITS)
    }

    /// The same cell as part of its row, or of its column.
    #[inline(always)]
    pub fn along(self, axis: Axis) -> Self {
        select_unpredictable(self.axis() == axis, self, self.turned())
    }
}

/// A move: where it begins, and which way it goes along that track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move(u32);

impl Move {
    #[inline(always)]
    pub fn new(from: Place, sense: Sense) -> Self {
        Self(from.0 << 1 | sense as u32)
    }

    #[inline(always)]
    pub fn toward(from: Place, direction: Direction) -> Self {
        Self::new(from.along(direction.axis()), direction.sense())
    }

    #[inline(always)]
    pub fn from(self) -> Place {
        Place(self.0 >> 1)
    }

    #[inline(always)]
    pub fn sense(self) -> Sense {
        if self.0 & 1 == 0 { Sense::Backward } else { Sense::Forward }
    }

    #[inline(always)]
    pub fn direction(self) -> Direction {
        Direction::along(self.from().axis(), self.sense())
    }
}
