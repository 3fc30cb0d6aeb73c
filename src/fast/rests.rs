//! The rests of a small level of built-in tiles, numbered as they are found.

use super::straight::Straight;
use crate::error::Result;
use crate::level::{Cell, Direction, Layout, Level};
use crate::roll::End;
use crate::search::Node;
use crate::search::listing::{Moves, NOWHERE, WON};
use crate::watch::Watch;

pub(crate) struct Rests<'a> {
    straight: Straight<'a>,
    layout: Layout,
    /// For each node its cell, or `None` if the level is won there.
    cells: Vec<Option<(u16, u16)>>,
    /// For each cell its node, or `NOWHERE`.
    nodes: Vec<Node>,
}

impl<'a> Rests<'a> {
    /// On a larger board, the ball may visit too few cells to pay for a table of them all.
    const MOST_CELLS: usize = 1 << 16;

    /// `None` unless the level is supported and small. It is not won at its start.
    pub fn of(level: &'a Level<'a>, watch: &mut Watch<'_>) -> Result<Option<Self>> {
        let layout = level.layout();
        let Some(straight) = Straight::of(level).filter(|_| layout.cells() <= Self::MOST_CELLS) else {
            return Ok(None);
        };
        let mut rests =
            Self { straight, layout, cells: Vec::new(), nodes: watch.filled(layout.cells(), NOWHERE)? };
        rests.number(level.start(), false, watch)?;
        Ok(Some(rests))
    }

    #[inline(always)]
    fn number(&mut self, cell: Cell, is_won: bool, watch: &mut Watch<'_>) -> Result<Node> {
        let node = &mut self.nodes[self.layout.index(cell)];
        if *node == NOWHERE {
            *node = self.cells.len() as Node;
            watch.push(&mut self.cells, (!is_won).then_some((cell.row as u16, cell.col as u16)))?;
        }
        Ok(*node)
    }
}

impl Moves for Rests<'_> {
    #[inline(always)]
    fn node_count(&self) -> usize {
        self.cells.len()
    }

    #[inline(always)]
    fn make_all(&mut self, from: Node, watch: &mut Watch<'_>) -> Result<([Node; 4], u64)> {
        let Some((row, col)) = self.cells[from as usize] else { return Ok(([NOWHERE; 4], 0)) };
        let (mut targets, mut distance) = ([NOWHERE; 4], 0);
        for direction in Direction::ALL {
            let scan = self.straight.scan(Cell::new(row.into(), col.into()), direction, usize::MAX);
            distance += scan.length;
            targets[direction as usize] = match scan.end {
                Some(End::Rest) => self.number(scan.to, false, watch)?,
                Some(End::Won) => self.number(scan.to, true, watch).map(|_| WON)?,
                _ => NOWHERE,
            };
        }
        watch.spend(1 + distance)?;
        Ok((targets, distance as u64))
    }
}
