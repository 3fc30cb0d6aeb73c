//! Every long question can be cancelled.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rollmaze::{Cell, Error, Flag, Level, Outcome, Result, Trigger};
use rollmaze_test_support::{Board, FEWEST_MOVES, FLOOR, Game, Spec, WALL, WRAP_EDGES, entry, make_games};

use crate::{level, owned};

type Question = fn(&Level<'_>) -> Result<()>;

const SEARCHES: [Question; 3] = [
    |level| level.solve().map(drop),
    |level| level.analyze(None).map(drop),
    |level| level.solutions().map(drop),
];

const HINTS: Question = |level| level.hints().map(drop);

/// The result if the question is cancelled once it has asked `patience` times, and how often it asks.
fn run(level: &Level<'_>, question: Question, patience: usize) -> (Result<()>, usize) {
    let asked = AtomicUsize::new(0);
    let result = question(&level.cancelled_by(&|| asked.fetch_add(1, Relaxed) >= patience));
    (result, asked.into_inner())
}

/// Cancels at each of the first few times that the question asks, and at the last.
fn assert_cancels(level: &Level<'_>, question: Question) {
    let (result, times) = run(level, question, usize::MAX);
    assert!(result.is_ok() && times >= 3, "{result:?} after asking {times} times");
    for patience in [0, 1, times / 2, times - 1] {
        assert_eq!(run(level, question, patience), (Err(Error::Cancelled), patience + 1));
    }
}

#[test]
fn questions_about_a_large_board() {
    let tile = |row, col| if col == 590 && row > 3 { WALL } else { FLOOR };
    for rules in [0, 2] {
        let board = Board::from_fn(600, 600, tile).between((599, 0), (599, 599)).with_rules(rules);
        let replay: Question = |level| level.replay("ud".repeat(100_000).as_bytes(), |_| ()).map(drop);
        for question in SEARCHES.into_iter().chain([HINTS, replay]) {
            assert_cancels(&level(&board), question);
        }
    }
}

#[test]
fn questions_about_tile_sets() {
    for rules in [0, FEWEST_MOVES] {
        let arrows = owned(&Game { rules, ..make_games::arrow_line(200) });
        for question in SEARCHES.into_iter().chain([HINTS]) {
            assert_cancels(&arrows.as_level().unwrap(), question);
        }
        let mut with_a_gem = owned(&Game { rules, ..make_games::snake(200) });
        with_a_gem.tile_set.push(with_a_gem.tile_set[0].with(Flag::Required).changing(Trigger::Enter, 0));
        with_a_gem.set_id(Cell::new(0, 1), 2);
        for question in SEARCHES {
            assert_cancels(&with_a_gem.as_level().unwrap(), question);
        }
    }
}

#[test]
fn one_endless_move() {
    let set = [Spec::default(), Spec::all(entry::STOP)];
    let game =
        owned(&Game::from_fn(&set, 2, 60_000, |row, _| row as u32).between((0, 0), (1, 0), WRAP_EDGES));
    assert_cancels(&game.as_level().unwrap(), |level| {
        let played = level.play(b"r", |_| Ok(()), |_| ())?;
        assert_eq!(played.replay.outcome, Outcome::Endless);
        Ok(())
    });
}

/// A question asks whether to go on after each fixed amount of work, which measures that without a clock.
#[test]
fn work_is_linear_where_many_rolls_feed_one_line() {
    let [smaller, larger] = [250, 750].map(make_games::arrow_line);
    let arrows = smaller.start.ids.iter().filter(|&&id| id != 0).count();
    let (end, length, _) = smaller.roll(&smaller.start, 0);
    assert!(
        end.ball == smaller.goal && length as usize > arrows - smaller.rows,
        "the arrows are not one line"
    );

    for rules in [0, FEWEST_MOVES] {
        let levels = [&smaller, &larger].map(|game| owned(&Game { rules, ..game.clone() }));
        for question in SEARCHES.into_iter().chain([HINTS]) {
            let [less, more] =
                levels.each_ref().map(|level| run(&level.as_level().unwrap(), question, usize::MAX).1);
            assert!(more <= 11 * less, "nine times the cells take {more} units of work, against {less}");
        }
    }
}
