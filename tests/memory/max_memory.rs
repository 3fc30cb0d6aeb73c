//! A search over tiles that change keeps to `max_memory`, and no limit makes it give another answer.

use rollmaze::ffi::{ROLLMAZE_ERROR_MEMORY_LIMIT, ROLLMAZE_OK};
use rollmaze_test_support::make_games::{self, Kinds};
use rollmaze_test_support::{FEWEST_MOVES, Game, NO_GOAL, Rng, Spec, changes, entry, flag};

use crate::c_level::{CLevel, Storage};
use crate::calls::Call::{Analyze, LevelSolve, Solutions};
use crate::calls::metered;

/// What docs/limits.md allows for the tables of a level, which the limit does not count.
const TABLES: usize = 64 << 10;

/// Lowers the limit from four times what the search needs down to a byte.
fn assert_keeps_to_any_limit(game: &Game) {
    for call in [LevelSolve, Analyze, Solutions] {
        let mut subject = CLevel::of_game(game, Storage::PACKED);
        let unlimited = metered(call, &mut subject, None);
        assert!(unlimited.status >= ROLLMAZE_OK, "{call:?} gives {} for {game:?}", unlimited.status);
        let ample = 4 * unlimited.peak_bytes + TABLES;
        for limit in
            std::iter::successors(Some(ample), |limit| Some(limit * 2 / 3).filter(|&limit| limit > 0))
        {
            subject.level.max_memory = limit as u64;
            let limited = metered(call, &mut subject, None);
            assert!(limited.peak_bytes <= limit + TABLES, "{call:?} takes {} of {limit}", limited.peak_bytes);
            if limit == ample || limited.status != ROLLMAZE_ERROR_MEMORY_LIMIT {
                assert_eq!(limited.status, unlimited.status, "{call:?} within {limit} for {game:?}");
                assert!(limited.answer == unlimited.answer, "{call:?} within {limit} for {game:?}");
            }
        }
    }
}

#[test]
fn many_positions() {
    for rules in [NO_GOAL, NO_GOAL | FEWEST_MOVES] {
        assert_keeps_to_any_limit(&Game { rules, ..make_games::floor_to_paint(4, 4) });
    }
}

#[test]
fn the_most_changes_and_a_long_path() {
    let mut game = make_games::snake(200);
    game.set.push(Spec::all(entry::BLOCK).changing(changes::ON_LEAVE, 0));
    let gem = game.set[game.start.ids[1] as usize]
        .with(flag::REQUIRED)
        .changing(changes::ON_ENTER, game.start.ids[1]);
    game.set.push(gem);
    // Further rows, which the ball never enters, hold all the changes but the gem's.
    game.start.ids[1] = game.set.len() as u32 - 1;
    game.start.ids.extend((0..6 * 200).map(|index| if index < 1023 { game.set.len() as u32 - 2 } else { 0 }));
    game.rows += 6;
    for rules in [0, FEWEST_MOVES] {
        assert_keeps_to_any_limit(&Game { rules, ..game.clone() });
    }
}

#[test]
fn random_games() {
    let mut rng = Rng::with_seed(5);
    for kinds in [Kinds::Any, Kinds::Usual, Kinds::Gems].repeat(40) {
        let game = make_games::any(&mut rng, (12, 12), kinds, 12);
        if game.has_changes() {
            assert_keeps_to_any_limit(&game);
        }
    }
}
