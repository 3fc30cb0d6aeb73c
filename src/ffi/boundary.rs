//! What every C call needs: a panic guard, and checked views of the caller's memory.

use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{ptr, slice};

use libc::c_char;

use super::status::*;

/// Both sides hold a status, so that `?` can return an error early.
pub(super) type Status<T = rollmaze_status> = Result<T, rollmaze_status>;

/// Runs a call's body, and turns a panic into a status.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Status) -> rollmaze_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(status) | Err(status)) => status,
        Err(_) => ROLLMAZE_ERROR_INTERNAL,
    }
}

/// A struct that begins with its own size as a `u32`, and has grown only at its end.
///
/// # Safety
/// That is so, and all zeros is a valid value of it.
pub(super) unsafe trait Growing: Sized {
    /// Its size in each earlier release in which it was smaller.
    const EARLIER_SIZES: &[usize];
}

pub(super) fn check_size<T: Growing>(size: usize) -> Status<usize> {
    let is_known = size == size_of::<T>() || T::EARLIER_SIZES.contains(&size);
    if is_known { Ok(size) } else { Err(ROLLMAZE_ERROR_STRUCT_SIZE) }
}

/// # Safety
/// `sized` is NULL, or its first field is readable.
#[inline(always)]
pub(super) unsafe fn size_in<T: Growing>(sized: *const T) -> Status<usize> {
    // SAFETY: the caller's promise.
    check_size::<T>(*unsafe { sized.cast::<u32>().as_ref() }.ok_or(ROLLMAZE_ERROR_NULL_STRUCT)? as usize)
}

/// The caller's struct, with zeros in the fields that it is too old to have.
///
/// # Safety
/// `sized` is NULL, or points to as many bytes as its first field says.
#[inline(always)]
pub(super) unsafe fn read_sized<T: Growing>(sized: *const T) -> Status<T> {
    // SAFETY: only the bytes that are there are read, and the rest may be zero.
    unsafe {
        let size = size_in(sized)?;
        if size == size_of::<T>() {
            return Ok(sized.read());
        }
        let mut value = MaybeUninit::<T>::zeroed();
        ptr::copy_nonoverlapping(sized.cast::<u8>(), value.as_mut_ptr().cast(), size);
        Ok(value.assume_init())
    }
}

/// Writes the fields of `value` that the caller's struct of `size` bytes has, and that size.
///
/// # Safety
/// `size` has been checked, and so many bytes are writable at `sized`.
pub(super) unsafe fn write_sized<T: Growing>(sized: *mut T, size: usize, value: &T) {
    // SAFETY: the caller's promise.
    unsafe {
        ptr::copy_nonoverlapping(ptr::from_ref(value).cast::<u8>(), sized.cast(), size);
        sized.cast::<u32>().write(size as u32);
    }
}

/// An optional output of one value. It is zero until it is set.
pub(super) struct Output<T>(*mut T);

impl<T: Default> Output<T> {
    /// # Safety
    /// `value` is NULL, or writable for as long as the result lives.
    #[inline(always)]
    pub unsafe fn new(value: *mut T) -> Self {
        let mut output = Self(value);
        output.set(T::default());
        output
    }

    #[inline(always)]
    pub fn set(&mut self, value: T) {
        if !self.0.is_null() {
            // SAFETY: promised to `new`.
            unsafe { self.0.write(value) }
        }
    }
}

/// An optional output array, which may be uninitialised.
pub(super) struct Buffer<T> {
    items: *mut T,
    capacity: usize,
}

impl<T: Copy> Buffer<T> {
    /// # Safety
    /// `items` is NULL, or has room for `capacity` items for as long as the result lives.
    #[inline(always)]
    pub unsafe fn new(items: *mut T, capacity: usize) -> Status<Self> {
        if items.is_null() && capacity != 0 {
            Err(ROLLMAZE_ERROR_NULL_BUFFER)
        } else {
            Ok(Self { items, capacity })
        }
    }

    /// Whether the caller wants this output. An error if so and `count` items do not fit.
    #[inline(always)]
    pub fn wants(&self, count: usize) -> Status<bool> {
        match self.items.is_null() {
            false if count > self.capacity => Err(ROLLMAZE_ERROR_BUFFER_TOO_SMALL),
            is_null => Ok(!is_null),
        }
    }

    /// Writes an item, if the caller has room for it.
    pub fn set(&mut self, index: usize, item: T) {
        if index < self.capacity {
            // SAFETY: promised to `new`, which has made sure that there is a buffer.
            unsafe { self.items.add(index).write(item) }
        }
    }

    /// Writes all of `items`, if the caller wants them.
    pub fn copy_from(&mut self, items: &[T]) -> Status<()> {
        if self.wants(items.len())? {
            // SAFETY: the items fit.
            unsafe { ptr::copy_nonoverlapping(items.as_ptr(), self.items, items.len()) }
        }
        Ok(())
    }

    /// The first `count` items, set to `value`, if the caller wants them.
    pub fn filled(&mut self, count: usize, value: T) -> Status<Option<&mut [T]>> {
        // SAFETY: the items fit, and each is initialised before the slice is made.
        Ok(self.wants(count)?.then(|| unsafe {
            (0..count).for_each(|index| self.items.add(index).write(value));
            slice::from_raw_parts_mut(self.items, count)
        }))
    }
}

/// An optional output string. It is empty until it is set.
pub(super) struct Text(Buffer<u8>);

impl Text {
    /// # Safety
    /// As for [`Buffer::new`].
    #[inline(always)]
    pub unsafe fn new(text: *mut c_char, capacity: usize) -> Status<Self> {
        // SAFETY: the caller's promise.
        let mut text = Self(unsafe { Buffer::new(text.cast(), capacity) }?);
        if capacity != 0 {
            text.set(&[])?;
        }
        Ok(text)
    }

    /// Writes all of `letters` and a NUL, or nothing.
    #[inline(always)]
    pub fn set(&mut self, letters: &[u8]) -> Status {
        if self.0.wants(letters.len() + 1)? {
            // SAFETY: the letters and the NUL fit.
            unsafe {
                ptr::copy_nonoverlapping(letters.as_ptr(), self.0.items, letters.len());
                self.0.items.add(letters.len()).write(0);
            }
        }
        Ok(ROLLMAZE_OK)
    }
}
