//! Every long question can be cancelled.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rollmaze::{Error, Level, Result};
use rollmaze_test_support::{Board, FLOOR, WALL};

use crate::level;

type Question = fn(&Level<'_>) -> Result<()>;

const SEARCHES: [Question; 3] = [
    |level| level.solve().map(drop),
    |level| level.analyze(None).map(drop),
    |level| level.solutions().map(drop),
];

/// Cancels at each of the first few times that the question asks, and at the last.
fn assert_cancels(level: &Level<'_>, question: Question) {
    let run = |patience: usize| {
        let asked = AtomicUsize::new(0);
        let result = question(&level.cancelled_by(&|| asked.fetch_add(1, Relaxed) >= patience));
        (result, asked.into_inner())
    };
    let (result, times) = run(usize::MAX);
    assert!(result.is_ok() && times >= 3, "{result:?} after asking {times} times");
    for patience in [0, 1, times / 2, times - 1] {
        assert_eq!(run(patience), (Err(Error::Cancelled), patience + 1));
    }
}

#[test]
fn questions_about_a_large_board() {
    let tile = |row, col| if col == 590 && row > 3 { WALL } else { FLOOR };
    for rules in [0, 2] {
        let board = Board::from_fn(600, 600, tile).between((599, 0), (599, 599)).with_rules(rules);
        let hints: Question = |level| level.hints().map(drop);
        let replay: Question = |level| level.replay("ud".repeat(100_000).as_bytes(), |_| ()).map(drop);
        for question in SEARCHES.into_iter().chain([hints, replay]) {
            assert_cancels(&level(&board), question);
        }
    }
}
