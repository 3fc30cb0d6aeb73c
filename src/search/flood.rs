//! A slow flood backward from the goals, run alongside the forward search.
//!
//! On an impossible level the forward search would visit all that the start reaches, while often
//! only a few cells lead to a goal. If the flood dries up before it meets the search, the level is
//! impossible. It gets a small share of the time, and retires when the two meet.

use super::chunks::Chunks;
use crate::error::Result;
use crate::level::{Area, Cell, Direction, Level};
use crate::memory;

/// The rests that the search expands before the flood's first turn. The gaps then double.
const FIRST_GAP: usize = 32;
/// The flood looks at one cell for this many rests of the search.
const SHARE: usize = 4;

pub(super) struct Flood {
    countdown: usize,
    gap: usize,
    goal_area: Area,
    /// The next cell of the area that may be a goal.
    next_seed: Option<Cell>,
    stack: Vec<Cell>,
}

impl Flood {
    pub fn new(level: &Level<'_>, is_wanted: bool) -> Self {
        let goal_area = level.goal_area();
        let countdown = if is_wanted { FIRST_GAP } else { usize::MAX };
        Self { countdown, gap: FIRST_GAP, goal_area, next_seed: Some(goal_area.first), stack: Vec::new() }
    }

    /// Called for each rest that the search expands.
    #[inline(always)]
    pub fn proves_impossible(&mut self, chunks: &mut Chunks<'_>) -> Result<bool> {
        self.countdown -= 1;
        if self.countdown == 0 { self.take_turn(chunks) } else { Ok(false) }
    }

    #[cold]
    fn take_turn(&mut self, chunks: &mut Chunks<'_>) -> Result<bool> {
        let level = chunks.level;
        let (mut work, mut has_met) = (0, false);
        while work < self.gap / SHARE && !has_met {
            work += 1;
            let Some(to) = self.stack.pop() else {
                let Some(seed) = self.next_seed else { return Ok(true) };
                self.next_seed = self.goal_area.after(seed);
                if level.is_goal(seed) {
                    memory::push(&mut self.stack, seed)?;
                }
                continue;
            };
            for direction in Direction::ALL {
                level.for_each_source(to, direction, |from, _| -> Result<()> {
                    work += 1;
                    if from == level.start() || Direction::ALL.into_iter().any(|way| level.stops(from, way)) {
                        let place = chunks.place(from)?;
                        let (row, bit) = chunks.row(place);
                        has_met |= row.closed & bit != 0;
                        if chunks.mark_winning(place) {
                            memory::push(&mut self.stack, from)?;
                        }
                    }
                    Ok(())
                })?;
            }
        }
        self.gap = 2 * self.gap.max(work);
        self.countdown = if has_met { usize::MAX } else { self.gap };
        Ok(false)
    }
}
