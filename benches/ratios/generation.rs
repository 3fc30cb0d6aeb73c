//! The generator: its speed, and the published records.

use std::rc::Rc;
use std::time::{Duration, Instant};

use rollmaze::{Generator, Requirements, Settings};
use rollmaze_test_support::{Board, Rng, WALL, make};

use crate::peers::Maze;
use crate::timing::figure;
use crate::workloads::Case;

/// Calls `attempt` for two seconds, and returns how often a second it succeeded.
fn rate(mut attempt: impl FnMut(u64) -> bool) -> f64 {
    let began = Instant::now();
    let found = (0..)
        .take_while(|_| began.elapsed() < Duration::from_secs(2))
        .filter(|&index| attempt(index))
        .count();
    found as f64 / began.elapsed().as_secs_f64()
}

/// Draws a board and a start, and gives the board its hardest goal.
fn draw_and_test(rng: &mut Rng, settings: &Settings) -> bool {
    let mut board = Board::from_fn(settings.rows, settings.cols, |_, _| 0);
    for _ in 0..settings.walls {
        let index = board.index(make::open_cell(rng, &board));
        board.tiles[index] = WALL;
    }
    let start = make::open_cell(rng, &board);
    let mut case = Case { board: Rc::new(board), start, goal: start };
    let (goal, moves) = Maze::<false>::new(&case, true).hardest_goal();
    case.goal = goal;
    moves >= settings.min_moves
        && (!settings.requirements.unique || Maze::<false>::new(&case, false).has_one_solution())
}

pub fn levels_a_second() {
    println!(
        "\n### generate\n\n| settings | rollmaze, levels/s | random boards, levels/s | ratio |\n|---|--:|--:|--:|"
    );
    for (side, walls, min_moves, unique) in [(10, 20, 15, false), (10, 20, 15, true), (32, 150, 60, false)] {
        let requirements = Requirements { unique, ..Requirements::default() };
        let settings = Settings { walls, min_moves, requirements, ..Settings::of_size(side, side) };
        let (generator, mut rng) = (Generator::new(settings).unwrap(), Rng::with_seed(1));
        let ours = rate(|index| generator.level(index).unwrap().fewest_moves >= min_moves);
        let theirs = rate(|_| draw_and_test(&mut rng, &settings));
        let compared = if theirs > 0.0 {
            format!("{} | {}", figure(theirs), figure(ours / theirs))
        } else {
            "none found |".into()
        };
        let unique = if unique { ", unique" } else { "" };
        println!(
            "| {side} x {side}, {walls} walls, {min_moves} moves or more{unique} | {} | {compared} |",
            figure(ours)
        );
    }
}

/// The figures are those of twanvl/ice-sliding-puzzle.
pub fn records() {
    println!(
        "\n### records\n\n| board | walls | published | seeds of 10 that reach it | best | seconds each |\n|---|--:|--:|--:|--:|--:|"
    );
    let small = [(3, 11), (4, 13), (5, 16), (6, 17), (7, 19), (8, 20)].map(|record| ((6, 7), record));
    let large = [(7, 22), (8, 25), (9, 28), (10, 30)].map(|record| ((16, 16), record));
    for ((rows, cols), (walls, record)) in small.into_iter().chain(large) {
        let began = Instant::now();
        let settings = |seed| Settings { walls, seed, hardest: true, ..Settings::of_size(rows, cols) };
        let found: Vec<_> = (0..10)
            .map(|seed| Generator::new(settings(seed)).unwrap().level(0).unwrap().fewest_moves)
            .collect();
        let (reached, best) =
            (found.iter().filter(|&&moves| moves >= record).count(), found.iter().max().unwrap());
        println!(
            "| {rows} x {cols} | {walls} | {record} | {reached} | {best} | {:.1} |",
            began.elapsed().as_secs_f64() / 10.0
        );
    }
}
