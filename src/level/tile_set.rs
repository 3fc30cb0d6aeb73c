//! Checks a tile set as a whole.

use super::{Entry, Flag, Tile, TileSpec, Trigger};
use crate::error::{Error, Result};
use crate::memory;

/// The most tiles that a set may have.
pub const MAX_TILES: usize = 1 << 16;

/// The built-in tiles as a tile set, in which a tile's id is its byte. No valid grid holds one of
/// the reserved kinds, which are ice here.
pub(super) static BUILT_IN: [TileSpec; 256] = {
    let mut set = [TileSpec::all(Entry::Pass); 256];
    let mut byte = 0;
    while byte < set.len() {
        if let Some(tile) = TileSpec::of_built_in(Tile(byte as u8)) {
            set[byte] = tile;
        }
        byte += 1;
    }
    set
};

/// Refuses a set with a tile that makes no sense, whether or not a grid holds it.
pub(super) fn check(set: &[TileSpec]) -> Result<()> {
    if set.is_empty() || set.len() > MAX_TILES {
        return Err(Error::TileCount);
    }
    let mut has_chains = false;
    for (id, tile) in (0..).zip(set) {
        if !tile.is_well_formed() {
            return Err(Error::UnknownTileValue(id));
        }
        if tile.flags != 0 {
            check_flags(id, tile)?;
        }
        if tile.changes() {
            let next = set.get(tile.becomes as usize).ok_or(Error::BecomesUnknownId(id))?;
            if next.has(Flag::Portal) && !tile.has(Flag::Portal) {
                return Err(Error::BecomesPortal(id));
            }
            has_chains |= next.changes();
        }
    }
    if has_chains { check_for_cycles(set) } else { Ok(()) }
}

#[inline(always)]
fn check_flags(id: u32, tile: &TileSpec) -> Result<()> {
    let (gives, takes) = (tile.has(Flag::GivesKey), tile.has(Flag::TakesKey));
    if tile.has(Flag::Portal) && tile.changes() {
        Err(Error::PortalChanges(id))
    } else if tile.has(Flag::Required) && !tile.changes() {
        Err(Error::RequiredNeverChanges(id))
    } else if gives && takes {
        Err(Error::GivesAndTakesKey(id))
    } else if (gives || takes) && !tile.changes_on(Trigger::Enter) {
        Err(Error::KeyWithoutChange(id))
    } else {
        Ok(())
    }
}

/// Follows each tile's chain until it meets one that was followed before. If that is itself, the
/// chain is a cycle.
fn check_for_cycles(set: &[TileSpec]) -> Result<()> {
    let mut chain_of = memory::filled(set.len(), None)?;
    for chain in 0..set.len() as u32 {
        let mut id = chain as usize;
        while chain_of[id].is_none() && set[id].changes() {
            chain_of[id] = Some(chain);
            id = set[id].becomes as usize;
        }
        if chain_of[id] == Some(chain) {
            return Err(Error::TileCycle(id as u32));
        }
    }
    Ok(())
}

/// Whether a tile is a wall or a pit by its own description: it blocks or loses every ball for good.
#[inline(always)]
fn keeps_balls_off(tile: &TileSpec) -> bool {
    !tile.changes() && (tile.always(Entry::Block) || tile.always(Entry::Lose))
}

/// Whether a ball can be on a tile between moves. It can be on a wall or a pit only if the tile
/// under it has turned into that.
#[inline(always)]
pub(super) fn can_hold_ball(set: &[TileSpec], id: u32) -> bool {
    !keeps_balls_off(&set[id as usize]) || set.iter().any(|tile| tile.changes() && tile.becomes == id)
}

/// [`can_hold_ball`] for every id at once.
pub(crate) fn ids_that_can_hold_ball(set: &[TileSpec]) -> Result<Vec<bool>> {
    let mut can_hold = memory::with_capacity(set.len())?;
    can_hold.extend(set.iter().map(|tile| !keeps_balls_off(tile)));
    set.iter().filter(|tile| tile.changes()).for_each(|tile| can_hold[tile.becomes as usize] = true);
    Ok(can_hold)
}
