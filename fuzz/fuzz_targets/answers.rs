//! Holds the C calls' answers about a valid level to the plain references.

use std::ffi::CStr;
use std::ptr::null_mut;

use rollmaze::ffi::*;
use rollmaze_test_support::reference::{self, Path, Puzzle};

/// The reference for traps is quadratic.
const MOST_RESTS_TO_ANALYZE: usize = 600;

pub fn string(buffer: &[u8]) -> &str {
    CStr::from_bytes_until_nul(buffer).unwrap().to_str().unwrap()
}

/// Returns the best path.
///
/// # Safety
/// `level` points to its grid and its tile set.
pub unsafe fn assert_as_the_reference(
    level: &rollmaze_level,
    puzzle: &impl Puzzle,
    has_changes: bool,
) -> Option<Path> {
    let (cells, best) = (level.rows * level.cols, reference::dijkstra(puzzle));
    let (letters, distance) = best.as_ref().map_or(("", 0), |best| (&best.letters, best.distance));
    let answer = if best.is_some() { ROLLMAZE_OK } else { ROLLMAZE_IMPOSSIBLE };
    let room = if has_changes { 1025 * cells } else { cells };
    let (mut text, mut cost) = (vec![0_u8; room], rollmaze_cost::default());

    // SAFETY: here and below, the caller's promise, and the buffers have the sizes given.
    let status = unsafe { rollmaze_level_solve(level, text.as_mut_ptr().cast(), room, &mut cost) };
    assert_eq!((status, string(&text), cost.distance), (answer, letters, distance));

    let (moves, mut replay) = (letters.as_ptr().cast(), rollmaze_replay::default());
    let status = unsafe { rollmaze_level_replay(level, moves, letters.len(), null_mut(), 0, &mut replay) };
    let has_won = replay.outcome == ROLLMAZE_OUTCOME_WON;
    assert_eq!((status, has_won, replay.end.cost), (ROLLMAZE_OK, best.is_some(), cost));

    let (mut costs, start) = (vec![cost; cells], level.start_row * level.cols + level.start_col);
    let status =
        unsafe { rollmaze_level_hints(level, text.as_mut_ptr().cast(), cells, costs.as_mut_ptr(), cells) };
    if has_changes {
        assert_eq!(status, ROLLMAZE_ERROR_HINTS_WITH_CHANGES);
    } else {
        assert_eq!((status, text[start]), (ROLLMAZE_OK, letters.bytes().next().unwrap_or(0)));
        assert_eq!(costs[start].distance, if best.is_some() { distance } else { ROLLMAZE_NO_PATH });
    }

    let rests = reference::rests(puzzle);
    if rests.len() < MOST_RESTS_TO_ANALYZE {
        let (mut found, traps) = (rollmaze_analysis::default(), reference::traps(puzzle));
        let status = unsafe {
            rollmaze_level_analyze(level, null_mut(), 0, text.as_mut_ptr().cast(), room, &mut found)
        };
        let expected =
            (ROLLMAZE_OK, rests.len() as u32, traps.len() as u32, reference::count_solutions(puzzle));
        assert_eq!((status, found.rests, found.traps, found.solutions), expected);
        let into_trap = reference::best_path_to(puzzle, puzzle.start(), |at| traps.contains(at));
        assert_eq!(string(&text), into_trap.unwrap_or_default().letters);

        let status = unsafe {
            rollmaze_level_solutions(level, text.as_mut_ptr().cast(), 1, room, null_mut(), null_mut())
        };
        let may_differ = level.rules & ROLLMAZE_RULE_FEWEST_MOVES != 0 && found.solutions > 1;
        assert!(status == answer && (string(&text) == letters || may_differ));
    }
    best
}
