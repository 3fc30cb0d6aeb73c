//! Tile sets through the C calls, valid and not, against the plain reference.

#![no_main]

mod answers;
#[path = "../../tests/support/c_level.rs"]
mod c_level;

use std::ptr::null_mut;

use c_level::{CLevel, Storage};
use rollmaze::ffi::*;
use rollmaze_test_support::reference::Puzzle;
use rollmaze_test_support::{Fate, Game, LETTERS, NO_GOAL, OPEN_EDGES, Spec, WRAP_EDGES, changes, flag};

/// The longest sides give rolls that reach checkpoints.
const SIDES: [usize; 8] = [1, 2, 3, 4, 5, 7, 12, 40];
/// With more changes than this the reference takes too long.
const MOST_CHANGES_TO_SEARCH: usize = 8;
const TILE_BYTES: usize = 6;

/// Most bytes give a value that its field may have, and the highest few do not.
fn tile(&[first, second, no_exit, flags, changes, becomes]: &[u8; TILE_BYTES]) -> Spec {
    let mut entry = [first, first >> 3, second, second >> 3].map(|bits| bits % 8);
    if first >= 0xc0 {
        entry = [entry[0]; 4];
    }
    entry[3] += 8 * u8::from(second == 0xff);
    let valid = |byte: u8, bits: u8| if byte >= 0xfe { byte } else { byte & bits };
    Spec {
        entry,
        no_exit: valid(no_exit, 0xf0),
        flags: valid(flags, 0x1f),
        changes: valid(changes, 3),
        reserved: u8::from(becomes == 0xff),
        becomes: u32::from(becomes % 8),
    }
}

/// After the header come the tiles, and then pairs of bytes that each put an id on a run of cells.
fn game(data: &[u8]) -> Option<(Game, Storage, [u8; 2])> {
    let (&[size, rules, storage, count, start, goal, moves, more_moves], rest) = data.split_first_chunk()?;
    let (tiles, edits) = rest.split_at_checked(TILE_BYTES * usize::from(count % 8 + 1))?;
    let set: Vec<_> = tiles.as_chunks().0.iter().map(tile).collect();
    let (rows, cols) = (SIDES[usize::from(size % 8)], SIDES[usize::from(size / 8 % 8)]);
    let index = |byte: u8| usize::from(byte) * (rows * cols / 256 + 1) % (rows * cols);
    let mut game = Game::from_fn(&set, rows, cols, |_, _| 0);
    for &[place, byte] in edits.as_chunks().0 {
        let id = u32::from(byte % 16) % (set.len() as u32 + u32::from(byte == 0xff));
        game.start.ids[index(place)..]
            .iter_mut()
            .take(usize::from(byte / 64) + 1)
            .for_each(|held| *held = id);
    }
    game.start.keys = u64::from(count / 64);
    let [start, goal] = [start, goal].map(|byte| (index(byte) / cols, index(byte) % cols));
    let storage = Storage {
        cell_size: 1 << (storage % 3),
        padding: usize::from(storage / 4 % 4),
        is_upward: storage >= 0x80,
    };
    Some((game.between(start, goal, u32::from(rules % 32)), storage, [moves, more_moves]))
}

/// The ids that a tile turns into, one after the other. It is cut short if it goes round.
fn chain(set: &[Spec], id: u32) -> impl Iterator<Item = u32> {
    let next = |&id: &u32| {
        set.get(id as usize).filter(|tile| tile.changes != changes::NEVER).map(|tile| tile.becomes)
    };
    std::iter::successors(next(&id), next).take(set.len())
}

/// Each status that would be right for the game, with the tile that it is about.
fn faults(game: &Game) -> Vec<(rollmaze_status, u32)> {
    let (set, ids) = (&game.set, &game.start.ids);
    let unknown_ids = ids.iter().filter(|&&id| id as usize >= set.len());
    let mut faults: Vec<_> = unknown_ids.map(|&id| (ROLLMAZE_ERROR_UNKNOWN_ID, id)).collect();
    for (id, &tile) in (0..).zip(set) {
        let (changes, next) = (tile.changes != changes::NEVER, set.get(tile.becomes as usize));
        let (gives, takes) = (tile.has(flag::GIVES_KEY), tile.has(flag::TAKES_KEY));
        let has_unknown_value = tile.entry.iter().any(|&entry| entry > 7)
            || tile.no_exit % 16 != 0
            || tile.flags > 31
            || tile.changes > changes::ON_HIT
            || tile.reserved != 0;
        let cells = ids.iter().filter(|&&held| held == id).count();
        let checks = [
            (ROLLMAZE_ERROR_UNKNOWN_TILE_VALUE, has_unknown_value),
            (ROLLMAZE_ERROR_BECOMES_UNKNOWN_ID, changes && next.is_none()),
            (ROLLMAZE_ERROR_TILE_CYCLE, chain(set, id).any(|later| later == id)),
            (ROLLMAZE_ERROR_REQUIRED_NEVER_CHANGES, tile.has(flag::REQUIRED) && !changes),
            (ROLLMAZE_ERROR_GIVES_AND_TAKES_KEY, gives && takes),
            (ROLLMAZE_ERROR_KEY_WITHOUT_CHANGE, (gives || takes) && tile.changes != changes::ON_ENTER),
            (ROLLMAZE_ERROR_PORTAL_CHANGES, tile.has(flag::PORTAL) && changes),
            (ROLLMAZE_ERROR_BECOMES_PORTAL, changes && next.is_some_and(|next| next.has(flag::PORTAL))),
            (ROLLMAZE_ERROR_UNPAIRED_PORTAL, tile.has(flag::PORTAL) && cells != 0 && cells != 2),
        ];
        faults.extend(checks.into_iter().filter(|&(_, is_so)| is_so).map(|(status, _)| (status, id)));
    }
    if faults.is_empty() {
        let has_closed_goal = game.rules & NO_GOAL == 0 && !game.is_open(game.goal);
        let is_wall = |cell| set[ids[game.index(cell)] as usize].entry[0] == ROLLMAZE_ENTRY_BLOCK;
        let checks = [
            (ROLLMAZE_ERROR_CONFLICTING_EDGES, game.rules & OPEN_EDGES != 0 && game.rules & WRAP_EDGES != 0),
            (ROLLMAZE_ERROR_START_ON_WALL, !game.is_open(game.start.ball) && is_wall(game.start.ball)),
            (ROLLMAZE_ERROR_START_ON_PIT, !game.is_open(game.start.ball) && !is_wall(game.start.ball)),
            (ROLLMAZE_ERROR_GOAL_ON_WALL, has_closed_goal && is_wall(game.goal)),
            (ROLLMAZE_ERROR_GOAL_ON_PIT, has_closed_goal && !is_wall(game.goal)),
        ];
        faults.extend(
            checks.into_iter().filter(|&(_, is_so)| is_so).map(|(status, _)| (status, ROLLMAZE_NO_TILE)),
        );
    }
    faults
}

/// Plays a move for each two bits, and compares the level that is left with the reference's.
fn play(mut game: Game, storage: Storage, moves: [u8; 2]) {
    let mut subject = CLevel::of_game(&game, storage);
    for way in moves.into_iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| usize::from(byte >> shift) % 4)) {
        if game.is_won(&game.start) {
            return;
        }
        let (to, length, fate) = game.roll(&game.start, way);
        let outcome = match fate {
            Fate::Blocked => ROLLMAZE_OUTCOME_BLOCKED,
            Fate::Lost => ROLLMAZE_OUTCOME_LOST,
            Fate::Endless => ROLLMAZE_OUTCOME_ENDLESS,
            Fate::Rests if game.is_won(&to) => ROLLMAZE_OUTCOME_WON,
            Fate::Rests => ROLLMAZE_OUTCOME_PLAYING,
        };
        let (tiles, letter, mut played) =
            (subject.writable_tiles(), LETTERS[way] as _, rollmaze_move::default());
        // SAFETY: the level points to its grid and its tile set.
        let status =
            unsafe { rollmaze_level_play(&mut subject.level, tiles, letter, null_mut(), 0, &mut played) };
        assert_eq!((status, played.outcome, played.distance), (ROLLMAZE_OK, outcome, length));
        let rollmaze_level { start_row, start_col, keys, .. } = subject.level;
        assert_eq!(((start_row, start_col), u64::from(keys)), (to.ball, to.keys));
        game.start = to;
        assert_eq!(subject.bytes, CLevel::of_game(&game, storage).bytes);
        if matches!(fate, Fate::Lost | Fate::Endless) {
            return;
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((game, storage, moves)) = game(data) else { return };
    let (subject, faults, mut tile) = (CLevel::of_game(&game, storage), faults(&game), 0);
    // SAFETY: here and below, the level points to its grid and its tile set.
    let status = unsafe { rollmaze_level_check(&subject.level, &mut tile) };
    if !faults.is_empty() {
        assert!(faults.contains(&(status, tile)), "{status} for tile {tile} is none of {faults:?}");
        assert_eq!(unsafe { rollmaze_level_solve(&subject.level, null_mut(), 0, null_mut()) }, status);
        return;
    }
    assert_eq!((status, tile), (ROLLMAZE_OK, ROLLMAZE_NO_TILE));
    let changes: usize = game.start.ids.iter().map(|&id| chain(&game.set, id).count()).sum();
    // The reference copies the whole grid for each move.
    let most_changes = if game.rows * game.cols > 150 { 1 } else { MOST_CHANGES_TO_SEARCH };
    if changes <= most_changes {
        unsafe { answers::assert_as_the_reference(&subject.level, &game, changes > 0) };
    }
    play(game, storage, moves);
});
