//! The ways that the scout has found, each as one move on from an earlier way.

use std::hint::select_unpredictable;

use super::spot::Spot;
use crate::error::Result;
use crate::level::Direction;
use crate::{hash, memory};

/// A rest and the key of a way there, in one number so that one subtraction compares both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrival(u64);

impl Arrival {
    const KEY_BITS: u32 = u64::BITS - Spot::BITS;
    /// More than the key of any rest. The top bit stays free, so that two rests differ by more than two keys do.
    pub const NO_KEY: u64 = (1 << (Self::KEY_BITS - 1)) - 1;
    /// For a way that is not to be followed: a tie or a win.
    const NONE: Self = Self(Self::NO_KEY);

    #[inline(always)]
    pub fn new(spot: Spot, key: u64) -> Self {
        debug_assert!(key < Self::NO_KEY);
        Self(spot.number() << Self::KEY_BITS | key)
    }

    #[inline(always)]
    pub fn spot(self) -> Spot {
        Spot::numbered(self.0 >> Self::KEY_BITS)
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        self.0 & Self::NO_KEY
    }

    /// Whether it is at the same rest as `other`, with a key that is no less.
    #[inline(always)]
    fn trails(self, other: Self) -> bool {
        self.0.wrapping_sub(other.0) <= Self::NO_KEY
    }
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub arrival: Arrival,
    /// The way that this one continues, and the move by which it does.
    from: u16,
    by: Direction,
    /// The next way that is as good to the same rest.
    tied: u16,
    /// After the search, if it is part of a best path: the smallest move on along one, and where that leads.
    onward_by: Direction,
    onward: u16,
}

/// The first two ways are the empty one, once for each axis. Ways of one move continue the second.
const START: u16 = 1;
/// So the first is free to mean none.
const NO_WAY: u16 = 0;

impl Way {
    pub const BLANK: Self = Self::new(Arrival::NONE, NO_WAY, Direction::Down);

    #[inline(always)]
    pub const fn new(arrival: Arrival, from: u16, by: Direction) -> Self {
        Self { arrival, from, by, tied: NO_WAY, onward_by: Direction::Down, onward: NO_WAY }
    }
}

pub(super) struct Ways {
    /// Those from `count` on are room for more.
    list: Vec<Way>,
    count: usize,
    /// For each hash of a rest, the best way there that it remembers. A rest with the same hash takes over
    /// the entry: to forget a way only costs time, and nothing has to look for a free entry.
    best: Vec<u16>,
    /// The best way to the goal.
    win: u16,
}

impl Ways {
    const MOST_WAYS: usize = 1 << u16::BITS;
    const FIRST_ROOM: usize = 64;
    /// Room is cleared in steps of at most this, so that memory which is never needed is never touched.
    const MOST_FRESH_ROOM: usize = 1024;
    const FIRST_ENTRIES: usize = 512;
    const LEAST_ENTRIES_PER_WAY: usize = 4;
    const MOST_ENTRIES: usize = 1 << 16;

    #[inline(always)]
    pub fn new(start: Spot) -> Result<Self> {
        let mut list = memory::filled(Self::FIRST_ROOM, Way::BLANK)?;
        (list[0].arrival, list[1].arrival) = (Arrival::new(start, 0), Arrival::new(start.turned(), 0));
        Ok(Self { list, count: 2, best: memory::filled(Self::FIRST_ENTRIES, NO_WAY)?, win: NO_WAY })
    }

    /// What a way that continues the one at `index` comes from.
    #[inline(always)]
    pub fn origin(index: usize) -> u16 {
        START.max(index as u16)
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        self.list.len()
    }

    #[inline(always)]
    pub fn arrival(&self, index: usize) -> Arrival {
        self.list[index].arrival
    }

    #[inline(always)]
    pub fn has_won(&self) -> bool {
        self.win != NO_WAY
    }

    /// False if it cannot.
    pub fn grow(&mut self) -> Result<bool> {
        let room = self.list.len();
        if room == Self::MOST_WAYS {
            return Ok(false);
        } else if room == self.list.capacity() {
            self.list.try_reserve_exact(3 * room)?;
        }
        let room = room + Self::MOST_FRESH_ROOM.min(3 * room);
        self.list.resize(room, Way::BLANK);
        if self.best.len() < Self::MOST_ENTRIES.min(Self::LEAST_ENTRIES_PER_WAY * room) {
            self.best = memory::filled((4 * self.best.len()).min(Self::MOST_ENTRIES), NO_WAY)?;
            for index in 0..self.count {
                let entry = self.entry(self.arrival(index).spot());
                self.best[entry] = index as u16;
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn entry(&self, spot: Spot) -> usize {
        let hash = spot.number().wrapping_mul(hash::GOLDEN_RATIO);
        // From there up, each bit of the product depends on all of the spot.
        (hash >> (Spot::BITS + u8::BITS)) as usize & (self.best.len() - 1)
    }

    /// That of the best way to `spot`, or of a way to some other rest.
    #[inline(always)]
    fn known(&self, spot: Spot) -> Arrival {
        self.arrival(self.best[self.entry(spot)].into())
    }

    /// Whether some way leads to `spot`. A rare wrong answer only changes when the flood stops.
    #[inline(always)]
    pub fn lead_to(&self, spot: Spot) -> bool {
        self.known(spot).spot() == spot
    }

    /// Whether a way to the same rest with a smaller key is known.
    #[inline(always)]
    pub fn have_beaten(&self, arrival: Arrival) -> bool {
        arrival.trails(Arrival(self.known(arrival.spot()).0 + 1))
    }

    /// Adds a way if it is wanted and no better one is known. There is room for it.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn offer(&mut self, is_wanted: bool, way: Way) {
        let entry = self.entry(way.arrival.spot());
        let known = self.best[entry];
        let rival = self.arrival(known.into());
        if way.arrival == rival && is_wanted {
            return self.add_tie(way, known);
        }
        let is_best = is_wanted & !way.arrival.trails(rival);
        self.list[self.count] = way;
        self.best[entry] = select_unpredictable(is_best, self.count as u16, known);
        self.count += usize::from(is_best);
    }

    /// Adds a way to the goal, which either ties with the best or beats it. There is room for it.
    #[inline(always)]
    pub fn add_win(&mut self, way: Way, is_tied: bool) {
        let tied = if is_tied { self.win } else { NO_WAY };
        self.list[self.count] = Way { arrival: Arrival::NONE, tied, ..way };
        (self.win, self.count) = (self.count as u16, self.count + 1);
    }

    #[inline(always)]
    fn add_tie(&mut self, way: Way, first: u16) {
        let tied = std::mem::replace(&mut self.list[usize::from(first)].tied, self.count as u16);
        self.list[self.count] = Way { arrival: Arrival::NONE, tied, ..way };
        self.count += 1;
    }

    /// Writes the best path, and returns its number of moves. That ends the search. There is a letter of room
    /// for each way.
    pub fn spell(&mut self, letters: &mut [u8]) -> usize {
        // Most paths tie with no other, or only near the start. Their letters are written on the way back.
        let (mut join, mut ending) = (self.win, letters.len());
        while let Way { from, by, tied: NO_WAY, .. } = self.list[usize::from(join)]
            && join != START
        {
            (letters[ending - 1], ending, join) = (by.letter(), ending - 1, from);
        }
        if join != START {
            self.note_moves_onward(join);
        }
        let (mut at, mut moves) = (START, 0);
        while at != join {
            let way = &self.list[usize::from(at)];
            letters[moves] = way.onward_by.letter();
            (at, moves) = (way.onward, moves + 1);
        }
        letters.copy_within(ending.., moves);
        moves + letters.len() - ending
    }

    /// Walks back from the way at `join` along all ties.
    #[inline(always)]
    fn note_moves_onward(&mut self, join: u16) {
        // The ways that are still to be walked from form a stack, which is linked through their arrivals.
        let (mut to, mut stack) = (join, NO_WAY);
        while to != NO_WAY {
            let mut way = to;
            while way != NO_WAY {
                let Way { from, by, tied, .. } = self.list[usize::from(way)];
                let before = &mut self.list[usize::from(from)];
                if before.onward == NO_WAY && from != START {
                    (before.arrival, stack) = (Arrival(stack.into()), from);
                }
                if before.onward == NO_WAY || by < before.onward_by {
                    (before.onward, before.onward_by) = (to, by);
                }
                way = tied;
            }
            (to, stack) = (stack, self.arrival(stack.into()).0 as u16);
        }
    }
}
