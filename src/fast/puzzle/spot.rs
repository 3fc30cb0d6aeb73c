//! What a roll needs to know of one cell, in one word.

use crate::level::{Direction, Entry, Flag, Layout, Rules, TileSpec, Trigger};

/// The flags below, and above them the cell's bit if it can change.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot(u32);

impl Spot {
    /// Shifted by a heading: it blocks a ball that comes so, whatever else is true.
    pub const BLOCKS: u32 = 1;
    /// Shifted by a heading: a ball cannot leave it so.
    pub const NO_EXIT: u32 = 1 << 4;
    /// Shifted by a heading: it loses a ball that comes so.
    pub const LOSES: u32 = 1 << 8;
    /// To enter it, or to leave it, is left to a plain step.
    pub const PLAIN_STEP_IN: u32 = 1 << 12;
    pub const PLAIN_STEP_OUT: u32 = 1 << 13;
    /// The border, where the edges wrap.
    pub const WRAPS: u32 = 1 << 14;
    pub const CHANGES: u32 = 1 << 15;
    /// Ice that changes on enter into the same ice.
    pub const GEM: u32 = 1 << 16;
    /// Ice that changes on leave into a wall.
    pub const GATE: u32 = 1 << 17;
    pub const CHANGES_TWICE: u32 = 1 << 18;

    const ALL_HEADINGS: u32 = 0b1111;
    const PLAIN_STEPS: u32 = Self::PLAIN_STEP_IN | Self::PLAIN_STEP_OUT;
    const BIT_SHIFT: u32 = 24;

    #[inline(always)]
    pub fn of(tile: &TileSpec, tiles: &[TileSpec]) -> Self {
        let no_exits = u32::from(tile.no_exit);
        let is_ice =
            |tile: &TileSpec| tile.always(Entry::Pass) && !tile.has(Flag::Goal) && !tile.has(Flag::Portal);
        let Some((trigger, becomes)) = tile.change() else {
            if is_ice(tile) {
                return Self(no_exits);
            }
            let entry = |heading| match tile.entry(heading) {
                Entry::Block => Self::BLOCKS << heading as u32,
                Entry::Lose => Self::LOSES << heading as u32,
                _ => 0,
            };
            let spot = Self(no_exits | Self::PLAIN_STEP_IN | Direction::ALL.map(entry).iter().sum::<u32>());
            return if tile.has(Flag::Goal) { spot.with_goal() } else { spot };
        };
        let after = &tiles[becomes as usize];
        let stays_ice = is_ice(after) && tile.no_exit == after.no_exit && !tile.has(Flag::TakesKey);
        let kind = match trigger {
            _ if after.changes() => Self::CHANGES_TWICE,
            Trigger::Enter if is_ice(tile) && stays_ice => Self::GEM | no_exits,
            Trigger::Leave if is_ice(tile) && after.always(Entry::Block) => Self::GATE | no_exits,
            _ => Self::PLAIN_STEPS,
        };
        Self(Self::CHANGES | kind)
    }

    #[inline(always)]
    pub fn border(rules: Rules, layout: Layout) -> Self {
        Self(match rules {
            Rules { open_edges: true, .. } => Self::PLAIN_STEP_IN | (Self::ALL_HEADINGS * Self::LOSES),
            // A ball that wraps onto its own cell is left to the plain steps.
            Rules { wrap_edges: true, .. } if layout.rows().min(layout.cols()) == 1 => Self::PLAIN_STEP_IN,
            Rules { wrap_edges: true, .. } => Self::PLAIN_STEP_IN | Self::WRAPS,
            _ => Self::ALL_HEADINGS * Self::BLOCKS,
        })
    }

    /// A ball may win as it enters a goal, or as it fails to leave one.
    #[inline(always)]
    pub fn with_goal(self) -> Self {
        Self(self.0 | Self::PLAIN_STEPS)
    }

    #[inline(always)]
    pub fn has(self, flags: u32) -> bool {
        self.0 & flags != 0
    }

    /// Whether it can change and is no gem, so that a roll may depend on it.
    #[inline(always)]
    pub fn is_obstacle(self) -> bool {
        self.has(Self::CHANGES) && !self.has(Self::GEM)
    }

    #[inline(always)]
    pub fn bit(self) -> usize {
        (self.0 >> Self::BIT_SHIFT) as usize
    }

    #[inline(always)]
    pub fn with_bit(self, bit: usize) -> Self {
        Self(self.0 & !(!0 << Self::BIT_SHIFT) | (bit as u32) << Self::BIT_SHIFT)
    }
}

// A tile's own no-exit flags serve as they are.
const _: () =
    assert!(TileSpec::all(Entry::Pass).with_no_exit(Direction::Down).no_exit as u32 == Spot::NO_EXIT);
