//! Every cell's best first move and cost, from one search backward from the goals.
//!
//! A roll has one end, so each cell is looked at once for each direction, when that end's cost is
//! final. The work is linear in the cells.

use crate::error::Result;
use crate::fast::plane::each_direction;
use crate::level::{Cell, Cost, Direction, Level};
use crate::search::queue::BucketQueue;
use crate::watch::Watch;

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
        let (cells, mut watch) = (self.layout().cells(), self.watch());
        let mut hints =
            Hints { letters: watch.filled(cells, 0)?, costs: watch.filled(cells, Cost::NO_PATH)? };
        self.spread_hints(&mut hints.letters, &mut hints.costs)?;
        Ok(hints)
    }

    /// The same, into maps that are filled with 0 and [`Cost::NO_PATH`]. After an error they are again.
    pub(crate) fn spread_hints(&self, letters: &mut [u8], costs: &mut [Cost]) -> Result<()> {
        let mut spread =
            Spread { level: self, letters, costs, queue: BucketQueue::new()?, watch: self.watch() };
        let result = match self.rules().fewest_moves {
            true => spread.run(|cost| cost.moves),
            false => spread.run(|cost| cost.distance),
        };
        result.inspect_err(|_| {
            letters.fill(0);
            costs.fill(Cost::NO_PATH);
        })
    }
}

struct Spread<'a> {
    level: &'a Level<'a>,
    letters: &'a mut [u8],
    costs: &'a mut [Cost],
    queue: BucketQueue<(u16, u16)>,
    watch: Watch<'a>,
}

impl Spread<'_> {
    fn run(&mut self, measure: impl Fn(Cost) -> u32 + Copy) -> Result<()> {
        let (level, area) = (self.level, self.level.goal_area());
        let mut goals = std::iter::successors(Some(area.first), |&cell| area.after(cell))
            .filter(|&cell| level.is_goal(cell));
        loop {
            let (to, onward) = if let Some(goal) = goals.next() {
                self.costs[level.layout().index(goal)] = Cost::default();
                (goal, Cost::default())
            } else if let Some((row, col)) = self.queue.pop() {
                let rest = Cell::new(row.into(), col.into());
                (rest, self.costs[level.layout().index(rest)])
            } else if self.queue.advance()? {
                continue;
            } else {
                return Ok(());
            };
            self.watch.spend(1)?;
            if measure(onward) == self.queue.key() {
                each_direction!(|direction| self.offer(to, onward, direction, measure)?);
            }
        }
    }

    /// Offers each cell whose roll in `direction` ends at `to` the path that goes on from there.
    #[inline(always)]
    fn offer(
        &mut self,
        to: Cell,
        onward: Cost,
        direction: Direction,
        measure: impl Fn(Cost) -> u32,
    ) -> Result<()> {
        let (level, letter) = (self.level, direction.letter());
        let rank = |cost: Cost, letter: u8| {
            u128::from(measure(cost)) << 64 | u128::from(cost.distance) << 32 | u128::from(letter)
        };
        let mut sources = 0;
        level.for_each_source(
            to,
            direction,
            #[inline(always)]
            |from, length| {
                sources += 1;
                let (index, cost) = (level.layout().index(from), onward.and_roll(length));
                let known = (self.costs[index], self.letters[index]);
                if rank(cost, letter) >= rank(known.0, known.1) {
                    return Ok(());
                }
                (self.costs[index], self.letters[index]) = (cost, letter);
                let is_wanted = (measure(cost) < measure(known.0)) & level.may_rest(from, direction);
                self.queue.push_if(
                    is_wanted,
                    measure(cost) - measure(onward),
                    (from.row as u16, from.col as u16),
                    |_| false,
                )
            },
        )?;
        self.watch.spend(sources)
    }
}
