//! Plays a player's moves.

use crate::error::{Error, Result};
use crate::fast::straight::Straight;
use crate::level::{Cell, Cost, Direction, Level, LevelBuf};
use crate::memory;
use crate::roll::{Changed, End, Game, Roll, Step};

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
    /// The last move won the level.
    Won,
    /// The moves ran out with the ball at rest.
    Playing,
    /// A move sent the ball into a pit or off an open edge.
    Lost,
    /// A move would not shift the ball.
    Blocked,
    /// A byte is none of `d`, `l`, `r` and `u` in either case.
    BadLetter,
    /// There is a move after the level was won.
    MoveAfterGoal,
    /// A move sent the ball round for ever. It counts, with no distance, and the ball is where it
    /// began that move.
    Endless,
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
            Self::Endless => "endless",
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

/// The result of [`Level::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Played {
    /// How the moves ended, and where.
    pub replay: Replay,
    /// The keys that the ball then holds. The count stops at `u32::MAX`.
    pub keys: u32,
}

impl Level<'_> {
    /// Plays `moves` from the start, and calls `each` after every move that is played. Without a tile
    /// set it allocates nothing.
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
    pub fn replay(&self, moves: &[u8], each: impl FnMut(Stop)) -> Result<Replay> {
        let Some(straight) = Straight::of(self) else {
            return Ok(self.play(moves, |_| Ok(()), each)?.replay);
        };
        let mut watch = self.watch();
        self.take_turns(moves, each, |from, direction| {
            let scan = straight.scan(from, direction, usize::MAX);
            watch.spend(1 + scan.length)?;
            Ok((scan.end.expect("no roll is as long as that limit"), scan.to, scan.length as u64))
        })
    }

    /// The same as [`Self::replay`], step by step, so that a game needs no rules of its own. It
    /// calls `on_step` with all that happens in a move, which ends the play if it fails, and then
    /// `on_stop`. The steps of an endless roll go round its loop at least once.
    ///
    /// With the [changes](Step::Change) made, the ball's cell and the keys, the level goes on as a
    /// new one. [`LevelBuf::play`] does that.
    pub fn play(
        &self,
        moves: &[u8],
        mut on_step: impl FnMut(Step) -> Result<()>,
        mut on_stop: impl FnMut(Stop),
    ) -> Result<Played> {
        self.play_for(moves, &mut on_step, &mut on_stop)
    }

    fn play_for(
        &self,
        moves: &[u8],
        on_step: &mut dyn FnMut(Step) -> Result<()>,
        on_stop: &mut dyn FnMut(Stop),
    ) -> Result<Played> {
        let (game, mut watch) = (Game::new(self)?, self.watch());
        let mut board = Changed::new(self.grid(), |step| watch.spend(1).and_then(|()| on_step(step)));
        let mut ball = game.first_ball();
        let replay = self.take_turns(moves, on_stop, |_, direction| {
            let mut roll = Roll::new(ball, direction);
            let end = game.finish(&mut board, &mut roll)?;
            ball = roll.ball;
            Ok((end, ball.cell, roll.length))
        })?;
        Ok(Played { replay, keys: ball.keys.try_into().unwrap_or(u32::MAX) })
    }

    /// `roll` makes a move from a cell, and says how it ends, where, and after what distance.
    #[inline(always)]
    fn take_turns(
        &self,
        moves: &[u8],
        mut on_stop: impl FnMut(Stop),
        mut roll: impl FnMut(Cell, Direction) -> Result<(End, Cell, u64)>,
    ) -> Result<Replay> {
        u32::try_from(moves.len()).map_err(|_| Error::ReplayTooLong)?;
        let mut stop = Stop { cell: self.start(), cost: Cost::default() };
        let mut has_won = self.begins_won();
        for (index, &letter) in moves.iter().enumerate() {
            let ended = |outcome, end| Ok(Replay { outcome, index, end });
            let Some(direction) = Direction::from_letter(letter) else {
                return ended(Outcome::BadLetter, stop);
            };
            if has_won {
                return ended(Outcome::MoveAfterGoal, stop);
            }
            let (end, cell, length) = match roll(stop.cell, direction)? {
                (End::Blocked, ..) => return ended(Outcome::Blocked, stop),
                (End::Endless, ..) => (End::Endless, stop.cell, 0),
                rolled => rolled,
            };
            let distance =
                (u64::from(stop.cost.distance) + length).try_into().map_err(|_| Error::ReplayTooLong)?;
            stop = Stop { cell, cost: Cost { distance, moves: stop.cost.moves + 1 } };
            on_stop(stop);
            match end {
                End::Lost => return ended(Outcome::Lost, stop),
                End::Endless => return ended(Outcome::Endless, stop),
                _ => has_won = end == End::Won,
            }
        }
        Ok(Replay {
            outcome: if has_won { Outcome::Won } else { Outcome::Playing },
            index: moves.len(),
            end: stop,
        })
    }
}

impl LevelBuf {
    /// Makes a move, and leaves the tiles, the start and the keys as they then are. Returns the
    /// steps and the outcome. After an error the level is as it was, and after a lost ball it may
    /// no longer be valid.
    ///
    /// ```
    /// use rollmaze::{Cell, Direction, LevelBuf, Outcome, Step, TileSpec};
    ///
    /// let tile_set = ["ice", "key"].map(|name| TileSpec::named(name).unwrap()).to_vec();
    /// let goal = Cell::new(1, 1);
    /// let mut game = LevelBuf { tiles: vec![0, 1, 0, 0], rows: 2, cols: 2, goal, tile_set, ..LevelBuf::default() };
    /// let (steps, outcome) = game.play(Direction::Right)?;
    /// assert_eq!(steps, [Step::Enter(game.start, Direction::Right), Step::Change(game.start, 0)]);
    /// assert_eq!((outcome, game.keys, game.tiles), (Outcome::Playing, 1, vec![0; 4]));
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn play(&mut self, direction: Direction) -> Result<(Vec<Step>, Outcome)> {
        let mut steps = Vec::new();
        let played =
            self.as_level()?.play(&[direction.letter()], |step| memory::push(&mut steps, step), |_| ())?;
        for &step in &steps {
            if let Step::Change(cell, id) = step {
                self.set_id(cell, id);
            }
        }
        (self.start, self.keys) = (played.replay.end.cell, played.keys);
        Ok((steps, played.replay.outcome))
    }
}
