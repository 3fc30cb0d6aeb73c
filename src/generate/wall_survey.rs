//! The survey for the common case, walls on a board up to 64 x 64, at millions of boards a second.
//!
//! Rows and columns are words that follow each change, so a roll is one count of zeros. The search
//! notes which cells each rest adds to its line. Taking those away again, last first, shows which
//! of them nothing had passed over before; the first such cell takes the most moves.

use std::ops::ControlFlow;

use super::settings::Settings;
use super::survey::Survey;
use crate::error::Result;
use crate::fast::line;
use crate::level::{Cell, LevelBuf};
use crate::memory;
use crate::watch::Watch;

const SIDE: usize = 64;
/// A word for each row, then one for each column.
type Lines = [u64; 2 * SIDE];

/// A rest, as part of the line along which the ball leaves it.
#[derive(Clone, Copy, Default)]
struct Rest {
    line: u8,
    index: u8,
    moves: u16,
    /// The cells of the line that no earlier roll along it has passed.
    added: u64,
}

pub(super) struct WallSurvey {
    walls: Lines,
    /// The last cell of a row, and of a column.
    ends: [u64; 2],
    passed: Lines,
    queued: Lines,
    rests: Vec<Rest>,
}

impl WallSurvey {
    pub fn suits(settings: &Settings) -> bool {
        settings.pieces() == settings.walls
            && !settings.rules.open_edges
            && settings.rows.max(settings.cols) <= SIDE
    }
}

/// The line that crosses `line` at `index`.
#[inline(always)]
fn crossing(line: usize, index: usize) -> usize {
    (!line & SIDE) | (index % SIDE)
}

fn cell(line: usize, index: usize) -> Cell {
    if line < SIDE { Cell::new(line, index) } else { Cell::new(index, line - SIDE) }
}

impl Survey for WallSurvey {
    const COST: u64 = 1;

    fn new(settings: &Settings, _: &mut Watch<'_>) -> Result<Self> {
        // A rest is at an end of a stretch between walls, and each push needs a slot to spare.
        let rests =
            memory::filled(4 * settings.walls + 2 * (settings.rows + settings.cols) + 4, Rest::default())?;
        let ends = [1 << (settings.cols - 1), 1 << (settings.rows - 1)];
        Ok(Self { walls: [0; _], ends, passed: [0; _], queued: [0; _], rests })
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell) {
        self.walls[cell.row % SIDE] ^= 1 << cell.col;
        self.walls[SIDE + cell.col % SIDE] ^= 1 << cell.row;
    }

    #[inline(always)]
    fn goals(
        &mut self,
        level: &LevelBuf,
        least: u32,
        _: &mut Watch<'_>,
        mut visit: impl FnMut(Cell, u32) -> ControlFlow<()>,
    ) -> Result<()> {
        let (rests, start) = (&mut self.rests[..], level.start);
        for lines in [&mut self.passed, &mut self.queued] {
            let (rows, cols) = lines.split_at_mut(SIDE);
            for side in [rows, cols] {
                if level.rows.max(level.cols) <= 16 { side[..16].fill(0) } else { side.fill(0) }
            }
        }
        for (rest, (line, index)) in
            rests.iter_mut().zip([(start.row, start.col), (SIDE + start.col, start.row)])
        {
            *rest = Rest { line: line as u8, index: index as u8, moves: 0, added: 0 };
            (self.passed[line], self.queued[line]) = (1 << index, 1 << index);
        }
        let (mut next, mut count) = (0, 2);
        while next < count {
            let Rest { line, index, moves, .. } = rests[next];
            let (line, index) = (usize::from(line) % (2 * SIDE), usize::from(index) % SIDE);
            let walls = self.walls[line];
            let first = index - line::length(walls << 1 | 1, index, false);
            let last = index + line::length(walls >> 1 | self.ends[line / SIDE], index, true);
            let stretch = (2_u64 << (last % SIDE)).wrapping_sub(1 << (first % SIDE));
            rests[next].added = stretch & !self.passed[line];
            self.passed[line] |= stretch;
            next += 1;
            let mut queued = self.queued[line];
            for end in [first % SIDE, last % SIDE] {
                let across = crossing(line, end);
                rests[count] =
                    Rest { line: across as u8, index: (line % SIDE) as u8, moves: moves + 1, added: 0 };
                count += usize::from(queued >> end & 1 == 0);
                queued |= 1 << end;
                self.queued[across] |= 1 << (line % SIDE);
            }
            self.queued[line] = queued;
        }

        let stop_on_goal = level.rules.stop_on_goal;
        for rest in rests[..count].iter().rev() {
            let (line, moves) =
                (usize::from(rest.line) % (2 * SIDE), u32::from(rest.moves) + u32::from(!stop_on_goal));
            if moves < least.max(1) {
                break;
            }
            self.passed[line] &= !rest.added;
            for index in line::indices(if stop_on_goal { 1 << rest.index } else { rest.added }) {
                let is_new = stop_on_goal || self.passed[crossing(line, index)] >> (line % SIDE) & 1 == 0;
                if is_new && visit(cell(line, index), moves).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
