//! The C calls on the built-in tiles, against the plain references.

#![no_main]

mod answers;
#[path = "../../tests/support/c_level.rs"]
mod c_level;

use std::ptr::null_mut;

use c_level::{CLevel, Storage};
use rollmaze::ffi::*;
use rollmaze_test_support::Board;

/// Sides on either side of every switch between searches.
const SIDES: [usize; 16] = [1, 2, 3, 5, 8, 9, 16, 17, 32, 33, 40, 63, 64, 65, 129, 200];

/// A short pattern fills the board, and the other bytes each change one cell.
fn board(data: &[u8]) -> Option<(Board, Storage)> {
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
    let storage = Storage { cell_size: 1, padding: usize::from(flags >> 5), is_upward: flags & 16 != 0 };
    let board = board.between(cell(start_row, start_col), cell(goal_row, goal_col));
    Some((board.with_rules(u32::from(flags % 8)), storage))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((board, storage)) = board(data) else { return };
    let subject = CLevel::of_board(&board, storage);
    // SAFETY: here and below, the grid and the buffers have the sizes given.
    let status = unsafe { rollmaze_level_solve(&subject.level, null_mut(), 0, null_mut()) };
    assert_eq!(status >= 0, board.is_open(board.start) && board.is_open(board.goal));
    if status < 0 {
        return;
    }
    let best = unsafe { answers::assert_as_the_reference(&subject.level, &board, false) };

    if board.rules == 0 && board.tiles.iter().all(|&tile| tile <= 1) {
        let Board { rows, cols, start, goal, .. } = board;
        let mut text = vec![0_u8; rows * cols];
        let (grid, path, room) = (board.tiles.as_ptr(), text.as_mut_ptr().cast(), text.len());
        let plain = unsafe {
            rollmaze_solve(grid, rows, cols, start.0, start.1, goal.0, goal.1, path, room, null_mut())
        };
        assert_eq!((plain, answers::string(&text)), (status, &*best.unwrap_or_default().letters));
    }
});
