//! What can be asked of a level.

pub(crate) mod analysis;
pub(crate) mod hints;
pub(crate) mod replay;
pub(crate) mod solutions;
pub(crate) mod solve;
