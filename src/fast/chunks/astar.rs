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

use super::Onward;
use super::flood::Flood;
use super::map::{Chunks, Landing};
use super::marks::Marks;
use super::place::{Move, Place};
use crate::cpu::{run_unless_narrow, with_bit_instructions};
use crate::error::Result;
use crate::fast::plane::each_direction;
use crate::level::{Area, Cell, Features, Level, Sense};
use crate::memory;
use crate::roll::End;
use crate::search::queue::BucketQueue;
use crate::watch::Watch;

/// What a search minimises.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Moves,
    /// Every target is in the area.
    DistanceTo(Area),
}

impl Measure {
    /// The first measure of the level's ranking, for targets in `area`.
    pub fn first(level: &Level<'_>, area: Area) -> Self {
        if level.rules().fewest_moves { Self::Moves } else { Self::DistanceTo(area) }
    }
}

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    /// The best path to a goal.
    Solve,
    /// All optimal paths to a goal.
    SolveWithTies,
    /// The best path to a rest that has no marked move.
    FindTrap(&'a Marks),
    /// The best path that is made of marked moves, to where they end.
    BreakTies(&'a Marks),
}

impl Task<'_> {
    /// What it means for this task that the ball stops at `place`. A target counts as won.
    #[inline(always)]
    fn end_at(self, chunks: &Chunks<'_>, place: Place) -> End {
        match self {
            Self::Solve | Self::SolveWithTies => chunks.end_at(place),
            Self::FindTrap(_) if chunks.end_at(place) != End::Rest => End::Lost,
            Self::FindTrap(marks) | Self::BreakTies(marks) if marks.has_move(place) => End::Rest,
            Self::FindTrap(_) | Self::BreakTies(_) => End::Won,
        }
    }
}

/// Searches from the level's start, which is no target. Returns the places where targets were
/// reached at the least measure, or none.
pub(super) fn search(
    chunks: &mut Chunks<'_>,
    measure: Measure,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    match measure {
        Measure::Moves => search_by(chunks, ByMoves, task, watch),
        Measure::DistanceTo(Area { first, last }) if first == last => {
            search_by(chunks, Toward::cell(first), task, watch)
        }
        Measure::DistanceTo(Area { first, last }) => {
            search_by(chunks, (Toward::cell(first), Toward::cell(last)), task, watch)
        }
    }
}

fn search_by(
    chunks: &mut Chunks<'_>,
    key: impl Key,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    let (simd, onward) = (chunks.simd, Onward::of_best_paths(chunks.level));
    // The main case gets a copy of its own, in which these two are constants.
    if let (Onward::Turning, Task::Solve) = (onward, task)
        && let Ok(reached) = run_unless_narrow(
            simd,
            #[inline(always)]
            || run(chunks, key, Onward::Turning, Task::Solve, watch),
        )
    {
        return reached;
    }
    with_bit_instructions!(simd, run(chunks, key, onward, task, watch))
}

trait Key: Copy {
    /// What a roll of `length` cells adds to the key, if it begins at the coordinate `at`.
    fn growth(&self, mv: Move, at: usize, length: usize) -> u32;
}

#[derive(Clone, Copy)]
struct ByMoves;

impl Key for ByMoves {
    #[inline(always)]
    fn growth(&self, _: Move, _: usize, _: usize) -> u32 {
        1
    }
}

/// Distance to a cell, halved: each cell past it counts 1. It holds the cell's coordinate on each axis.
#[derive(Clone, Copy)]
struct Toward([usize; 2]);

impl Toward {
    fn cell(cell: Cell) -> Self {
        Self([cell.col, cell.row])
    }
}

impl Key for Toward {
    #[inline(always)]
    fn growth(&self, mv: Move, at: usize, length: usize) -> u32 {
        let aim = self.0[mv.from().axis() as usize];
        let free = mv.sense().pick(at.saturating_sub(aim), aim.saturating_sub(at));
        length.saturating_sub(free) as u32
    }
}

/// Distance to the area between two corners: a cell counts 1 past its near side, 2 past its far side.
impl Key for (Toward, Toward) {
    #[inline(always)]
    fn growth(&self, mv: Move, at: usize, length: usize) -> u32 {
        self.0.growth(mv, at, length) + self.1.growth(mv, at, length)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    to: Place,
    by: Move,
}

/// A move that has been rolled out, and is yet to be queued.
#[derive(Clone, Copy)]
struct Candidate {
    arrival: Arrival,
    growth: u32,
    may_be_tight: bool,
}

#[cfg_attr(not(small_code), inline(always))]
fn run(
    chunks: &mut Chunks<'_>,
    key: impl Key,
    onward: Onward,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    let mut flood = Flood::new(chunks.level, matches!(task, Task::Solve | Task::SolveWithTies));
    let (mut queue, mut reached) = (BucketQueue::new()?, Vec::new());
    let has_no_exits = chunks.level.features().has_any(Features::NO_EXITS);
    let mut front = Front { chunks, queue: &mut queue, only_move: None, key, onward, task, has_no_exits };
    front.leave_start()?;
    loop {
        let is_depth_first = front.is_depth_first();
        let Some(arrival) = front.next_arrival(is_depth_first) else {
            if !reached.is_empty() || !front.queue.advance()? {
                return Ok(reached);
            }
            continue;
        };
        if !front.arrive(arrival) {
            continue;
        }
        match task.end_at(front.chunks, arrival.to.turned()) {
            End::Rest => front.leave(arrival.to, reached.is_empty())?,
            End::Won => {
                memory::push(&mut reached, arrival.to)?;
                if is_depth_first {
                    return Ok(reached);
                }
            }
            _ => {}
        }
        if flood.proves_impossible(front.chunks, watch)? {
            return Ok(reached);
        }
    }
}

/// The moves that have been made, and have not yet arrived.
struct Front<'a, 'b, K> {
    chunks: &'a mut Chunks<'b>,
    queue: &'a mut BucketQueue<Arrival>,
    /// In a corridor there is nothing to choose from, and the one move skips the queue.
    only_move: Option<Arrival>,
    key: K,
    onward: Onward,
    task: Task<'a>,
    has_no_exits: bool,
}

impl<K: Key> Front<'_, '_, K> {
    #[inline(always)]
    fn leave_start(&mut self) -> Result<()> {
        let start = self.chunks.start();
        self.chunks[start].arrive(start, 0);
        self.chunks[start.turned()].arrive(start.turned(), 0);
        self.queue_all_moves(start)
    }

    /// The first key is searched depth first in alphabetical order, so its first path to a target
    /// is the best, and a wide open board is not flooded for ties.
    #[inline(always)]
    fn is_depth_first(&self) -> bool {
        self.queue.key() == 0 && !matches!(self.task, Task::SolveWithTies)
    }

    /// An arrival with the current key.
    #[inline(always)]
    fn next_arrival(&mut self, is_depth_first: bool) -> Option<Arrival> {
        match self.only_move.take() {
            None if is_depth_first => self.queue.pop_newest(),
            None => self.queue.pop(),
            only_move => only_move,
        }
    }

    /// Closes the rest, and notes whether the move is tight. True if it is the first to arrive.
    #[inline(always)]
    fn arrive(&mut self, Arrival { to, by }: Arrival) -> bool {
        let rank = self.chunks[to].arrive(to, self.queue.key());
        self.chunks[by.from()].mark_tight_if(rank.is_tight, by);
        if rank.is_first && self.onward == Onward::AnyWay {
            self.chunks[to.turned()].arrive(to.turned(), self.queue.key());
        }
        rank.is_first
    }

    /// Makes the moves from a rest that can be part of a best path. `may_raise_key` is false once a
    /// target has been reached, since only the current key can tie with that.
    #[inline(always)]
    fn leave(&mut self, rest: Place, may_raise_key: bool) -> Result<()> {
        let across = rest.turned();
        // Only floor lets the ball go on, and only a ledge makes it worth rolling back.
        if self.onward == Onward::AnyWay && (self.has_no_exits || self.chunks[across].halts_at(across)) {
            return self.queue_all_moves(rest);
        }
        self.chunks[across].close(across);
        let backward = self.roll_out(across, Sense::Backward)?;
        let forward = self.roll_out(across, Sense::Forward)?;
        if self.queue.is_empty() && may_raise_key && backward.may_be_tight != forward.may_be_tight {
            self.queue.skip(select_unpredictable(forward.may_be_tight, forward.growth, backward.growth));
            self.only_move =
                Some(select_unpredictable(forward.may_be_tight, forward.arrival, backward.arrival));
            return Ok(());
        }
        self.enqueue(backward)?;
        self.enqueue(forward)
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn queue_all_moves(&mut self, from: Place) -> Result<()> {
        // Each direction stands for its opposite, so that `d` is queued last and is the newest.
        each_direction!(|direction| {
            let candidate = self.roll_out(from.along(direction.axis()), direction.sense().reversed())?;
            self.enqueue(candidate)?
        });
        Ok(())
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn roll_out(&mut self, from: Place, sense: Sense) -> Result<Candidate> {
        let (by, at) = (Move::new(from, sense), self.chunks[from].coordinate(from));
        let Landing { to, length, is_closed } = self.chunks.roll_from(from, sense)?;
        let growth = self.key.growth(by, at, length as usize);
        let is_allowed = !matches!(self.task, Task::BreakTies(marks) if !marks.contains(by));
        let may_be_tight = is_allowed & (length != 0) & (!is_closed | (growth == 0));
        Ok(Candidate { arrival: Arrival { to, by }, growth, may_be_tight })
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn enqueue(&mut self, candidate: Candidate) -> Result<()> {
        let chunks = &*self.chunks;
        let is_stale = |Arrival { to, .. }| chunks[to].is_closed(to);
        self.queue.push_if(candidate.may_be_tight, candidate.growth, candidate.arrival, is_stale)
    }
}
