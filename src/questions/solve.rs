//! The best path, from whichever search suits the level.

use crate::cpu::SimdLevel;
use crate::error::Result;
use crate::fast::chunks::astar::Task;
use crate::fast::chunks::map::Chunks;
use crate::fast::chunks::optimal;
use crate::fast::straight::End;
use crate::fast::wave;
use crate::level::{Cost, Direction, Level};
use crate::memory;

/// A path from the start, and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path {
    /// The moves, as the letters `d`, `l`, `r` and `u`.
    pub letters: String,
    /// Its distance and its number of moves.
    pub cost: Cost,
}

impl Path {
    pub(crate) fn new(letters: &[u8], cost: Cost) -> Result<Self> {
        Ok(Self { letters: memory::string(str::from_utf8(letters).expect("letters are ASCII"))?, cost })
    }
}

impl Level<'_> {
    /// The best path, or `None` if the level is impossible.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// let grid = Grid::from_walls(&[0, 0, 0, 0, 1, 0, 0, 0, 0], 3, 3)?;
    /// let best = Level::new(grid, (2, 0), (0, 2), Rules::default())?.solve()?.unwrap();
    /// assert_eq!((&*best.letters, best.cost.distance), ("ru", 4));
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Option<Path>> {
        self.solve_with(Path::new)?.transpose()
    }

    /// Lends the best path's ASCII letters and its cost to `take`, and returns what that returns,
    /// or `None` if the level is impossible. A board up to 32 x 32 allocates nothing.
    #[inline]
    pub fn solve_with<T>(&self, take: impl FnOnce(&[u8], Cost) -> T) -> Result<Option<T>> {
        let lend = |letters: &[u8], cost: Cost| take(&letters[..cost.moves as usize], cost);
        let simd = SimdLevel::new();
        if self.is_goal(self.start()) {
            return Ok(Some(lend(&[], Cost::default())));
        }
        if let Some((direction, cost)) = self.straight_shot() {
            return Ok(Some(lend(&[direction.letter()], cost)));
        }
        let mut letters = [0; _];
        if let Ok(answer) = wave::solve(simd, self, &mut letters) {
            return Ok(answer.map(|cost| lend(&letters, cost)));
        }
        let path = optimal::best_path(
            &mut Chunks::new(simd, self)?,
            self.goal_area(),
            Task::Solve,
            &mut self.watch(),
        )?;
        Ok(path.map(|path| lend(&path.letters, path.cost)))
    }

    /// The one move that wins, if the only goal is in line with the start. Nothing can be better.
    #[inline(always)]
    fn straight_shot(&self) -> Option<(Direction, Cost)> {
        let (start, goal) = (self.start(), self.goal());
        if (start.row != goal.row) & (start.col != goal.col) || self.grid().goal_tiles().is_some() {
            return None;
        }
        let direction = Direction::along(start.col == goal.col, start < goal);
        let length = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        (self.roll(start, direction, length).end == End::Goal)
            .then(|| (direction, Cost::default().and_roll(length)))
    }
}
