//! What a designer asks of a level: where the ball can rest, and where it gets stuck.

use super::solve::Path;
use super::{AnySearch, solutions};
use crate::error::{Error, Result};
use crate::level::Level;
use crate::search::Reach;
use crate::watch::Watch;

/// What [`Level::analyze`] writes for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Mark {
    /// The ball never rests here short of winning.
    None = 0,
    /// The level can be won from each rest on this cell.
    Rest = 1,
    /// Each rest on this cell is a trap: the level cannot be won from there.
    Trap = 2,
    /// Some rests on this cell are traps and some are not, as the tiles that change decide.
    Mixed = 3,
}

/// The result of [`Level::analyze`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Analysis {
    /// The number of positions in which the ball can be between moves, short of winning. Traps count
    /// too. Where no tile changes, a position is just a cell.
    pub rests: usize,
    /// The number of rests from which the level cannot be won.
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
        if self.is_won_at_start()? {
            return Ok(Analysis { solutions: 1, ..Analysis::default() });
        }
        let mut search = AnySearch::pick(self, watch)?;
        let search = search.get();
        let Reach { rests, traps } = search.explore(marks.is_some(), watch)?;
        let mut analysis = Analysis { rests, traps, solutions: 0, into_trap: Some(Path::default()) };
        if traps < rests {
            let into_trap = if traps > 0 { search.best_path_into_trap(watch)? } else { None };
            analysis.into_trap = into_trap.map(|trail| Path::new(&trail.letters, trail.cost)).transpose()?;
            analysis.solutions = solutions::mark_and_tally(search, self.rules(), watch)?.count;
        }
        if let Some(marks) = marks {
            const _: () = assert!(Mark::Rest as u8 | Mark::Trap as u8 == Mark::Mixed as u8);
            let listed = search.for_each_rest(watch, &mut |cell, is_trap| {
                marks[self.layout().index(cell)] |= if is_trap { Mark::Trap } else { Mark::Rest } as u8;
            });
            listed.inspect_err(|_| marks.fill(Mark::None as u8))?;
        }
        Ok(analysis)
    }
}
