//! From the tight moves that [`super::astar`] leaves, to the best path.
//!
//! ```text
//!     +-> a -+                    Walk back from the goal while only one tight move arrives: all
//! S --+      +-> c --> d --> G    optimal paths end that way. From where paths join, here c, mark
//!     +-> b -+                    every tight move that leads there. Then walk forward from the
//!                                 start, always by the smallest marked move.
//! ```

use fearless_simd::dispatch;

use super::astar::{self, Measure, Task};
use super::chunks::{Chunk, Chunks, Move, MoveSet, Place};
use crate::error::Result;
use crate::level::{Area, Cost, Direction};
use crate::memory;
use crate::roll::line;

/// A path as it is put together.
#[derive(Default)]
pub(crate) struct Trail {
    pub letters: Vec<u8>,
    pub cost: Cost,
}

impl Trail {
    #[inline(always)]
    fn push(&mut self, step: Move, length: usize) -> Result<()> {
        self.cost = self.cost.and_roll(length);
        memory::push(&mut self.letters, step.direction().letter())
    }
}

/// The first measure of the level's ranking, for targets in `area`.
pub(crate) fn first_measure(chunks: &Chunks<'_>, area: Area) -> Measure {
    if chunks.level.rules().fewest_moves { Measure::Moves } else { Measure::DistanceTo(area) }
}

/// The best path from the start, which is no target, to one of the targets in `area`.
pub(crate) fn best_path(chunks: &mut Chunks<'_>, area: Area, task: Task) -> Result<Option<Trail>> {
    let mut targets = astar::search(chunks, first_measure(chunks, area), task)?;
    if targets.is_empty() {
        return Ok(None);
    }
    let start = chunks.place(chunks.level.start())?;
    let mut path = Trail::default();
    if let [target] = &mut targets[..] {
        *target = dispatch!(chunks.simd, _ => common_ending(chunks, *target, &mut path))?;
    }
    let ending = path.letters.len();
    if targets != [start] {
        if chunks.level.rules().fewest_moves {
            targets = break_ties_by_distance(chunks, targets, area)?;
        }
        mark(chunks, targets)?;
        let mut place = start;
        while let Some(step) = moves(chunks, place).next() {
            let landing = chunks.roll(step)?;
            path.push(step, landing.length)?;
            place = landing.to;
        }
    }
    // The ending came first, and backward.
    path.letters[ending..].reverse();
    path.letters.reverse();
    Ok(Some(path))
}

/// Adds to `path`, last first, the moves with which all optimal paths to `place` end. Returns the
/// rest from which they begin, as part of its row.
#[inline(always)]
fn common_ending(chunks: &mut Chunks<'_>, mut place: Place, path: &mut Trail) -> Result<Place> {
    loop {
        let (mut count, mut last) = (0, (Move::default(), 0));
        chunks.for_each_tight_move_to(
            place,
            #[inline(always)]
            |_, step, length| {
                (count, last) = (count + 1, (step, length));
                Ok(())
            },
        )?;
        if count != 1 {
            return Ok(place.along(false));
        }
        path.push(last.0, last.1)?;
        place = last.0.from();
    }
}

/// Searches again by distance, over the paths to `ends` that have the fewest moves.
fn break_ties_by_distance(chunks: &mut Chunks<'_>, ends: Vec<Place>, mut area: Area) -> Result<Vec<Place>> {
    if let [end] = ends[..] {
        let (row, bit) = chunks.row(end);
        row.targets |= bit;
        area = Area::of(chunks.cell(end));
    }
    mark(chunks, ends)?;
    chunks.iter_mut().for_each(Chunk::reopen);
    astar::search(chunks, Measure::DistanceTo(area), Task::BreakTies)
}

/// Marks as optimal the tight moves that lead to one of `ends`, and their rests as winning.
pub(crate) fn mark(chunks: &mut Chunks<'_>, ends: Vec<Place>) -> Result<()> {
    for chunk in chunks.iter_mut() {
        (chunk.optimal, chunk.winning) = (MoveSet::EMPTY, [0; _]);
    }
    let mut stack = ends;
    dispatch!(chunks.simd, _ => {
        while let Some(place) = stack.pop() {
            chunks.for_each_tight_move_to(place, #[inline(always)] |chunks, step, _| {
                chunks[step.from()].optimal.insert_if(true, step);
                if chunks.mark_winning(step.from()) { memory::push(&mut stack, step.from()) } else { Ok(()) }
            })?;
        }
        Ok(())
    })
}

/// The marked moves from `place`, in alphabetical order.
#[inline(always)]
pub(crate) fn moves(chunks: &Chunks<'_>, place: Place) -> impl Iterator<Item = Move> + use<> {
    let step = move |index: usize| Move::toward(place, Direction::ALL[index % 4]);
    let marked = (0..4)
        .fold(0, |marked, index| marked | u64::from(chunks[place].optimal.contains(step(index))) << index);
    line::indices(marked).map(step)
}
