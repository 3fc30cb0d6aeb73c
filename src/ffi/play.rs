//! The calls that a running game makes: replay and hints.

use std::slice;

use libc::{c_char, size_t};

use super::boundary::{Buffer, Output, guard};
use super::level::rollmaze_level;
use super::solve::rollmaze_cost;
use super::status::*;
use crate::{Cost, Outcome, Stop, memory};

/// How a replay ended.
pub type rollmaze_outcome = i32;

/// The moves ran out with the ball at rest.
pub const ROLLMAZE_OUTCOME_PLAYING: i32 = 0;
/// The last move reached a goal.
pub const ROLLMAZE_OUTCOME_WON: i32 = 1;
/// A move sent the ball into a pit or off an open edge.
pub const ROLLMAZE_OUTCOME_LOST: i32 = 2;
/// A move would not shift the ball.
pub const ROLLMAZE_OUTCOME_BLOCKED: i32 = 3;
/// A byte is none of 'd', 'l', 'r' and 'u' in either case.
pub const ROLLMAZE_OUTCOME_BAD_LETTER: i32 = 4;
/// There is a move after the goal was reached.
pub const ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL: i32 = 5;

/// Both fields of the cost of a cell from which no path leads to a goal.
pub const ROLLMAZE_NO_PATH: u32 = 0xffff_ffff;

/// Where the ball is after a move, and the cost so far. A lost ball is on its pit, or on the last
/// cell before the edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs, reason = "the plain fields would only clutter the header")]
pub struct rollmaze_stop {
    pub row: size_t,
    pub col: size_t,
    pub cost: rollmaze_cost,
}

impl From<Stop> for rollmaze_stop {
    fn from(Stop { cell, cost }: Stop) -> Self {
        Self { row: cell.row, col: cell.col, cost: cost.into() }
    }
}

/// The result of rollmaze_level_replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct rollmaze_replay {
    /// A ROLLMAZE_OUTCOME_* value.
    pub outcome: rollmaze_outcome,
    /// The index of the move that lost the ball or was refused; move_count if none did or was.
    pub index: u32,
    /// The state after the last move that was played, a losing one included.
    pub end: rollmaze_stop,
}

/// Plays move_count moves, in either case, from the start. They need no NUL.
///
/// stops receives an item for each move that is played: replay->end.cost.moves of them, and at
/// most move_count. A player's mistake is an outcome, not an error: the status is ROLLMAZE_OK.
/// It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rollmaze_level_replay(
    level: *const rollmaze_level,
    moves: *const c_char,
    move_count: size_t,
    stops: *mut rollmaze_stop,
    stop_capacity: size_t,
    replay: *mut rollmaze_replay,
) -> rollmaze_status {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let (mut replay, mut stops, level) = unsafe {
            (Output::new(replay), Buffer::new(stops, stop_capacity)?, rollmaze_level::borrow(level)?)
        };
        let moves = match move_count {
            0 => &[],
            _ if moves.is_null() => return Err(ROLLMAZE_ERROR_NULL_BUFFER),
            _ if u32::try_from(move_count).is_err() => return Err(ROLLMAZE_ERROR_REPLAY_TOO_LONG),
            // SAFETY: the header's rules for pointers.
            _ => unsafe { slice::from_raw_parts(moves.cast::<u8>(), move_count) },
        };
        let played = level.replay(moves, |_| ())?;
        let outcome = match played.outcome {
            Outcome::Playing => ROLLMAZE_OUTCOME_PLAYING,
            Outcome::Won => ROLLMAZE_OUTCOME_WON,
            Outcome::Lost => ROLLMAZE_OUTCOME_LOST,
            Outcome::Blocked => ROLLMAZE_OUTCOME_BLOCKED,
            Outcome::BadLetter => ROLLMAZE_OUTCOME_BAD_LETTER,
            Outcome::MoveAfterGoal => ROLLMAZE_OUTCOME_MOVE_AFTER_GOAL,
        };
        replay.set(rollmaze_replay { outcome, index: played.index as u32, end: played.end.into() });
        // A second pass, so that an error leaves no stops behind.
        if let Some(stops) = stops.filled(played.end.cost.moves as usize, rollmaze_stop::default())? {
            level.replay(moves, |stop| stops[stop.cost.moves as usize - 1] = stop.into())?;
        }
        Ok(ROLLMAZE_OK)
    })
}

/// Fills two maps, each of rows * cols items, with every cell's hint and cost to the goal.
///
/// A hint is the first move of the best path from that cell, so following the hints gives the path
/// that rollmaze_level_solve gives. It is 0 on a goal, where the cost is zero, and where there is
/// no path, where the cost is ROLLMAZE_NO_PATH. hints is not a string: it gets no closing NUL.
/// The status is ROLLMAZE_OK also if the level is impossible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rollmaze_level_hints(
    level: *const rollmaze_level,
    hints: *mut c_char,
    hint_capacity: size_t,
    costs: *mut rollmaze_cost,
    cost_capacity: size_t,
) -> rollmaze_status {
    guard(|| {
        // SAFETY: the header's rules for pointers. The two cost types have the same layout.
        let (mut hints, mut costs, level) = unsafe {
            (
                Buffer::new(hints.cast::<u8>(), hint_capacity)?,
                Buffer::new(costs.cast::<Cost>(), cost_capacity)?,
                rollmaze_level::borrow(level)?,
            )
        };
        let cells = level.layout().cells();
        // The search works in both maps, so it needs a spare for one that is not wanted.
        let spare = |is_wanted: bool| if is_wanted { 0 } else { cells };
        let (spare_hints, spare_costs) = (spare(hints.wants(cells)?), spare(costs.wants(cells)?));
        let (mut spare_hints, mut spare_costs) =
            (memory::filled(spare_hints, 0)?, memory::filled(spare_costs, Cost::NO_PATH)?);
        level.spread_hints(
            hints.filled(cells, 0)?.unwrap_or(&mut spare_hints),
            costs.filled(cells, Cost::NO_PATH)?.unwrap_or(&mut spare_costs),
        )?;
        Ok(ROLLMAZE_OK)
    })
}
