//! A large board as 64 x 64 chunks, each packed when the ball first rests in it, and the rolls
//! across them. Time and memory depend on what the ball touches, and not on the size of the grid.
//!
//! A chunk is 128 [`Track`]s: its rows, then its columns.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::place::{Move, Place, SIDE};
use super::track::Track;
use crate::cpu::{SimdLevel, with_vectors};
use crate::error::Result;
use crate::fast::line;
use crate::fast::masks::Masks;
use crate::fast::plane64::Plane64;
use crate::fast::straight::End;
use crate::level::{Cell, Level};
use crate::memory;

/// A roll over cells that are not packed reads the caller's bytes, but packs a chunk at each
/// multiple of this. Later rolls along that line then have an overrun to find.
const CHECKPOINT: usize = 2048;
/// The overrun of a roll that leaves the grid.
const LOST: u16 = u16::MAX;
const UNPACKED: u32 = u32::MAX;

/// Where a move ends. A move that is blocked, or rolls off the grid, has length 0.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub to: Place,
    pub length: u32,
    /// Whether the search has already reached it along this axis.
    pub is_closed: bool,
}

impl Landing {
    #[inline(always)]
    fn on(track: &Track, to: Place, length: usize) -> Self {
        Self { to, length: length as u32, is_closed: track.closed & to.bit() != 0 }
    }
}

pub(crate) struct Chunks<'a> {
    pub level: &'a Level<'a>,
    pub simd: SimdLevel,
    pub tracks: Vec<Track>,
    /// For each track and each way, how far a roll that leaves the chunk goes beyond it, or 0 if that
    /// is not known. It keeps a long corridor from being scanned again from each rest on it.
    overruns: Vec<[u16; 2]>,
    /// For each square of the grid, the slot of its chunk.
    slots: Vec<u32>,
    across: usize,
}

impl std::ops::Index<Place> for Chunks<'_> {
    type Output = Track;

    #[inline(always)]
    fn index(&self, place: Place) -> &Track {
        &self.tracks[place.track()]
    }
}

impl std::ops::IndexMut<Place> for Chunks<'_> {
    #[inline(always)]
    fn index_mut(&mut self, place: Place) -> &mut Track {
        &mut self.tracks[place.track()]
    }
}

impl<'a> Chunks<'a> {
    pub fn new(simd: SimdLevel, level: &'a Level<'a>) -> Result<Self> {
        let (down, across) = (level.layout().rows().div_ceil(SIDE), level.layout().cols().div_ceil(SIDE));
        let mut chunks = Self {
            level,
            simd,
            tracks: Vec::new(),
            overruns: Vec::new(),
            slots: memory::filled(down * across, UNPACKED)?,
            across,
        };
        chunks.pack(level.start())?;
        Ok(chunks)
    }

    /// The start, as part of its row.
    #[inline(always)]
    pub fn start(&self) -> Place {
        Place::new(0, self.level.start().row % SIDE, self.level.start().col % SIDE)
    }

    #[inline(always)]
    pub fn cell(&self, place: Place) -> Cell {
        self[place].cell(place)
    }

    /// What becomes of a ball that stops at `place`.
    #[inline(always)]
    pub fn end_at(&self, place: Place) -> End {
        if self[place].may_end_play() { self.level.end_at(self.cell(place)) } else { End::Rest }
    }

    /// Forgets what has been reached, ready for another search.
    pub fn reopen(&mut self) {
        self.tracks.iter_mut().for_each(Track::reopen);
    }

    /// The place of `cell` in its row, if its chunk is packed.
    #[inline(always)]
    pub fn find(&self, cell: Cell) -> Option<Place> {
        let slot = self.slots[cell.row / SIDE * self.across + cell.col / SIDE];
        (slot != UNPACKED).then(|| Place::new(slot as usize, cell.row % SIDE, cell.col % SIDE))
    }

    /// The cell at `coordinate` on the same row or column as `place`, if its chunk is packed.
    #[inline(always)]
    fn find_along(&self, place: Place, coordinate: usize) -> Option<Place> {
        let (along, across) = (coordinate / SIDE, self[place].offset() / SIDE);
        let (row, col) = select_unpredictable(place.is_vertical(), (along, across), (across, along));
        let slot = *self.slots.get(row.wrapping_mul(self.across).wrapping_add(col))?;
        (slot != UNPACKED && col < self.across).then(|| place.in_chunk(slot as usize).at(coordinate % SIDE))
    }

    /// The place of `cell` in its row.
    #[inline(always)]
    fn place(&mut self, cell: Cell) -> Result<Place> {
        self.find(cell).map_or_else(|| self.pack(cell), Ok)
    }

    #[inline(never)]
    fn pack(&mut self, cell: Cell) -> Result<Place> {
        let slot = self.tracks.len() / (2 * SIDE);
        if self.tracks.len() == self.tracks.capacity() {
            // Large steps, since each may copy every chunk; the last is to all that there can be.
            let all = self.slots.len();
            let capacity = Some(if slot < 240 { (8 * slot).max(60) } else { 4 * slot })
                .filter(|&capacity| 2 * capacity < all)
                .unwrap_or(all);
            self.tracks.try_reserve_exact((capacity - slot) * 2 * SIDE)?;
        }
        let corner = Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        with_vectors!(self.simd, simd => append_chunk(simd, &mut self.tracks, self.level, corner));
        self.slots[cell.row / SIDE * self.across + cell.col / SIDE] = slot as u32;
        Ok(Place::new(slot, cell.row % SIDE, cell.col % SIDE))
    }

    #[inline(always)]
    pub fn roll(&mut self, step: Move) -> Result<Landing> {
        self.roll_from(step.from(), step.is_forward())
    }

    #[inline(always)]
    pub fn roll_from(&mut self, from: Place, forward: bool) -> Result<Landing> {
        match self.roll_near(from, forward) {
            Some(landing) => Ok(landing),
            None if forward => self.roll_far::<true>(from),
            None => self.roll_far::<false>(from),
        }
    }

    /// A roll that ends in its own chunk, or in one of the next few if they are packed.
    #[inline(always)]
    fn roll_near(&self, from: Place, forward: bool) -> Option<Landing> {
        let track = &self[from];
        let length = track.roll(from, forward);
        if length < SIDE {
            return Some(Landing::on(track, from.moved(length, forward), length));
        }
        for hop in 1..4 {
            let entry = if forward {
                track.origin() + hop * SIDE
            } else {
                (track.origin() + SIDE - 1).wrapping_sub(hop * SIDE)
            };
            let next = self.find_along(from, entry)?;
            match self[next].roll_in(forward) {
                // That may be a wall, which the ball does not enter.
                0 => break,
                SIDE => continue,
                beyond => {
                    let length = entry.abs_diff(track.coordinate(from)) + beyond;
                    return Some(Landing::on(&self[next], next.moved(beyond, forward), length));
                }
            }
        }
        None
    }

    #[inline(never)]
    fn roll_far<const FORWARD: bool>(&mut self, from: Place) -> Result<Landing> {
        let exit = from.at_end(FORWARD);
        let overrun = self.overrun::<FORWARD>(exit)?;
        if overrun == LOST {
            return Ok(Landing::on(&self[from], from, 0));
        }
        let end = self.cell(exit).moved(Move::new(from, FORWARD).direction(), overrun.into());
        let to = self.place(end)?.along(from.is_vertical());
        // What stopped the ball may lie in the chunk after this one.
        let track = &mut self[to];
        track.blocked[usize::from(FORWARD)] |= to.bit() & !track.halts;
        Ok(Landing::on(track, to, from.index().abs_diff(exit.index()) + usize::from(overrun)))
    }

    #[inline(always)]
    fn known_overrun(&self, place: Place, forward: bool) -> u16 {
        self.overruns.get(place.track()).map_or(0, |overruns| overruns[usize::from(forward)])
    }

    /// How far a ball goes on that is rolling through `exit`, the last cell of a track. Every packed
    /// track that it rolls through on the way learns its own overrun too.
    #[inline(always)]
    fn overrun<const FORWARD: bool>(&mut self, exit: Place) -> Result<u16> {
        if let known @ 1.. = self.known_overrun(exit, FORWARD) {
            return Ok(known);
        }
        let (scanned, beyond) = self.scan::<FORWARD>(exit)?;
        if self.overruns.len() < self.tracks.len() {
            self.overruns.try_reserve_exact(self.tracks.capacity() - self.overruns.len())?;
            self.overruns.resize(self.tracks.len(), [0; 2]);
        }
        let from = |passed: usize| if beyond == LOST { LOST } else { (scanned - passed) as u16 + beyond };
        self.overruns[exit.track()][usize::from(FORWARD)] = from(0);
        for passed in (SIDE..scanned).step_by(SIDE) {
            if let Some(later) = self.find_beyond::<FORWARD>(exit, passed) {
                self.overruns[later.track()][usize::from(FORWARD)] = from(passed);
            }
        }
        Ok(from(0))
    }

    /// The cell `length` beyond `place` on its row or column, if its chunk is packed.
    #[inline(always)]
    fn find_beyond<const FORWARD: bool>(&self, place: Place, length: usize) -> Option<Place> {
        let at = self[place].coordinate(place);
        self.find_along(place, if FORWARD { at + length } else { at.checked_sub(length)? })
    }

    /// Follows a ball from `exit` on the caller's bytes, until it stops or comes to a track whose
    /// overrun is known. Returns how far that was, and how much further the ball goes.
    #[inline(always)]
    fn scan<const FORWARD: bool>(&mut self, exit: Place) -> Result<(usize, u16)> {
        let (direction, edge) = (Move::new(exit, FORWARD).direction(), self.cell(exit));
        if !self.level.layout().contains(edge) {
            return Ok((0, LOST));
        }
        let at = self[exit].coordinate(exit);
        let to_checkpoint = CHECKPOINT - if FORWARD { at + 1 } else { at.wrapping_neg() } % CHECKPOINT;
        let mut scanned = 0;
        loop {
            let roll = self.level.roll(edge.moved(direction, scanned), direction, SIDE);
            scanned += roll.length;
            match roll.end {
                End::Rolling => {}
                End::Lost => return Ok((scanned, LOST)),
                End::Blocked | End::Rest | End::Goal => return Ok((scanned, 0)),
            }
            if scanned % CHECKPOINT == to_checkpoint % CHECKPOINT {
                self.place(roll.to)?;
            }
            if let Some(later) = self.find_beyond::<FORWARD>(exit, scanned)
                && let known @ 1.. = self.known_overrun(later, FORWARD)
            {
                return Ok((scanned, known));
            }
        }
    }

    /// Calls `visit` with each tight move along the track of `to` that ends there.
    #[inline(always)]
    pub fn for_each_tight_move_to(&self, to: Place, mut visit: impl FnMut(Move) -> Result<()>) -> Result<()> {
        let track = &self[to];
        // The tight moves on this track, and whether there may be more beyond it.
        let approach = |forward: bool| {
            let (stops, behind) = (track.stops(forward), line::beyond(to.index(), !forward));
            let ends_here = stops & to.bit() != 0;
            let tight = select_unpredictable(ends_here, track.tight[usize::from(forward)], 0);
            (tight & line::up_to_first(behind, stops, !forward), ends_here & (stops & behind == 0))
        };
        let ((backward, is_open_above), (forward, is_open_below)) = (approach(false), approach(true));
        for index in line::indices(backward | forward) {
            visit(Move::new(to.at(index), index < to.index()))?;
        }
        if is_open_above {
            self.for_each_tight_move_from_afar(to, false, &mut visit)?;
        }
        if is_open_below {
            self.for_each_tight_move_from_afar(to, true, &mut visit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn for_each_tight_move_from_afar(
        &self,
        to: Place,
        forward: bool,
        visit: &mut impl FnMut(Move) -> Result<()>,
    ) -> Result<()> {
        let (layout, end) = (self.level.layout(), self[to].coordinate(to));
        let side = if to.is_vertical() { layout.rows() } else { layout.cols() };
        let mut exit = self[to].origin() + if forward { SIDE - 1 } else { 0 };
        let mut is_past_gap = false;
        loop {
            exit = if forward { exit.wrapping_sub(SIDE) } else { exit + SIDE };
            if exit >= side {
                return Ok(());
            }
            let Some(place) = self.find_along(to, exit) else {
                is_past_gap = true;
                continue;
            };
            // Chunks that are not packed may hide a stop, but a roll over them leaves its overrun.
            let (track, way) = (&self[place], usize::from(forward));
            if !is_past_gap || usize::from(self.known_overrun(place, forward)) == exit.abs_diff(end) {
                for index in
                    line::indices(track.tight[way] & line::up_to_first(!0, track.stops(forward), !forward))
                {
                    visit(Move::new(place.at(index), forward))?;
                }
            }
            if track.stops(forward) != 0 {
                return Ok(());
            }
        }
    }
}

#[inline(always)]
fn append_chunk<S: Simd>(simd: S, tracks: &mut Vec<Track>, level: &Level<'_>, corner: Cell) {
    let Masks { blocks: [down, left, right, up], halts, pits, goals, .. } =
        Masks::<Plane64<S>>::new(simd, level, corner);
    let columns = if halts.is_empty() { halts } else { halts.transposed() };
    let (blocked, halts, ends) = ([left.rows(), right.rows()], halts.rows(), (pits | goals).rows());
    tracks.extend((0..SIDE).map(|row| {
        Track::new(
            [blocked[0][row], blocked[1][row]],
            halts[row],
            corner.col,
            corner.row + row,
            ends[row] != 0,
        )
    }));
    let (blocked, halts) = ([up.transposed().rows(), down.transposed().rows()], columns.rows());
    let ends = ends.iter().fold(0, |any, row| any | row);
    tracks.extend((0..SIDE).map(|col| {
        Track::new(
            [blocked[0][col], blocked[1][col]],
            halts[col],
            corner.row,
            corner.col + col,
            ends >> col & 1 != 0,
        )
    }));
}
