//! The searches for the built-in tiles.

pub(crate) mod chunks;
pub(crate) mod line;
pub(crate) mod masks;
pub(crate) mod plane;
pub(crate) mod plane64;
pub(crate) mod straight;
#[cfg(test)]
mod tests;
pub(crate) mod wave;
mod window;
