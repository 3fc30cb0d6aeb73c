//! Which portal leads where.

use super::{Cell, Features, Flag, Grid};
use crate::error::{Error, Result};
use crate::memory;

/// Each portal's id and cell, in order of id.
#[derive(Debug, Default)]
pub(crate) struct Portals(Vec<(u32, Cell)>);

impl Portals {
    /// Refuses a portal that is on one cell, or on more than two.
    #[inline]
    pub fn of(grid: &Grid<'_>) -> Result<Self> {
        if grid.features().has_any(Features::PORTALS) { Self::find(grid) } else { Ok(Self::default()) }
    }

    fn find(grid: &Grid<'_>) -> Result<Self> {
        let (set, mut portals) = (grid.tiles(), Vec::new());
        let mut unpaired = memory::filled(set.len(), 2_u8)?;
        grid.try_for_each_id(|cell, id| {
            if !set[id as usize].has(Flag::Portal) {
                return Ok(());
            }
            let left = &mut unpaired[id as usize];
            *left = left.checked_sub(1).ok_or(Error::UnpairedPortal(id))?;
            portals.try_reserve(2)?;
            portals.push((id, cell));
            Ok::<_, Error>(())
        })?;
        if let Some(id) = unpaired.iter().position(|&left| left == 1) {
            return Err(Error::UnpairedPortal(id as u32));
        }
        portals.sort_unstable_by_key(|&(id, _)| id);
        Ok(Self(portals))
    }

    /// Where the portal with this `id` on `cell` leads.
    #[inline]
    pub fn exit(&self, id: u32, cell: Cell) -> Cell {
        let first = self.0.partition_point(|&(other, _)| other < id);
        self.0[first + usize::from(self.0[first].1 == cell)].1
    }
}
