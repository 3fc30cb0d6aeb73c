//! Every position within some number of moves, in breadth-first order, and where each move leads.

use super::Node;
use super::general::Graph;
use super::positions::{Positions, Witness};
use crate::error::Result;
use crate::level::{Direction, Level};
use crate::memory;
use crate::watch::Watch;

/// Where a move leads that does not shift the ball, or loses it.
pub(crate) const NOWHERE: Node = Node::MAX;
/// Where a move leads that wins.
pub(crate) const WON: Node = Node::MAX - 1;

/// How far a listing goes.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// It makes no move beyond this many from the start.
    pub moves: u32,
    /// It gives up once it has found more positions than this,
    pub positions: usize,
    /// or once the ball has entered more cells than this in all.
    pub distance: u64,
}

/// Positions that are numbered as they are found, from the start on.
pub(crate) trait Moves {
    fn node_count(&self) -> usize;

    /// Makes each move from a position. Returns where they lead, and the cells that the ball enters in all.
    fn make_all(&mut self, from: Node, watch: &mut Watch<'_>) -> Result<([Node; 4], u64)>;
}

/// Those of any level, with someone who sees them.
impl<W: Witness> Moves for (Positions<'_>, &mut W) {
    #[inline(always)]
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[inline(always)]
    fn make_all(&mut self, from: Node, watch: &mut Watch<'_>) -> Result<([Node; 4], u64)> {
        let ((graph, witness), mut targets, mut distance) = (self, [NOWHERE; 4], 0);
        for direction in Direction::ALL.into_iter().take(if graph.is_won(from) { 0 } else { 4 }) {
            let (to, length) = graph.follow_with_witness(*witness, from, direction, watch)?;
            targets[direction as usize] = to.map_or(NOWHERE, |to| if graph.is_won(to) { WON } else { to });
            distance += length;
        }
        Ok((targets, distance))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    /// For each position from which moves were made, where each direction leads. The start is first.
    pub moves: Vec<[Node; 4]>,
    /// For each number of moves from 0 on, how many of those positions take no more.
    pub ends: Vec<u32>,
}

impl Listing {
    /// `None` if it gives up. The level is not won at its start.
    pub fn of(
        level: &Level<'_>,
        bounds: Bounds,
        witness: &mut impl Witness,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Self>> {
        Self::of_moves((Positions::new(level, watch)?, witness), bounds, watch)
    }

    /// The same from any source of the moves.
    pub fn of_moves(mut graph: impl Moves, bounds: Bounds, watch: &mut Watch<'_>) -> Result<Option<Self>> {
        let (mut listing, mut distance) = (Self { moves: Vec::new(), ends: Vec::new() }, 0);
        while listing.moves.len() < graph.node_count() && listing.ends.len() < bounds.moves as usize {
            let end = graph.node_count() as Node;
            for from in listing.moves.len() as Node..end {
                let (moves, rolled) = graph.make_all(from, watch)?;
                distance += rolled;
                if graph.node_count() > bounds.positions || distance > bounds.distance {
                    return Ok(None);
                }
                watch.push(&mut listing.moves, moves)?;
            }
            watch.push(&mut listing.ends, end)?;
        }
        Ok(Some(listing))
    }

    /// How many of the listed positions take at most this many moves.
    pub fn within(&self, moves: usize) -> usize {
        self.ends.get(moves).map_or(self.moves.len(), |&end| end as usize)
    }

    /// The number of ways to win in `fewest` moves, which is the fewest that do.
    pub fn count_solutions(&self, fewest: u32) -> Result<u64> {
        let (mut ways, mut total) = (memory::filled(self.moves.len(), 0_u64)?, 0_u64);
        ways[0] = 1;
        let mut first = 0;
        for end in self.ends.iter().take(fewest as usize).map(|&end| end as usize) {
            for from in first..end {
                let to_here = ways[from];
                for to in self.moves[from] {
                    let onward = if to == WON { Some(&mut total) } else { ways.get_mut(to as usize) };
                    if let Some(onward) = onward.filter(|_| to as usize >= end) {
                        *onward = onward.saturating_add(to_here);
                    }
                }
            }
            first = end;
        }
        Ok(total)
    }
}
