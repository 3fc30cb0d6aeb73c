//! The Rust API against the plain references and the published answers.

mod cancelling;
mod generator;
mod layouts;
mod published;
mod questions;
mod traps;

use rollmaze::{Grid, Level, Path, Rules};
use rollmaze_test_support::{Board, reference};

fn level(board: &Board) -> Level<'_> {
    let grid = Grid::from_tiles(&board.tiles, board.rows, board.cols).unwrap();
    Level::new(grid, board.start, board.goal, Rules::from_bits(board.rules).unwrap()).unwrap()
}

/// A path's letters, distance and moves, whoever found it.
#[derive(Debug, PartialEq)]
struct Found(String, u32, usize);

impl From<Path> for Found {
    fn from(path: Path) -> Self {
        Self(path.letters, path.cost.distance, path.cost.moves as usize)
    }
}

impl From<reference::Path> for Found {
    fn from(path: reference::Path) -> Self {
        Self(path.letters.clone(), path.distance, path.letters.len())
    }
}

fn solve(board: &Board) -> Option<Found> {
    level(board).solve().unwrap().map(Found::from)
}

#[track_caller]
fn assert_solves_as_the_reference(board: &Board) {
    assert_eq!(solve(board), reference::dijkstra(board).map(Found::from), "{board:?}");
}
