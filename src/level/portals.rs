//! Which portal leads where.

use super::{Cell, Flag, Rows, TileSpec};
use crate::error::{Error, Result};

/// Each portal's id and cell, in order of id.
#[derive(Debug, Default)]
pub(crate) struct Portals(Vec<(u32, Cell)>);

impl Portals {
    /// Finds them among a grid's ids. Refuses a portal that is on one cell, or on more than two.
    pub(super) fn find(rows: &Rows<'_>, set: &[TileSpec]) -> Result<Self> {
        let mut portals = Vec::new();
        let listed = rows.try_for_each_id(
            #[inline(always)]
            |cell, id| match set[id as usize].has(Flag::Portal) {
                // With more than two for each tile of the set, one of those so far is refused below.
                true if portals.len() > 2 * set.len() => Err(None),
                true => portals.try_reserve(8).map(|()| portals.push((id, cell))).map_err(Some),
                false => Ok(()),
            },
        );
        if let Err(Some(error)) = listed {
            return Err(error.into());
        }
        portals.sort_unstable_by_key(|&(id, _)| id);
        let ids = || portals.chunk_by(|one, other| one.0 == other.0);
        if let Some(cells) =
            ids().find(|cells| cells.len() > 2).or_else(|| ids().find(|cells| cells.len() < 2))
        {
            return Err(Error::UnpairedPortal(cells[0].0));
        }
        Ok(Self(portals))
    }

    /// Where the portal with this `id` on `cell` leads.
    #[inline]
    pub fn exit(&self, id: u32, cell: Cell) -> Cell {
        let first = self.0.partition_point(|&(other, _)| other < id);
        self.0[first + usize::from(self.0[first].1 == cell)].1
    }
}
