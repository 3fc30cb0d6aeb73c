//! The graph of moves of a level on which no tile changes. A node is a cell's index.
//!
//! Arrows can lead any number of rolls into one long line, so neither way may walk a line once for
//! each. Forward, a long roll notes its landing at checkpoints, where later rolls find it.
//! Backward, the steps that lead to one rest form a tree, which no other rest shares.

use super::general::Graph;
use super::{Edge, Node, Sources};
use crate::error::Result;
use crate::hash::{self, NumberMap};
use crate::level::{self, Cell, Direction, Flag, Level};
use crate::memory;
use crate::roll::{Ball, End, Game, Roll, Unchanging};
use crate::watch::Watch;

/// One pair of a cell and a heading in this many is a checkpoint. A shorter roll ignores them.
const CHECKPOINT_GAP: u64 = 64;

/// The ball on a cell, about to step on with a heading.
#[derive(Clone, Copy, PartialEq)]
struct Passage {
    cell: Cell,
    heading: Direction,
}

pub(crate) struct Cells<'a> {
    game: Game<'a>,
    /// For each id, whether a ball can be on it.
    can_hold_ball: Vec<bool>,
    /// Where the ball goes from each checkpoint that it has passed, by the checkpoint's number.
    landings: NumberMap<Option<Edge>>,
    /// The checkpoints of the current roll, and how far it had come at each.
    passed: Vec<(u32, u32)>,
    /// What is left to walk of a tree of steps, and how far each is from its rest.
    branches: Vec<(Node, Direction, u32)>,
}

impl<'a> Cells<'a> {
    pub fn new(level: &'a Level<'a>) -> Result<Self> {
        debug_assert!(!level.has_changes());
        Ok(Self {
            game: Game::new(level)?,
            can_hold_ball: level::ids_that_can_hold_ball(level.grid().tiles())?,
            landings: NumberMap::default(),
            passed: Vec::new(),
            branches: Vec::new(),
        })
    }

    fn node(&self, cell: Cell) -> Node {
        self.game.level.layout().index(cell) as Node
    }

    fn wins_on(&self, cell: Cell) -> bool {
        self.game.is_won(&Unchanging(self.game.level.grid()), &Ball::on(cell))
    }

    /// The number of the checkpoint that the ball is at. They are scattered by a hash, so that no
    /// shape of line can avoid them.
    #[inline(always)]
    fn checkpoint(&self, roll: &Roll) -> Option<u32> {
        let number = self.node(roll.ball.cell) << 2 | roll.heading as u32;
        let is_checkpoint = || hash::mix(hash::mix(0, number.into()), 0).is_multiple_of(CHECKPOINT_GAP);
        (roll.length >= CHECKPOINT_GAP && is_checkpoint()).then_some(number)
    }

    /// One step of a ball that is under way: where it is then, how the roll ends if it does, and
    /// whether the ball has shifted.
    #[inline(always)]
    fn step(&self, from: Passage) -> Result<(Passage, Option<End>, bool)> {
        let mut roll = Roll::new(Ball::on(from.cell), from.heading);
        let end = self.game.step(&mut Unchanging(self.game.level.grid()), &mut roll)?;
        Ok((Passage { cell: roll.ball.cell, heading: roll.heading }, end, roll.length > 0))
    }

    /// Adds to the branches each passage whose next step brings the ball to `to`, if `is_wanted`
    /// likes its heading and its end there.
    #[inline(always)]
    fn branch_out(
        &mut self,
        to: Cell,
        length: u32,
        is_wanted: impl Fn(&Self, Passage, Option<End>) -> Result<bool>,
    ) -> Result<()> {
        let (level, layout) = (self.game.level, self.game.level.layout());
        let id = level.grid().id(to);
        let entered =
            if self.game.tiles[id as usize].has(Flag::Portal) { self.game.portals.exit(id, to) } else { to };
        for heading in Direction::ALL {
            let back = heading.opposite();
            let cell = Some(entered.moved(back, 1)).filter(|&cell| layout.contains(cell));
            let cell = cell.unwrap_or_else(|| layout.far_side(entered, back));
            let (arrival, end, has_shifted) = self.step(Passage { cell, heading })?;
            if has_shifted && arrival.cell == to && is_wanted(self, arrival, end)? {
                let node = self.node(cell);
                memory::push(&mut self.branches, (node, heading, length + 1))?;
            }
        }
        Ok(())
    }
}

impl Sources for Cells<'_> {
    fn for_each_source(
        &mut self,
        to: Cell,
        watch: &mut Watch<'_>,
        mut visit: impl FnMut(&Self, Cell, Direction, u32) -> Result<()>,
    ) -> Result<()> {
        self.branches.clear();
        self.branch_out(to, 0, |cells, arrival, end| {
            Ok(match end {
                Some(end) => matches!(end, End::Rest | End::Won),
                None => cells.step(arrival)?.1 == Some(End::Blocked),
            })
        })?;
        while let Some((node, heading, length)) = self.branches.pop() {
            watch.spend(Direction::ALL.len())?;
            let cell = self.cell(node);
            if self.can_hold_ball(cell) && !self.wins_on(cell) {
                visit(self, cell, heading, length)?;
            }
            self.branch_out(cell, length, |_, arrival, end| Ok(end.is_none() && arrival.heading == heading))?;
        }
        watch.spend(Direction::ALL.len())
    }

    fn can_hold_ball(&self, cell: Cell) -> bool {
        self.can_hold_ball[self.game.level.grid().id(cell) as usize]
    }

    fn may_rest(&self, _: Cell, _: Direction) -> bool {
        true
    }
}

impl Graph for Cells<'_> {
    fn start(&self) -> Node {
        self.node(self.game.level.start())
    }

    fn node_count(&self) -> usize {
        self.game.level.layout().cells()
    }

    fn cell(&self, node: Node) -> Cell {
        self.game.level.layout().cell(node)
    }

    fn is_won(&self, node: Node) -> bool {
        self.wins_on(self.cell(node))
    }

    fn least_distance(&self, _: Node) -> u32 {
        0
    }

    fn follow(&mut self, from: Node, direction: Direction, watch: &mut Watch<'_>) -> Result<Option<Edge>> {
        let mut board = Unchanging(self.game.level.grid());
        let mut roll = Roll::new(Ball::on(self.cell(from)), direction);
        self.passed.clear();
        // A roll that ends is on no cell twice with one heading, so its length fits.
        let landing = loop {
            watch.spend(1)?;
            match self.game.step(&mut board, &mut roll)? {
                Some(End::Rest | End::Won) => {
                    break Some(Edge { to: self.node(roll.ball.cell), length: roll.length as u32 });
                }
                Some(End::Blocked | End::Lost | End::Endless) => break None,
                None => {}
            }
            if let Some(checkpoint) = self.checkpoint(&roll) {
                if let Some(onward) = self.landings.get(&checkpoint) {
                    break onward.map(|edge| Edge { length: edge.length + roll.length as u32, ..edge });
                }
                memory::push(&mut self.passed, (checkpoint, roll.length as u32))?;
            }
        };
        self.landings.try_reserve(self.passed.len())?;
        for &(checkpoint, so_far) in &self.passed {
            self.landings
                .insert(checkpoint, landing.map(|edge| Edge { length: edge.length - so_far, ..edge }));
        }
        Ok(landing)
    }

    /// There is no need: moves are found backward from the tiles.
    fn remember(&mut self, _: Node, _: Direction, _: Edge, _: &mut Watch<'_>) -> Result<()> {
        Ok(())
    }

    fn forget(&mut self) {}

    fn for_each_source(
        &mut self,
        to: Node,
        watch: &mut Watch<'_>,
        mut visit: impl FnMut(Node, Direction, u32) -> Result<()>,
    ) -> Result<()> {
        let layout = self.game.level.layout();
        Sources::for_each_source(self, layout.cell(to), watch, |_, from, direction, length| {
            visit(layout.index(from) as Node, direction, length)
        })
    }
}
