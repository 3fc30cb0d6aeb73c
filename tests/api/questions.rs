//! Every question, with all tiles and all rules, against the references.

use rollmaze::{Cell, Cost, Error, Mark, Outcome, Stop};
use rollmaze_test_support::{Board, LETTERS, Rng, make, reference};

use crate::{Found, assert_solves_as_the_reference, level};

/// Random levels with sides up to `side`. Half have a goal that the ball can reach.
fn levels(seed: u64, count: usize, side: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let (rows, cols) = (rng.usize(1..=side), rng.usize(1..=side));
        let mut board = make::any_level(&mut rng, rows, cols);
        if rng.bool() {
            board.goal = rng.choice(reference::reachable(&board, board.start)).unwrap();
        }
        board
    })
}

#[test]
fn solve() {
    levels(1, 20_000, 10)
        .chain(levels(2, 1000, 150))
        .for_each(|board| assert_solves_as_the_reference(&board));
}

#[test]
fn hints_begin_the_best_path_from_each_cell() {
    let mut rng = Rng::with_seed(3);
    for board in levels(4, 4000, 9).chain(levels(12, 600, 34)).chain(levels(5, 150, 150)) {
        let hints = level(&board).hints().unwrap();
        for cell in rng.choose_multiple(board.cells(), if board.tiles.len() > 100 { 8 } else { 100 }) {
            let best = board
                .is_open(cell)
                .then(|| reference::dijkstra(&Board { start: cell, ..board.clone() }))
                .flatten();
            let expected = best.map_or((0, Cost::NO_PATH), |path| {
                (
                    path.letters.bytes().next().unwrap_or(0),
                    Cost { distance: path.distance, moves: path.letters.len() as u32 },
                )
            });
            assert_eq!(
                (hints.letters[board.index(cell)], hints.costs[board.index(cell)]),
                expected,
                "{cell:?} in {board:?}"
            );
        }
    }
}

#[test]
fn analysis() {
    for board in levels(6, 15_000, 9).chain(levels(13, 600, 34)).chain(levels(7, 400, 140)) {
        let mut marks = vec![0xee; board.tiles.len()];
        let found = level(&board).analyze(Some(&mut marks)).unwrap();
        let (rests, traps) = (reference::rests(&board), reference::traps(&board));
        assert_eq!((found.rests, found.traps), (rests.len(), traps.len()), "{board:?}");
        assert_eq!(found.solutions, reference::count_solutions(&board), "{board:?}");
        let into_trap = reference::best_path_to(&board, board.start, |cell| traps.contains(cell));
        assert_eq!(found.into_trap.map(Found::from), into_trap.map(Found::from), "{board:?}");
        let mark = |cell| match (rests.contains(&cell), traps.contains(&cell)) {
            (_, true) => Mark::Trap,
            (true, _) => Mark::Rest,
            _ => Mark::None,
        };
        assert!(board.cells().map(|cell| mark(cell) as u8).eq(marks), "{board:?}");
    }
}

#[test]
fn solutions_are_those_that_brute_force_finds() {
    for board in levels(8, 15_000, 6) {
        let (level, expected) = (level(&board), reference::brute_force_solutions(&board));
        let solutions = level.solutions().unwrap();
        assert_eq!(solutions.total(), expected.len() as u64, "{board:?}");
        assert_eq!(solutions.most_moves(), expected.iter().map(|path| path.letters.len()).max().unwrap_or(0));
        assert!(
            solutions.map(|path| Found::from(path.unwrap())).eq(expected.into_iter().map(Found::from)),
            "{board:?}"
        );
    }
}

fn plain_replay(board: &Board, moves: &str) -> (Outcome, usize, Vec<Stop>) {
    let (mut at, mut cost, mut stops) = (board.start, Cost::default(), Vec::new());
    for (index, letter) in moves.to_lowercase().chars().enumerate() {
        let Some(way) = LETTERS.iter().position(|&known| known == letter) else {
            return (Outcome::BadLetter, index, stops);
        };
        let roll = board.roll(at, way);
        if board.is_goal(at) {
            return (Outcome::MoveAfterGoal, index, stops);
        } else if roll.length == 0 && !roll.is_lost {
            return (Outcome::Blocked, index, stops);
        }
        (at, cost) = (roll.to, Cost { distance: cost.distance + roll.length, moves: cost.moves + 1 });
        stops.push(Stop { cell: Cell::from(at), cost });
        if roll.is_lost {
            return (Outcome::Lost, index, stops);
        }
    }
    (if board.is_goal(at) { Outcome::Won } else { Outcome::Playing }, moves.len(), stops)
}

#[test]
fn replay() {
    let (mut rng, mut outcomes) = (Rng::with_seed(9), std::collections::HashSet::new());
    for board in levels(10, 20_000, 8).chain(levels(11, 2000, 60)) {
        let moves: String = (0..rng.usize(0..8))
            .map(|_| rng.choice("dlrudlruDLRUx".chars().collect::<Vec<_>>()).unwrap())
            .collect();
        let mut stops = Vec::new();
        let found = level(&board).replay(moves.as_bytes(), |stop| stops.push(stop)).unwrap();
        assert_eq!(
            found.end,
            stops.last().copied().unwrap_or(Stop { cell: board.start.into(), ..Stop::default() })
        );
        assert_eq!((found.outcome, found.index, stops), plain_replay(&board, &moves), "{moves} on {board:?}");
        outcomes.insert(found.outcome);
    }
    assert_eq!(outcomes.len(), 6);
}

#[test]
fn a_replay_too_long_to_count() {
    let board = Board::from_fn(2, 65_535, |_, _| 0).between((0, 0), (1, 1));
    let replay = |pairs: usize| {
        level(&board).replay("rl".repeat(pairs).as_bytes(), |_| ()).map(|replay| replay.end.cost.distance)
    };
    assert_eq!((replay(32_769), replay(32_770)), (Ok(65_534 * 65_538), Err(Error::ReplayTooLong)));
}
