//! What a designer asks of a level: where the ball can rest, and where it gets stuck.

use crate::cpu::{SimdLevel, with_bit_instructions};
use crate::error::{Error, Result};
use crate::fast::chunks::astar::Task;
use crate::fast::chunks::map::Chunks;
use crate::fast::chunks::optimal::{self, Marks};
use crate::fast::chunks::place::{Move, Place, SIDE};
use crate::fast::line;
use crate::fast::plane::each_direction;
use crate::fast::straight::End;
use crate::level::Level;
use crate::memory;
use crate::questions::solutions;
use crate::questions::solve::Path;
use crate::watch::Watch;

/// What [`Level::analyze`] writes for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Mark {
    /// The ball never rests here, or it is a goal.
    None = 0,
    /// A rest from which a goal can be reached.
    Rest = 1,
    /// A rest from which no goal can be reached.
    Trap = 2,
}

/// The result of [`Level::analyze`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Analysis {
    /// The number of cells, goals apart, where the ball can be between moves. Traps count too.
    pub rests: usize,
    /// The number of rests from which no goal can be reached.
    pub traps: usize,
    /// The number of optimal solutions: 0 if the level is impossible, and `u64::MAX` for that many
    /// or more.
    pub solutions: u64,
    /// The best path into a trap, by the level's ranking. It is empty if the level is impossible.
    pub into_trap: Option<Path>,
}

impl Level<'_> {
    /// Counts rests, traps and optimal solutions, and finds a way into a trap. If there are
    /// `marks`, the first `rows * cols` of them receive a [`Mark`] for each cell.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// // From the middle, any move but `d` strands the ball in the corners.
    /// let grid = Grid::from_walls(&[0; 25], 5, 5)?;
    /// let analysis = Level::new(grid, (2, 2), (3, 2), Rules::default())?.analyze(None)?;
    /// assert_eq!((analysis.solutions, analysis.traps), (1, 6));
    /// assert_eq!(analysis.into_trap.unwrap().letters, "l");
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn analyze(&self, marks: Option<&mut [u8]>) -> Result<Analysis> {
        self.analyze_under(&mut self.watch(), marks)
    }

    pub(crate) fn analyze_under(&self, watch: &mut Watch<'_>, marks: Option<&mut [u8]>) -> Result<Analysis> {
        let cells = self.layout().cells();
        let mut marks = marks.map(|marks| marks.get_mut(..cells).ok_or(Error::BufferTooSmall)).transpose()?;
        if let Some(marks) = &mut marks {
            marks.fill(Mark::None as u8);
        }
        if self.is_goal(self.start()) {
            return Ok(Analysis { solutions: 1, ..Analysis::default() });
        }
        let chunks = &mut Chunks::new(SimdLevel::new(), self)?;
        let (rests, goals) = with_bit_instructions!(chunks.simd, explore(chunks, watch))?;
        let winning = Marks::leading_to(chunks, goals, false, watch)?;
        let mut analysis =
            Analysis { rests, traps: rests - winning.rests, solutions: 0, into_trap: Some(Path::default()) };
        // Kept for the end, so that an error leaves no marks.
        let mut reached = memory::with_capacity(if marks.is_some() { chunks.tracks.len() } else { 0 })?;
        reached.extend(chunks.tracks.iter().map(|track| track.closed).take(reached.capacity()));
        if winning.rests > 0 {
            analysis.into_trap =
                if analysis.traps > 0 { way_into_trap(chunks, &winning, watch)? } else { None };
            chunks.reopen();
            analysis.solutions = solutions::mark_and_tally(chunks, watch)?.1.count;
        }
        if let Some(marks) = marks {
            write_marks(chunks, &reached, &winning, marks, watch)
                .inspect_err(|_| marks.fill(Mark::None as u8))?;
        }
        Ok(analysis)
    }
}

/// Closes, in its row, every cell that the ball can stop on, and takes every move between them as
/// tight. Returns the number of rests, and the goals that it reached.
#[inline(always)]
fn explore(chunks: &mut Chunks<'_>, watch: &mut Watch<'_>) -> Result<(usize, Vec<Place>)> {
    let (start, mut stack, mut goals, mut rests) = (chunks.start(), Vec::new(), Vec::new(), 0);
    chunks[start].closed |= start.bit();
    memory::push(&mut stack, start)?;
    while let Some(from) = stack.pop() {
        watch.spend(1)?;
        match chunks.end_at(from) {
            End::Rest => rests += 1,
            end => {
                memory::push_if(&mut goals, end == End::Goal, from)?;
                continue;
            }
        }
        each_direction!(|direction| {
            let step = Move::toward(from, direction);
            let landing = chunks.roll(step)?;
            chunks[step.from()].mark_tight_if(landing.length != 0, step);
            let to = if direction.is_vertical() { landing.to.turned() } else { landing.to };
            memory::push_if(&mut stack, chunks[to].closed & to.bit() == 0, to)?;
            chunks[to].closed |= to.bit();
        });
    }
    Ok((rests, goals))
}

fn way_into_trap(chunks: &mut Chunks<'_>, winning: &Marks, watch: &mut Watch<'_>) -> Result<Option<Path>> {
    chunks.reopen();
    optimal::best_path(chunks, chunks.level.layout().area(), Task::Strand(winning), watch)?
        .map(|trail| Path::new(&trail.letters, trail.cost))
        .transpose()
}

/// `reached` holds what [`explore`] closed on each track.
fn write_marks(
    chunks: &Chunks<'_>,
    reached: &[u64],
    winning: &Marks,
    marks: &mut [u8],
    watch: &mut Watch<'_>,
) -> Result<()> {
    for (slot, rows) in reached.chunks(2 * SIDE).enumerate() {
        watch.spend(SIDE * SIDE / 4)?;
        for (row, &cells) in rows.iter().enumerate() {
            for place in line::indices(cells).map(|col| Place::new(slot, row, col)) {
                if chunks.end_at(place) == End::Rest {
                    let mark = if winning.has_move(place) { Mark::Rest } else { Mark::Trap };
                    marks[chunks.level.layout().index(chunks.cell(place))] = mark as u8;
                }
            }
        }
    }
    Ok(())
}
