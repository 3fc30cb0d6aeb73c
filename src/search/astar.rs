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

use fearless_simd::dispatch;
use std::hint::select_unpredictable;

use super::chunks::{Chunks, Move, Place};
use super::flood::Flood;
use super::queue::BucketQueue;
use crate::error::Result;
use crate::level::{Area, Direction};
use crate::memory;

/// What a search minimises.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Moves,
    /// Every target is in the area.
    DistanceTo(Area),
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    /// The best path to a goal.
    Solve,
    /// All optimal paths to a goal.
    SolveWithTies,
    /// The best path to targets that are known to be in reach.
    Reach,
    /// The best path that is made of the moves that an earlier search found optimal.
    BreakTies,
}

/// Searches from the level's start, which is no target. Returns the targets that were reached at
/// the least measure, or none.
pub(crate) fn search(chunks: &mut Chunks<'_>, measure: Measure, task: Task) -> Result<Vec<Place>> {
    let plain = chunks.level.always_turns() && task != Task::BreakTies;
    // No vectors here: the dispatch is for the newer bit instructions.
    match (measure, plain) {
        (Measure::Moves, true) => dispatch!(chunks.simd, _ => run::<true>(chunks, ByMoves, task)),
        (Measure::Moves, false) => dispatch!(chunks.simd, _ => run::<false>(chunks, ByMoves, task)),
        (Measure::DistanceTo(area), true) => {
            dispatch!(chunks.simd, _ => run::<true>(chunks, ByDistance::new(area), task))
        }
        (Measure::DistanceTo(area), false) => {
            dispatch!(chunks.simd, _ => run::<false>(chunks, ByDistance::new(area), task))
        }
    }
}

trait Key: Copy {
    /// What a roll adds to the key.
    fn growth(self, chunks: &Chunks<'_>, step: Move, length: usize) -> u32;
}

#[derive(Clone, Copy)]
struct ByMoves;

impl Key for ByMoves {
    #[inline(always)]
    fn growth(self, _: &Chunks<'_>, _: Move, _: usize) -> u32 {
        1
    }
}

#[derive(Clone, Copy)]
struct ByDistance {
    area: Area,
    /// Toward a single cell every growth is even, and halving it doubles the reach of the queue.
    shift: u32,
}

impl ByDistance {
    fn new(area: Area) -> Self {
        Self { area, shift: u32::from(area.first == area.last) }
    }
}

impl Key for ByDistance {
    #[inline(always)]
    fn growth(self, chunks: &Chunks<'_>, step: Move, length: usize) -> u32 {
        let Area { first, last } = self.area;
        let (first, last) =
            select_unpredictable(step.from().is_vertical(), (first.row, last.row), (first.col, last.col));
        let (at, length) = (chunks.coordinate(step.from()) as isize, length as isize);
        // A cell costs 1 once the ball has passed the area's near side, and 2 past its far side.
        let past = |side: usize| {
            let to_side = if step.is_forward() { side as isize - at } else { at - side as isize };
            (length - to_side).max(0).min(length) as u32
        };
        (past(first) + past(last)) >> self.shift
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    to: Place,
    by: Move,
}

#[inline(always)]
fn run<const ALWAYS_TURNS: bool>(chunks: &mut Chunks<'_>, key: impl Key, task: Task) -> Result<Vec<Place>> {
    let mut queue = BucketQueue::new();
    let mut reached = Vec::new();
    let mut flood = Flood::new(chunks.level, matches!(task, Task::Solve | Task::SolveWithTies));

    let start = chunks.place(chunks.level.start())?;
    let (row, bit) = chunks.row(start);
    row.closed |= bit;
    queue_all_moves(chunks, &mut queue, key, start, task)?;
    loop {
        while let Some(Arrival { to, by }) = queue.pop() {
            let (row, bit) = chunks.row(to);
            let (was_closed, is_target) = (row.closed & bit != 0, row.targets & bit != 0);
            row.closed_earlier = select_unpredictable(row.key == queue.key(), row.closed_earlier, row.closed);
            row.key = queue.key();
            row.closed |= bit;
            let is_tight = row.closed_earlier & bit == 0;
            chunks[by.from()].tight.insert_if(is_tight, by);
            if was_closed {
                continue;
            }
            if is_target {
                memory::push(&mut reached, to)?;
                // The first key is searched depth first in alphabetical order, so no tie can win.
                if queue.key() == 0 && task != Task::SolveWithTies {
                    return Ok(reached);
                }
            } else if ALWAYS_TURNS {
                queue_move(chunks, &mut queue, key, Move::new(to.turned(), false))?;
                queue_move(chunks, &mut queue, key, Move::new(to.turned(), true))?;
            } else {
                queue_all_moves(chunks, &mut queue, key, to, task)?;
            }
            if flood.proves_impossible(chunks)? {
                return Ok(reached);
            }
        }
        if !reached.is_empty() || !queue.advance()? {
            return Ok(reached);
        }
    }
}

#[inline(always)]
fn queue_all_moves(
    chunks: &mut Chunks<'_>,
    queue: &mut BucketQueue<Arrival>,
    key: impl Key,
    from: Place,
    task: Task,
) -> Result<()> {
    // Last in, first out: `d` is queued last.
    for direction in Direction::ALL.into_iter().rev() {
        let step = Move::toward(from, direction);
        if task != Task::BreakTies || chunks[from].optimal.contains(step) {
            queue_move(chunks, queue, key, step)?;
        }
    }
    Ok(())
}

#[inline(always)]
fn queue_move(
    chunks: &mut Chunks<'_>,
    queue: &mut BucketQueue<Arrival>,
    key: impl Key,
    step: Move,
) -> Result<()> {
    let landing = chunks.roll(step)?;
    let growth = key.growth(chunks, step, landing.length);
    let (row, bit) = chunks.row(landing.to);
    let may_be_tight = (landing.length != 0) & ((row.closed & bit == 0) | (growth == 0));
    queue.push_if(may_be_tight, growth, Arrival { to: landing.to, by: step })
}
