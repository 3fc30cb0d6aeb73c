//! Counts and lists the optimal solutions.
//!
//! Both work on the moves that the search marks as optimal. Every marked move leads on to a goal,
//! so listing never runs into a dead end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::AnySearch;
use super::solve::Path;
use crate::error::Result;
use crate::level::{Cost, Directions, Level, Rules};
use crate::memory;
use crate::search::{Node, Search};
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
        let mut search = AnySearch::pick(self, watch)?;
        let (tally, first) = match self.is_won_at_start()? {
            true => (Tally::EMPTY_PATH, None),
            false => (mark_and_tally(search.get(), self.rules(), watch)?, Some(search.get().start())),
        };
        watch.take_memory(tally.most_moves * (1 + size_of::<Fork>()))?;
        let (letters, forks) =
            (memory::with_capacity(tally.most_moves)?, memory::with_capacity(tally.most_moves)?);
        Ok(Solutions { level: self, search, tally, first, letters, forks, has_begun: false })
    }
}

/// The iterator that [`Level::solutions`] returns.
pub struct Solutions<'a> {
    level: &'a Level<'a>,
    search: AnySearch<'a>,
    tally: Tally,
    /// The start, unless the level is won there.
    first: Option<Node>,
    letters: Vec<u8>,
    /// The rests of the current solution.
    forks: Vec<Fork>,
    has_begun: bool,
}

/// A rest, the distance to it, and the optimal moves from it that are still to be listed.
#[derive(Clone, Copy)]
struct Fork {
    node: Node,
    distance: u32,
    untried: Directions,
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
        let (search, watch) = (self.search.get(), &mut self.level.watch());
        let mut fork = if std::mem::replace(&mut self.has_begun, true) || self.tally.count == 0 {
            loop {
                let Some(fork) = self.forks.pop() else { return Ok(None) };
                self.letters.pop();
                if !fork.untried.is_empty() {
                    break fork;
                }
            }
        } else {
            let Some(node) = self.first else { return Ok(Some((&[], Cost::default()))) };
            Fork { node, distance: 0, untried: search.marked_moves(node) }
        };
        let mut cost = Cost { distance: fork.distance, moves: self.letters.len() as u32 };
        while let Some(direction) = fork.untried.next() {
            watch.spend(1)?;
            memory::push(&mut self.forks, fork)?;
            memory::push(&mut self.letters, direction.letter())?;
            let edge = search.follow(fork.node, direction, watch)?;
            cost = cost.checked_and_roll(edge.length)?;
            fork = Fork { node: edge.to, distance: cost.distance, untried: search.marked_moves(edge.to) };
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
pub(super) struct Tally {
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

/// Marks the moves of all optimal solutions, and tallies them. The level is not won at its start.
pub(super) fn mark_and_tally(search: &mut dyn Search, rules: Rules, watch: &mut Watch<'_>) -> Result<Tally> {
    let mut total = Tally::default();
    if !search.mark_optimal_moves(watch)? {
        return Ok(total);
    }
    // In order of measure and node, all the paths to one rest come off the heap together.
    let mut heap = BinaryHeap::<Reverse<(u32, Node, Tally)>>::new();
    let mut next = Some((0, search.start(), Tally::EMPTY_PATH));
    while let Some((measure, node, mut tally)) = next {
        watch.spend(1)?;
        while let Some(&Reverse((_, _, other))) =
            heap.peek().filter(|Reverse(top)| (top.0, top.1) == (measure, node))
        {
            tally = tally.merged(other);
            heap.pop();
        }
        let onward = search.marked_moves(node);
        if onward.is_empty() {
            total = total.merged(tally);
        }
        tally.most_moves += 1;
        for direction in onward {
            let edge = search.follow(node, direction, watch)?;
            let growth = rules.measure(Cost::default().and_roll(edge.length as usize));
            watch.push_on_heap(&mut heap, Reverse((measure + growth, edge.to, tally)))?;
        }
        next = heap.pop().map(|Reverse(top)| top);
    }
    Ok(total)
}
