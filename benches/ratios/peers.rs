//! What a capable programmer would write without rollmaze.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathfinding::prelude::{astar, astar_bag, bfs, bfs_reach, dijkstra_all, dijkstra_reach};
use rollmaze_test_support::{Cell, FLOOR, GOAL, LETTERS, PIT, WALL};
use rustc_hash::FxHashMap;

use crate::workloads::Case;

/// Small, so that it is quick to hash.
type Point = (u16, u16);

const WAYS: [(i16, i16); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];

/// A level for the peers. `TILED` is false for ice and walls, so that they do no needless work.
#[derive(Clone, Copy)]
pub struct Maze<'a, const TILED: bool> {
    tiles: &'a [u8],
    rows: u16,
    cols: u16,
    start: Point,
    goal: Point,
    stop_on_goal: bool,
}

impl<'a, const TILED: bool> Maze<'a, TILED> {
    pub fn new(case: &'a Case, stop_on_goal: bool) -> Self {
        let point = |(row, col): Cell| (row as u16, col as u16);
        let (rows, cols) = point((case.board.rows, case.board.cols));
        Self {
            tiles: &case.board.tiles,
            rows,
            cols,
            start: point(case.start),
            goal: point(case.goal),
            stop_on_goal,
        }
    }

    fn index(self, (row, col): Point) -> usize {
        usize::from(row) * usize::from(self.cols) + usize::from(col)
    }

    fn is_goal(self, at: Point) -> bool {
        at == self.goal || TILED && self.tiles[self.index(at)] & 0x0f == GOAL
    }

    /// The cell that the ball enters next, if it can.
    #[inline(always)]
    fn next(self, at: Point, way: usize) -> Option<Point> {
        let next = (at.0.wrapping_add_signed(WAYS[way].0), at.1.wrapping_add_signed(WAYS[way].1));
        let is_open = next.0 < self.rows
            && next.1 < self.cols
            && match TILED {
                true => {
                    self.tiles[self.index(at)] & (0x10 << way) == 0
                        && self.tiles[self.index(next)] & 0x0f != WALL
                }
                false => self.tiles[self.index(next)] == 0,
            };
        is_open.then_some(next)
    }

    #[inline(always)]
    fn halts(self, at: Point) -> bool {
        !self.stop_on_goal && self.is_goal(at)
            || TILED && matches!(self.tiles[self.index(at)] & 0x0f, FLOOR | PIT)
    }

    #[inline(always)]
    fn roll(self, mut at: Point, way: usize) -> Option<(Point, u32)> {
        let mut length = 0;
        while let Some(next) = self.next(at, way) {
            (at, length) = (next, length + 1);
            if self.halts(at) {
                break;
            }
        }
        (length > 0 && !(TILED && self.tiles[self.index(at)] & 0x0f == PIT)).then_some((at, length))
    }

    #[inline(always)]
    fn rolls(self, from: Point) -> impl Iterator<Item = (Point, u32)> {
        [self.roll(from, 0), self.roll(from, 1), self.roll(from, 2), self.roll(from, 3)].into_iter().flatten()
    }

    /// The rolls that end at `to`, as where they begin and their length.
    fn rolls_to(self, to: Point) -> impl Iterator<Item = (Point, u32)> {
        (0..4).filter(move |&way| self.halts(to) || self.next(to, way).is_none()).flat_map(move |way| {
            let before = move |&(at, length): &(Point, u32)| {
                let from = (at.0.wrapping_add_signed(-WAYS[way].0), at.1.wrapping_add_signed(-WAYS[way].1));
                let is_passed = from.0 < self.rows && from.1 < self.cols && (length == 0 || !self.halts(at));
                let tile = is_passed.then(|| self.tiles[self.index(from)])?;
                (!matches!(tile & 0x0f, WALL | PIT) && tile & (0x10 << way) == 0)
                    .then_some((from, length + 1))
            };
            std::iter::successors(Some((to, 0)), before).skip(1)
        })
    }

    /// The textbook solution: Dijkstra on (distance, path), with no string built for a longer path.
    pub fn textbook(self) -> Option<(u32, String)> {
        // One more than the distance, so that the table can come zeroed from the allocator.
        let mut best = vec![0_u32; self.tiles.len()];
        let mut is_done = vec![false; self.tiles.len()];
        let mut heap = BinaryHeap::from([Reverse((0, String::new(), self.start))]);
        while let Some(Reverse((distance, path, at))) = heap.pop() {
            if self.is_goal(at) {
                return Some((distance, path));
            }
            if std::mem::replace(&mut is_done[self.index(at)], true) {
                continue;
            }
            for (way, letter) in LETTERS.into_iter().enumerate() {
                let Some((to, length)) = self.roll(at, way) else { continue };
                let known = &mut best[self.index(to)];
                if !is_done[self.index(to)] && (*known == 0 || distance + length < *known) {
                    *known = distance + length + 1;
                    let mut longer = String::with_capacity(path.len() + 1);
                    longer.push_str(&path);
                    longer.push(letter);
                    heap.push(Reverse((distance + length, longer, to)));
                }
            }
        }
        None
    }

    /// The least distance. It does not break ties, which makes it quicker than an exact answer.
    /// With goal tiles about, the estimate would be wrong and is left out.
    pub fn astar(self, has_goal_tiles: bool) -> Option<u32> {
        let estimate = |at: &Point| match TILED && has_goal_tiles {
            true => 0,
            false => u32::from(at.0.abs_diff(self.goal.0)) + u32::from(at.1.abs_diff(self.goal.1)),
        };
        astar(&self.start, |&at| self.rolls(at), estimate, |&at| self.is_goal(at))
            .map(|(_, distance)| distance)
    }

    /// The fewest moves, again with no tie-break.
    pub fn bfs(self) -> Option<u32> {
        bfs(&self.start, |&at| self.rolls(at).map(|(to, _)| to), |&at| self.is_goal(at))
            .map(|path| path.len() as u32 - 1)
    }

    /// Each cell's next rest and distance to the goal, by a search backward. Returns how many cells have one.
    pub fn hints(self, hints: &mut Vec<(Point, u32)>) -> usize {
        let found = dijkstra_all(&self.goal, |&to| self.rolls_to(to));
        hints.clear();
        hints.resize(self.tiles.len(), (self.goal, u32::MAX));
        found.iter().for_each(|(&from, &hint)| hints[self.index(from)] = hint);
        found.len()
    }

    /// The cell that would take the most moves as the goal, and how many. The level has no goal yet.
    pub fn hardest_goal(self) -> (Cell, u32) {
        let mut is_passed = vec![false; self.tiles.len()];
        let mut hardest = (self.start, 0);
        is_passed[self.index(self.start)] = true;
        for rest in dijkstra_reach(&self.start, |&at| self.rolls(at).map(|(to, _)| (to, 1))) {
            for way in 0..4 {
                for at in std::iter::successors(self.next(rest.node, way), |&at| self.next(at, way)) {
                    if !std::mem::replace(&mut is_passed[self.index(at)], true) {
                        hardest = (at, rest.total_cost + 1);
                    }
                }
            }
        }
        ((hardest.0.0.into(), hardest.0.1.into()), hardest.1)
    }

    pub fn has_one_solution(self) -> bool {
        let solutions = astar_bag(&self.start, |&at| self.rolls(at), |_| 0, |&at| self.is_goal(at));
        solutions.is_some_and(|(paths, _)| paths.take(2).count() == 1)
    }

    /// The rests, the traps, the distance to the nearest trap and the number of optimal solutions.
    pub fn analysis(self) -> (usize, usize, u32, u64) {
        let moves = |&from: &Point| (!self.is_goal(from)).then(|| self.rolls(from)).into_iter().flatten();
        let reached: Vec<_> = dijkstra_reach(&self.start, moves).collect();
        let numbers: FxHashMap<_, _> =
            reached.iter().enumerate().map(|(number, item)| (item.node, number)).collect();
        let mut sources = vec![Vec::new(); reached.len()];
        let mut counts = vec![0_u64; reached.len()];
        counts[0] = 1;
        for (number, item) in reached.iter().enumerate() {
            for (to, length) in moves(&item.node) {
                let next = numbers[&to];
                sources[next].push(number);
                if item.total_cost + length == reached[next].total_cost {
                    counts[next] = counts[next].saturating_add(counts[number]);
                }
            }
        }
        let goal = numbers.get(&self.goal).copied();
        let mut is_trap = vec![true; reached.len()];
        for number in goal.into_iter().flat_map(|goal| bfs_reach(goal, |&to| sources[to].iter().copied())) {
            is_trap[number] = false;
        }
        // The rests are in order of distance, and each names its parent: the first trap is the nearest.
        let into_trap =
            is_trap.iter().position(|&is_trap| is_trap).map_or(0, |number| reached[number].total_cost);
        let traps = is_trap.iter().filter(|&&is_trap| is_trap).count();
        (reached.len() - usize::from(goal.is_some()), traps, into_trap, goal.map_or(0, |goal| counts[goal]))
    }
}
