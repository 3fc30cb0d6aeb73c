//! Rolls along one row or column that is held as the bits of a word. Forward is toward the
//! high bits.

use crate::level::Sense;

/// The number of cells from `index` to the nearest bit of `stops` at or beyond it. It is 64 if there is none.
#[inline(always)]
pub(crate) fn length(stops: u64, index: usize, sense: Sense) -> usize {
    let up = (stops >> index).trailing_zeros();
    let down = (stops << (63 - index)).leading_zeros();
    sense.pick(down, up) as usize
}

/// The cells beyond `index`.
#[inline(always)]
pub(crate) fn beyond(index: usize, sense: Sense) -> u64 {
    sense.pick(!(!0 << index), !1 << index)
}

/// The `cells` up to and including the first of `stops` that one meets.
#[inline(always)]
pub(crate) fn up_to_first(cells: u64, stops: u64, sense: Sense) -> u64 {
    let stops = stops & cells;
    let up = stops ^ stops.wrapping_sub(1);
    let down = !0 << (stops | 1).ilog2();
    cells & sense.pick(down, up)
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
