//! Hashing of small numbers. The standard hasher would take longer than the searches that use it.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type NumberMap<T> = HashMap<u32, T, BuildHasherDefault<NumberHasher>>;
pub(crate) type NumberSet = HashSet<u32, BuildHasherDefault<NumberHasher>>;

pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds `number` into `hash`, so that every bit of both moves every bit of the result.
#[inline(always)]
pub(crate) fn mix(hash: u64, number: u64) -> u64 {
    let product = u128::from(hash ^ number) * u128::from(GOLDEN_RATIO);
    product as u64 ^ (product >> 64) as u64
}

#[derive(Default)]
pub(crate) struct NumberHasher(u64);

impl Hasher for NumberHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.0 = mix(self.0, number.into());
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
