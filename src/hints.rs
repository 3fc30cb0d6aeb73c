//! Every cell's best first move and cost, from one search backward from the goals.
//!
//! A roll has one end, so each cell is looked at once for each direction, when that end's cost is
//! final. The work is linear in the cells.

use crate::error::{Error, Result};
use crate::level::{Cell, Cost, Level};
use crate::memory;
use crate::roll::plane::each_direction;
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
    /// The hint and the cost of every cell. The start plays no part.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// let level = Level::new(Grid::from_walls(&[0; 4], 2, 2)?, (0, 0), (1, 1), Rules::default())?;
    /// assert_eq!(level.hints()?.letters, b"ddr\0");
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn hints(&self) -> Result<Hints> {
        let cells = self.layout().cells();
        let mut hints =
            Hints { letters: memory::filled(cells, 0)?, costs: memory::filled(cells, Cost::NO_PATH)? };
        self.spread_hints(&mut hints.letters, &mut hints.costs)?;
        Ok(hints)
    }

    /// The same, into the first `rows * cols` items of the caller's arrays.
    pub fn hints_into(&self, letters: &mut [u8], costs: &mut [Cost]) -> Result<()> {
        let cells = self.layout().cells();
        let (letters, costs) =
            letters.get_mut(..cells).zip(costs.get_mut(..cells)).ok_or(Error::BufferTooSmall)?;
        let clear = |letters: &mut [u8], costs: &mut [Cost]| {
            letters.fill(0);
            costs.fill(Cost::NO_PATH);
        };
        clear(letters, costs);
        self.spread_hints(letters, costs).inspect_err(|_| clear(letters, costs))
    }

    fn spread_hints(&self, letters: &mut [u8], costs: &mut [Cost]) -> Result<()> {
        let (layout, rules) = (self.layout(), self.rules());
        let rank = |cost: Cost| u64::from(rules.measure(cost)) << 32 | u64::from(cost.distance);
        let queued = |cell: Cell| (cell.row as u16, cell.col as u16);
        let mut queue = BucketQueue::new()?;
        let area = self.goal_area();
        for goal in std::iter::successors(Some(area.first), |&cell| area.after(cell))
            .filter(|&cell| self.is_goal(cell))
        {
            costs[layout.index(goal)] = Cost::default();
            queue.push_if(true, 0, queued(goal))?;
        }
        loop {
            while let Some((row, col)) = queue.pop() {
                let to = Cell::new(row.into(), col.into());
                let onward = costs[layout.index(to)];
                if rules.measure(onward) != queue.key() {
                    continue;
                }
                each_direction!(|direction| self.for_each_source(
                    to,
                    direction,
                    #[inline(always)]
                    |from, length| -> Result<()> {
                        let (index, cost) = (layout.index(from), onward.and_roll(length));
                        let known = costs[index];
                        if (rank(cost), direction.letter()) < (rank(known), letters[index]) {
                            (costs[index], letters[index]) = (cost, direction.letter());
                            let can_rest = self.may_rest(from, direction);
                            let is_nearer = rules.measure(cost) < rules.measure(known);
                            queue.push_if(
                                is_nearer & can_rest,
                                rules.measure(cost) - queue.key(),
                                queued(from),
                            )?;
                        }
                        Ok(())
                    }
                )?);
            }
            if !queue.advance()? {
                return Ok(());
            }
        }
    }
}
