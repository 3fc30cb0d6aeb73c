//! The C calls against the plain references.

#![no_main]

use std::ffi::CStr;
use std::ptr::null_mut;

use rollmaze::ffi::*;
use rollmaze_test_support::{Board, reference};

/// Sides on either side of every switch between searches.
const SIDES: [usize; 16] = [1, 2, 3, 5, 8, 9, 16, 17, 32, 33, 40, 63, 64, 65, 129, 200];

/// A short pattern fills the board, and the other bytes each change one cell.
fn board(data: &[u8]) -> Option<(Board, isize)> {
    let (&[size, flags, period, start_row, start_col, goal_row, goal_col], rest) =
        data.split_first_chunk()?;
    let (pattern, edits) = rest.split_at_checked(usize::from(period % 32) + 1)?;
    let (rows, cols) = (SIDES[usize::from(size % 16)], SIDES[usize::from(size / 16)]);
    let cell = |row: u8, col: u8| (usize::from(row) % rows, usize::from(col) % cols);
    let tile =
        |byte: u8| if flags & 8 == 0 { u8::from(byte % 4 == 1) } else { (byte & 0xf0) + (byte & 0x0f) % 5 };
    let mut board = Board::from_fn(rows, cols, |row, col| {
        tile(pattern[(row * usize::from(period / 32 + 1) + col) % pattern.len()])
    });
    for &[row, col, byte] in edits.as_chunks().0 {
        let index = board.index(cell(row, col));
        board.tiles[index] = tile(byte);
    }
    let stride = (cols + usize::from(flags >> 5)) as isize * if flags & 16 == 0 { 1 } else { -1 };
    Some((
        board.between(cell(start_row, start_col), cell(goal_row, goal_col)).with_rules(u32::from(flags % 8)),
        stride,
    ))
}

fn string(buffer: &[u8]) -> &str {
    CStr::from_bytes_until_nul(buffer).unwrap().to_str().unwrap()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((board, row_stride)) = board(data) else { return };
    let Board { rows, cols, start: (start_row, start_col), goal: (goal_row, goal_col), rules, .. } = board;
    let (step, cells) = (row_stride.unsigned_abs(), rows * cols);
    let offset = |row: usize| step * if row_stride < 0 { rows - 1 - row } else { row };
    let mut memory = vec![0xff; step * (rows - 1) + cols];
    board.cells().for_each(|(row, col)| memory[offset(row) + col] = board.tiles[row * cols + col]);
    let tiles = memory.as_ptr().wrapping_add(offset(0));
    let level = rollmaze_level {
        rules,
        tiles,
        rows,
        cols,
        start_row,
        start_col,
        goal_row,
        goal_col,
        row_stride,
        ..Default::default()
    };

    let (mut text, mut cost) = (vec![0_u8; cells], rollmaze_cost::default());
    // SAFETY: here and below, the grid and the buffers have the sizes given.
    let status = unsafe { rollmaze_level_solve(&level, text.as_mut_ptr().cast(), cells, &mut cost) };
    assert_eq!(status >= 0, board.is_open(board.start) && board.is_open(board.goal));
    if status < 0 {
        return;
    }
    let best = reference::dijkstra(&board);
    let (letters, distance) = best.as_ref().map_or(("", 0), |best| (&best.letters, best.distance));
    assert_eq!((status == ROLLMAZE_OK, string(&text), cost.distance), (best.is_some(), letters, distance));

    if rules == 0 && board.tiles.iter().all(|&tile| tile <= 1) {
        let (grid, path) = (board.tiles.as_ptr(), text.as_mut_ptr().cast());
        let plain = unsafe {
            rollmaze_solve(
                grid,
                rows,
                cols,
                start_row,
                start_col,
                goal_row,
                goal_col,
                path,
                cells,
                null_mut(),
            )
        };
        assert_eq!((plain, string(&text)), (status, letters));
    }

    let mut replay = rollmaze_replay::default();
    assert_eq!(
        unsafe {
            rollmaze_level_replay(&level, letters.as_ptr().cast(), letters.len(), null_mut(), 0, &mut replay)
        },
        ROLLMAZE_OK
    );
    assert_eq!((replay.outcome == ROLLMAZE_OUTCOME_WON, replay.end.cost), (best.is_some(), cost));

    let (mut costs, start) = (vec![cost; cells], board.index(board.start));
    assert_eq!(
        unsafe { rollmaze_level_hints(&level, text.as_mut_ptr().cast(), cells, costs.as_mut_ptr(), cells) },
        ROLLMAZE_OK
    );
    assert_eq!(text[start], letters.bytes().next().unwrap_or(0));
    assert_eq!(costs[start].distance, if best.is_some() { distance } else { ROLLMAZE_NO_PATH });

    // The reference for traps is quadratic.
    let rests = reference::rests(&board);
    if rests.len() < 600 {
        let (mut analysis, traps) = (rollmaze_analysis::default(), reference::traps(&board));
        assert_eq!(
            unsafe {
                rollmaze_level_analyze(&level, null_mut(), 0, text.as_mut_ptr().cast(), cells, &mut analysis)
            },
            ROLLMAZE_OK
        );
        let expected = (rests.len() as u32, traps.len() as u32, reference::count_solutions(&board));
        assert_eq!((analysis.rests, analysis.traps, analysis.solutions), expected);
        assert_eq!(
            string(&text),
            reference::best_path_to(&board, board.start, |cell| traps.contains(cell))
                .unwrap_or_default()
                .letters
        );

        assert_eq!(
            unsafe {
                rollmaze_level_solutions(&level, text.as_mut_ptr().cast(), 1, cells, null_mut(), null_mut())
            },
            status
        );
        assert!(
            string(&text) == letters || rules & ROLLMAZE_RULE_FEWEST_MOVES != 0 && analysis.solutions > 1
        );
    }
});
