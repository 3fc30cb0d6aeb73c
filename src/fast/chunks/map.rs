//! A large board as 64 x 64 chunks, each packed when the ball first rests in it, and the rolls
//! across them. Time and memory depend on what the ball touches, and not on the size of the grid.
//!
//! A chunk is 128 [`Track`]s: its rows, then its columns.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::Onward;
use super::place::{Move, Place, SIDE};
use super::track::Track;
use crate::cpu::{SimdLevel, with_vectors};
use crate::error::Result;
use crate::fast::line;
use crate::fast::masks::Masks;
use crate::fast::plane64::Plane64;
use crate::fast::straight::Straight;
use crate::level::{Cell, Level, Sense};
use crate::memory;
use crate::roll::End;

/// A roll over cells that are not packed reads the caller's bytes, but packs a chunk at each
/// multiple of this. Later rolls along that line then have an overrun to find.
const CHECKPOINT: usize = 2048;
/// The overrun of a roll that leaves the grid.
const LOST: u16 = u16::MAX;
const UNPACKED: u32 = u32::MAX;
/// A roll looks this many chunks ahead for a stop before it reads the caller's bytes.
const NEAR_CHUNKS: usize = 3;

/// Where a move ends. A move that is blocked, or rolls off the grid, has length 0.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub to: Place,
    pub length: u32,
    /// Whether the search has already reached it along this axis.
    pub is_closed: bool,
}

impl Landing {
    #[inline(always)]
    fn on(track: &Track, to: Place, length: usize) -> Self {
        Self { to, length: length as u32, is_closed: track.is_closed(to) }
    }
}

pub(super) struct Chunks<'a> {
    pub level: &'a Level<'a>,
    pub simd: SimdLevel,
    pub tracks: Vec<Track>,
    /// For each track and each sense, how far a roll that leaves the chunk goes beyond it, or 0 if that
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
    /// The tracks of one chunk.
    pub const TRACKS: usize = 2 * SIDE;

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
        if self[place].may_end_play() {
            Straight::of_supported(self.level).end_at(self.cell(place))
        } else {
            End::Rest
        }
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
    #[cfg_attr(not(small_code), inline(always))]
    fn find_along(&self, place: Place, coordinate: usize) -> Option<Place> {
        let (along, across) = (coordinate / SIDE, self[place].offset() / SIDE);
        let (row, col) = place.axis().pick((across, along), (along, across));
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
        let slot = self.tracks.len() / Self::TRACKS;
        if self.tracks.len() == self.tracks.capacity() {
            let capacity = next_capacity(slot, self.slots.len());
            self.tracks.try_reserve_exact((capacity - slot) * Self::TRACKS)?;
        }
        let corner = Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        with_vectors!(self.simd, simd => append_chunk(simd, &mut self.tracks, self.level, corner));
        self.slots[cell.row / SIDE * self.across + cell.col / SIDE] = slot as u32;
        Ok(Place::new(slot, cell.row % SIDE, cell.col % SIDE))
    }

    #[inline(always)]
    pub fn roll(&mut self, mv: Move) -> Result<Landing> {
        self.roll_from(mv.from(), mv.sense())
    }

    /// Most rolls end in their own chunk, or in one of the next few that are packed.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn roll_from(&mut self, from: Place, sense: Sense) -> Result<Landing> {
        let track = &self[from];
        let length = track.roll(from, sense);
        if length < SIDE {
            return Ok(Landing::on(track, from.moved(length, sense), length));
        }
        for hop in 1..NEAR_CHUNKS + 1 {
            let entry = match sense {
                Sense::Backward => (track.origin() + SIDE - 1).wrapping_sub(hop * SIDE),
                Sense::Forward => track.origin() + hop * SIDE,
            };
            let Some(next) = self.find_along(from, entry) else { break };
            match self[next].roll_in(sense) {
                // That may be a wall, which the ball does not enter.
                0 => break,
                SIDE => continue,
                beyond => {
                    let length = entry.abs_diff(track.coordinate(from)) + beyond;
                    return Ok(Landing::on(&self[next], next.moved(beyond, sense), length));
                }
            }
        }
        self.roll_far(from, sense)
    }

    #[inline(never)]
    fn roll_far(&mut self, from: Place, sense: Sense) -> Result<Landing> {
        let exit = Move::new(from.at_end(sense), sense);
        let overrun = self.overrun(exit)?;
        if overrun == LOST {
            return Ok(Landing::on(&self[from], from, 0));
        }
        let end = self.cell(exit.from()).moved(exit.direction(), overrun.into());
        let to = self.place(end)?.along(from.axis());
        self[to].note_stop(to, sense);
        Ok(Landing::on(&self[to], to, from.index().abs_diff(exit.from().index()) + usize::from(overrun)))
    }

    #[inline(always)]
    fn known_overrun(&self, place: Place, sense: Sense) -> u16 {
        self.overruns.get(place.track()).map_or(0, |overruns| overruns[sense as usize])
    }

    /// How far a ball goes on from `exit`, the last cell of a track. Every packed track that it
    /// rolls through on the way learns its own overrun too.
    #[inline(always)]
    fn overrun(&mut self, exit: Move) -> Result<u16> {
        if let known @ 1.. = self.known_overrun(exit.from(), exit.sense()) {
            return Ok(known);
        }
        let (scanned, beyond) = self.scan(exit)?;
        if self.overruns.len() < self.tracks.len() {
            self.overruns.try_reserve_exact(self.tracks.capacity() - self.overruns.len())?;
            self.overruns.resize(self.tracks.len(), [0; 2]);
        }
        let after = |passed: usize| if beyond == LOST { LOST } else { (scanned - passed) as u16 + beyond };
        self.overruns[exit.from().track()][exit.sense() as usize] = after(0);
        for passed in (SIDE..scanned).step_by(SIDE) {
            if let Some(later) = self.find_beyond(exit, passed) {
                self.overruns[later.track()][exit.sense() as usize] = after(passed);
            }
        }
        Ok(after(0))
    }

    /// The cell that a move comes to after `length` cells, if its chunk is packed.
    #[inline(always)]
    fn find_beyond(&self, mv: Move, length: usize) -> Option<Place> {
        let at = self[mv.from()].coordinate(mv.from());
        self.find_along(mv.from(), mv.sense().pick(at.checked_sub(length), Some(at + length))?)
    }

    /// Follows a ball from `exit` on the caller's bytes, until it stops or comes to a track whose
    /// overrun is known. Returns how far that was, and how much further the ball goes.
    #[inline(always)]
    fn scan(&mut self, exit: Move) -> Result<(usize, u16)> {
        let (direction, edge) = (exit.direction(), self.cell(exit.from()));
        // Only an open edge lets a ball get to the part of a track that is past the grid.
        if !self.level.layout().contains(edge) {
            return Ok((0, LOST));
        }
        let at = self[exit.from()].coordinate(exit.from());
        let past_checkpoint = exit.sense().pick(at.wrapping_neg(), at + 1) % CHECKPOINT;
        let (straight, mut scanned) = (Straight::of_supported(self.level), 0);
        loop {
            let scan = straight.scan(edge.moved(direction, scanned), direction, SIDE);
            scanned += scan.length;
            if let Some(end) = scan.end {
                return Ok((scanned, if end == End::Lost { LOST } else { 0 }));
            }
            if (past_checkpoint + scanned).is_multiple_of(CHECKPOINT) {
                self.place(scan.to)?;
            }
            if let Some(later) = self.find_beyond(exit, scanned)
                && let known @ 1.. = self.known_overrun(later, exit.sense())
            {
                return Ok((scanned, known));
            }
        }
    }

    /// Calls `visit` with each tight move that arrives at `place`: along its track if the ball
    /// always turns, and else along both.
    #[inline(always)]
    pub fn for_each_arrival(
        &self,
        place: Place,
        onward: Onward,
        mut visit: impl FnMut(Move) -> Result<()>,
    ) -> Result<()> {
        self.for_each_tight_move_to(place, &mut visit)?;
        if onward == Onward::Turning { Ok(()) } else { self.for_each_tight_move_to(place.turned(), visit) }
    }

    /// Calls `visit` with each tight move along the track of `to` that ends there.
    #[inline(always)]
    fn for_each_tight_move_to(&self, to: Place, mut visit: impl FnMut(Move) -> Result<()>) -> Result<()> {
        let track = &self[to];
        // The tight moves on this track, and whether there may be more beyond it.
        let approach = |sense: Sense| {
            let (stops, behind) = (track.stops(sense), line::beyond(to.index(), sense.reversed()));
            let ends_here = stops & to.bit() != 0;
            let tight = select_unpredictable(ends_here, track.tight[sense as usize], 0);
            (tight & line::up_to_first(behind, stops, sense.reversed()), ends_here & (stops & behind == 0))
        };
        let (backward, is_open_above) = approach(Sense::Backward);
        let (forward, is_open_below) = approach(Sense::Forward);
        for index in line::indices(backward | forward) {
            visit(Move::new(
                to.at(index),
                if index < to.index() { Sense::Forward } else { Sense::Backward },
            ))?;
        }
        if is_open_above {
            self.for_each_tight_move_from_afar(to, Sense::Backward, &mut visit)?;
        }
        if is_open_below {
            self.for_each_tight_move_from_afar(to, Sense::Forward, &mut visit)?;
        }
        Ok(())
    }

    #[cfg_attr(not(small_code), inline(always))]
    fn for_each_tight_move_from_afar(
        &self,
        to: Place,
        sense: Sense,
        visit: &mut impl FnMut(Move) -> Result<()>,
    ) -> Result<()> {
        let (layout, end) = (self.level.layout(), self[to].coordinate(to));
        let side = to.axis().pick(layout.cols(), layout.rows());
        let mut exit = self[to].coordinate(to.at_end(sense));
        let mut is_past_gap = false;
        loop {
            exit = sense.pick(exit + SIDE, exit.wrapping_sub(SIDE));
            if exit >= side {
                return Ok(());
            }
            let Some(place) = self.find_along(to, exit) else {
                is_past_gap = true;
                continue;
            };
            // Chunks that are not packed may hide a stop, but a roll over them leaves its overrun.
            let (tight, stops) = (self[place].tight[sense as usize], self[place].stops(sense));
            if !is_past_gap || usize::from(self.known_overrun(place, sense)) == exit.abs_diff(end) {
                for index in line::indices(tight & line::up_to_first(!0, stops, sense.reversed())) {
                    visit(Move::new(place.at(index), sense))?;
                }
            }
            if stops != 0 {
                return Ok(());
            }
        }
    }
}

/// The chunks to have room for, once `packed` fill the list. It grows in large strides, since each may copy
/// every chunk, and the last is to `all` that there can be.
fn next_capacity(packed: usize, all: usize) -> usize {
    const FIRST: usize = 60;
    let capacity = if packed < 4 * FIRST { (8 * packed).max(FIRST) } else { 4 * packed };
    if 2 * capacity < all { capacity } else { all }
}

#[inline(always)]
fn append_chunk<S: Simd>(simd: S, tracks: &mut Vec<Track>, level: &Level<'_>, corner: Cell) {
    let Masks { blocks: [down, left, right, up], halts, pits, goals, .. } =
        Masks::<Plane64<S>>::new(simd, level, corner);
    let columns = if halts.is_empty() { [0; SIDE] } else { halts.columns() };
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
    let (blocked, halts) = ([up.columns(), down.columns()], columns);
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
