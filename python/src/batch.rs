//! Solves a stack of boards.

use std::num::NonZero;
use std::ops::Range;

use numpy::{PyArray1, PyReadonlyArray2, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use rollmaze::{Cell, Encoding, Grid, Layout, Level};

use crate::errors::{OrRaise, exception};
use crate::grids::Flags;
use crate::work;

/// About how many cells a thread takes at a time.
const BLOCK_CELLS: usize = 1 << 18;

/// The best paths of some levels.
#[derive(Default)]
pub struct Paths {
    /// The distance and the moves of each, or -1 and -1.
    costs: Vec<i32>,
    /// The letters of all, one path after the other.
    letters: Vec<u8>,
}

pub type PathArrays<'py> = (Bound<'py, PyArray1<i32>>, Bound<'py, PyArray1<u8>>);

impl Paths {
    pub fn solve(&mut self, level: &Level<'_>) -> rollmaze::Result<()> {
        let cost = level.solve_with(|letters, cost| {
            self.letters.extend_from_slice(letters);
            [cost.distance as i32, cost.moves as i32]
        })?;
        self.costs.extend(cost.unwrap_or([-1; 2]));
        Ok(())
    }

    pub fn joined<'a, 'py>(py: Python<'py>, blocks: impl Iterator<Item = &'a Self>) -> PathArrays<'py> {
        let (costs, letters): (Vec<_>, Vec<_>) =
            blocks.map(|block| (&block.costs[..], &block.letters[..])).unzip();
        (PyArray1::from_vec(py, costs.concat()), PyArray1::from_vec(py, letters.concat()))
    }
}

/// The arrays are contiguous, and have a board, a start and a goal for each level.
#[pyfunction]
pub fn solve_batch<'py>(
    grids: PyReadonlyArray3<'py, u8>,
    starts: PyReadonlyArray2<'py, i64>,
    goals: PyReadonlyArray2<'py, i64>,
    rules: Flags,
    is_maze: bool,
    threads: Option<NonZero<usize>>,
) -> PyResult<PathArrays<'py>> {
    let (py, count, rules) = (grids.py(), grids.shape()[0], rules.0);
    let layout = Layout::new(grids.shape()[1], grids.shape()[2]).or_raise()?;
    let encoding = if is_maze { Encoding::Walls } else { Encoding::Tiles };
    let (bytes, starts, goals) = (grids.as_slice()?, starts.as_slice()?, goals.as_slice()?);
    let solve = |index: usize, paths: &mut Paths| {
        let coordinate = |value: i64| value.try_into().unwrap_or(usize::MAX);
        let cell = |pairs: &[i64]| Cell::new(coordinate(pairs[2 * index]), coordinate(pairs[2 * index + 1]));
        let grid = Grid::new(&bytes[index * layout.cells()..][..layout.cells()], layout, encoding)?;
        paths.solve(&Level::new(grid, cell(starts), cell(goals), rules)?)
    };
    let block = BLOCK_CELLS.div_ceil(layout.cells().max(256));
    let blocks = work::in_blocks(py, (count, block), threads, |mut indices: Range<usize>, _| {
        let mut paths = Paths::default();
        indices.try_for_each(|index| {
            solve(index, &mut paths).map_err(|error| exception(error, &format!("level {index}: ")))
        })?;
        Ok(paths)
    })?;
    Ok(Paths::joined(py, blocks.iter()))
}
