//! Solves a stack of boards.

use numpy::{PyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use rollmaze::{Cell, Encoding, Grid, Layout, Level};

use crate::errors::OrRaise;
use crate::grids::Flags;
use crate::objects::{self, Made};
use crate::threads::{self, IsCancelled, Threads};
use crate::{memory, shared};

/// About how many cells a thread takes at a time.
const BLOCK_CELLS: usize = 1 << 18;

/// The best paths of some levels.
#[derive(Clone, Default)]
pub struct Paths {
    /// The distance and the moves of each, or -1 and -1.
    costs: Vec<i32>,
    /// The letters of all, one path after the other.
    letters: Vec<u8>,
}

impl Paths {
    pub fn solve(&mut self, level: &Level<'_>) -> rollmaze::Result<()> {
        let cost = level.solve_with(|letters, cost| {
            memory::append(&mut self.letters, letters).map(|()| [cost.distance as i32, cost.moves as i32])
        })?;
        memory::append(&mut self.costs, &cost.transpose()?.unwrap_or([-1; 2]))
    }

    /// The costs and the letters of all, as two arrays.
    pub fn joined<'a>(py: Python<'_>, blocks: impl Iterator<Item = &'a Self> + Clone) -> Made<'_> {
        let costs = objects::joined(py, blocks.clone().map(|block| &block.costs[..]))?;
        objects::tuple(py, [costs, objects::joined(py, blocks.map(|block| &block.letters[..]))?])
    }
}

/// Cell number `index`, where `pairs` holds a row and a column of 64 bits for each.
fn cell(pairs: &[u8], index: usize) -> Cell {
    let (numbers, _) = pairs.as_chunks();
    let coordinate = |at: usize| i64::from_ne_bytes(numbers[at]).try_into().unwrap_or(usize::MAX);
    Cell::new(coordinate(2 * index), coordinate(2 * index + 1))
}

/// `grids` is a contiguous view of the package's own, and there is a start and a goal for each board.
#[pyfunction]
pub fn solve_batch<'py>(
    grids: &Bound<'py, PyArray3<u8>>,
    starts: &[u8],
    goals: &[u8],
    rules: Flags,
    is_maze: bool,
    threads: Threads,
) -> Made<'py> {
    let (py, count, Flags(rules)) = (grids.py(), grids.shape()[0], rules);
    let layout = Layout::new(grids.shape()[1], grids.shape()[2]).or_raise()?;
    let encoding = if is_maze { Encoding::Walls } else { Encoding::Tiles };
    let boards = shared::bytes(grids).expect("the stack is contiguous");
    let new_worker = || {
        let mut board = Vec::new();
        move |paths: &mut Paths, index: u64, is_cancelled: IsCancelled<'_>| {
            let index = index as usize;
            if board.is_empty() {
                board = memory::filled(layout.cells(), 0)?;
            }
            shared::copy(&boards[index * layout.cells()..][..layout.cells()], &mut board);
            let grid = Grid::new(&board, layout, encoding)?;
            let level = Level::new(grid, cell(starts, index), cell(goals, index), rules)?;
            paths.solve(&level.cancelled_by(is_cancelled))
        }
    };
    let block_len = BLOCK_CELLS.div_ceil(layout.cells().max(256));
    Paths::joined(py, threads::in_blocks(py, (0, count), block_len, threads, new_worker)?.iter())
}
