//! The bytes of a caller's array, which another thread or process may write at any time.
//!
//! Holding the GIL does not keep them still, because NumPy writes without it. A search relies on its
//! grid staying the same, so it only ever gets a copy.

use std::slice;
use std::sync::atomic::{AtomicI64, AtomicU8, AtomicUsize, Ordering};

use numpy::ndarray::Dimension;
use numpy::{PyArray, PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// The bytes of `array`, if they are in row-major order with no gaps.
pub fn bytes<'a, D: Dimension>(array: &'a Bound<'_, PyArray<u8, D>>) -> Option<&'a [AtomicU8]> {
    let (first, len) = (array.data().cast(), array.len());
    // SAFETY: a contiguous array has `len` bytes, which live as long as it does. Atomics may change
    // under a reference, and relaxed loads of them are allowed in read-only memory.
    array.is_c_contiguous().then(|| if len == 0 { &[] } else { unsafe { slice::from_raw_parts(first, len) } })
}

/// The same for NumPy's usual integers, which must also be aligned.
pub fn integers<'a>(array: &'a Bound<'_, PyArray2<i64>>) -> Option<&'a [AtomicI64]> {
    let (first, len) = (array.data().cast::<AtomicI64>(), array.len());
    // SAFETY: as for `bytes`. The loads are allowed in read-only memory where they are one word.
    (cfg!(target_pointer_width = "64") && array.is_c_contiguous() && first.is_aligned() && len > 0)
        .then(|| unsafe { slice::from_raw_parts(first, len) })
}

/// Copies `source` to `copy`, which has the same length.
pub fn copy(source: &[AtomicU8], copy: &mut [u8]) {
    // SAFETY: any bytes are a valid word. Loading words is several times as fast as loading bytes.
    let (head, words, tail) = unsafe { source.align_to::<AtomicUsize>() };
    let (head_copy, rest) = copy.split_at_mut(head.len());
    let (words_copy, tail_copy) = rest.as_chunks_mut();
    for (copy, word) in words_copy.iter_mut().zip(words) {
        *copy = word.load(Ordering::Relaxed).to_ne_bytes();
    }
    for (copy, bytes) in [(head_copy, head), (tail_copy, tail)] {
        copy.iter_mut().zip(bytes).for_each(|(copy, byte)| *copy = byte.load(Ordering::Relaxed));
    }
}
