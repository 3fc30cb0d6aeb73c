//! The searches. Each gives the same best path; they differ in what they are fast on.
//!
//! | search | for | memory |
//! |---|---|---|
//! | [`wave`] | boards up to 32 x 32 | registers |
//! | [`scout`] | large boards where the ball reaches only a few rests | stack |
//! | [`astar`], then [`optimal`] | everything else | a [`chunks`] entry for each square touched |

pub(crate) mod astar;
pub(crate) mod chunks;
mod flood;
pub(crate) mod optimal;
pub(crate) mod queue;
pub(crate) mod scout;
#[cfg(test)]
mod tests;
pub(crate) mod wave;

/// The instruction set that a search runs with.
pub(crate) use fearless_simd::Level as SimdLevel;
