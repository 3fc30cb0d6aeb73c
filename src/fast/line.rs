//! Rolls along one row or column that is held as the bits of a word.

use std::hint::select_unpredictable;

/// The number of cells from `index` to the nearest bit of `stops` at or beyond it, going toward
/// the high bits if `forward`. It is 64 if there is none.
#[inline(always)]
pub(crate) fn length(stops: u64, index: usize, forward: bool) -> usize {
    let up = (stops >> index).trailing_zeros();
    let down = (stops << (63 - index)).leading_zeros();
    select_unpredictable(forward, up, down) as usize
}

/// The cells beyond `index`, toward the high bits if `forward`.
#[inline(always)]
pub(crate) fn beyond(index: usize, forward: bool) -> u64 {
    select_unpredictable(forward, !1 << index, !(!0 << index))
}

/// The `cells` up to and including the first of `stops` that one meets, going toward the high bits
/// if `forward`.
#[inline(always)]
pub(crate) fn up_to_first(cells: u64, stops: u64, forward: bool) -> u64 {
    let stops = stops & cells;
    let up = stops ^ stops.wrapping_sub(1);
    let down = !0 << (stops | 1).ilog2();
    cells & select_unpredictable(forward, up, down)
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn indices(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then_some(cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        index
    })
}
