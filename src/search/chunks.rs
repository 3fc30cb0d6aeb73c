//! A large board as 64 x 64 chunks of bit planes, each packed when the ball first gets there.
//!
//! A chunk holds a word for each of its rows and for each of its columns, so a roll in any
//! direction is one count of zeros. What a search has learnt is in bit planes too: a few bits a
//! cell, and no costs.

use std::hint::select_unpredictable;

use fearless_simd::{Simd, dispatch};

use super::SimdLevel;
use crate::error::Result;
use crate::level::{Cell, Direction, Level};
use crate::memory;
use crate::roll::line;
use crate::roll::masks::Masks;
use crate::roll::plane::Plane64;

pub(crate) const SIDE: usize = 64;
const UNPACKED: u32 = u32::MAX;

/// A cell of a packed chunk, seen as part of its row or as part of its column.
///
/// From the top: the chunk's slot, whether the line is a column, the line, the index in the line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u32);

impl Place {
    const VERTICAL: u32 = 1 << 12;

    #[inline(always)]
    fn new(slot: usize, line: usize, index: usize) -> Self {
        Self((slot << 13 | line << 6 | index) as u32)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> 13) as usize
    }

    /// Rows are lines 0 to 63, and columns are lines 64 to 127.
    #[inline(always)]
    pub fn line(self) -> usize {
        (self.0 >> 6) as usize % (2 * SIDE)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % SIDE
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << self.index()
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self.0 & Self::VERTICAL != 0
    }

    /// Another cell of the same line.
    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        Self(self.0 & !63 | index as u32)
    }

    /// The same cell on the line that crosses this one.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let swap = (self.0 ^ self.0 >> 6) & 63;
        Self(self.0 ^ Self::VERTICAL ^ swap ^ swap << 6)
    }

    /// The same cell as part of its column, or of its row.
    #[inline(always)]
    pub fn along(self, vertical: bool) -> Self {
        select_unpredictable(self.is_vertical() == vertical, self, self.turned())
    }
}

/// A move: where it begins, and which way it goes along that line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move(u32);

impl Move {
    #[inline(always)]
    pub fn new(from: Place, forward: bool) -> Self {
        Self(from.0 << 1 | u32::from(forward))
    }

    #[inline(always)]
    pub fn toward(from: Place, direction: Direction) -> Self {
        Self::new(from.along(direction.is_vertical()), direction.is_forward())
    }

    #[inline(always)]
    pub fn from(self) -> Place {
        Place(self.0 >> 1)
    }

    #[inline(always)]
    pub fn is_forward(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline(always)]
    pub fn direction(self) -> Direction {
        Direction::along(self.from().is_vertical(), self.is_forward())
    }
}

/// A bit for each move in a chunk: backward and forward, from each cell of each line.
#[derive(Clone, Copy)]
pub(crate) struct MoveSet([[u64; 2 * SIDE]; 2]);

impl MoveSet {
    pub const EMPTY: Self = Self([[0; _]; _]);

    #[inline(always)]
    pub fn line(&self, place: Place, forward: bool) -> u64 {
        self.0[usize::from(forward)][place.line()]
    }

    #[inline(always)]
    pub fn contains(&self, step: Move) -> bool {
        self.line(step.from(), step.is_forward()) & step.from().bit() != 0
    }

    #[inline(always)]
    pub fn insert_if(&mut self, wanted: bool, step: Move) {
        self.0[usize::from(step.is_forward())][step.from().line()] |=
            u64::from(wanted) << step.from().index();
    }
}

/// What a search knows about the cells of one row of a chunk.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// The cells that have been reached, and the barred ones.
    pub closed: u64,
    /// The cells that were closed before the search came to `key`.
    pub closed_earlier: u64,
    pub key: u32,
    /// The cells where a path ends.
    pub targets: u64,
}

#[derive(Clone)]
pub(crate) struct Chunk {
    corner: Cell,
    /// The moves that cannot be made. One into a wall of the next chunk is added when it is tried.
    blocked: MoveSet,
    halts: [u64; 2 * SIDE],
    /// How far a roll that leaves the chunk goes beyond it, or 0 if that is not known. This keeps
    /// a long corridor from being scanned again from each rest along it.
    overrun: [[u16; 2 * SIDE]; 2],
    /// By row, the cells that a path may not enter.
    pub barred: [u64; SIDE],
    pub rows: [Row; SIDE],
    /// The moves that reach their rest at its least cost.
    pub tight: MoveSet,
    /// The tight moves that lead on to a target.
    pub optimal: MoveSet,
    /// By row, the cells that are known to lead to a target.
    pub winning: [u64; SIDE],
}

/// Where a move ends. A move that is blocked, or rolls off the grid, has length 0.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub to: Place,
    pub length: usize,
}

pub(crate) struct Chunks<'a> {
    pub level: &'a Level<'a>,
    pub simd: SimdLevel,
    /// For each square of the grid, the slot of its chunk.
    slots: Vec<u32>,
    across: usize,
    packed: Vec<Chunk>,
}

impl std::ops::Index<Place> for Chunks<'_> {
    type Output = Chunk;

    #[inline(always)]
    fn index(&self, place: Place) -> &Chunk {
        &self.packed[place.slot()]
    }
}

impl std::ops::IndexMut<Place> for Chunks<'_> {
    #[inline(always)]
    fn index_mut(&mut self, place: Place) -> &mut Chunk {
        &mut self.packed[place.slot()]
    }
}

impl<'a> Chunks<'a> {
    pub fn new(simd: SimdLevel, level: &'a Level<'a>) -> Result<Self> {
        let (down, across) = (level.layout().rows().div_ceil(SIDE), level.layout().cols().div_ceil(SIDE));
        Ok(Self { level, simd, slots: memory::filled(down * across, UNPACKED)?, across, packed: Vec::new() })
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Chunk> {
        self.packed.iter_mut()
    }

    /// The search's row that holds `place`, and the cell's bit in it.
    #[inline(always)]
    pub fn row(&mut self, place: Place) -> (&mut Row, u64) {
        let place = place.along(false);
        (&mut self[place].rows[place.line() % SIDE], place.bit())
    }

    /// Notes that `place` leads to a target. False if that was known.
    #[inline(always)]
    pub fn mark_winning(&mut self, place: Place) -> bool {
        let place = place.along(false);
        let row = &mut self[place].winning[place.line() % SIDE];
        let is_new = *row & place.bit() == 0;
        *row |= place.bit();
        is_new
    }

    #[inline(always)]
    pub fn cell(&self, place: Place) -> Cell {
        let (corner, place) = (self[place].corner, place.along(false));
        Cell::new(corner.row + place.line(), corner.col + place.index())
    }

    /// The row of a place in a column, or the column of a place in a row.
    #[inline(always)]
    pub fn coordinate(&self, place: Place) -> usize {
        let corner = self[place].corner;
        select_unpredictable(place.is_vertical(), corner.row, corner.col) + place.index()
    }

    /// The place of `cell` in its row, if its chunk is packed.
    #[inline(always)]
    fn find(&self, cell: Cell) -> Option<Place> {
        let slot = self.slots[cell.row / SIDE * self.across + cell.col / SIDE];
        (slot != UNPACKED).then(|| Place::new(slot as usize, cell.row % SIDE, cell.col % SIDE))
    }

    /// The place of `cell` in its row.
    #[inline(always)]
    pub fn place(&mut self, cell: Cell) -> Result<Place> {
        match self.find(cell) {
            Some(place) => Ok(place),
            None => self.pack(cell),
        }
    }

    #[inline(never)]
    fn pack(&mut self, cell: Cell) -> Result<Place> {
        let slot = self.packed.len();
        if slot == self.packed.capacity() {
            let capacity = (4 * slot).max(16).min(self.slots.len());
            self.packed.try_reserve_exact(capacity - slot)?;
        }
        self.packed.extend(std::iter::once(()).map(|()| Chunk::EMPTY));
        let corner = Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        let chunk = &mut self.packed[slot];
        dispatch!(self.simd, simd => chunk.fill(simd, self.level, corner));
        self.slots[cell.row / SIDE * self.across + cell.col / SIDE] = slot as u32;
        Ok(Place::new(slot, cell.row % SIDE, cell.col % SIDE))
    }

    #[inline(always)]
    pub fn roll(&mut self, step: Move) -> Result<Landing> {
        let (from, forward) = (step.from(), step.is_forward());
        let chunk = &self[from];
        let stops = chunk.blocked.line(from, forward) | chunk.halts[from.line()] & !from.bit();
        let length = line::length(stops, from.index(), forward);
        if length == SIDE {
            return self.roll_across(step);
        }
        let to = select_unpredictable(
            forward,
            from.0.wrapping_add(length as u32),
            from.0.wrapping_sub(length as u32),
        );
        Ok(Landing { to: Place(to), length })
    }

    /// A roll that nothing in its own chunk stops.
    #[inline(never)]
    fn roll_across(&mut self, step: Move) -> Result<Landing> {
        let (from, forward, direction) = (step.from(), step.is_forward(), step.direction());
        let (entry, exit) = if forward { (0, SIDE - 1) } else { (SIDE - 1, 0) };
        let first_edge = self.cell(from.at(exit));
        let (mut place, mut edge, mut overrun) = (from, first_edge, 0);
        let to = loop {
            let known = usize::from(self[place].overrun[usize::from(forward)][place.line()]);
            if known != 0 {
                overrun += known;
                break self.place(edge.moved(direction, known))?.along(from.is_vertical());
            }
            let layout = self.level.layout();
            if layout.contains(edge) && self.level.blocks(edge, direction) {
                self[place].blocked.insert_if(true, Move::new(place.at(exit), forward));
                break place.at(exit);
            }
            if !layout.contains(edge.moved(direction, 1)) {
                return Ok(Landing { to: from, length: 0 });
            }
            place = self.place(edge.moved(direction, 1))?.along(from.is_vertical());
            let length = line::length(self[place].stops(place, forward), entry, forward);
            if length < SIDE {
                overrun += 1 + length;
                break place.at(entry.abs_diff(length));
            }
            overrun += SIDE;
            edge = edge.moved(direction, SIDE);
        };
        self[from].overrun[usize::from(forward)][from.line()] = overrun as u16;
        Ok(Landing { to, length: from.index().abs_diff(exit) + overrun })
    }

    /// Calls `visit` with each tight move that ends at `to`, and the roll's length.
    #[inline(always)]
    pub fn for_each_tight_move_to(
        &mut self,
        to: Place,
        mut visit: impl FnMut(&mut Self, Move, usize) -> Result<()>,
    ) -> Result<()> {
        for (to, forward) in [(to, false), (to, true), (to.turned(), false), (to.turned(), true)] {
            if self[to].stops(to, forward) & to.bit() == 0 {
                continue;
            }
            let (mut place, mut cells, mut passed) = (to, line::beyond(to.index(), !forward), 0);
            loop {
                let stops = self[place].stops(place, forward) & cells;
                let sources =
                    self[place].tight.line(place, forward) & line::up_to_first(cells, stops, !forward);
                for index in line::indices(sources) {
                    visit(self, Move::new(place.at(index), forward), passed + index.abs_diff(place.index()))?;
                }
                if stops != 0 {
                    break;
                }
                // A roll packs every chunk that it crosses, so none comes from beyond a gap.
                let edge = place.at(if forward { 0 } else { SIDE - 1 });
                let behind = self.cell(edge).moved(Move::new(to, !forward).direction(), 1);
                let Some(next) = self.level.layout().contains(behind).then(|| self.find(behind)).flatten()
                else {
                    break;
                };
                passed += place.index().abs_diff(edge.index()) + 1;
                (place, cells) = (next.along(to.is_vertical()), !0);
            }
        }
        Ok(())
    }
}

impl Chunk {
    const EMPTY: Self = Self {
        corner: Cell::new(0, 0),
        blocked: MoveSet::EMPTY,
        halts: [0; _],
        overrun: [[0; _]; _],
        barred: [0; _],
        rows: [Row { closed: 0, closed_earlier: 0, key: 0, targets: 0 }; _],
        tight: MoveSet::EMPTY,
        optimal: MoveSet::EMPTY,
        winning: [0; _],
    };

    /// The top left cell.
    pub fn corner(&self) -> Cell {
        self.corner
    }

    /// Forgets what has been reached, ready for another search.
    pub fn reopen(&mut self) {
        for (row, &barred) in self.rows.iter_mut().zip(&self.barred) {
            *row = Row { closed: barred, closed_earlier: barred, key: 0, ..*row };
        }
        self.tight = MoveSet::EMPTY;
    }

    /// The cells of a line where a roll along it ends.
    #[inline(always)]
    fn stops(&self, place: Place, forward: bool) -> u64 {
        self.blocked.line(place, forward) | self.halts[place.line()]
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, level: &Level<'_>, corner: Cell) {
        let masks = Masks::<Plane64>::new(simd, level, corner);
        let [down, left, right, up] = &masks.blocks;
        let [backward, forward] = &mut self.blocked.0;
        for (lines, rows, columns) in
            [(backward, left, up), (forward, right, down), (&mut self.halts, &masks.halts, &masks.halts)]
        {
            lines[..SIDE].copy_from_slice(&rows.0);
            lines[SIDE..].copy_from_slice(&columns.transposed().0);
        }
        for (row, (&pits, &goals)) in self.rows.iter_mut().zip(masks.pits.0.iter().zip(&masks.goals.0)) {
            *row = Row { closed: pits, closed_earlier: pits, key: 0, targets: goals };
        }
        self.barred = masks.pits.0;
        self.corner = corner;
    }
}
