//! Drop-ins for LeetCode's three maze problems.

use pyo3::prelude::*;
use rollmaze::{Encoding, Grid, Level, Rules};

use crate::errors::OrRaise;
use crate::grids::{GridCopy, Pair, Values};
use crate::interrupt;
use crate::objects::{self, Made};

/// Return whether the ball can stop at `destination`: LeetCode 490, The Maze.
///
/// `maze` is nested lists or a 2-D array in which 0 is open and any other value is a wall. `start`
/// and `destination` are (row, col).
#[pyfunction]
pub fn has_path(maze: &Bound<'_, PyAny>, start: Pair, destination: Pair) -> PyResult<bool> {
    Ok(distance_to_stop(maze, start, destination)?.is_some())
}

/// Return the least distance for the ball to stop at `destination`, or -1: LeetCode 505, The Maze II.
///
/// `maze` is nested lists or a 2-D array in which 0 is open and any other value is a wall. `start`
/// and `destination` are (row, col).
#[pyfunction]
pub fn shortest_distance<'py>(maze: &Bound<'py, PyAny>, start: Pair, destination: Pair) -> Made<'py> {
    objects::int(maze.py(), distance_to_stop(maze, start, destination)?.map_or(-1, i64::from))
}

/// Return the best path from `ball` to `hole`, or "impossible": LeetCode 499, The Maze III.
///
/// `maze` is nested lists or a 2-D array in which 0 is open and any other value is a wall. `ball`
/// and `hole` are (row, col).
#[pyfunction]
pub fn find_shortest_way<'py>(maze: &Bound<'py, PyAny>, ball: Pair, hole: Pair) -> Made<'py> {
    let best = ask(maze, ball, hole, Rules::default(), |level| level.solve())?;
    objects::string(maze.py(), best.as_ref().map_or("impossible", |best| &best.letters))
}

fn distance_to_stop(maze: &Bound<'_, PyAny>, start: Pair, destination: Pair) -> PyResult<Option<u32>> {
    let rules = Rules { stop_on_goal: true, ..Rules::default() };
    ask(maze, start, destination, rules, |level| level.solve_with(|_, cost| cost.distance))
}

fn ask<T: Send>(
    maze: &Bound<'_, PyAny>,
    Pair(start): Pair,
    Pair(goal): Pair,
    rules: Rules,
    question: impl Fn(&Level<'_>) -> rollmaze::Result<T> + Send,
) -> PyResult<T> {
    let copy = GridCopy::new(maze, Values::Maze)?;
    let grid = Grid::new(&copy.bytes, copy.layout, Encoding::Walls).or_raise()?;
    interrupt::ask(maze.py(), Level::new(grid, start, goal, rules).or_raise()?, question)
}
