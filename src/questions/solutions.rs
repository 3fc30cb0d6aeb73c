//! Counts and lists the optimal solutions.
//!
//! Both work on the moves that the search marks as optimal. Every marked move leads on to a goal,
//! so listing never runs into a dead end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::cpu::SimdLevel;
use crate::error::Result;
use crate::fast::chunks::astar::{self, Task};
use crate::fast::chunks::map::Chunks;
use crate::fast::chunks::optimal::{self, Marks};
use crate::fast::chunks::place::{Move, Place};
use crate::level::{Cost, Level};
use crate::memory;
use crate::questions::solve::Path;
use crate::watch::Watch;

impl Level<'_> {
    /// The optimal solutions in alphabetical order. After one search, each takes time in
    /// proportion to its length, however many there are.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// let level = Level::new(Grid::from_walls(&[0; 4], 2, 2)?, (0, 0), (1, 1), Rules::default())?;
    /// let paths = level.solutions()?.take(10).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!([&paths[0].letters, &paths[1].letters], ["dr", "rd"]);
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn solutions(&self) -> Result<Solutions<'_>> {
        self.solutions_under(&mut self.watch())
    }

    pub(crate) fn solutions_under(&self, watch: &mut Watch<'_>) -> Result<Solutions<'_>> {
        let mut chunks = Chunks::new(SimdLevel::new(), self)?;
        let (marks, tally) = if self.is_goal(self.start()) {
            (Marks::default(), Tally::EMPTY_PATH)
        } else {
            mark_and_tally(&mut chunks, watch)?
        };
        let (letters, steps) =
            (memory::with_capacity(tally.most_moves)?, memory::with_capacity(tally.most_moves)?);
        Ok(Solutions { chunks, marks, tally, letters, steps, has_begun: false })
    }
}

/// The iterator that [`Level::solutions`] returns.
pub struct Solutions<'a> {
    chunks: Chunks<'a>,
    marks: Marks,
    tally: Tally,
    letters: Vec<u8>,
    /// The moves of the current solution, each with the cost before it.
    steps: Vec<(Move, Cost)>,
    has_begun: bool,
}

impl Solutions<'_> {
    /// The number of optimal solutions, or `u64::MAX` for that many or more.
    pub fn total(&self) -> u64 {
        self.tally.count
    }

    /// The number of moves of the optimal solution that has the most.
    pub fn most_moves(&self) -> usize {
        self.tally.most_moves
    }

    /// Lends the next solution's ASCII letters, where [`Iterator::next`] allocates a copy.
    pub fn next_letters(&mut self) -> Result<Option<(&[u8], Cost)>> {
        let (mut next, mut cost) = (None, Cost::default());
        if self.has_begun || self.tally.count == 0 {
            while next.is_none() {
                let Some((step, before)) = self.steps.pop() else { return Ok(None) };
                self.letters.pop();
                next = self.marks.moves(step.from()).find(|other| other.direction() > step.direction());
                cost = before;
            }
        } else {
            self.has_begun = true;
            next = self.marks.moves(self.chunks.start()).next();
        }
        while let Some(step) = next {
            memory::push(&mut self.steps, (step, cost))?;
            memory::push(&mut self.letters, step.direction().letter())?;
            let landing = self.chunks.roll(step)?;
            cost = cost.and_roll(landing.length as usize);
            next = self.marks.moves(landing.to).next();
        }
        Ok(Some((&self.letters, cost)))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Path>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_letters().transpose().map(|next| next.and_then(|(letters, cost)| Path::new(letters, cost)))
    }
}

/// A set of paths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tally {
    pub count: u64,
    most_moves: usize,
}

impl Tally {
    const EMPTY_PATH: Self = Self { count: 1, most_moves: 0 };

    fn merged(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            most_moves: self.most_moves.max(other.most_moves),
        }
    }
}

/// Marks the moves of all optimal solutions, and tallies them. The start is not a goal.
pub(crate) fn mark_and_tally(chunks: &mut Chunks<'_>, watch: &mut Watch<'_>) -> Result<(Marks, Tally)> {
    let level = chunks.level;
    let goals =
        astar::search(chunks, optimal::first_measure(chunks, level.goal_area()), Task::SolveWithTies, watch)?;
    if goals.is_empty() {
        return Ok(Default::default());
    }
    let marks = Marks::leading_to(chunks, goals, level.always_turns(), watch)?;

    // In order of measure and place, all the paths to one rest come off the heap together.
    let mut heap = BinaryHeap::<Reverse<(u32, Place, Tally)>>::new();
    let mut total = Tally::default();
    let mut next = Some((0, chunks.start(), Tally::EMPTY_PATH));
    while let Some((measure, place, mut tally)) = next {
        while let Some(&Reverse((_, _, other))) =
            heap.peek().filter(|Reverse(top)| (top.0, top.1) == (measure, place))
        {
            tally = tally.merged(other);
            heap.pop();
        }
        if !marks.has_move(place) {
            total = total.merged(tally);
        }
        watch.spend(1)?;
        tally.most_moves += 1;
        heap.try_reserve(4)?;
        for step in marks.moves(place) {
            let landing = chunks.roll(step)?;
            let growth = level.rules().measure(Cost::default().and_roll(landing.length as usize));
            heap.push(Reverse((measure + growth, landing.to.along(false), tally)));
        }
        next = heap.pop().map(|Reverse(top)| top);
    }
    Ok((marks, total))
}
