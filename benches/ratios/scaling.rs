//! How the time grows with the board.

use std::rc::Rc;

use rollmaze_test_support::make::{self, Mix};
use rollmaze_test_support::{Board, FEWEST_MOVES, Rng, STOP_ON_GOAL};

use crate::calls::Caller;
use crate::timing::{figure, microseconds};
use crate::workloads::{Case, reach};

/// The same questions, about the same 256 x 256 cells, with more and more board around them.
pub fn near_goals() {
    println!(
        "\n### A goal three moves away\n\n| walls | 256 x 256, µs | 4096 x 4096, µs | ratio |\n|---|--:|--:|--:|"
    );
    let mut rng = Rng::with_seed(1);
    for walls in [2, 20, 40] {
        let large = Rc::new(make::random(&mut rng, 4096, 4096, Mix::walls(walls)));
        let small = Rc::new(Board::from_fn(256, 256, |row, col| large.kind((row, col))));
        let pairs: Vec<_> = std::iter::repeat_with(|| {
            let start = make::open_cell(&mut rng, &small);
            let turns = [0, 2, 0].map(|way| if rng.bool() { way } else { 3 - way });
            let roll = |cell, way| Some(large.roll(cell, way).to).filter(|&(row, col)| row.max(col) < 255);
            Some((start, turns.into_iter().try_fold(start, roll)?))
        })
        .flatten()
        .filter(|&(start, goal)| start != goal)
        .take(2000)
        .collect();
        let [small, large] = [small, large].map(|board| {
            let cases: Vec<_> =
                pairs.iter().map(|&(start, goal)| Case { board: board.clone(), start, goal }).collect();
            let mut caller = Caller::new(&cases[0]);
            microseconds(&cases, |case| caller.solve(case).expect("three moves lead there"))
        });
        println!("| {walls}% | {} | {} | {} |", figure(small), figure(large), figure(large / small));
    }
}

pub fn whole_maps() {
    println!("\n### Nanoseconds a cell, 20% walls\n\n| board | hints | analysis |\n|---|--:|--:|");
    let mut rng = Rng::with_seed(2);
    for side in [100, 256, 1000, 4096] {
        let mut caller = None;
        let cases: Vec<_> = std::iter::repeat_with(|| {
            let board = make::random(&mut rng, side, side, Mix::walls(20));
            Case {
                start: make::open_cell(&mut rng, &board),
                goal: make::open_cell(&mut rng, &board),
                board: Rc::new(board),
            }
        })
        // On an impossible level one of the two would have next to nothing to do.
        .filter(|case| caller.get_or_insert_with(|| Caller::new(case)).solve(case).is_some())
        .take((2_000_000 / (side * side)).max(1))
        .collect();
        let mut caller = Caller::new(&cases[0]);
        let per_cell = |microseconds: f64| figure(microseconds * 1e3 / (side * side) as f64);
        let hints = per_cell(microseconds(&cases, |case| caller.hints(case).len()));
        println!(
            "| {side} x {side} | {hints} | {} |",
            per_cell(microseconds(&cases, |case| caller.analyze(case, true)))
        );
    }
}

/// Boards on which very many rolls share each long line. The goal is the last rest that a flood
/// from the start finds, so that every call has most of the board to search.
pub fn clear_lines() {
    println!("\n### Nanoseconds a cell, 20% walls and long clear lines\n");
    println!("| board | clear | solve | stop on goal | fewest moves | hints | analysis | solutions |");
    println!("|---|---|{}", "--:|".repeat(6));
    let mut rng = Rng::with_seed(3);
    for (rows, cols) in [(1024, 1024), (4096, 4096), (65_535, 256), (8192, 8192)] {
        for (clear, has_clear_rows) in [("columns", false), ("rows and columns", true)] {
            let board = make::clear_lines(&mut rng, rows, cols, has_clear_rows);
            let start = (rows / 2, 8);
            let goal = *reach(&board, start, &mut vec![0; rows * cols]).last().expect("it holds the start");
            let cases = [Case { board: Rc::new(board), start, goal }];
            let mut caller = Caller::new(&cases[0]);
            let times = [
                microseconds(&cases, |case| caller.solve(case)),
                microseconds(&cases, |case| caller.level_solve(case, STOP_ON_GOAL)),
                microseconds(&cases, |case| caller.level_solve(case, FEWEST_MOVES)),
                microseconds(&cases, |case| caller.hints(case).len()),
                microseconds(&cases, |case| caller.analyze(case, true)),
                microseconds(&cases, |case| caller.first_solution(case)),
            ];
            let per_cell = times.map(|time| figure(time * 1e3 / (rows * cols) as f64));
            println!("| {rows} x {cols} | {clear} | {} |", per_cell.join(" | "));
        }
    }
}
