//! The caller's bytes, a row at a time.
//!
//! The padding between the rows of a C caller's grid may be unreadable, or another thread's, so no
//! slice may cover it. The safe way round that is to copy the rows, which makes a solve of a padded
//! grid markedly slower. So this file holds a pointer, and hands out only bytes of rows.

#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ptr::NonNull;
use std::slice;

use super::{Cell, Direction, Layout};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows<'a> {
    /// The first byte of row 0.
    first: NonNull<u8>,
    layout: Layout,
    borrow: PhantomData<&'a [u8]>,
}

// SAFETY: it stands for a shared slice for each row.
unsafe impl Send for Rows<'_> {}
// SAFETY: likewise.
unsafe impl Sync for Rows<'_> {}

impl<'a> Rows<'a> {
    /// `None` unless `bytes` is exactly [`Layout::span`] long.
    #[inline(always)]
    pub fn in_slice(bytes: &'a [u8], layout: Layout) -> Option<Self> {
        // SAFETY: row 0 begins inside the span, which holds every row.
        (bytes.len() == layout.span()).then(|| unsafe {
            Self::new(NonNull::from(bytes).cast().add(layout.bytes_before_row_0()), layout)
        })
    }

    /// # Safety
    /// `first` begins row 0 of a grid with this layout. Its rows lie in one allocation, and are
    /// readable and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn new(first: NonNull<u8>, layout: Layout) -> Self {
        Self { first, layout, borrow: PhantomData }
    }

    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &'a [u8] {
        assert!(row < self.layout.rows(), "the cell is outside the grid");
        let start = self.first.as_ptr().wrapping_offset(self.layout.stride() * row as isize);
        // SAFETY: this is a row.
        unsafe { slice::from_raw_parts(start, self.layout.row_bytes()) }
    }

    /// All rows in the order of memory, if there is no padding between them.
    #[inline(always)]
    pub fn unpadded(&self) -> Option<&'a [u8]> {
        let lowest = self.first.as_ptr().wrapping_sub(self.layout.bytes_before_row_0());
        // SAFETY: without padding, the span is nothing but rows.
        self.layout.is_dense().then(|| unsafe { slice::from_raw_parts(lowest, self.layout.span()) })
    }

    /// The bytes that lie beyond byte `from.col` of its row in `direction`, nearest first. It ends
    /// after `limit` of them, or as many as there are cells before the border.
    #[inline(always)]
    pub fn beyond(&self, from: Cell, direction: Direction, limit: usize) -> impl Iterator<Item = u8> {
        assert!(self.layout.contains(from), "the cell is outside the grid");
        let (down, right) = direction.delta();
        let step = down * self.layout.stride() + right;
        let mut byte = self
            .first
            .as_ptr()
            .wrapping_offset(self.layout.stride() * from.row as isize)
            .wrapping_add(from.col);
        (0..limit.min(self.layout.room(from, direction))).map(move |_| {
            byte = byte.wrapping_offset(step);
            // SAFETY: it has not come further than the border, and a row has a byte for each cell.
            unsafe { byte.read() }
        })
    }
}
