//! Tile sets cross to and from the Python files as bytes, in the layout of `rollmaze_tile`.

use pyo3::prelude::*;
use rollmaze::{Direction, Entry, Error, Flag, Result, Tile, TileSpec, Trigger, USUAL_TILES};

use crate::errors::OrRaise;
use crate::memory;
use crate::objects::{self, Made};

type Packed = [u8; 12];

const TRIGGERS: [Trigger; 3] = [Trigger::Enter, Trigger::Leave, Trigger::Hit];

/// `None` gives the empty set, which stands for the built-in tiles.
pub fn unpack(packed: Option<&[u8]>) -> Result<Vec<TileSpec>> {
    let Some(packed) = packed else { return Ok(Vec::new()) };
    let (tiles, _) = packed.as_chunks();
    if !(1..=rollmaze::MAX_TILES).contains(&tiles.len()) {
        return Err(Error::TileCount);
    }
    let mut set = Vec::new();
    set.try_reserve_exact(tiles.len())?;
    set.extend(tiles.iter().map(unpack_tile));
    Ok(set)
}

pub fn pack<'py>(py: Python<'py>, set: &[TileSpec]) -> Made<'py> {
    let mut packed = memory::filled(set.len(), Packed::default()).or_raise()?;
    packed.iter_mut().zip(set).for_each(|(packed, tile)| *packed = pack_tile(tile));
    objects::bytes(py, packed.as_flattened())
}

/// The name and the bytes of each usual tile.
pub fn usual(py: Python<'_>) -> Made<'_> {
    let each = USUAL_TILES.iter();
    objects::list(
        py,
        each.map(|tile| objects::tuple(py, [objects::string(py, tile.name)?, pack(py, &[tile.spec])?])),
    )
}

fn unpack_tile(packed: &Packed) -> TileSpec {
    let [down, left, right, up, no_exit, flags, changes, _, becomes @ ..] = *packed;
    let mut tile = TileSpec::default();
    for (way, entry) in Direction::ALL.into_iter().zip([down, left, right, up]) {
        tile = tile.with_entry(way, Entry::ALL[usize::from(entry)]);
        if Tile(no_exit).has_no_exit(way) {
            tile = tile.with_no_exit(way);
        }
    }
    tile = Flag::ALL.into_iter().filter(|&flag| flags & flag as u8 != 0).fold(tile, TileSpec::with);
    let trigger = TRIGGERS.into_iter().find(|&trigger| trigger as u8 == changes);
    trigger.map_or(tile, |trigger| tile.changing(trigger, u32::from_ne_bytes(becomes)))
}

fn pack_tile(tile: &TileSpec) -> Packed {
    let value = |way| Entry::ALL.iter().take_while(|&&entry| entry != tile.entry(way)).count() as u8;
    let [down, left, right, up] = Direction::ALL.map(value);
    let sides = Direction::ALL.into_iter().filter(|&side| tile.has_no_exit(side));
    let Tile(no_exit) = sides.fold(Tile::ICE, Tile::with_no_exit);
    let flags = Flag::ALL.into_iter().filter(|&flag| tile.has(flag)).map(|flag| flag as u8).sum();
    let (changes, becomes) = tile.change().map_or((0, 0), |(trigger, id)| (trigger as u8, id));
    let mut packed = [down, left, right, up, no_exit, flags, changes, 0, 0, 0, 0, 0];
    packed[8..].copy_from_slice(&becomes.to_ne_bytes());
    packed
}
