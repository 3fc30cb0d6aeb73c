//! Where no tile changes, each call keeps to the bytes a cell that docs/limits.md states.

use std::time::Instant;

use rollmaze_test_support::make::{self, Mix};
use rollmaze_test_support::{Board, FEWEST_MOVES, FLOOR, GOAL, ICE, Rng, WALL, WRAP_EDGES, make_games};

use crate::c_level::{CLevel, Storage};
use crate::calls::Call::{self, *};
use crate::calls::metered;

/// What any call may take besides its bytes a cell.
const ALLOWANCE: usize = 32 << 20;

#[test]
fn boards_up_to_32_by_32_allocate_nothing() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (rows, cols) = (rng.usize(1..=32), rng.usize(1..=32));
        let board = make::any_level(&mut rng, rows, cols);
        for call in [Solve, LevelSolve, Replay, Check, Play] {
            let requests = metered(call, &mut CLevel::of_board(&board, Storage::PACKED), None).requests;
            assert_eq!(requests, 0, "{call:?} {board:?}");
        }
    }
}

fn assert_call_within_bounds(name: &str, subject: &mut CLevel, call: Call, allowance: usize) {
    let bytes_a_cell = match call {
        Solve | LevelSolve => 8,
        Generate => 64,
        _ => 24,
    };
    let (began, level) = (Instant::now(), subject.level);
    let (report, cells) = (metered(call, subject, None), level.rows * level.cols);
    let (used, time) = (report.peak_bytes as f64 / cells as f64, began.elapsed());
    println!(
        "{} x {} {name}, rules {}, {call:?}: {used:.1} bytes a cell, {time:.1?}",
        level.rows, level.cols, level.rules
    );
    assert!(report.status >= 0 && report.peak_bytes <= bytes_a_cell * cells + allowance);
}

fn assert_questions_within_bounds(name: &str, mut subject: CLevel, allowance: usize) {
    for call in [LevelSolve, Hints, Analyze, Solutions] {
        assert_call_within_bounds(name, &mut subject, call, allowance);
    }
    subject.level.rules |= FEWEST_MOVES;
    assert_call_within_bounds(name, &mut subject, LevelSolve, allowance);
}

/// On boards that are hard on memory.
fn assert_boards_within_bounds(rows: usize, cols: usize, rules: u32, allowance: usize) {
    // From the first open cell to one of the furthest, which is in the middle if the edges wrap.
    let furthest = if rules & WRAP_EDGES == 0 { rows * cols } else { rows / 2 * cols + cols / 2 };
    let far_apart = |board: Board| {
        let start = board.cells().find(|&cell| board.is_open(cell)).unwrap();
        let goal = board.tiles[..furthest].iter().rposition(|&tile| tile != WALL).unwrap();
        board.between(start, (goal / cols, goal % cols))
    };
    let makers: [(&str, &dyn Fn() -> Board); 5] = [
        ("lattice", &|| make::tie_lattice(rows, cols)),
        ("random", &|| make::random(&mut Rng::with_seed(4), rows, cols, Mix::walls(15))),
        ("zigzag", &|| make::zigzag(rows, cols)),
        // The wall forces a detour, so the search floods all the floor before it.
        ("floor", &|| {
            Board::from_fn(rows, cols, |row, col| if col + 9 == cols && row > 3 { WALL } else { FLOOR })
        }),
        ("goals", &|| Board::from_fn(rows, cols, |row, col| if row + col < 9 { FLOOR } else { GOAL })),
    ];
    for (name, make) in makers {
        let mut subject = CLevel::of_board(&far_apart(make()).with_rules(rules), Storage::PACKED);
        if rules == 0 && !matches!(name, "floor" | "goals") {
            assert_call_within_bounds(name, &mut subject, Solve, allowance);
        }
        if name == "random" {
            assert_call_within_bounds(name, &mut subject, Generate, allowance);
        }
        assert_questions_within_bounds(name, subject, allowance);
    }
}

/// On levels that only the general search takes.
fn assert_games_within_bounds(side: usize, allowance: usize) {
    assert_boards_within_bounds(side, side, WRAP_EDGES, allowance);
    let arrows = CLevel::of_game(&make_games::arrow_line(side), Storage::PACKED);
    assert_questions_within_bounds("arrows", arrows, allowance);

    // Long rolls pass every cell in all four directions.
    let diagonals =
        Board::from_fn(side, side, |row, col| if row == col || row + 1 == col { FLOOR } else { ICE });
    let diagonals = diagonals.between((0, 0), (side - 1, side - 1)).with_rules(WRAP_EDGES | 1);
    assert_questions_within_bounds("diagonals", CLevel::of_board(&diagonals, Storage::PACKED), allowance);

    let snake = CLevel::of_game(&make_games::snake(side), Storage::PACKED);
    assert_questions_within_bounds("snake", snake, allowance);
}

#[test]
fn memory_is_in_proportion_to_the_cells() {
    for (rows, cols) in [(1, 65_535), (65_535, 1), (65_535, 3), (65, 65_535), (2500, 2500)] {
        assert_boards_within_bounds(rows, cols, 0, ALLOWANCE);
    }
}

/// The full allowance would hide any excess on a board that a quick test can afford.
#[test]
fn so_it_is_with_tile_sets_and_wrapping_edges() {
    assert_games_within_bounds(501, ALLOWANCE / 64);
}

#[test]
#[ignore = "takes 8 minutes and 10 GiB"]
fn every_call_ends_at_the_limits() {
    assert_boards_within_bounds(16_384, 16_384, 0, ALLOWANCE);
    assert_boards_within_bounds(65_535, 4096, 0, ALLOWANCE);
}

#[test]
#[ignore = "takes some minutes"]
fn large_games() {
    assert_games_within_bounds(2001, ALLOWANCE / 4);
}
