//! What the C calls allocate: how much, and what happens when it is refused.

#![cfg(feature = "ffi")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use rollmaze::ffi::*;
use rollmaze_test_support::make::{self, Mix};
use rollmaze_test_support::{Board, FEWEST_MOVES, FLOOR, GOAL, Rng};

/// One thread's use of the heap.
#[derive(Clone, Copy)]
struct Ledger {
    requests: usize,
    refused_request: usize,
    live: isize,
    peak: isize,
}

const FRESH: Ledger = Ledger { requests: 0, refused_request: usize::MAX, live: 0, peak: 0 };

thread_local!(static LEDGER: Cell<Ledger> = const { Cell::new(FRESH) });

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: it forwards to the system's allocator, or refuses. A block that grows is allocated anew
// and copied, so the peak counts both.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = LEDGER.get();
        let is_refused = before.requests == before.refused_request;
        let live = before.live + if is_refused { 0 } else { layout.size() as isize };
        LEDGER.set(Ledger { requests: before.requests + 1, live, peak: before.peak.max(live), ..before });
        // SAFETY: the caller's promise.
        if is_refused { null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LEDGER.set(Ledger { live: LEDGER.get().live - layout.size() as isize, ..LEDGER.get() });
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Solve,
    LevelSolve,
    Replay,
    Hints,
    HintsWithoutCosts,
    Analyze,
    Solutions,
    Generate,
}

use Call::*;

/// Makes the call, and checks that it frees all that it allocates.
fn metered(call: Call, board: &Board, refused_request: usize) -> (rollmaze_status, Ledger) {
    let Board { rows, cols, start: (start_row, start_col), goal: (goal_row, goal_col), rules, .. } = *board;
    let tiles = board.tiles.as_ptr();
    let level = rollmaze_level {
        rules,
        tiles,
        rows,
        cols,
        start_row,
        start_col,
        goal_row,
        goal_col,
        ..Default::default()
    };
    let cells = rows * cols;
    let (mut letters, mut marks) = (vec![0_u8; cells], vec![0_u8; cells]);
    let mut costs = Vec::<rollmaze_cost>::with_capacity(cells);
    let (path, map) = (letters.as_mut_ptr().cast(), marks.as_mut_ptr());
    LEDGER.set(Ledger { refused_request, ..FRESH });
    // SAFETY: the grid and the buffers have the sizes given.
    let status = unsafe {
        match call {
            Solve => rollmaze_solve(
                tiles,
                rows,
                cols,
                start_row,
                start_col,
                goal_row,
                goal_col,
                path,
                cells,
                null_mut(),
            ),
            LevelSolve => rollmaze_level_solve(&level, path, cells, null_mut()),
            Replay => rollmaze_level_replay(&level, c"drul".as_ptr(), 4, null_mut(), 0, null_mut()),
            Hints => rollmaze_level_hints(&level, path, cells, costs.as_mut_ptr(), cells),
            HintsWithoutCosts => rollmaze_level_hints(&level, path, cells, null_mut(), 0),
            Analyze => rollmaze_level_analyze(&level, map, cells, path, cells, null_mut()),
            Solutions => rollmaze_level_solutions(&level, path, 1, cells, null_mut(), null_mut()),
            Generate => {
                let mut defaults = std::mem::zeroed();
                rollmaze_settings_init(&mut defaults, size_of::<rollmaze_settings>());
                let (requirements, hardest) = if cells < 1000 { (1 + 4 * (rules & 1), 1) } else { (0, 0) };
                let settings = rollmaze_settings {
                    rows,
                    cols,
                    walls: cells / 5,
                    rules,
                    requirements,
                    hardest,
                    effort: 300,
                    ..defaults
                };
                rollmaze_generate(&settings, 0, map, cells, null_mut(), None, null_mut())
            }
        }
    };
    let ledger = LEDGER.replace(FRESH);
    assert_eq!(ledger.live, 0, "{call:?} leaks");
    assert!(
        status >= 0 || letters.iter().chain(&marks).all(|&byte| byte == 0),
        "{call:?} leaves part of an answer"
    );
    (status, ledger)
}

#[test]
fn boards_up_to_32_by_32_allocate_nothing() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (rows, cols) = (rng.usize(1..=32), rng.usize(1..=32));
        let board = make::any_level(&mut rng, rows, cols);
        for call in [Solve, LevelSolve, Replay] {
            assert_eq!(metered(call, &board, usize::MAX).1.requests, 0, "{call:?} {board:?}");
        }
    }
}

#[test]
fn each_allocation_can_fail() {
    let mut rng = Rng::with_seed(2);
    let mut boards = vec![
        make::zigzag(4501, 3),
        make::spiral(301),
        make::tie_lattice(300, 300).between((0, 0), (299, 64)),
    ];
    for rules in 0..8 {
        for (side, walls) in [(10, 20), (200, 2), (150, 20)] {
            let board = make::random(&mut rng, side, side, Mix::walls(walls));
            let (start, goal) = (make::open_cell(&mut rng, &board), make::open_cell(&mut rng, &board));
            boards.push(board.between(start, goal).with_rules(rules));
        }
    }
    for call in [Solve, LevelSolve, Hints, HintsWithoutCosts, Analyze, Solutions, Generate] {
        let mut refusals = 0;
        for board in &boards {
            for request in 0..metered(call, board, usize::MAX).1.requests {
                assert_eq!(
                    metered(call, board, request).0,
                    ROLLMAZE_ERROR_OUT_OF_MEMORY,
                    "{call:?}, request {request}"
                );
                refusals += 1;
            }
        }
        assert!(refusals > boards.len(), "{call:?} was hardly tested");
    }
}

/// Holds each call to the bytes a cell that docs/limits.md states, on boards that are hard on memory.
fn assert_within_bounds(rows: usize, cols: usize) {
    let corners = |board: Board| {
        let mut open = board.cells().filter(|&cell| board.is_open(cell));
        let (start, last) = (
            open.next().unwrap(),
            (board.tiles.len().saturating_sub(9)..board.tiles.len()).rfind(|&index| board.tiles[index] != 1),
        );
        board.between(start, last.map_or(start, |index| (index / cols, index % cols)))
    };
    let makers: [(&str, &dyn Fn() -> Board); 5] = [
        ("lattice", &|| make::tie_lattice(rows, cols)),
        ("random", &|| make::random(&mut Rng::with_seed(4), rows, cols, Mix::walls(15))),
        ("zigzag", &|| make::zigzag(rows, cols)),
        // The wall forces a detour, so the search floods all the floor before it.
        ("floor", &|| {
            Board::from_fn(rows, cols, |row, col| if col + 9 == cols && row > 3 { 1 } else { FLOOR })
        }),
        ("goals", &|| Board::from_fn(rows, cols, |row, col| if row + col < 9 { FLOOR } else { GOAL })),
    ];
    for (name, make) in makers {
        let mut board = corners(make());
        for (call, rules, bytes_a_cell) in [
            (Solve, 0, 8),
            (LevelSolve, 0, 8),
            (LevelSolve, FEWEST_MOVES, 8),
            (Hints, 0, 24),
            (Analyze, 0, 24),
            (Solutions, 0, 24),
            (Generate, 0, 64),
        ] {
            if call == Solve && matches!(name, "floor" | "goals") || call == Generate && name != "random" {
                continue;
            }
            board.rules = rules;
            let began = std::time::Instant::now();
            let (status, ledger) = metered(call, &board, usize::MAX);
            let used = ledger.peak as f64 / (rows * cols) as f64;
            println!(
                "{rows} x {cols} {name} {call:?} rules {rules}: status {status}, {used:.1} bytes a cell, {:.1?}",
                began.elapsed()
            );
            assert!(status >= 0 && ledger.peak as usize <= bytes_a_cell * rows * cols + (32 << 20));
        }
    }
}

#[test]
fn memory_is_in_proportion_to_the_cells() {
    for (rows, cols) in [(1, 65_535), (65_535, 1), (65_535, 3), (65, 65_535), (2500, 2500)] {
        assert_within_bounds(rows, cols);
    }
}

#[test]
#[ignore = "takes 8 minutes and 10 GiB"]
fn every_call_ends_at_the_limits() {
    assert_within_bounds(16_384, 16_384);
    assert_within_bounds(65_535, 4096);
}
