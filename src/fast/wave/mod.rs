//! The search for small boards: a wave that spreads backward from the goal, one cell of distance
//! a tick, over the whole board at once.
//!
//! ```text
//! . . . #      . . 3 #      After tick t, one plane per direction holds the cells from which
//! # . . .      # . 2 .      rolling that way leads to the goal in exactly t cells. A cell that
//! . . . .      . . 1 .      the wave meets for the first time notes its smallest such direction,
//! . # G .      . # 0 1      and joins the plane of each direction in which it stops the ball.
//! ```
//!
//! The first meeting is at the cell's least distance, and a best path stays best from each of its
//! rests, so following the noted directions from the start spells the best path.
//!
//! To rank by moves, a first wave spreads a whole roll a tick and finds the moves that lie on a
//! path with the fewest. The wave above then runs over those moves alone.
//!
//! A larger board gets a first try in a window around the goal. That settles the level if
//! the wave dies out inside, or meets the start too soon for a path by the window's rim to compete.

mod board;
mod runs;
mod whole;

use fearless_simd::Simd;

use self::board::{FirstMoves, Rim, SmallBoard, Unsettled, has};
pub(crate) use self::whole::WholeWave;
use super::Attempt;
use crate::cpu::{SimdLevel, Width, with_vectors, with_wide_vectors};
use crate::fast::masks::Masks;
use crate::fast::plane::{Plane8, Plane16, Plane32, SmallPlane, WidePlane};
use crate::level::{Area, Cell, Cost, Features, Layout, Level};

const SUPPORTED: Features = super::BLOCKS_AND_HALTS;

/// The side of the largest plane.
pub(crate) const SIDE: usize = 32;

/// Writes the best path into `letters`. It settles any supported board up to 32 x 32. It declines
/// a larger one whose answer depends on cells outside the window. The start is not a goal.
#[inline(always)]
pub(super) fn solve(simd: SimdLevel, level: &Level<'_>, letters: &mut [u8]) -> Attempt<Cost> {
    debug_assert!(level.features().are_within(SUPPORTED));
    let answer = match level.layout().longer_side() {
        ..=8 if !cfg!(small_code) => with_vectors!(simd, simd => solve_in::<_, Plane8<_>>(simd, level, None, letters)),
        ..=16 => with_vectors!(simd, simd => solve_in::<_, Plane16<_>>(simd, level, None, letters)),
        17..=SIDE if !cfg!(small_code) && level.layout().rows() <= 16 && Width::of(simd) != Width::Narrow => {
            with_wide_vectors!(simd, up_to = Widest, simd => solve_in::<_, WidePlane<_>>(simd, level, None, letters))
                .unwrap_or(Err(Unsettled))
        }
        side => {
            let (goals, around) = (level.goal_area(), |area| window_corner(area, level.layout()));
            let corner = (side > SIDE).then(|| around(goals.including(level.start())).or(around(goals)));
            if corner == Some(None) {
                return Attempt::Declined;
            }
            with_vectors!(simd, simd => solve_in::<_, Plane32<_>>(simd, level, corner.flatten(), letters))
        }
    };
    answer.map_or(Attempt::Declined, Attempt::from)
}

/// The top left of the window around `area`, if that fits well inside its rim.
fn window_corner(Area { first, last }: Area, layout: Layout) -> Option<Cell> {
    /// The rim and one more cell, on both sides.
    const MARGINS: usize = 4;
    let centred = |first: usize, last: usize, cells: usize| {
        (last - first + MARGINS < SIDE)
            .then(|| ((first + last + 1).saturating_sub(SIDE) / 2).min(cells.saturating_sub(SIDE)))
    };
    Some(Cell::new(
        centred(first.row, last.row, layout.rows())?,
        centred(first.col, last.col, layout.cols())?,
    ))
}

#[inline(always)]
fn solve_in<S: Simd, P: SmallPlane<S>>(
    simd: S,
    level: &Level<'_>,
    window_corner: Option<Cell>,
    letters: &mut [u8],
) -> Result<Option<Cost>, Unsettled> {
    let corner = window_corner.unwrap_or_default();
    let masks = Masks::<P>::new(simd, level, corner);
    let start =
        Cell::new(level.start().row.wrapping_sub(corner.row), level.start().col.wrapping_sub(corner.col));
    let board = SmallBoard::new(&masks, P::of(simd, level.start(), corner));
    let mut rim = window_corner.is_some().then(
        #[inline(always)]
        || Rim::new(simd, level, corner, start),
    );
    let mut allowed = level.features().has_any(Features::NO_EXITS).then_some(board.exits);
    if level.rules().fewest_moves {
        let fewest = board.fewest_moves(rim.take())?;
        if (board::union(fewest) & board.start).is_empty() {
            return Ok(None);
        }
        // Most levels have one path with the fewest moves, and then there is no tie to break.
        let [down, left, right, up] = fewest;
        let tied = (down | left) & (right | up) | down & left | right & up;
        let (end, cost) = board.follow(&FirstMoves::smallest_of(fewest), board.goals | tied, start, letters);
        if !has(&tied, end) {
            return Ok(Some(cost));
        }
        allowed = Some(fewest);
    }
    // A maze gets a loop of its own, unless a plane is so many vectors that the copy would be large.
    let first_moves = match allowed {
        None if const { size_of::<P>() <= 4 * size_of::<S::u8s>() } => board.first_moves(None, rim)?,
        _ => board.first_moves(Some(allowed.unwrap_or(board.exits)), rim)?,
    };
    let Some(first_moves) = first_moves else { return Ok(None) };
    let (_, cost) = board.follow(&first_moves, board.goals, start, letters);
    if cost.distance as usize >= first_moves.by_rim { Err(Unsettled) } else { Ok(Some(cost)) }
}
