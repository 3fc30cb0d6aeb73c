//! The ways that lead too far from the goal to be worth following yet.

use super::ways::{Way, Ways};
use crate::error::Result;
use crate::memory;

pub(super) struct Later {
    /// A way with a greater key has to wait.
    pub horizon: u64,
    /// In no order. Those from `count` on are room for more.
    ways: Vec<Way>,
    count: usize,
}

impl Later {
    const FIRST_ROOM: usize = 32;
    pub const FIRST_HORIZON: u64 = 32;

    #[inline(always)]
    pub fn new(horizon: u64) -> Result<Self> {
        Ok(Self { horizon, ways: memory::filled(Self::FIRST_ROOM, Way::BLANK)?, count: 0 })
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn has_room_for(&self, more: usize) -> bool {
        self.count + more <= self.ways.len()
    }

    pub fn grow(&mut self) -> Result<()> {
        self.ways.try_reserve_exact(self.ways.len())?;
        self.ways.resize(2 * self.ways.len(), Way::BLANK);
        Ok(())
    }

    /// There is room for `way`, even if it is not wanted.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, way: Way) {
        self.ways[self.count] = way;
        self.count += usize::from(is_wanted);
    }

    /// Moves the horizon out, though not beyond `limit`, and offers what it passes to `ways`. False if they
    /// have no room for that.
    #[inline(always)]
    pub fn widen(&mut self, limit: u64, ways: &mut Ways) -> bool {
        let waiting = &mut self.ways[..self.count];
        let nearest = waiting.iter().map(|way| way.arrival.key()).min().unwrap_or(limit);
        let horizon = limit.min(nearest + step_beyond(nearest, waiting.len()));
        let mut staying = 0;
        for index in 0..waiting.len() {
            let stays = waiting[index].arrival.key() > horizon;
            waiting.swap(index, staying);
            staying += usize::from(stays);
        }
        if ways.count() + waiting.len() - staying > ways.room() {
            return false;
        }
        for &way in &waiting[staying..] {
            ways.offer(true, way);
        }
        (self.horizon, self.count) = (horizon, staying);
        true
    }
}

/// How far the horizon goes beyond the nearest of some waiting ways. With wider steps the scout would leave
/// rests that A* does not, the more so the more are waiting. With narrower ones it would sift them too often.
#[inline(always)]
fn step_beyond(nearest: u64, waiting: usize) -> u64 {
    /// Far out it grows by a share of itself, so that the steps are few.
    const KEY_PER_STEP: u64 = 16;
    /// The rest of the step is shared among the waiting ways and a few more.
    const SHARED: u32 = 480;
    const FEW_MORE: u32 = 4;
    nearest / KEY_PER_STEP + u64::from(SHARED / (waiting as u32 + FEW_MORE))
}
