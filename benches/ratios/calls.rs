//! rollmaze, called through its C interface as a C program would.

use std::hint::black_box;
use std::ptr;

use rollmaze::ffi::*;

use crate::workloads::Case;

/// The caller's buffers.
pub struct Caller {
    letters: Vec<u8>,
    marks: Vec<u8>,
    costs: Vec<rollmaze_cost>,
}

fn level(case: &Case, rules: u32) -> rollmaze_level {
    rollmaze_level {
        rules,
        tiles: case.board.tiles.as_ptr(),
        rows: case.board.rows,
        cols: case.board.cols,
        start_row: case.start.0,
        start_col: case.start.1,
        goal_row: case.goal.0,
        goal_col: case.goal.1,
        ..rollmaze_level::default()
    }
}

fn is_solved(status: rollmaze_status) -> bool {
    assert!(status >= 0, "status {status}");
    status == ROLLMAZE_OK
}

impl Caller {
    pub fn new(case: &Case) -> Self {
        let cells = case.board.tiles.len();
        Self { letters: vec![0; cells], marks: vec![0; cells], costs: vec![rollmaze_cost::default(); cells] }
    }

    pub fn path(&self, cost: rollmaze_cost) -> &str {
        str::from_utf8(&self.letters[..cost.moves as usize]).unwrap()
    }

    pub fn solve(&mut self, Case { board, start, goal }: &Case) -> Option<rollmaze_cost> {
        let mut cost = rollmaze_cost::default();
        let (path, capacity) = (self.letters.as_mut_ptr().cast(), self.letters.len());
        // Through an opaque pointer, so that nothing is inlined into the benchmark.
        let solve = black_box(rollmaze_solve as unsafe extern "C" fn(_, _, _, _, _, _, _, _, _, _) -> _);
        // SAFETY: the grid and the buffer have the sizes given.
        let status = unsafe {
            solve(
                board.tiles.as_ptr(),
                board.rows,
                board.cols,
                start.0,
                start.1,
                goal.0,
                goal.1,
                path,
                capacity,
                &raw mut cost,
            )
        };
        is_solved(status).then_some(cost)
    }

    pub fn level_solve(&mut self, case: &Case, rules: u32) -> Option<rollmaze_cost> {
        let mut cost = rollmaze_cost::default();
        let (path, capacity) = (self.letters.as_mut_ptr().cast(), self.letters.len());
        // SAFETY: the grid and the buffer have the sizes given.
        is_solved(unsafe { rollmaze_level_solve(black_box(&level(case, rules)), path, capacity, &mut cost) })
            .then_some(cost)
    }

    pub fn hints(&mut self, case: &Case) -> &[rollmaze_cost] {
        let (hints, costs, cells) =
            (self.letters.as_mut_ptr().cast(), self.costs.as_mut_ptr(), self.costs.len());
        // SAFETY: the grid and the buffers have the sizes given.
        assert!(is_solved(unsafe {
            rollmaze_level_hints(black_box(&level(case, 0)), hints, cells, costs, cells)
        }));
        &self.costs
    }

    pub fn first_solution(&mut self, case: &Case) -> bool {
        let (path, capacity) = (self.letters.as_mut_ptr().cast(), self.letters.len());
        let (count, size) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the grid and the buffer have the sizes given.
        is_solved(unsafe {
            rollmaze_level_solutions(black_box(&level(case, 0)), path, 1, capacity, count, size)
        })
    }

    /// The peer gives its traps as a list, so the map of marks is asked for only where it is `marked`.
    pub fn analyze(&mut self, case: &Case, marked: bool) -> rollmaze_analysis {
        let mut analysis = rollmaze_analysis::default();
        let (path, cells) = (self.letters.as_mut_ptr().cast(), self.letters.len());
        let (marks, mark_capacity) =
            if marked { (self.marks.as_mut_ptr(), cells) } else { (ptr::null_mut(), 0) };
        // SAFETY: the grid and the buffers have the sizes given.
        assert!(is_solved(unsafe {
            rollmaze_level_analyze(
                black_box(&level(case, 0)),
                marks,
                mark_capacity,
                path,
                cells,
                &mut analysis,
            )
        }));
        analysis
    }
}
