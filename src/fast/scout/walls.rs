//! The rolls of a maze. While the ball rests far apart, they read the caller's bytes. Once it rests often,
//! each square of 64 x 64 cells that it comes to is packed into bits, and a roll is one count of zeros.

use fearless_simd::Simd;

use super::spot::Spot;
use crate::cpu::{SimdLevel, Width, with_vectors};
use crate::error::Result;
use crate::fast::line;
use crate::fast::plane64::Plane64;
use crate::fast::square::SquareBytes;
use crate::fast::straight::run_of_ice;
use crate::level::{Axis, Cell, Direction, Grid, Sense};
use crate::memory;

pub(super) const SIDE: usize = 64;
const MOST_PACKED: usize = 4096;

/// The walls of a square: its rows, and then its columns. What is outside the grid counts as wall.
type Square = [[u64; SIDE]; 2];

/// What stands for the slot of a square that is not packed.
const UNVISITED: u16 = u16::MAX;
const VISITED: u16 = UNVISITED - 1;

pub(super) struct Walls<'a> {
    grid: &'a Grid<'a>,
    simd: SimdLevel,
    /// For each axis: the last index of a line, and the steps in `slots` to the next square along and across.
    last: [usize; 2],
    steps: [[usize; 2]; 2],
    /// For each square of the grid, its index in `packed`.
    slots: Vec<u16>,
    packed: Vec<Square>,
    most_packed: usize,
    /// The squares that are packed, or in which the ball has rested.
    pub visited: usize,
    bytes_read: usize,
}

impl<'a> Walls<'a> {
    #[inline(always)]
    pub fn new(simd: SimdLevel, grid: &'a Grid<'a>) -> Result<Self> {
        let (rows, cols) = (grid.layout().rows(), grid.layout().cols());
        let across = cols.div_ceil(SIDE);
        let slots = memory::filled(rows.div_ceil(SIDE) * across, UNVISITED)?;
        let (last, steps) = ([cols - 1, rows - 1], [[1, across], [across, 1]]);
        // Without vectors, to pack a square takes longer than most searches.
        let most_packed = if Width::of(simd) == Width::Scalar { 0 } else { MOST_PACKED };
        Ok(Self {
            grid,
            simd,
            last,
            steps,
            slots,
            packed: Vec::new(),
            most_packed,
            visited: 0,
            bytes_read: 0,
        })
    }

    /// Each byte of a column may have to come from memory, so this many take a few milliseconds.
    #[inline(always)]
    pub fn has_read_too_many_bytes(&self) -> bool {
        self.bytes_read > 1 << 20
    }

    #[inline(always)]
    fn square_of(&self, spot: Spot) -> usize {
        let [along, across] = self.steps[spot.axis() as usize];
        spot.index() / SIDE * along + spot.line() / SIDE * across
    }

    /// The walls on the line of `spot` within its square, if that is packed.
    #[cfg_attr(not(small_code), inline(always))]
    fn word(&self, spot: Spot) -> Option<u64> {
        let square = self.packed.get(usize::from(self.slots[self.square_of(spot)]))?;
        Some(square[spot.axis() as usize][spot.line() % SIDE])
    }

    /// The same, for which it packs the square unless too many are.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn packed_word(&mut self, spot: Spot) -> Result<Option<u64>> {
        if let Some(word) = self.word(spot) {
            return Ok(Some(word));
        }
        self.pack(spot)?;
        Ok(self.word(spot))
    }

    /// The same, for which it packs the square if that is likely to pay after so many `rests`.
    #[cfg_attr(not(small_code), inline(always))]
    fn word_if_worthwhile(&mut self, spot: Spot, rests: usize) -> Result<Option<u64>> {
        match self.word(spot) {
            None if self.is_worth_packing(rests) => self.packed_word(spot),
            word => Ok(word),
        }
    }

    #[inline(always)]
    fn is_worth_packing(&self, rests: usize) -> bool {
        /// Many searches end before they have left this many.
        const FEW_RESTS: usize = 24;
        /// On a board of so few squares, the rests cannot be far apart.
        const FEW_SQUARES: usize = 4;
        // To pack a square takes about as long as to leave this many rests by bytes. With such a round
        // stride, the bytes of a column push each other out of the cache.
        let rests_per_square = if self.grid.layout().stride() % 512 == 0 { 1 } else { 4 };
        self.slots.len() <= FEW_SQUARES || rests >= FEW_RESTS + rests_per_square * self.visited
    }

    #[inline(always)]
    pub fn room(&self, spot: Spot, sense: Sense) -> usize {
        sense.pick(spot.index(), self.last[spot.axis() as usize] - spot.index())
    }

    /// The lengths of the moves backward and forward, in a search that has come to about so many `rests`.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn rolls(&mut self, from: Spot, rests: usize) -> Result<[usize; 2]> {
        Ok(match self.word_if_worthwhile(from, rests)? {
            Some(word) => [
                self.roll(from, word, Sense::Backward, rests)?,
                self.roll(from, word, Sense::Forward, rests)?,
            ],
            None => self.rolls_on_bytes(from),
        })
    }

    /// `word` is that of `from`.
    #[cfg_attr(not(small_code), inline(always))]
    fn roll(&mut self, from: Spot, word: u64, sense: Sense, rests: usize) -> Result<usize> {
        let (index, room) = (from.index() % SIDE, self.room(from, sense));
        let mut length = sense.pick(index, SIDE - 1 - index);
        // A wall stands in for the border, so that the processor need not guess whether that comes first.
        let border = u64::from(room <= length) << sense.pick(0, SIDE - 1);
        let stops = sense.pick(word << 1, word >> 1) | border;
        if let within @ ..SIDE = line::length(stops, index, sense) {
            return Ok(within);
        }
        while length < room {
            let Some(word) = self.word_if_worthwhile(from.moved(length + 1, sense), rests)? else {
                return Ok(length + self.roll_on_bytes(from.moved(length, sense), sense));
            };
            length += line::length(word, sense.pick(SIDE - 1, 0), sense);
            if word != 0 {
                break;
            }
        }
        Ok(length)
    }

    #[inline(never)]
    fn rolls_on_bytes(&mut self, from: Spot) -> [usize; 2] {
        let square = self.square_of(from);
        debug_assert!(self.slots[square] >= VISITED);
        self.visited += usize::from(std::mem::replace(&mut self.slots[square], VISITED) == UNVISITED);
        let (grid, cell) = (self.grid, from.cell());
        let lengths = match from.axis() {
            Axis::Horizontal => [
                run_of_ice(grid, cell, Direction::Left, usize::MAX),
                run_of_ice(grid, cell, Direction::Right, usize::MAX),
            ],
            Axis::Vertical => [
                run_of_ice(grid, cell, Direction::Up, usize::MAX),
                run_of_ice(grid, cell, Direction::Down, usize::MAX),
            ],
        };
        self.bytes_read += lengths[0] + lengths[1];
        lengths
    }

    #[inline(never)]
    fn roll_on_bytes(&mut self, from: Spot, sense: Sense) -> usize {
        let length = run_of_ice(self.grid, from.cell(), Direction::along(from.axis(), sense), usize::MAX);
        self.bytes_read += length;
        length
    }

    #[inline(never)]
    fn pack(&mut self, spot: Spot) -> Result<()> {
        const FIRST_ROOM: usize = 64;
        let (count, square, cell) = (self.packed.len(), self.square_of(spot), spot.cell());
        if count == self.most_packed {
            return Ok(());
        } else if count == self.packed.capacity() {
            self.packed.try_reserve_exact((4 * count).max(FIRST_ROOM).min(self.slots.len()) - count)?;
        }
        let corner = Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        with_vectors!(self.simd, simd => {
            let walls = walls_of(simd, self.grid, corner);
            self.packed.push([walls.rows(), walls.columns()]);
        });
        self.visited += usize::from(std::mem::replace(&mut self.slots[square], count as u16) == UNVISITED);
        Ok(())
    }
}

#[inline(always)]
fn walls_of<S: Simd>(simd: S, grid: &Grid<'_>, corner: Cell) -> Plane64<S> {
    let mut buffer = None;
    let bytes = SquareBytes::new::<S, Plane64<S>>(grid, corner, &mut buffer);
    !(bytes.matching_out_of_line::<S, Plane64<S>>(simd, u8::MAX, 0) & bytes.inside(simd))
}
