//! The searches. Each gives the same best path; they differ in what they are fast on.
//!
//! | search | for | memory |
//! |---|---|---|
//! | [`wave`] | boards up to 32 x 32, and larger ones that a window of that size settles | the stack |
//! | [`astar`], then [`optimal`] | everything else | [`chunks`], one for each square where the ball rests |

pub(crate) mod astar;
pub(crate) mod chunks;
mod flood;
pub(crate) mod optimal;
pub(crate) mod place;
pub(crate) mod queue;
#[cfg(test)]
mod tests;
mod track;
pub(crate) mod wave;
