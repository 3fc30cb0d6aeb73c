//! A* on the caller's bytes, with nothing packed. It is the quickest search while the ball has
//! rested only a few times, or its rests are far apart. As soon as neither is so, it gives up.
//!
//! Among walls a best path turns at every rest, so a node is a rest and the axis along which the
//! ball leaves it. A node's key is how far a shortest way there has rolled away from the goal.

use super::Attempt;
use super::plane::each_direction;
use super::straight;
use crate::error::Result;
use crate::hash;
use crate::level::{Axis, Cell, Cost, Direction, Encoding, Features, Level, Sense};
use crate::memory;
use crate::search::queue::BucketQueue;
use crate::search::table::Table;
use crate::watch::Watch;

const SUPPORTED: Features = Features::union(&[Features::WALLS, Features::STOP_ON_GOAL]);

/// It may always leave so many rests, and one more for each so many cells that the ball has rolled.
const FEW_RESTS: usize = 24;
const CELLS_A_REST: usize = 20;
/// With more nodes waiting, the search is spreading over an area, which is then worth packing.
const MOST_WAITING: usize = 48;
/// A path through all of these fits in the room for letters.
const MOST_NODES: usize = super::MOST_LETTERS;
const FIRST_ROOM: usize = 32;

/// The first nodes have a meaning of their own.
const NOWHERE: u16 = 0;
const GOAL: u16 = 1;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    row: u16,
    col: u16,
    axis: Axis,
    is_closed: bool,
    key: u32,
    /// For each sense, where the move leads and what it adds to the key.
    moves: [(u16, u16); 2],
    /// The node from which the walk for the best path came here, once it has.
    came_from: u16,
}

impl Node {
    const BLANK: Self = Self {
        row: 0,
        col: 0,
        axis: Axis::Horizontal,
        is_closed: true,
        key: UNREACHED,
        moves: [(NOWHERE, 0); 2],
        came_from: NOWHERE,
    };

    #[inline(always)]
    fn name(&self) -> u64 {
        u64::from(self.row) | u64::from(self.col) << 16 | (self.axis as u64) << 32
    }
}

struct Scout<'a> {
    level: &'a Level<'a>,
    nodes: Vec<Node>,
    table: Table,
    queue: BucketQueue<u16>,
    watch: Watch<'a>,
    cells_rolled: usize,
}

pub(super) fn supports(level: &Level<'_>) -> bool {
    level.features().are_within(SUPPORTED) && matches!(level.grid().encoding(), Encoding::Walls)
}

/// Writes the best path into `letters`. The start is not the goal.
#[inline(never)]
pub(super) fn solve(level: &Level<'_>, letters: &mut [u8]) -> Result<Attempt<Cost>> {
    debug_assert!(supports(level));
    let (mut nodes, mut watch) = (memory::with_capacity(FIRST_ROOM)?, level.watch());
    nodes.extend([Node::BLANK; 2]);
    let table = Table::with_room_for(2 * FIRST_ROOM, &mut watch)?;
    let mut scout = Scout { level, nodes, table, queue: BucketQueue::new()?, watch, cells_rolled: 0 };
    let first =
        [scout.reach(level.start(), Axis::Horizontal, 0)?, scout.reach(level.start(), Axis::Vertical, 0)?];
    Ok(match scout.search()? {
        false => Attempt::Declined,
        true if scout.nodes[usize::from(GOAL)].key == UNREACHED => Attempt::Impossible,
        true => Attempt::Solved(scout.write_best_path(first, letters)),
    })
}

impl Scout<'_> {
    /// Closes every node whose key is at most the goal's. False if it gives up.
    #[inline(always)]
    fn search(&mut self) -> Result<bool> {
        let mut rests = 0;
        loop {
            let Some(node) = self.queue.pop() else {
                if self.queue.advance()? && self.queue.key() <= self.nodes[usize::from(GOAL)].key {
                    continue;
                }
                return Ok(true);
            };
            if std::mem::replace(&mut self.nodes[usize::from(node)].is_closed, true) {
                continue;
            }
            let Node { row, col, axis, .. } = self.nodes[usize::from(node)];
            let from = Cell::new(row.into(), col.into());
            rests += 1;
            let is_worth_it = rests <= FEW_RESTS + self.cells_rolled / CELLS_A_REST
                && self.nodes.len() - rests <= MOST_WAITING;
            if !is_worth_it || self.nodes.len() + 2 > MOST_NODES {
                return Ok(false);
            }
            self.nodes[usize::from(node)].moves = match axis {
                Axis::Horizontal => [self.roll(from, Direction::Left)?, self.roll(from, Direction::Right)?],
                Axis::Vertical => [self.roll(from, Direction::Up)?, self.roll(from, Direction::Down)?],
            };
        }
    }

    /// Makes a move from a node with the current key. Returns where it leads, and what it adds.
    #[inline(always)]
    fn roll(&mut self, from: Cell, direction: Direction) -> Result<(u16, u16)> {
        let (goal, axis, sense) = (self.level.goal(), direction.axis(), direction.sense());
        let length = straight::run_of_ice(self.level.grid(), from, direction, usize::MAX);
        self.cells_rolled += length;
        let (at, aim) = axis.pick((from.col, goal.col), (from.row, goal.row));
        let toward_goal = sense.pick(at.saturating_sub(aim), aim.saturating_sub(at));
        if from.moved(direction, toward_goal) == goal {
            let wins =
                if self.level.rules().stop_on_goal { length == toward_goal } else { length >= toward_goal };
            if wins {
                self.nodes[usize::from(GOAL)].key = self.queue.key();
                return Ok((GOAL, 0));
            }
        }
        if length == 0 {
            return Ok((NOWHERE, 0));
        }
        let growth = length.saturating_sub(toward_goal) as u16;
        let across = axis.pick(Axis::Vertical, Axis::Horizontal);
        Ok((self.reach(from.moved(direction, length), across, self.queue.key() + u32::from(growth))?, growth))
    }

    /// The node of a rest, which is queued if `key` is its lowest so far.
    #[inline(always)]
    fn reach(&mut self, cell: Cell, axis: Axis, key: u32) -> Result<u16> {
        let new = Node { row: cell.row as u16, col: cell.col as u16, axis, is_closed: false, ..Node::BLANK };
        let (count, hash) = (self.nodes.len(), |node: &Node| hash::mix(0, node.name()));
        if !self.table.has_room_for(count + 1) {
            self.grow_table()?;
        }
        let (slot, known) =
            self.table.find(hash(&new), |node| node > GOAL.into() && self.nodes[node].name() == new.name());
        if known.is_none() {
            self.table.set(slot, count);
            memory::push(&mut self.nodes, new)?;
        }
        let node = known.unwrap_or(count);
        let is_lowest = key < self.nodes[node].key;
        self.nodes[node].key = self.nodes[node].key.min(key);
        self.queue.push_if(is_lowest, key - self.queue.key(), node as u16, |_| false)?;
        Ok(node as u16)
    }

    #[cold]
    fn grow_table(&mut self) -> Result<()> {
        self.table.grow(
            self.nodes.len(),
            |node| hash::mix(0, self.nodes[node].name()),
            |_, _| false,
            &mut self.watch,
        )
    }

    /// Walks depth first, in alphabetical order, along the moves whose keys add up. A node is worth
    /// one visit: had it led to the goal, the walk would have ended.
    fn write_best_path(&mut self, first: [u16; 2], letters: &mut [u8]) -> Cost {
        let mut moves = None;
        each_direction!(|direction| {
            let node = first[direction.axis() as usize];
            moves = moves.or_else(|| self.walk(node, direction, letters));
        });
        let (start, goal) = (self.level.start(), self.level.goal());
        let straight_line = (start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col)) as u32;
        let distance = straight_line + 2 * self.nodes[usize::from(GOAL)].key;
        Cost { distance, moves: moves.expect("the goal has been reached") as u32 }
    }

    /// The moves of the best path that begins with `direction` from the node `start`, if there is one.
    fn walk(&mut self, start: u16, direction: Direction, letters: &mut [u8]) -> Option<usize> {
        let (mut node, mut moves) = (start, 0);
        loop {
            let from = self.nodes[usize::from(node)];
            let leads_on = |sense: &Sense| {
                let (to, growth) = from.moves[*sense as usize];
                let to = &self.nodes[usize::from(to)];
                to.key == from.key + u32::from(growth) && to.came_from == NOWHERE
            };
            let in_order =
                from.axis.pick([Sense::Backward, Sense::Forward], [Sense::Forward, Sense::Backward]);
            let mut senses = in_order.into_iter().filter(|&sense| moves > 0 || sense == direction.sense());
            if let Some(sense) = senses.find(leads_on) {
                let (to, _) = from.moves[sense as usize];
                letters[moves] = Direction::along(from.axis, sense).letter();
                self.nodes[usize::from(to)].came_from = node;
                (node, moves) = (to, moves + 1);
                if node == GOAL {
                    return Some(moves);
                }
            } else {
                (node, moves) = (from.came_from, moves.checked_sub(1)?);
            }
        }
    }
}
