//! The search for large boards.

pub(crate) mod astar;
mod flood;
pub(crate) mod map;
pub(crate) mod optimal;
pub(crate) mod place;
mod track;
