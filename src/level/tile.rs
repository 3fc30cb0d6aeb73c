//! The built-in tiles.

use super::Direction;

/// One cell's byte: a kind in the low four bits, and no-exit flags in the high four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(pub u8);

impl Tile {
    /// The ball rolls on.
    pub const ICE: Self = Self(0);
    /// The ball stops in front of it.
    pub const WALL: Self = Self(1);
    /// The ball stops on it.
    pub const FLOOR: Self = Self(2);
    /// A ball that enters is lost.
    pub const PIT: Self = Self(3);
    /// Ice that is one more goal.
    pub const GOAL: Self = Self(4);

    pub(crate) const KIND_BITS: u8 = 0x0f;

    /// The tile without its no-exit flags.
    #[inline(always)]
    pub const fn kind(self) -> Self {
        Self(self.0 & Self::KIND_BITS)
    }

    /// Whether the kind is kept for later releases, and so refused.
    #[inline(always)]
    pub const fn is_reserved(self) -> bool {
        self.kind().0 > Self::GOAL.0
    }

    /// The same tile, which the ball cannot leave by `side`.
    #[inline(always)]
    pub const fn with_no_exit(self, side: Direction) -> Self {
        Self(self.0 | 0x10 << side as u8)
    }

    /// Whether the ball cannot leave by `side`.
    #[inline(always)]
    pub const fn has_no_exit(self, side: Direction) -> bool {
        self.0 & Self::ICE.with_no_exit(side).0 != 0
    }
}
