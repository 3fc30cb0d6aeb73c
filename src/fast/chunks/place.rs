//! How the search of a large board names cells and moves, in 32 bits each.

use std::hint::select_unpredictable;

use crate::level::Direction;

/// The side of a chunk.
pub(crate) const SIDE: usize = 64;

/// A cell of a packed chunk, seen as part of its row or as part of its column.
///
/// From the top: the chunk's slot, whether the track is a column, the track, the index in the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u32);

impl Place {
    const VERTICAL: u32 = 1 << 12;

    #[inline(always)]
    pub fn new(slot: usize, row: usize, col: usize) -> Self {
        Self((slot << 13 | row << 6 | col) as u32)
    }

    /// The same position in the chunk in `slot`.
    #[inline(always)]
    pub fn in_chunk(self, slot: usize) -> Self {
        Self((slot as u32) << 13 | self.0 & 0x1fff)
    }

    /// The number of its track among those of all chunks.
    #[inline(always)]
    pub fn track(self) -> usize {
        (self.0 >> 6) as usize
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % SIDE
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << self.index()
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self.0 & Self::VERTICAL != 0
    }

    /// Another cell of the same track.
    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        Self(self.0 & !63 | index as u32)
    }

    /// The last cell of the track, going this way.
    #[inline(always)]
    pub fn at_end(self, forward: bool) -> Self {
        self.at(if forward { SIDE - 1 } else { 0 })
    }

    /// The cell `length` further along the same track, which is still in the chunk.
    #[inline(always)]
    pub fn moved(self, length: usize, forward: bool) -> Self {
        Self(select_unpredictable(
            forward,
            self.0.wrapping_add(length as u32),
            self.0.wrapping_sub(length as u32),
        ))
    }

    /// The same cell on the track that crosses this one.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let swap = (self.0 ^ self.0 >> 6) & 63;
        Self(self.0 ^ Self::VERTICAL ^ swap ^ swap << 6)
    }

    /// The same cell as part of its column, or of its row.
    #[inline(always)]
    pub fn along(self, vertical: bool) -> Self {
        select_unpredictable(self.is_vertical() == vertical, self, self.turned())
    }
}

/// A move: where it begins, and which way it goes along that track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move(u32);

impl Move {
    #[inline(always)]
    pub fn new(from: Place, forward: bool) -> Self {
        Self(from.0 << 1 | u32::from(forward))
    }

    #[inline(always)]
    pub fn toward(from: Place, direction: Direction) -> Self {
        Self::new(from.along(direction.is_vertical()), direction.is_forward())
    }

    #[inline(always)]
    pub fn from(self) -> Place {
        Place(self.0 >> 1)
    }

    #[inline(always)]
    pub fn is_forward(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline(always)]
    pub fn direction(self) -> Direction {
        Direction::along(self.from().is_vertical(), self.is_forward())
    }
}
