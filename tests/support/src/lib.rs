//! What the tests and benchmarks share. It uses nothing of rollmaze, so it cannot share a bug.

mod board;
pub mod make;
pub mod public;
pub mod reference;

pub use board::*;
pub use fastrand::Rng;
