//! Plays a player's moves.

use crate::error::{Error, Result};
use crate::fast::straight::End;
use crate::level::{Cell, Cost, Direction, Level};

/// Where the ball is after a move, and what the moves so far have cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stop {
    /// Where the ball rests. For a lost ball, the pit or the last cell before the edge.
    pub cell: Cell,
    /// The cost from the start.
    pub cost: Cost,
}

/// How a replay ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The last move reached a goal.
    Won,
    /// The moves ran out with the ball at rest.
    Playing,
    /// A move sent the ball into a pit or off an open edge.
    Lost,
    /// A move would not shift the ball.
    Blocked,
    /// A byte is none of `d`, `l`, `r` and `u` in either case.
    BadLetter,
    /// There is a move after the goal was reached.
    MoveAfterGoal,
}

impl Outcome {
    /// The outcome's name in snake case, as the command and the Python package show it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Playing => "playing",
            Self::Lost => "lost",
            Self::Blocked => "blocked",
            Self::BadLetter => "bad_letter",
            Self::MoveAfterGoal => "move_after_goal",
        }
    }
}

/// The result of [`Level::replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Replay {
    /// How it ended.
    pub outcome: Outcome,
    /// The index of the move that lost the ball or was refused. After `Won` and `Playing`, the
    /// number of moves.
    pub index: usize,
    /// The state after the last move that was played, a losing one included.
    pub end: Stop,
}

impl Level<'_> {
    /// Plays `moves` from the start, and calls `each` after every move that is played. It allocates
    /// nothing.
    ///
    /// ```
    /// use rollmaze::{Cell, Grid, Level, Outcome, Rules};
    ///
    /// let level = Level::new(Grid::from_walls(&[0; 4], 2, 2)?, (0, 0), (1, 1), Rules::default())?;
    /// let mut stops = Vec::new();
    /// let replay = level.replay(b"RD", |stop| stops.push(stop.cell))?;
    /// assert_eq!(replay.outcome, Outcome::Won);
    /// assert_eq!(stops, [Cell::new(0, 1), Cell::new(1, 1)]);
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn replay(&self, moves: &[u8], mut each: impl FnMut(Stop)) -> Result<Replay> {
        u32::try_from(moves.len()).map_err(|_| Error::ReplayTooLong)?;
        let mut end = Stop { cell: self.start(), cost: Cost::default() };
        let mut has_won = self.is_goal(end.cell);
        let mut watch = self.watch();
        for (index, &letter) in moves.iter().enumerate() {
            let ended = |outcome, end| Ok(Replay { outcome, index, end });
            let Some(direction) = Direction::from_letter(letter) else {
                return ended(Outcome::BadLetter, end);
            };
            if has_won {
                return ended(Outcome::MoveAfterGoal, end);
            }
            let roll = self.roll(end.cell, direction, usize::MAX);
            if roll.end == End::Blocked {
                return ended(Outcome::Blocked, end);
            }
            watch.spend(1 + roll.length)?;
            end.cost.distance.checked_add(roll.length as u32).ok_or(Error::ReplayTooLong)?;
            end = Stop { cell: roll.to, cost: end.cost.and_roll(roll.length) };
            each(end);
            if roll.end == End::Lost {
                return ended(Outcome::Lost, end);
            }
            has_won = roll.end == End::Goal;
        }
        Ok(Replay { outcome: if has_won { Outcome::Won } else { Outcome::Playing }, index: moves.len(), end })
    }
}
