//! Searches again and again, each time for paths of more moves, and leaves out every position from
//! which the estimate says that they cannot suffice.
//!
//! Better estimates cost more to make. So it begins with none, and as the search grows it spends
//! about as much on tables as it has spent on searching.

use super::estimate::{Estimate, Size};
use super::gems::Gems;
use super::grouping;
use super::layers::Finding;
use super::rests::Rests;
use crate::error::Result;
use crate::watch::Watch;

/// A better estimate is thought of each time that the positions so far have grown by this factor.
const ALLOWANCE_GROWTH: usize = 3;

/// Keeps a search to paths of a number of moves.
pub(super) struct Bound {
    estimate: Option<Estimate>,
    most_moves: u32,
    /// The least bound that would have let one more position in.
    next: Option<u32>,
}

impl Bound {
    /// Whether a position that takes `moves` may lie on such a path.
    #[inline(always)]
    pub fn admits(&mut self, rest: u16, taken: u64, moves: u32) -> bool {
        let Some(estimate) = &self.estimate else { return true };
        // The position is not won, even if it has all the gems. Were a win let past the bound, it
        // could hide a better one that was left out.
        let total = moves + estimate.moves(rest, taken).max(1);
        if total > self.most_moves {
            self.next = Some(self.next.map_or(total, |next| next.min(total)));
        }
        total <= self.most_moves
    }
}

/// A search that can be deepened.
pub(super) trait Deepen {
    /// Forgets what it has found.
    fn restart(&mut self);

    /// The same, and from now on the bits of a position are those of `gems`, in their new order.
    fn renumber(&mut self, gems: &Gems);

    /// Goes on until it has kept about `most` positions since the restart. Says how many it has.
    fn search(&mut self, bound: &mut Bound, most: usize, watch: &mut Watch<'_>) -> Result<(Finding, usize)>;
}

/// Returns whether the search has won. It first thinks of an estimate after `allowance` positions.
pub(super) fn run(
    search: &mut dyn Deepen,
    rests: &Rests,
    gems: &mut Gems,
    mut allowance: usize,
    watch: &mut Watch<'_>,
) -> Result<bool> {
    let size = Size { rests: rests.len(), gems: gems.len(), hauls: rests.links.len() };
    let mut bound = Bound { estimate: None, most_moves: 0, next: None };
    let (mut spent, mut stride, mut last_count) = (0, 1, 0);
    loop {
        let (finding, count) = search.search(&mut bound, allowance.saturating_sub(spent), watch)?;
        match (finding, bound.next) {
            (Finding::Won, _) => return Ok(true),
            (Finding::Exhausted, None) => return Ok(false),
            (Finding::Exhausted, Some(next)) => {
                // Where a move more adds few positions, to take them one by one would only repeat work.
                stride = if 2 * count < 3 * last_count { 2 * stride } else { 1 };
                (bound.most_moves, last_count) = (next.max(bound.most_moves + stride), count);
                search.restart();
            }
            (Finding::TooMany, _) => {
                let groups_now = bound.estimate.as_ref().map_or(usize::MAX, Estimate::groups);
                allowance = (spent + count).saturating_mul(ALLOWANCE_GROWTH);
                let Some(groups) = size.groups_for(spent + count).filter(|&groups| groups < groups_now)
                else {
                    continue;
                };
                if let Some(estimate) = bound.estimate.take() {
                    estimate.release(watch);
                }
                if groups > 1 {
                    gems.reorder(&grouping::order(&gems.hauls(rests)?, size, groups)?);
                }
                let estimate = Estimate::new(&gems.hauls(rests)?, size, groups, watch)?;
                bound.most_moves = bound.most_moves.max(estimate.moves(Rests::START, 0));
                (bound.estimate, stride, last_count) = (Some(estimate), 1, 0);
                search.renumber(gems);
            }
        }
        (spent, bound.next) = (spent + count, None);
    }
}
