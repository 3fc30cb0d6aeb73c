//! Slow and obvious answers to every question.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};

use crate::{Board, Cell, FEWEST_MOVES};

/// A path. The fields are in the order of the ranking.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    /// The distance, or the moves under `FEWEST_MOVES`.
    pub measure: u32,
    pub distance: u32,
    pub letters: String,
}

impl Path {
    fn then(&self, board: &Board, letter: char, length: u32) -> Self {
        let measure = self.measure + measure(board, length);
        Self { measure, distance: self.distance + length, letters: format!("{}{letter}", self.letters) }
    }
}

fn measure(board: &Board, length: u32) -> u32 {
    if board.rules & FEWEST_MOVES == 0 { length } else { 1 }
}

/// Dijkstra on whole paths.
pub fn dijkstra(board: &Board) -> Option<Path> {
    best_path_to(board, board.start, |cell| board.is_goal(cell))
}

pub fn best_path_to(board: &Board, from: Cell, is_target: impl Fn(Cell) -> bool) -> Option<Path> {
    let mut heap = BinaryHeap::from([Reverse((Path::default(), from))]);
    let mut done = HashSet::new();
    while let Some(Reverse((path, cell))) = heap.pop() {
        if is_target(cell) {
            return Some(path);
        }
        if done.insert(cell) {
            heap.extend(
                board
                    .moves(cell)
                    .map(|(letter, roll)| Reverse((path.then(board, letter, roll.length), roll.to))),
            );
        }
    }
    None
}

/// The first-in, first-out search that queues a cell again whenever its path improves.
pub fn fifo(board: &Board) -> Option<Path> {
    let mut best = HashMap::from([(board.start, Path::default())]);
    let mut queue = VecDeque::from([board.start]);
    while let Some(cell) = queue.pop_front() {
        for (letter, roll) in board.moves(cell) {
            let path = best[&cell].then(board, letter, roll.length);
            if best.get(&roll.to).is_none_or(|known| path < *known) {
                best.insert(roll.to, path);
                queue.push_back(roll.to);
            }
        }
    }
    best.into_iter().filter(|&(cell, _)| board.is_goal(cell)).map(|(_, path)| path).min()
}

/// The cells that the ball reaches from `from`, goals included.
pub fn reachable(board: &Board, from: Cell) -> BTreeSet<Cell> {
    let mut seen = BTreeSet::from([from]);
    let mut stack = vec![from];
    while let Some(cell) = stack.pop() {
        stack.extend(board.moves(cell).map(|(_, roll)| roll.to).filter(|&to| seen.insert(to)));
    }
    seen
}

pub fn rests(board: &Board) -> BTreeSet<Cell> {
    reachable(board, board.start).into_iter().filter(|&cell| !board.is_goal(cell)).collect()
}

/// Strikes out each rest that has a move to a cell that is no trap, until none is left to strike.
pub fn traps(board: &Board) -> BTreeSet<Cell> {
    let mut traps = rests(board);
    loop {
        let before = traps.len();
        for cell in traps.clone() {
            if board.moves(cell).any(|(_, roll)| !traps.contains(&roll.to)) {
                traps.remove(&cell);
            }
        }
        if traps.len() == before {
            return traps;
        }
    }
}

/// Counts the optimal solutions by carrying path counts forward in order of measure.
pub fn count_solutions(board: &Board) -> u64 {
    let Some(best) = dijkstra(board) else { return 0 };
    let mut open = BTreeMap::from([((0, board.start), 1_u64)]);
    let mut done = HashSet::new();
    let mut total = 0_u64;
    while let Some(((so_far, cell), count)) =
        open.pop_first().filter(|((so_far, _), _)| *so_far <= best.measure)
    {
        if board.is_goal(cell) {
            total = total.saturating_add(count);
        } else if done.insert(cell) {
            for (_, roll) in board.moves(cell) {
                let paths = open.entry((so_far + measure(board, roll.length), roll.to)).or_default();
                *paths = paths.saturating_add(count);
            }
        }
    }
    total
}

/// All optimal solutions in alphabetical order, by trying every path that is short enough.
pub fn brute_force_solutions(board: &Board) -> Vec<Path> {
    fn extend(board: &Board, cell: Cell, path: Path, limit: u32, found: &mut Vec<Path>) {
        if board.is_goal(cell) {
            return found.push(path);
        }
        for (letter, roll) in board.moves(cell) {
            if path.measure + measure(board, roll.length) <= limit {
                extend(board, roll.to, path.then(board, letter, roll.length), limit, found);
            }
        }
    }
    let mut found = Vec::new();
    if let Some(best) = dijkstra(board) {
        extend(board, board.start, Path::default(), best.measure, &mut found);
    }
    found
}
