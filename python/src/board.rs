//! A level and its questions.

use std::sync::Arc;

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyString;
use rollmaze::{Cell, Level, LevelBuf, Rules};

use crate::errors::OrRaise;
use crate::grids::{Bytes, Flags, Pair};
use crate::work;

type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Tuple = (usize, usize);
/// The outcome, its index, and the cell and the distance after each move.
type Replay = (&'static str, usize, Vec<(Tuple, u32)>);
/// The solutions, the rests, the traps, the way into one, and the marks.
type Analysis<'py> = (u64, usize, usize, Option<String>, Array<'py, u8>);

fn tuple(cell: Cell) -> Tuple {
    (cell.row, cell.col)
}

/// Return the best path from `ball` to `hole`, or "impossible": LeetCode 499, The Maze III.
///
/// `maze` is nested lists or a 2-D array in which 0 is open and any other value is a wall. `ball`
/// and `hole` are (row, col).
#[pyfunction]
pub fn find_shortest_way<'py>(
    maze: &Bound<'py, PyAny>,
    ball: Pair,
    hole: Pair,
) -> PyResult<Bound<'py, PyString>> {
    let (py, bytes) = (maze.py(), Bytes::new(maze, true)?);
    let level = Level::new(bytes.walls()?, ball.0, hole.0, Rules::default()).or_raise()?;
    let path = level.solve_with(|letters, _| PyString::from_bytes(py, letters)).or_raise()?;
    path.unwrap_or_else(|| Ok(pyo3::intern!(py, "impossible").clone()))
}

/// A valid level, with its own copy of the tiles.
#[pyclass(frozen, eq, hash, module = "rollmaze._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(Arc<LevelBuf>);

impl From<LevelBuf> for Board {
    fn from(level: LevelBuf) -> Self {
        Self(Arc::new(level))
    }
}

impl Board {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&Level<'_>) -> rollmaze::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let level = self.0.clone();
        work::on_level(py, level.tiles.len(), move || question(&level.as_level()?))?.or_raise()
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(grid: &Bound<'_, PyAny>, start: Pair, goal: Pair, rules: Flags, is_maze: bool) -> PyResult<Self> {
        let bytes = Bytes::new(grid, is_maze)?;
        let (bytes, layout) = bytes.parts()?;
        let tiles = if is_maze { bytes.iter().map(|&byte| byte.min(1)).collect() } else { bytes.to_vec() };
        let Flags(rules) = rules;
        let level =
            LevelBuf { tiles, rows: layout.rows(), cols: layout.cols(), start: start.0, goal: goal.0, rules };
        level.as_level().or_raise()?;
        Ok(level.into())
    }

    /// The shape, the start, the goal and the rules.
    fn fields(&self) -> (Tuple, Tuple, Tuple, u32) {
        ((self.0.rows, self.0.cols), tuple(self.0.start), tuple(self.0.goal), self.0.rules.bits())
    }

    fn tiles(&self) -> &[u8] {
        &self.0.tiles
    }

    fn solve(&self, py: Python<'_>) -> PyResult<Option<(String, u32)>> {
        self.ask(py, |level| Ok(level.solve()?.map(|best| (best.letters, best.cost.distance))))
    }

    fn replay(&self, py: Python<'_>, moves: String) -> PyResult<Replay> {
        self.ask(py, move |level| {
            let mut stops = Vec::new();
            let replay =
                level.replay(moves.as_bytes(), |stop| stops.push((tuple(stop.cell), stop.cost.distance)))?;
            Ok((replay.outcome.name(), replay.index, stops))
        })
    }

    /// The letters as code points, and pairs of distance and moves with -1 for no path.
    fn hints<'py>(&self, py: Python<'py>) -> PyResult<(Array<'py, u32>, Array<'py, i32>)> {
        let (letters, costs) = self.ask(py, |level| {
            let hints = level.hints()?;
            let costs: Vec<_> =
                hints.costs.into_iter().map(|cost| [cost.distance as i32, cost.moves as i32]).collect();
            Ok((hints.letters.into_iter().map(u32::from).collect(), costs.into_flattened()))
        })?;
        Ok((PyArray1::from_vec(py, letters), PyArray1::from_vec(py, costs)))
    }

    fn analyze<'py>(&self, py: Python<'py>) -> PyResult<Analysis<'py>> {
        let (found, marks) = self.ask(py, |level| {
            let mut marks = vec![0; level.layout().cells()];
            Ok((level.analyze(Some(&mut marks))?, marks))
        })?;
        Ok((
            found.solutions,
            found.rests,
            found.traps,
            found.into_trap.map(|path| path.letters),
            PyArray1::from_vec(py, marks),
        ))
    }

    fn solutions(&self, py: Python<'_>, limit: usize) -> PyResult<Vec<(String, u32)>> {
        let level = self.0.as_level().or_raise()?;
        let paths = py.detach(|| level.solutions()).or_raise()?.take(limit);
        paths
            .map(|path| {
                py.check_signals().and(path.map(|path| (path.letters, path.cost.distance)).or_raise())
            })
            .collect()
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, rollmaze_formats::text)
    }

    fn svg(&self, py: Python<'_>, route: String) -> PyResult<String> {
        self.ask(py, move |level| rollmaze_formats::svg(level, &route))
    }
}
