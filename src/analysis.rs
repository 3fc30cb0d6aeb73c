//! What a designer asks of a level: where the ball can rest, and where it gets stuck.

use fearless_simd::dispatch;

use crate::error::{Error, Result};
use crate::level::{Area, Cell, Direction, Level};
use crate::memory;
use crate::roll::line;
use crate::search::astar::Task;
use crate::search::chunks::{Chunk, Chunks, Move, Place};
use crate::search::{SimdLevel, optimal};
use crate::solutions;
use crate::solve::Path;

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
        let cells = self.layout().cells();
        let mut marks = marks.map(|marks| marks.get_mut(..cells).ok_or(Error::BufferTooSmall)).transpose()?;
        if let Some(marks) = &mut marks {
            marks.fill(Mark::None as u8);
        }
        if self.is_goal(self.start()) {
            return Ok(Analysis { solutions: 1, ..Analysis::default() });
        }
        let mut chunks = Chunks::new(SimdLevel::new(), self)?;
        let analysis = analyze(&mut chunks, marks.as_deref_mut());
        if let (Err(_), Some(marks)) = (&analysis, marks) {
            marks.fill(Mark::None as u8);
        }
        analysis
    }
}

fn analyze(chunks: &mut Chunks<'_>, marks: Option<&mut [u8]>) -> Result<Analysis> {
    let solutions = solutions::mark_and_tally(chunks)?.count;
    chunks.iter_mut().for_each(Chunk::reopen);
    let goals = dispatch!(chunks.simd, _ => explore(chunks))?;
    optimal::mark(chunks, goals)?;
    let (rests, traps) = survey(chunks, marks);
    let into_trap = match (solutions, traps) {
        (0, _) => Some(Path::default()),
        (_, 0) => None,
        _ => way_into_trap(chunks)?,
    };
    Ok(Analysis { rests, traps, solutions, into_trap })
}

/// Closes every cell that the ball can rest on, and takes every move between them as tight.
/// Returns the goals that it reached.
#[inline(always)]
fn explore(chunks: &mut Chunks<'_>) -> Result<Vec<Place>> {
    let (mut stack, mut goals) = (Vec::new(), Vec::new());
    let start = chunks.place(chunks.level.start())?;
    let (row, bit) = chunks.row(start);
    row.closed |= bit;
    memory::push(&mut stack, start)?;
    while let Some(from) = stack.pop() {
        for direction in Direction::ALL {
            let step = Move::toward(from, direction);
            let landing = chunks.roll(step)?;
            chunks[from].tight.insert_if(landing.length != 0, step);
            let (row, bit) = chunks.row(landing.to);
            if row.closed & bit == 0 {
                row.closed |= bit;
                memory::push(if row.targets & bit == 0 { &mut stack } else { &mut goals }, landing.to)?;
            }
        }
    }
    Ok(goals)
}

/// Counts the rests and the traps, and marks them.
fn survey(chunks: &mut Chunks<'_>, mut marks: Option<&mut [u8]>) -> (usize, usize) {
    let layout = chunks.level.layout();
    let (mut rest_count, mut trap_count) = (0, 0);
    for chunk in chunks.iter_mut() {
        let corner = chunk.corner();
        for index in 0..chunk.rows.len().min(layout.rows() - corner.row) {
            let rests = rests_in(chunk, index);
            let traps = rests & !chunk.winning[index];
            rest_count += rests.count_ones() as usize;
            trap_count += traps.count_ones() as usize;
            if let Some(marks) = &mut marks {
                for col in line::indices(rests) {
                    let mark = if traps >> col & 1 == 0 { Mark::Rest } else { Mark::Trap };
                    marks[layout.index(Cell::new(corner.row + index, corner.col + col))] = mark as u8;
                }
            }
        }
    }
    (rest_count, trap_count)
}

/// Searches with the traps as targets, and the goals barred because they end play.
fn way_into_trap(chunks: &mut Chunks<'_>) -> Result<Option<Path>> {
    for chunk in chunks.iter_mut() {
        for index in 0..chunk.rows.len() {
            let traps = rests_in(chunk, index) & !chunk.winning[index];
            chunk.barred[index] |= std::mem::replace(&mut chunk.rows[index].targets, traps);
        }
        chunk.reopen();
    }
    let layout = chunks.level.layout();
    let anywhere = Area::of(Cell::default()).including(Cell::new(layout.rows() - 1, layout.cols() - 1));
    optimal::best_path(chunks, anywhere, Task::Reach)?
        .map(|path| Path::new(&path.letters, path.cost))
        .transpose()
}

/// The rests in one row of an explored chunk.
fn rests_in(chunk: &Chunk, index: usize) -> u64 {
    chunk.rows[index].closed & !chunk.rows[index].targets & !chunk.barred[index]
}
