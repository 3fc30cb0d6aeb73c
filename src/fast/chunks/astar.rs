//! The forward search on a large board: A* by distance, or breadth first by moves.
//!
//! ```text
//! +2 <- o -> +0          With the Manhattan distance as its estimate, a roll raises the key only
//!       |                for the cells that it moves away from the goal. So keys grow by little,
//!       v +0     G       and a bucket queue serves.
//! ```
//!
//! The search stores no costs and no paths. A move is *tight* if it reaches its rest under the key
//! that first closed that rest, and the search sets one bit for each tight move. The tight moves
//! that lead on to the goal are the optimal solutions; [`super::optimal`] picks the best.
//!
//! Where a best path turns at every rest, only the two moves across the axis of arrival are tried.
//! A later arrival along the other axis could only roll back, so it is not followed, even if it ties.

use std::hint::select_unpredictable;

use super::flood::Flood;
use super::map::{Chunks, Landing};
use super::optimal::Marks;
use super::place::{Move, Place};
use crate::cpu::with_bit_instructions;
use crate::error::Result;
use crate::fast::plane::each_direction;
use crate::fast::straight::End;
use crate::level::Area;
use crate::memory;
use crate::search::queue::BucketQueue;
use crate::watch::Watch;

/// What a search minimises.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Moves,
    /// Every target is in the area.
    DistanceTo(Area),
}

/// What a search is for.
#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    /// The best path to a goal.
    Solve,
    /// All optimal paths to a goal.
    SolveWithTies,
    /// The best path to a rest that has no marked move.
    Strand(&'a Marks),
    /// The best path that is made of marked moves, to where they end.
    BreakTies(&'a Marks),
}

impl Task<'_> {
    /// What it means for this task that the ball stops at `place`.
    #[inline(always)]
    fn end_at(self, chunks: &Chunks<'_>, place: Place) -> End {
        match self {
            Self::Solve | Self::SolveWithTies => chunks.end_at(place),
            Self::Strand(_) if chunks.end_at(place) != End::Rest => End::Lost,
            Self::Strand(marks) | Self::BreakTies(marks) => {
                if marks.has_move(place) {
                    End::Rest
                } else {
                    End::Goal
                }
            }
        }
    }
}

/// Searches from the level's start, which is no target. Returns the places where targets were
/// reached at the least measure, or none.
pub(crate) fn search(
    chunks: &mut Chunks<'_>,
    measure: Measure,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    match measure {
        Measure::Moves => search_by(chunks, ByMoves, task, watch),
        Measure::DistanceTo(Area { first, last }) => {
            let (first, last) = (Toward([first.col, first.row]), Toward([last.col, last.row]));
            if first == last {
                search_by(chunks, first, task, watch)
            } else {
                search_by(chunks, (first, last), task, watch)
            }
        }
    }
}

fn search_by(
    chunks: &mut Chunks<'_>,
    key: impl Key,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    match (chunks.level.always_turns(), task) {
        // The main case gets a copy of its own, in which the task is a constant.
        (true, Task::Solve) => {
            with_bit_instructions!(chunks.simd, run(chunks, key, true, Task::Solve, watch))
        }
        (turns, _) => with_bit_instructions!(chunks.simd, run(chunks, key, turns, task, watch)),
    }
}

trait Key: Copy {
    /// What a roll of `length` cells adds to the key, if it begins at the coordinate `at`.
    fn growth(&self, from: Place, forward: bool, at: usize, length: usize) -> u32;
}

#[derive(Clone, Copy)]
struct ByMoves;

impl Key for ByMoves {
    #[inline(always)]
    fn growth(&self, _: Place, _: bool, _: usize, _: usize) -> u32 {
        1
    }
}

/// Distance to the cell at this column and row, halved: each cell past it counts 1.
#[derive(Clone, Copy, PartialEq)]
struct Toward([usize; 2]);

impl Key for Toward {
    #[inline(always)]
    fn growth(&self, from: Place, forward: bool, at: usize, length: usize) -> u32 {
        let aim = self.0[usize::from(from.is_vertical())];
        let free = if forward { aim.saturating_sub(at) } else { at.saturating_sub(aim) };
        length.saturating_sub(free) as u32
    }
}

/// Distance to the area between two corners: a cell counts 1 past its near side, 2 past its far side.
impl Key for (Toward, Toward) {
    #[inline(always)]
    fn growth(&self, from: Place, forward: bool, at: usize, length: usize) -> u32 {
        self.0.growth(from, forward, at, length) + self.1.growth(from, forward, at, length)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    to: Place,
    by: Move,
}

#[inline(always)]
fn run(
    chunks: &mut Chunks<'_>,
    key: impl Key,
    always_turns: bool,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    let (mut queue, mut reached) = (BucketQueue::new()?, Vec::new());
    let mut flood = Flood::new(chunks.level, matches!(task, Task::Solve | Task::SolveWithTies));
    let (start, has_no_exits) = (chunks.start(), chunks.level.grid().may_hold_no_exits());
    chunks[start].arrive(start, 0);
    chunks[start.turned()].arrive(start.turned(), 0);
    queue_all_moves(chunks, &mut queue, &key, task, start)?;
    let mut forced = None;
    loop {
        // The first key is searched depth first in alphabetical order, so its first path to a
        // target is the best, and a wide open board is not flooded for ties.
        let is_depth_first = queue.key() == 0 && !matches!(task, Task::SolveWithTies);
        let next = match forced.take() {
            None if is_depth_first => queue.pop_newest(),
            None => queue.pop(),
            forced => forced,
        };
        let Some(Arrival { to, by }) = next else {
            if !reached.is_empty() || !queue.advance()? {
                return Ok(reached);
            }
            continue;
        };
        let welcome = chunks[to].arrive(to, queue.key());
        chunks[by.from()].mark_tight_if(welcome.is_tight, by);
        if !welcome.is_first {
            continue;
        }
        watch.spend(1)?;
        let turned = to.turned();
        if !always_turns {
            chunks[turned].arrive(turned, queue.key());
        }
        match task.end_at(chunks, turned) {
            // Only floor lets the ball go on, and only a ledge makes it worth rolling back.
            End::Rest if always_turns || !has_no_exits && chunks[turned].halts & turned.bit() == 0 => {
                chunks[turned].closed |= turned.bit();
                let backward = Prospect::of(chunks, &key, task, turned, false)?;
                let forward = Prospect::of(chunks, &key, task, turned, true)?;
                // In a corridor there is nothing to choose from, and the queue would only delay.
                if queue.is_empty() && reached.is_empty() && backward.may_be_tight != forward.may_be_tight {
                    queue.skip(select_unpredictable(forward.may_be_tight, forward.growth, backward.growth));
                    forced =
                        Some(select_unpredictable(forward.may_be_tight, forward.arrival, backward.arrival));
                } else {
                    backward.queue(&mut queue, chunks)?;
                    forward.queue(&mut queue, chunks)?;
                }
            }
            End::Rest => queue_all_moves(chunks, &mut queue, &key, task, to)?,
            End::Goal => {
                memory::push(&mut reached, to)?;
                if is_depth_first {
                    return Ok(reached);
                }
            }
            _ => {}
        }
        if flood.proves_impossible(chunks)? {
            return Ok(reached);
        }
    }
}

#[inline(always)]
fn queue_all_moves(
    chunks: &mut Chunks<'_>,
    queue: &mut BucketQueue<Arrival>,
    key: &impl Key,
    task: Task<'_>,
    from: Place,
) -> Result<()> {
    // Each direction stands for its opposite, so that `d` is queued last and is the newest.
    each_direction!(|direction| {
        let from = from.along(direction.is_vertical());
        Prospect::of(chunks, key, task, from, !direction.is_forward())?.queue(queue, chunks)?
    });
    Ok(())
}

/// A move that has been rolled out, and is yet to be queued.
#[derive(Clone, Copy)]
struct Prospect {
    arrival: Arrival,
    growth: u32,
    may_be_tight: bool,
}

impl Prospect {
    #[inline(always)]
    fn of(
        chunks: &mut Chunks<'_>,
        key: &impl Key,
        task: Task<'_>,
        from: Place,
        forward: bool,
    ) -> Result<Self> {
        let (by, at) = (Move::new(from, forward), chunks[from].coordinate(from));
        let Landing { to, length, is_closed } = chunks.roll_from(from, forward)?;
        let growth = key.growth(from, forward, at, length as usize);
        let is_allowed = !matches!(task, Task::BreakTies(marks) if !marks.contains(by));
        let may_be_tight = is_allowed & (length != 0) & (!is_closed | (growth == 0));
        Ok(Self { arrival: Arrival { to, by }, growth, may_be_tight })
    }

    #[inline(always)]
    fn queue(self, queue: &mut BucketQueue<Arrival>, chunks: &Chunks<'_>) -> Result<()> {
        let is_stale = |Arrival { to, .. }| chunks[to].closed & to.bit() != 0;
        queue.push_if(self.may_be_tight, self.growth, self.arrival, is_stale)
    }
}
