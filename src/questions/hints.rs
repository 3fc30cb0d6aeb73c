//! Every cell's best first move and cost, from one search backward from the goals.
//!
//! A roll has one end, so each cell is looked at once for each direction, when that end's cost is
//! final. The work is linear in the cells.

use crate::cpu::SimdLevel;
use crate::error::{Error, Result};
use crate::fast::WholeWave;
use crate::fast::straight::Straight;
use crate::level::{Cell, Cost, Level};
use crate::search::Sources;
use crate::search::cells::Cells;
use crate::search::queue::BucketQueue;

/// Two row-major maps with an item for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hints {
    /// The ASCII letter of the first move of the best path from each cell. It is 0 on a goal and
    /// where there is no path.
    pub letters: Vec<u8>,
    /// The cost of that path, or [`Cost::NO_PATH`].
    pub costs: Vec<Cost>,
}

impl Level<'_> {
    /// The hint and the cost of every cell. The start plays no part. Where tiles change there is no
    /// such map: [solve](Self::solve) from the current position for a hint.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// let level = Level::new(Grid::from_walls(&[0; 4], 2, 2)?, (0, 0), (1, 1), Rules::default())?;
    /// assert_eq!(level.hints()?.letters, b"ddr\0");
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn hints(&self) -> Result<Hints> {
        self.check_for_hints()?;
        let (cells, mut watch) = (self.layout().cells(), self.watch());
        let mut hints =
            Hints { letters: watch.filled(cells, 0)?, costs: watch.filled(cells, Cost::NO_PATH)? };
        self.spread_hints(Some(&mut hints.letters), Some(&mut hints.costs))?;
        Ok(hints)
    }

    pub(crate) fn check_for_hints(&self) -> Result<()> {
        if self.has_changes() { Err(Error::HintsWithChanges) } else { Ok(()) }
    }

    /// The same, into those of the maps that are wanted. They are filled with 0 and
    /// [`Cost::NO_PATH`], and after an error they are again.
    pub(crate) fn spread_hints(&self, letters: Option<&mut [u8]>, costs: Option<&mut [Cost]>) -> Result<()> {
        let straight = Straight::for_every_cell(self);
        if let Some(mut wave) = straight.and_then(|_| WholeWave::of(SimdLevel::new(), self)) {
            wave.hints(letters, costs);
            return Ok(());
        }
        // The search works in both maps, so it needs a spare for one that is not wanted.
        let (spare, mut watch) =
            (|is_wanted: bool| if is_wanted { 0 } else { self.layout().cells() }, self.watch());
        let spare_letters = &mut watch.filled(spare(letters.is_some()), 0)?[..];
        let spare_costs = &mut watch.filled(spare(costs.is_some()), Cost::NO_PATH)?[..];
        let (letters, costs) = (letters.unwrap_or(spare_letters), costs.unwrap_or(spare_costs));
        let mut maps = Maps { level: self, letters, costs };
        let result = match straight {
            Some(moves) if self.rules().fewest_moves => maps.spread(moves, |cost| cost.moves),
            Some(moves) => maps.spread(moves, |cost| cost.distance),
            None => Cells::new(self).and_then(|moves| maps.spread(moves, |cost| self.rules().measure(cost))),
        };
        result.inspect_err(|_| {
            letters.fill(0);
            costs.fill(Cost::NO_PATH);
        })
    }
}

struct Maps<'a> {
    level: &'a Level<'a>,
    letters: &'a mut [u8],
    costs: &'a mut [Cost],
}

/// A cell in the queue, as its row and its column.
type Queued = (u16, u16);

impl Maps<'_> {
    fn spread(&mut self, mut moves: impl Sources, measure: impl Fn(Cost) -> u32) -> Result<()> {
        let (level, layout) = (self.level, self.level.layout());
        let (mut queue, mut watch) = (BucketQueue::<Queued>::new()?, level.watch());
        let has_no_goal = level.rules().no_goal;
        let mut may_be_won = if has_no_goal { layout.area() } else { level.goal_area() }.cells();
        loop {
            let to = if let Some(cell) = may_be_won.next() {
                watch.spend(1)?;
                if !((has_no_goal || level.is_goal(cell)) && moves.can_hold_ball(cell)) {
                    continue;
                }
                self.costs[layout.index(cell)] = Cost::default();
                cell
            } else if let Some((row, col)) = queue.pop() {
                Cell::new(row.into(), col.into())
            } else if queue.advance()? {
                continue;
            } else {
                return Ok(());
            };
            // A cell that was queued again with a lower key has been dealt with.
            let onward = self.costs[layout.index(to)];
            if measure(onward) != queue.key() {
                continue;
            }
            let rank = |cost: Cost, letter: u8| {
                u128::from(measure(cost)) << 64 | u128::from(cost.distance) << 32 | u128::from(letter)
            };
            moves.for_each_source(
                to,
                &mut watch,
                #[inline(always)]
                |moves, from, direction, length| {
                    let (index, cost) = (layout.index(from), onward.and_roll(length as usize));
                    let known = self.costs[index];
                    if rank(cost, direction.letter()) >= rank(known, self.letters[index]) {
                        return Ok(());
                    }
                    (self.costs[index], self.letters[index]) = (cost, direction.letter());
                    let is_wanted = (measure(cost) < measure(known)) & moves.may_rest(from, direction);
                    let ahead = measure(cost) - measure(onward);
                    queue.push_if(is_wanted, ahead, (from.row as u16, from.col as u16), |_| false)
                },
            )?;
        }
    }
}
