//! A level and its questions.

use pyo3::prelude::*;
use rollmaze::{Cell, Hints, Level, LevelBuf, Path, Stop};

use crate::errors::OrRaise;
use crate::grids::{Flags, GridCopy, Pair};
use crate::interrupt::{self, Watch};
use crate::memory;
use crate::objects::{self, Made, int, none, string, tuple};

/// A valid level, with its own copy of the tiles.
#[pyclass(frozen, eq, hash, module = "rollmaze._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(LevelBuf);

impl From<LevelBuf> for Board {
    fn from(level: LevelBuf) -> Self {
        Self(level)
    }
}

impl Board {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl FnMut(&Level<'_>) -> rollmaze::Result<T> + Send,
    ) -> PyResult<T> {
        interrupt::ask(py, self.0.as_level().or_raise()?, question)
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(grid: &Bound<'_, PyAny>, start: Pair, goal: Pair, rules: Flags, is_maze: bool) -> PyResult<Self> {
        let GridCopy { bytes: mut tiles, layout } = GridCopy::new(grid, is_maze)?;
        if is_maze {
            tiles.iter_mut().for_each(|tile| *tile = u8::from(*tile != 0));
        }
        let Flags(rules) = rules;
        let level = LevelBuf {
            tiles,
            rows: layout.rows(),
            cols: layout.cols(),
            start: start.0,
            goal: goal.0,
            rules,
            ..LevelBuf::default()
        };
        level.as_level().or_raise()?;
        Ok(level.into())
    }

    /// The shape, the start, the goal and the rules.
    fn fields<'py>(&self, py: Python<'py>) -> Made<'py> {
        let LevelBuf { rows, cols, start, goal, rules, .. } = self.0;
        tuple(py, [pair(py, rows, cols)?, cell(py, start)?, cell(py, goal)?, int(py, rules.bits())?])
    }

    fn tiles<'py>(&self, py: Python<'py>) -> Made<'py> {
        objects::bytes(py, &self.0.tiles)
    }

    fn solve<'py>(&self, py: Python<'py>) -> Made<'py> {
        self.ask(py, |level| level.solve())?.map_or_else(|| none(py), |best| path(py, &best))
    }

    /// The outcome, its index, and the cell and the distance after each move.
    fn replay<'py>(&self, py: Python<'py>, moves: &str) -> Made<'py> {
        let (replay, stops) = self.ask(py, |level| {
            let mut stops = Vec::new();
            stops.try_reserve_exact(moves.len())?;
            Ok((level.replay(moves.as_bytes(), |stop| stops.push(stop))?, stops))
        })?;
        let stop = |stop: Stop| tuple(py, [cell(py, stop.cell)?, int(py, stop.cost.distance)?]);
        let stops = objects::list(py, stops.into_iter().map(stop))?;
        tuple(py, [string(py, replay.outcome.name())?, int(py, replay.index)?, stops])
    }

    /// The letters as code points, and pairs of distance and moves with -1 for no path.
    fn hints<'py>(&self, py: Python<'py>) -> Made<'py> {
        let Hints { letters, costs } = self.ask(py, |level| level.hints())?;
        let costs = objects::mapped(py, costs, |cost| [cost.distance as i32, cost.moves as i32])?;
        tuple(py, [objects::mapped(py, letters, |letter| [u32::from(letter)])?, costs])
    }

    /// The solutions, the rests, the traps, the way into one, and the marks.
    fn analyze<'py>(&self, py: Python<'py>) -> Made<'py> {
        let mut marks = memory::filled(self.0.tiles.len(), 0).or_raise()?;
        let found = self.ask(py, |level| level.analyze(Some(&mut marks)))?;
        let into_trap = found.into_trap.map_or_else(|| none(py), |path| string(py, path.letters))?;
        let marks = objects::mapped(py, marks, |mark| [mark])?;
        tuple(py, [int(py, found.solutions)?, int(py, found.rests)?, int(py, found.traps)?, into_trap, marks])
    }

    fn solutions<'py>(&self, py: Python<'py>, limit: usize) -> Made<'py> {
        let watch = Watch::default();
        let look = || watch.look();
        let level = self.0.as_level().or_raise()?.cancelled_by(&look);
        let listed = py.detach(|| level.solutions()).or_raise().and_then(|solutions| {
            objects::list(py, solutions.take(limit).map(|found| path(py, &found.or_raise()?)))
        });
        watch.check(py).and(listed)
    }

    fn text<'py>(&self, py: Python<'py>) -> Made<'py> {
        string(py, self.ask(py, rollmaze_formats::text)?)
    }

    fn svg<'py>(&self, py: Python<'py>, route: &str) -> Made<'py> {
        string(py, self.ask(py, |level| rollmaze_formats::svg(level, route))?)
    }
}

fn pair(py: Python<'_>, first: usize, second: usize) -> Made<'_> {
    tuple(py, [int(py, first)?, int(py, second)?])
}

fn cell(py: Python<'_>, cell: Cell) -> Made<'_> {
    pair(py, cell.row, cell.col)
}

/// The letters and the distance.
fn path<'py>(py: Python<'py>, path: &Path) -> Made<'py> {
    tuple(py, [string(py, &path.letters)?, int(py, path.cost.distance)?])
}
