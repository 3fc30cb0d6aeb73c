//! One row or column of a chunk, and what a search has learnt about it.

use std::hint::select_unpredictable;

use super::place::{Move, Place, SIDE};
use crate::fast::line;
use crate::level::Cell;

/// 64 cells, a bit each, so that a roll is one count of zeros. The search's state is bits too: it
/// stores no costs. Pairs are indexed by whether a move goes forward.
#[derive(Clone, Copy)]
#[repr(C, align(64))] // One cache line.
pub(crate) struct Track {
    /// The moves that cannot be made. One into a wall of the next chunk is added when it is tried.
    pub(super) blocked: [u64; 2],
    pub(super) halts: u64,
    /// The offset in the high half, and the origin and [`Self::may_end_play`] in the low half.
    label: u32,
    key: u32,
    /// What was closed before the search came to `key`.
    closed_earlier: u64,
    /// The cells that have been reached along this track.
    pub closed: u64,
    /// The moves that reach their rest at its least cost.
    pub(super) tight: [u64; 2],
}

/// What the ball finds where it arrives.
pub(super) struct Welcome {
    pub is_first: bool,
    /// Nothing has arrived under a smaller key.
    pub is_tight: bool,
}

impl Track {
    #[inline(always)]
    pub(super) fn new(
        blocked: [u64; 2],
        halts: u64,
        origin: usize,
        offset: usize,
        may_end_play: bool,
    ) -> Self {
        let label = (offset << 16 | origin) as u32 | u32::from(may_end_play);
        Self { blocked, halts, label, key: 0, closed_earlier: 0, closed: 0, tight: [0; 2] }
    }

    /// The coordinate of the first cell along the track.
    #[inline(always)]
    pub(super) fn origin(&self) -> usize {
        (self.label & 0xfffe) as usize
    }

    /// The coordinate that all its cells share.
    #[inline(always)]
    pub(super) fn offset(&self) -> usize {
        (self.label >> 16) as usize
    }

    /// False if no cell is a goal or a pit.
    #[inline(always)]
    pub(super) fn may_end_play(&self) -> bool {
        self.label & 1 != 0
    }

    /// The row of a place in a column, or the column of a place in a row.
    #[inline(always)]
    pub fn coordinate(&self, place: Place) -> usize {
        self.origin() + place.index()
    }

    #[inline(always)]
    pub fn cell(&self, place: Place) -> Cell {
        let (along, across) = (self.coordinate(place), self.offset());
        select_unpredictable(place.is_vertical(), Cell::new(along, across), Cell::new(across, along))
    }

    /// The cells where a roll ends.
    #[inline(always)]
    pub(super) fn stops(&self, forward: bool) -> u64 {
        self.blocked[usize::from(forward)] | self.halts
    }

    /// The length of a move, or `SIDE` if nothing on this track stops it.
    #[inline(always)]
    pub(super) fn roll(&self, from: Place, forward: bool) -> usize {
        line::length(self.blocked[usize::from(forward)] | self.halts & !from.bit(), from.index(), forward)
    }

    /// How far a ball goes past the first cell that it enters, or `SIDE` if nothing here stops it.
    #[inline(always)]
    pub(super) fn roll_in(&self, forward: bool) -> usize {
        line::length(self.stops(forward), if forward { 0 } else { SIDE - 1 }, forward)
    }

    /// Closes `place`. Keys never fall from one call to the next.
    #[inline(always)]
    pub(super) fn arrive(&mut self, place: Place, key: u32) -> Welcome {
        let closed = self.closed;
        let earlier = select_unpredictable(self.key == key, self.closed_earlier, closed);
        (self.closed, self.closed_earlier, self.key) = (closed | place.bit(), earlier, key);
        Welcome { is_first: closed & place.bit() == 0, is_tight: earlier & place.bit() == 0 }
    }

    /// `step` begins on this track.
    #[inline(always)]
    pub fn mark_tight_if(&mut self, is_tight: bool, step: Move) {
        self.tight[usize::from(step.is_forward())] |= u64::from(is_tight) << step.from().index();
    }

    /// Forgets what has been reached, ready for another search.
    pub(super) fn reopen(&mut self) {
        (self.closed, self.closed_earlier, self.tight, self.key) = (0, 0, [0; 2], 0);
    }
}
