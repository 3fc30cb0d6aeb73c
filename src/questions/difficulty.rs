//! How unlikely an aimless player is to win.
//!
//! What the player may do depends on where the last move came from, so the chance belongs to a move
//! and not to a position. Each round works out every move's chance with one more move to spare.

use super::chance::{Chance, Tiny};
use crate::error::{Error, Result};
use crate::fast::rests::Rests;
use crate::level::Level;
use crate::search::Node;
use crate::search::listing::{Bounds, Listing, NOWHERE, WON};
use crate::watch::Watch;

/// The limits of [`Error::DifficultyLimit`].
const MOST_POSITIONS: usize = 1_000_000;
const MOST_WORK: u64 = 100_000_000;
/// A move keeps a quarter of a chance at the least, so after this many a double still holds it.
const MOST_MOVES_IN_A_DOUBLE: u32 = 500;

impl Level<'_> {
    /// How hard the level is, or `None` if it is impossible: -log2 of the chance that an aimless
    /// player wins within twice the fewest moves. 0 is "cannot go wrong", and each 1 more halves
    /// the chance.
    ///
    /// That player picks evenly among the moves that shift the ball and do not lose it. It leaves out
    /// those that lead back to the position before its last move, unless there are no others.
    ///
    /// ```
    /// use rollmaze::{Grid, Level, Rules};
    ///
    /// // The player has two moves. If the first is `l`, the second must be `r`.
    /// let level = Level::new(Grid::from_walls(&[0; 3], 1, 3)?, (0, 1), (0, 2), Rules::default())?;
    /// assert_eq!(level.difficulty()?, Some(0.0));
    /// # Ok::<(), rollmaze::Error>(())
    /// ```
    pub fn difficulty(&self) -> Result<Option<f64>> {
        let Some(fewest) = self.ranked_by_moves().solve_with(|_, cost| cost.moves)? else { return Ok(None) };
        if fewest == 0 {
            return Ok(Some(0.0));
        }
        let watch = &mut self.watch();
        let rests = if cfg!(small_code) { None } else { Rests::of(self, watch)? };
        let listing = match rests {
            Some(rests) => Listing::of_moves(rests, bounds(fewest), watch)?,
            None => Listing::of(self, bounds(fewest), &mut (), watch)?,
        };
        of_listing(&listing.ok_or(Error::DifficultyLimit)?, fewest, watch).map(Some)
    }
}

/// What must be listed of a level that takes `fewest` moves, and how much of it may be.
pub(crate) fn bounds(fewest: u32) -> Bounds {
    let moves = fewest.saturating_mul(2);
    let positions = MOST_POSITIONS.min((MOST_WORK / u64::from(moves)) as usize);
    Bounds { moves, positions, distance: MOST_WORK }
}

pub(crate) fn of_listing(listing: &Listing, fewest: u32, watch: &mut Watch<'_>) -> Result<f64> {
    let halvings = match 2 * fewest {
        moves @ ..=MOST_MOVES_IN_A_DOUBLE => chance_to_win::<f64>(listing, moves, watch)?.halvings(),
        moves => chance_to_win::<Tiny>(listing, moves, watch)?.halvings(),
    };
    // Rounding may take a sure thing just past 1.
    Ok(if halvings > 0.0 { halvings } else { 0.0 })
}

/// The places of the two chances that never change. Those of the moves come after.
const NEVER: u32 = 0;
const SURE: u32 = 1;

/// What the player may do next: the places of those moves' chances, and each move's share.
#[derive(Clone, Copy)]
struct Choice {
    moves: [u32; 4],
    share: f64,
}

impl Choice {
    /// Among the moves to these `targets`, which have these `places`, after a move from `before`.
    fn among(targets: [Node; 4], places: [u32; 4], before: Option<Node>) -> Self {
        let leads_on = targets.map(|to| to != NOWHERE && Some(to) != before);
        let is_open = if leads_on == [false; 4] { targets.map(|to| to != NOWHERE) } else { leads_on };
        let count = is_open.iter().filter(|&&is_open| is_open).count();
        Self {
            moves: std::array::from_fn(|way| if is_open[way] { places[way] } else { NEVER }),
            share: 1.0 / count.max(1) as f64,
        }
    }

    #[inline(always)]
    fn chance<C: Chance>(&self, chances: &[C]) -> C {
        let [down, left, right, up] = self.moves.map(|place| chances[place as usize]);
        down.plus(left).plus(right.plus(up)).times(self.share)
    }
}

fn chance_to_win<C: Chance>(listing: &Listing, moves: u32, watch: &mut Watch<'_>) -> Result<C> {
    // A move to a position that is not listed is the player's last, and so as good as lost.
    let listed = &listing.moves[..listing.within(moves as usize - 1)];
    let (mut places, mut ends) = (watch.filled(listed.len(), [NEVER; 4])?, watch.filled(listed.len(), 0)?);
    let mut count = 0;
    for (from, targets) in listed.iter().enumerate() {
        places[from] = targets.map(|to| match to {
            WON => SURE,
            _ if to as usize >= listed.len() => NEVER,
            _ => {
                count += 1;
                SURE + count
            }
        });
        ends[from] = count;
    }
    let mut choices = Vec::new();
    watch.reserve(&mut choices, count as usize)?;
    for (from, targets) in (0..).zip(listed) {
        watch.spend(1)?;
        let onward = targets.iter().map(|&to| to as usize).filter(|&to| to < listed.len());
        choices.extend(onward.map(|to| Choice::among(listed[to], places[to], Some(from))));
    }

    let len = SURE as usize + 1 + choices.len();
    let (mut chances, mut next) = (watch.filled(len, C::NEVER)?, watch.filled(len, C::NEVER)?);
    (chances[SURE as usize], next[SURE as usize]) = (C::SURE, C::SURE);
    for moves_made in (0..moves as usize - 1).rev() {
        let choices = &choices[..ends[listing.within(moves_made) - 1] as usize];
        watch.spend(choices.len() / 4)?;
        for (chance, choice) in next[SURE as usize + 1..].iter_mut().zip(choices) {
            *chance = choice.chance(&chances);
        }
        std::mem::swap(&mut chances, &mut next);
    }
    Ok(Choice::among(listed[0], places[0], None).chance(&chances))
}
