//! What the tests and benchmarks share. It uses nothing of rollmaze, so it cannot share a bug.

mod board;
mod convert;
mod game;
pub mod make;
pub mod make_games;
pub mod public;
pub mod reference;

pub use board::*;
pub use fastrand::Rng;
pub use game::*;
