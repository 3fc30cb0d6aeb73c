//! A search of single rests, for mazes in which they are few or far apart: corridors, rooms and open
//! country. It gives up among many scattered walls, and on a search that is too long for its small tables.
//!
//! Among walls a best path turns at every rest, so a rest is a [`Spot`] on the line along which the ball
//! leaves it. The key of a way there is how far it has rolled away from the goal, as in A*. But the ways are
//! not sorted, since to find the least would keep each rest waiting for the one before. Those within a
//! horizon are followed in the order in which they were found, and a rest is left again if a better way to
//! it turns up. When none is left, the horizon moves out.
//!
//! To rank by moves there is no horizon, and each move adds more to the key than all the rolling can.

mod flood;
mod later;
mod spot;
mod walls;
mod ways;

use std::hint::select_unpredictable;

use self::flood::{Flood, Tide};
use self::later::Later;
use self::spot::Spot;
use self::walls::Walls;
use self::ways::{Arrival, Way, Ways};
use super::straight::run_of_ice;
use super::{Attempt, Letters};
use crate::cpu::{SimdLevel, with_bit_instructions};
use crate::error::Result;
use crate::level::{Cost, Direction, Encoding, Features, Level, Sense};

const SUPPORTED: Features =
    Features::union(&[Features::WALLS, Features::STOP_ON_GOAL, Features::FEWEST_MOVES]);

/// More than the key of any way that can be followed. Ties and wins have a key beyond even this.
const FAR: u64 = Arrival::NO_KEY - 1;
/// Nobody can cancel the scout, so it rolls no further than this in all.
const MOST_CELLS: usize = 1 << 23;
/// The ways that one rest can add: one for each move, and a win.
const WAYS_PER_REST: usize = 3;
/// With this many ways, and whenever they have doubled, it considers whether to go on.
const FIRST_REVIEW: usize = 48;

pub(super) fn supports(level: &Level<'_>) -> bool {
    level.features().are_within(SUPPORTED) && matches!(level.grid().encoding(), Encoding::Walls)
}

/// Writes the best path into `letters`. The start is not the goal.
#[inline(never)]
pub(super) fn solve(simd: SimdLevel, level: &Level<'_>, letters: &mut Letters<'_>) -> Result<Attempt<Cost>> {
    debug_assert!(supports(level));
    let is_open = |direction| run_of_ice(level.grid(), level.goal(), direction, 1) != 0;
    if level.rules().stop_on_goal && Direction::ALL.into_iter().all(is_open) {
        return Ok(Attempt::Impossible);
    }
    let scout = &mut Scout::new(simd, level)?;
    let mut flood = None;
    loop {
        match with_bit_instructions!(simd, scout.go_on())? {
            Pause::Done => break,
            Pause::TooFar => return Ok(Attempt::Declined),
            Pause::NoRoom if scout.make_room()? => {}
            Pause::NoRoom => return Ok(Attempt::Declined),
            Pause::Review => {
                let flood = flood.get_or_insert_with(|| Flood::new(level));
                if !scout.ways.has_won() && flood.rise(&mut scout.walls, &scout.ways)? == Tide::DriedUp {
                    return Ok(Attempt::Impossible);
                } else if scout.is_among_scattered_walls() {
                    return Ok(Attempt::Declined);
                }
                scout.review *= 2;
            }
        }
    }
    if !scout.ways.has_won() {
        return Ok(Attempt::Impossible);
    }
    let moves = scout.ways.spell(letters.room_for(scout.ways.count())?);
    let rolled_away = scout.best_key - moves as u64 * scout.move_cost;
    let distance = level.start().cells_to(level.goal()) as u32 + 2 * rolled_away as u32;
    Ok(Attempt::Solved(Cost { distance, moves: moves as u32 }))
}

/// What a move adds to the key if moves rank first. The cells rolled away are counted below it, and the longest
/// roll fills at most half of that room.
fn one_move(level: &Level<'_>) -> u64 {
    const LEAST: u64 = 1 << 16;
    LEAST.max(2 * level.layout().longer_side().next_power_of_two() as u64)
}

struct Scout<'a> {
    level: &'a Level<'a>,
    /// The goal along each axis.
    goal: [Spot; 2],
    /// What every move adds to a key.
    move_cost: u64,
    walls: Walls<'a>,
    ways: Ways,
    later: Later,
    /// The number of ways that it has followed.
    followed: usize,
    cells_rolled: usize,
    /// The key of the best way to the goal so far.
    best_key: u64,
    /// The number of ways at the next review.
    review: usize,
}

enum Pause {
    Done,
    Review,
    NoRoom,
    TooFar,
}

impl<'a> Scout<'a> {
    #[inline(always)]
    fn new(simd: SimdLevel, level: &'a Level<'a>) -> Result<Self> {
        let (goal, by_moves) = (Spot::in_row(level.goal()), level.rules().fewest_moves);
        Ok(Self {
            level,
            goal: [goal, goal.turned()],
            move_cost: if by_moves { one_move(level) } else { 0 },
            walls: Walls::new(simd, level.grid())?,
            ways: Ways::new(Spot::in_row(level.start()))?,
            later: Later::new(if by_moves { FAR } else { Later::FIRST_HORIZON })?,
            followed: 0,
            cells_rolled: 0,
            best_key: FAR,
            review: FIRST_REVIEW,
        })
    }

    /// Whether it spreads over an area that is full of rests, where the chunks are quicker.
    fn is_among_scattered_walls(&self) -> bool {
        const MANY_WAITING: usize = 24;
        /// As from a rest among random walls on one cell in fifteen.
        const FEW_CELLS: usize = 28;
        /// A few clear lines can make the average roll long, but do not thin out the rests.
        const MANY_PER_SQUARE: usize = 128;
        self.ways.count() - self.followed + self.later.count() > MANY_WAITING
            && (self.cells_rolled < FEW_CELLS * self.followed
                || self.followed > MANY_PER_SQUARE * self.walls.visited)
    }

    /// Whether it has taken too long, or one more move might not fit into `key`.
    #[inline(always)]
    fn has_gone_too_far(&self, key: u64) -> bool {
        let is_key_full = key & (self.move_cost / 2) != 0 || key >= FAR - 2 * self.move_cost;
        is_key_full || self.cells_rolled > MOST_CELLS || self.walls.has_read_too_many_bytes()
    }

    /// False if there are too many ways.
    fn make_room(&mut self) -> Result<bool> {
        if self.later.has_room_for(WAYS_PER_REST) {
            return self.ways.grow();
        }
        self.later.grow().map(|()| true)
    }

    #[inline(always)]
    fn go_on(&mut self) -> Result<Pause> {
        let last_count = self.review.min(self.ways.room() - WAYS_PER_REST);
        let mut index = self.followed;
        let pause = loop {
            if index == self.ways.count() {
                if self.later.count() == 0 || self.later.horizon >= self.best_key {
                    break Pause::Done;
                } else if !self.later.widen(self.best_key, &mut self.ways) {
                    break Pause::NoRoom;
                }
                continue;
            } else if self.ways.count() > last_count || !self.later.has_room_for(WAYS_PER_REST) {
                break if self.ways.count() > self.review { Pause::Review } else { Pause::NoRoom };
            }
            let arrival = self.ways.arrival(index);
            if arrival.key() + self.move_cost <= self.best_key && !self.ways.have_beaten(arrival) {
                if self.has_gone_too_far(arrival.key()) {
                    break Pause::TooFar;
                }
                self.leave(index, arrival)?;
            }
            index += 1;
        };
        self.followed = index;
        Ok(pause)
    }

    /// Continues the way at `index` by both moves.
    #[inline(always)]
    fn leave(&mut self, index: usize, arrival: Arrival) -> Result<()> {
        let (origin, from, key) = (Ways::origin(index), arrival.spot(), arrival.key() + self.move_cost);
        let (axis, goal) = (from.axis(), self.goal[from.axis() as usize]);
        let direction = |sense| Direction::along(axis, sense);
        let to_goal = goal.index() as isize - from.index() as isize;
        let [backward, forward] = self.walls.rolls(from, index)?;
        self.cells_rolled += backward + forward;
        if from.line() == goal.line() && to_goal != 0 {
            let sense = if to_goal < 0 { Sense::Backward } else { Sense::Forward };
            let beyond = sense.pick(backward, forward).checked_sub(to_goal.unsigned_abs());
            if beyond.is_some_and(|beyond| beyond == 0 || !self.level.rules().stop_on_goal) {
                self.ways.add_win(Way::new(arrival, origin, direction(sense)), key == self.best_key);
                self.best_key = key;
            }
        }
        let way = |sense: Sense| {
            let length = sense.pick(backward, forward);
            let away = length.saturating_sub(sense.pick(-to_goal, to_goal).max(0) as usize);
            Way::new(
                Arrival::new(from.turned().sideways(length, sense), key + away as u64),
                origin,
                direction(sense),
            )
        };
        // In a corridor one way is open, and the processor cannot guess which.
        let first = select_unpredictable(backward == 0, Sense::Forward, Sense::Backward);
        self.add_if(backward | forward != 0, way(first));
        if backward.min(forward) != 0 {
            self.add_if(true, way(Sense::Forward));
        }
        Ok(())
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn add_if(&mut self, is_wanted: bool, way: Way) {
        let must_wait = way.arrival.key() > self.later.horizon;
        self.later.push_if(is_wanted & must_wait, way);
        self.ways.offer(is_wanted & !must_wait, way);
    }
}
