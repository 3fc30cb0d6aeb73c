//! A slow flood backward from the goals, run alongside the forward search.
//!
//! On an impossible level the forward search would visit all that the start reaches, while often
//! only a few cells lead to a goal. If the flood dries up before it meets the search, the level is
//! impossible. It gets a small share of the time, and retires when the two meet.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::map::Chunks;
use crate::error::Result;
use crate::fast::plane::each_direction;
use crate::level::{Area, Cell, Level};
use crate::memory;

/// The rests that the search expands before the flood's first turn. The gaps then double.
const FIRST_GAP: usize = 160;
/// Following a rest costs about as much as looking at this many cells.
const REST_COST: isize = 12;

/// The standard hasher would take longer than all the rest of the flood.
#[derive(Default)]
struct CellHasher(u64);

impl Hasher for CellHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |number, &byte| number << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
    }
}

pub(super) struct Flood {
    countdown: usize,
    gap: usize,
    /// The cells that it may still look at. A long roll can leave it in debt.
    credit: isize,
    goal_area: Area,
    /// The next cell of the area that may be a goal.
    next_seed: Option<Cell>,
    stack: Vec<Cell>,
    seen: HashSet<u32, BuildHasherDefault<CellHasher>>,
}

impl Flood {
    pub fn new(level: &Level<'_>, is_wanted: bool) -> Self {
        let goal_area = level.goal_area();
        Self {
            countdown: if is_wanted { FIRST_GAP } else { usize::MAX },
            gap: FIRST_GAP,
            credit: 0,
            goal_area,
            next_seed: Some(goal_area.first),
            stack: Vec::new(),
            seen: HashSet::default(),
        }
    }

    /// Called for each rest that the search expands.
    #[inline(always)]
    pub fn proves_impossible(&mut self, chunks: &Chunks<'_>) -> Result<bool> {
        self.countdown -= 1;
        if self.countdown == 0 { self.take_turn(chunks) } else { Ok(false) }
    }

    #[cold]
    fn take_turn(&mut self, chunks: &Chunks<'_>) -> Result<bool> {
        let level = chunks.level;
        let mut has_met = false;
        // Its share shrinks as the search grows: a flood that has not dried up early seldom does.
        // Where rests are far apart, both cost more, so the packed area counts too.
        self.credit += (3 * self.gap.isqrt() + chunks.tracks.len() / 8) as isize;
        while self.credit > 0 && !has_met {
            self.credit -= 1;
            let Some(to) = self.stack.pop() else {
                let Some(seed) = self.next_seed else { return Ok(true) };
                self.next_seed = self.goal_area.after(seed);
                memory::push_if(&mut self.stack, level.is_goal(seed), seed)?;
                continue;
            };
            self.credit -= REST_COST;
            each_direction!(|direction| level.for_each_source(to, direction, |from, _| -> Result<()> {
                self.credit -= 1;
                if level.may_rest(from, direction) || from == level.start() {
                    has_met |= chunks.find(from).is_some_and(|place| {
                        [place, place.turned()].iter().any(|&place| chunks[place].closed & place.bit() != 0)
                    });
                    self.seen.try_reserve(32)?;
                    memory::push_if(
                        &mut self.stack,
                        self.seen.insert(level.layout().index(from) as u32),
                        from,
                    )?;
                }
                Ok(())
            })?);
        }
        self.gap *= 2;
        self.countdown = if has_met { usize::MAX } else { self.gap };
        Ok(false)
    }
}
