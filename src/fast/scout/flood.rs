//! A flood backward from the goal, which takes a turn now and then.
//!
//! On an impossible level the scout would visit all that the start reaches, while often only a few runs of
//! ice lead to the goal. If the flood dries up before it meets the scout, the level is impossible.

use super::spot::Spot;
use super::walls::{SIDE, Walls};
use super::ways::Ways;
use crate::error::Result;
use crate::fast::line;
use crate::level::{Level, Sense};

/// A flood that has found this many runs seldom dries up.
const MOST_RUNS: usize = 96;

pub(super) struct Flood {
    start: Spot,
    stop_on_goal: bool,
    /// A cell of each run that leads to the goal: the first cell, for those that it has followed.
    runs: [Spot; MOST_RUNS],
    count: usize,
    followed: usize,
    /// The words of runs that it has looked at.
    work: usize,
    tide: Tide,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tide {
    Rising,
    DriedUp,
    /// It has met the scout, or is too large.
    Spent,
}

impl Flood {
    pub fn new(level: &Level<'_>) -> Self {
        let mut runs = [Spot::in_row(level.goal()); MOST_RUNS];
        runs[1] = runs[0].turned();
        Self {
            start: Spot::in_row(level.start()),
            stop_on_goal: level.rules().stop_on_goal,
            runs,
            count: 2,
            followed: 0,
            work: 0,
            tide: Tide::Rising,
        }
    }

    /// Follows more runs back, for a small share of the time that it took to find the `ways`.
    #[inline(never)]
    pub fn rise(&mut self, walls: &mut Walls<'_>, ways: &Ways) -> Result<Tide> {
        const FIRST_WORK: usize = 6;
        const WAYS_PER_WORK: usize = 12;
        if self.tide == Tide::Rising {
            self.tide = self.rise_to(walls, ways, FIRST_WORK + ways.count() / WAYS_PER_WORK)?;
        }
        Ok(self.tide)
    }

    #[inline(always)]
    fn rise_to(&mut self, walls: &mut Walls<'_>, ways: &Ways, work: usize) -> Result<Tide> {
        while self.followed < self.count {
            if self.work >= work {
                return Ok(Tide::Rising);
            }
            let spot = self.runs[self.followed];
            let [backward, forward] = walls.rolls(spot, ways.count())?;
            let first = spot.moved(backward, Sense::Backward);
            let misses_goal = self.stop_on_goal && backward != 0 && forward != 0;
            if misses_goal || self.runs[..self.followed].contains(&first) {
                self.count -= 1;
                self.runs[self.followed] = self.runs[self.count];
                continue;
            }
            (self.runs[self.followed], self.followed) = (first, self.followed + 1);
            if !self.add_sources(walls, ways, first, backward + 1 + forward)? {
                return Ok(Tide::Spent);
            }
        }
        Ok(Tide::DriedUp)
    }

    /// Adds the runs that end on the run of `length` cells from `first` on. False if the flood is spent.
    #[inline(always)]
    fn add_sources(
        &mut self,
        walls: &mut Walls<'_>,
        ways: &Ways,
        first: Spot,
        length: usize,
    ) -> Result<bool> {
        const LONGEST_RUN: usize = 32 * SIDE;
        let start = first.axis().pick(self.start, self.start.turned());
        if start.number().wrapping_sub(first.number()) < length as u64 || length > LONGEST_RUN {
            return Ok(false);
        }
        let mut done = 0;
        while done < length {
            let spot = first.moved(done, Sense::Forward);
            let mut sides = 0;
            for sense in [Sense::Backward, Sense::Forward] {
                let is_border = walls.room(spot.turned(), sense) == 0;
                let side = if is_border { Some(!0) } else { walls.packed_word(spot.sideways(1, sense))? };
                let Some(side) = side else { return Ok(false) };
                // A ball comes from an open side, and stops at a wall on the other.
                sides ^= side;
            }
            let rests = sides >> (spot.index() % SIDE) & !u64::MAX.unbounded_shl((length - done) as u32);
            for rest in line::indices(rests).map(|offset| spot.moved(offset, Sense::Forward)) {
                if self.count == MOST_RUNS || ways.lead_to(rest) {
                    return Ok(false);
                }
                (self.runs[self.count], self.count) = (rest.turned(), self.count + 1);
            }
            (done, self.work) = (done + SIDE - spot.index() % SIDE, self.work + 1);
        }
        Ok(true)
    }
}
