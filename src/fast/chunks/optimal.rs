//! From the tight moves that [`super::astar`] leaves, to the best path.
//!
//! ```text
//!     +-> a -+                    Walk back from the goal while only one tight move arrives: all
//! S --+      +-> c --> d --> G    optimal paths end that way. From where paths join, here c, mark
//!     +-> b -+                    every tight move that leads there. Then walk forward from the
//!                                 start, always by the smallest marked move.
//! ```

use super::astar::{self, Measure, Task};
use super::map::Chunks;
use super::place::{Move, Place};
use crate::cpu::with_bit_instructions;
use crate::error::Result;
use crate::fast::line;
use crate::fast::plane::each_direction;
use crate::level::{Area, Cost};
use crate::memory;
use crate::watch::Watch;

/// A path as it is put together.
#[derive(Default)]
pub(crate) struct Trail {
    pub letters: Vec<u8>,
    pub cost: Cost,
}

impl Trail {
    #[inline(always)]
    fn push(&mut self, chunks: &Chunks<'_>, step: Move, to: Place) -> Result<()> {
        self.cost = self
            .cost
            .and_roll(chunks[to].coordinate(to).abs_diff(chunks[step.from()].coordinate(step.from())));
        memory::push(&mut self.letters, step.direction().letter())
    }
}

/// The first measure of the level's ranking, for targets in `area`.
pub(crate) fn first_measure(chunks: &Chunks<'_>, area: Area) -> Measure {
    if chunks.level.rules().fewest_moves { Measure::Moves } else { Measure::DistanceTo(area) }
}

/// The best path from the start, which is no target, to one of the targets in `area`.
pub(crate) fn best_path(
    chunks: &mut Chunks<'_>,
    area: Area,
    task: Task<'_>,
    watch: &mut Watch<'_>,
) -> Result<Option<Trail>> {
    let mut ends = astar::search(chunks, first_measure(chunks, area), task, watch)?;
    if ends.is_empty() {
        return Ok(None);
    }
    let (start, turns) = (chunks.start(), chunks.level.always_turns());
    let mut trail = Trail::default();
    if let [end] = &mut ends[..] {
        *end = with_bit_instructions!(chunks.simd, common_ending(chunks, *end, turns, &mut trail, watch))?;
    }
    let ending = trail.letters.len();
    if ends[0].along(false) != start {
        if chunks.level.rules().fewest_moves {
            ends = break_ties_by_distance(chunks, ends, area, watch)?;
        }
        let marks = Marks::leading_to(chunks, ends, turns, watch)?;
        let mut place = start;
        while let Some(step) = marks.moves(place).next() {
            watch.spend(1)?;
            place = chunks.roll(step)?.to;
            trail.push(chunks, step, place)?;
        }
    }
    // The ending came first, and backward.
    trail.letters[ending..].reverse();
    trail.letters.reverse();
    Ok(Some(trail))
}

/// Calls `visit` with each tight move that arrives at `place`: along its line if the ball always
/// `turns`, and else along both.
#[inline(always)]
fn for_each_arrival(
    chunks: &Chunks<'_>,
    place: Place,
    turns: bool,
    mut visit: impl FnMut(Move) -> Result<()>,
) -> Result<()> {
    chunks.for_each_tight_move_to(place, &mut visit)?;
    if turns { Ok(()) } else { chunks.for_each_tight_move_to(place.turned(), visit) }
}

/// Adds to `trail`, last first, the moves with which all optimal paths to `place` end. Returns the
/// rest from which they begin.
#[inline(always)]
fn common_ending(
    chunks: &Chunks<'_>,
    mut place: Place,
    turns: bool,
    trail: &mut Trail,
    watch: &mut Watch<'_>,
) -> Result<Place> {
    loop {
        watch.spend(1)?;
        let (mut count, mut last) = (0, Move::default());
        for_each_arrival(chunks, place, turns, |step| {
            (count, last) = (count + 1, step);
            Ok(())
        })?;
        if count != 1 {
            return Ok(place);
        }
        trail.push(chunks, last, if turns { place } else { place.along(last.from().is_vertical()) })?;
        place = last.from().turned();
    }
}

/// Searches again by distance, over the paths to `ends` that have the fewest moves.
fn break_ties_by_distance(
    chunks: &mut Chunks<'_>,
    ends: Vec<Place>,
    mut area: Area,
    watch: &mut Watch<'_>,
) -> Result<Vec<Place>> {
    if let [end] = ends[..] {
        area = Area::of(chunks.cell(end));
    }
    let marks = Marks::leading_to(chunks, ends, chunks.level.always_turns(), watch)?;
    chunks.reopen();
    astar::search(chunks, Measure::DistanceTo(area), Task::BreakTies(&marks), watch)
}

/// For each track, the tight moves that lead to a target: backward, then forward.
#[derive(Default)]
pub(crate) struct Marks {
    moves: Vec<[u64; 2]>,
    /// The number of rests that have a marked move.
    pub rests: usize,
}

impl Marks {
    /// `turns` says whether the search took it that the ball always turns.
    pub fn leading_to(
        chunks: &Chunks<'_>,
        ends: Vec<Place>,
        turns: bool,
        watch: &mut Watch<'_>,
    ) -> Result<Self> {
        let mut stack = ends;
        with_bit_instructions!(chunks.simd, {
            let mut marks = Self { moves: watch.filled(chunks.tracks.len(), [0; 2])?, rests: 0 };
            while let Some(place) = stack.pop() {
                watch.spend(1)?;
                for_each_arrival(
                    chunks,
                    place,
                    turns,
                    #[inline(always)]
                    |step| {
                        let is_new = !marks.has_move(step.from());
                        marks.moves[step.from().track()][usize::from(step.is_forward())] |= step.from().bit();
                        marks.rests += usize::from(is_new);
                        memory::push_if(&mut stack, is_new, step.from().turned())
                    },
                )?;
            }
            Ok(marks)
        })
    }

    #[inline(always)]
    pub fn contains(&self, step: Move) -> bool {
        self.moves
            .get(step.from().track())
            .is_some_and(|moves| moves[usize::from(step.is_forward())] & step.from().bit() != 0)
    }

    #[inline(always)]
    pub fn has_move(&self, place: Place) -> bool {
        let along = |place: Place| {
            self.moves.get(place.track()).is_some_and(|moves| (moves[0] | moves[1]) & place.bit() != 0)
        };
        along(place) | along(place.turned())
    }

    /// The marked moves from `place`, in alphabetical order.
    #[inline(always)]
    pub fn moves(&self, place: Place) -> impl Iterator<Item = Move> + use<> {
        let steps = each_direction!(|direction| Move::toward(place, direction));
        let marked = each_direction!(
            |direction| u64::from(self.contains(steps[direction as usize])) << direction as u8
        );
        line::indices(marked.iter().sum()).map(move |index| steps[index % 4])
    }
}
