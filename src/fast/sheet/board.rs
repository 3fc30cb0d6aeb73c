//! A whole board as bit planes in memory, a word or two a row.

use std::ops::Range;

use fearless_simd::{SimdIntElement, prelude::*};

use crate::fast::plane::{Plane, Plane32, SmallPlane, each_direction};
use crate::fast::plane64::Plane64;
use crate::fast::square::SquareBytes;
use crate::level::{Cell, Direction, Encoding, Features, Level, Tile};

/// Part of a row, with its first column in the lowest bit.
pub(super) trait Word: SimdIntElement + Into<u64> {
    const WIDTH: usize;
    const NONE: Self;
    /// The plane of a square that is one word wide.
    type Square<S: Simd>: Plane<S>;

    fn truncate(bits: u64) -> Self;
    fn store<S: Simd>(square: Self::Square<S>, rows: &mut [Self]);
}

impl Word for u32 {
    const WIDTH: usize = 32;
    const NONE: Self = 0;
    type Square<S: Simd> = Plane32<S>;

    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits as u32
    }

    #[inline(always)]
    fn store<S: Simd>(square: Plane32<S>, rows: &mut [Self]) {
        rows.copy_from_slice(&square.rows());
    }
}

impl Word for u64 {
    const WIDTH: usize = 64;
    const NONE: Self = 0;
    type Square<S: Simd> = Plane64<S>;

    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn store<S: Simd>(square: Plane64<S>, rows: &mut [Self]) {
        rows.copy_from_slice(&square.rows());
    }
}

/// The widest vector of words that the processor has.
pub(super) type Vector<W, S> = <W as SimdIntElement>::Native<S>;

/// A bit for each cell of a square of `SIDE` cells, which is `WORDS` words wide. It holds the first
/// word of every row, then the second.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Layer<W, const SIDE: usize, const WORDS: usize>(pub [[W; SIDE]; WORDS]);

impl<W: Word, const SIDE: usize, const WORDS: usize> Layer<W, SIDE, WORDS> {
    pub const EMPTY: Self = {
        assert!(SIDE == WORDS * W::WIDTH);
        Self([[W::NONE; SIDE]; WORDS])
    };

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.col / W::WIDTH % WORDS][cell.row % SIDE].into() >> (cell.col % W::WIDTH) & 1 != 0
    }

    #[inline(always)]
    pub fn add(&mut self, cell: Cell) {
        self.0[cell.col / W::WIDTH % WORDS][cell.row % SIDE] |= W::truncate(1 << (cell.col % W::WIDTH));
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.col / W::WIDTH % WORDS][cell.row % SIDE] &= !W::truncate(1 << (cell.col % W::WIDTH));
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> u128 {
        self.0.iter().rev().fold(0, |bits, words| bits << W::WIDTH | u128::from(words[row % SIDE].into()))
    }

    /// The cells of one column that it does not have, in a few rows from `top` on.
    #[inline(always)]
    pub fn gaps_in_column<S: Simd>(&self, simd: S, col: usize, top: usize, rows: usize) -> u64 {
        let bit = W::truncate(1 << (col % W::WIDTH));
        let mut cells = 0;
        for row in (0..rows).step_by(Vector::<W, S>::LEN) {
            cells |= (self.load(simd, col / W::WIDTH % WORDS, top + row) & bit).simd_eq(W::NONE).to_bitmask()
                << row;
        }
        cells
    }

    /// One word of the rows from `row` on.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, word: usize, row: usize) -> Vector<W, S> {
        Vector::<W, S>::from_slice(simd, &self.0[word][row..][..Vector::<W, S>::LEN])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, word: usize, row: usize, vector: Vector<W, S>) {
        vector.store_slice(&mut self.0[word][row..][..Vector::<W, S>::LEN]);
    }

    /// The cells of the grid whose tile has `value` in its `bits`, and junk beyond its last column.
    #[inline(never)]
    #[cfg_attr(small_code, optimize(speed))]
    fn pack<S: Simd>(&mut self, simd: S, level: &Level<'_>, bits: u8, value: u8) {
        simd.vectorize(
            #[inline(always)]
            || {
                let layout = level.layout();
                for (word, rows) in self.0.iter_mut().enumerate().take(layout.cols().div_ceil(W::WIDTH)) {
                    for (down, rows) in
                        rows.chunks_exact_mut(W::WIDTH).enumerate().take(layout.rows().div_ceil(W::WIDTH))
                    {
                        let (corner, mut buffer) = (Cell::new(down * W::WIDTH, word * W::WIDTH), None);
                        let bytes = SquareBytes::new::<S, W::Square<S>>(level.grid(), corner, &mut buffer);
                        W::store(bytes.matching::<S, W::Square<S>>(simd, bits, value), rows);
                    }
                }
            },
        );
    }
}

/// For each direction, the cells where a move may begin, or more. Only boards with floor or no-exits
/// need them. On others, any front that comes to an open cell is a move from there.
pub(super) type Exits<W, const SIDE: usize, const WORDS: usize> = [Layer<W, SIDE, WORDS>; 4];

pub(super) struct Sheet<W, const SIDE: usize, const WORDS: usize> {
    pub rows: usize,
    /// The cells where a ball can be.
    pub open: Layer<W, SIDE, WORDS>,
    /// For each heading, the cells that a ball rolls through.
    pub passes: [Layer<W, SIDE, WORDS>; 4],
}

impl<W: Word, const SIDE: usize, const WORDS: usize> Sheet<W, SIDE, WORDS> {
    pub const EMPTY: Self = Self { rows: 0, open: Layer::EMPTY, passes: [Layer::EMPTY; 4] };

    /// The first row of each vector that holds some of the grid.
    #[inline(always)]
    pub fn vectors<S: Simd>(&self) -> std::iter::StepBy<Range<usize>> {
        // With this few vectors, it is quicker to work on them all than to loop.
        (0..if SIDE / Vector::<W, S>::LEN <= 4 { SIDE } else { self.rows.min(SIDE) })
            .step_by(Vector::<W, S>::LEN)
    }

    /// Fills an empty sheet. It is too large to be returned by value, and so are the exits, if it has any.
    #[inline(always)]
    pub fn fill<'a, S: Simd>(
        &mut self,
        simd: S,
        level: &Level<'_>,
        exits: &'a mut Option<Exits<W, SIDE, WORDS>>,
    ) -> Option<&'a Exits<W, SIDE, WORDS>> {
        let has = |feature| level.features().has_any(feature);
        self.rows = level.layout().rows();
        self.pack_walls(simd, level);
        if has(Features::PITS) {
            self.take_out(simd, level, Tile::PIT);
        }
        if has(Features::FLOOR) {
            self.take_out(simd, level, Tile::FLOOR);
        }
        if has(Features::FLOOR | Features::NO_EXITS) {
            let (vectors, exits) = (self.vectors::<S>(), exits.insert([Layer::EMPTY; 4]));
            for direction in Direction::ALL {
                let (exits, passes) = (&mut exits[direction as usize], &mut self.passes[direction as usize]);
                if has(Features::no_exit(direction)) {
                    let no_exit = Tile::ICE.with_no_exit(direction).0;
                    exits.pack(simd, level, no_exit, no_exit);
                }
                for row in vectors.clone() {
                    for word in 0..WORDS {
                        let is_free = !exits.load(simd, word, row);
                        exits.store::<S>(word, row, is_free);
                        passes.store::<S>(word, row, passes.load(simd, word, row) & is_free);
                    }
                }
            }
        }
        if !level.rules().stop_on_goal {
            self.passes.iter_mut().for_each(|passes| passes.remove(level.goal()));
        }
        exits.as_ref()
    }

    /// Sets the open cells and the passes as if there were only ice and walls.
    #[inline(always)]
    fn pack_walls<S: Simd>(&mut self, simd: S, level: &Level<'_>) {
        let (layout, lanes) = (level.layout(), Vector::<W, S>::LEN);
        let is_maze = matches!(level.grid().encoding(), Encoding::Walls);
        let (bits, value) = if is_maze { (u8::MAX, Tile::ICE.0) } else { (Tile::KIND_BITS, Tile::WALL.0) };
        self.open.pack(simd, level, bits, value);
        for word in 0..WORDS {
            let cols = layout.cols().saturating_sub(word * W::WIDTH) as u32;
            let (flip, inside) =
                (if is_maze { W::NONE } else { !W::NONE }, W::truncate(!u64::MAX.unbounded_shl(cols)));
            for row in self.vectors::<S>() {
                let is_inside = <Vector<W, S> as SimdBase<S>>::Mask::from_bitmask(
                    simd,
                    !u64::MAX.unbounded_shl(self.rows.saturating_sub(row) as u32),
                );
                let open = (self.open.load(simd, word, row) ^ flip) & inside;
                self.open.store::<S>(word, row, is_inside.select(open, Vector::<W, S>::splat(simd, W::NONE)));
            }
        }

        let (none, last_bit) = (Vector::<W, S>::splat(simd, W::NONE), W::WIDTH as u32 - 1);
        for row in self.vectors::<S>() {
            for word in 0..WORDS {
                let open_at = |word: usize, row: usize| {
                    if word < WORDS && row < SIDE { self.open.load(simd, word, row) } else { none }
                };
                let open = open_at(word, row);
                let ahead = each_direction!(|heading| match heading {
                    Direction::Down => next_lanes(open, open_at(word, row + lanes)),
                    Direction::Left => open << 1 | open_at(word.wrapping_sub(1), row) >> last_bit,
                    Direction::Right => open >> 1 | open_at(word + 1, row) << last_bit,
                    Direction::Up => previous_lanes(open_at(word, row.wrapping_sub(lanes)), open),
                });
                each_direction!(|heading| self.passes[heading as usize].store::<S>(
                    word,
                    row,
                    open & ahead[heading as usize]
                ));
            }
        }
        if level.rules().open_edges {
            self.open_edges(level);
        }
    }

    /// A ball that comes to the edge rolls on.
    #[cold]
    fn open_edges(&mut self, level: &Level<'_>) {
        let layout = level.layout();
        for heading in Direction::ALL {
            let corner = heading.sense().pick(Cell::default(), layout.area().last);
            let along = heading.axis().pick(Direction::Down, Direction::Right);
            let first = layout.far_side(corner, along);
            for cell in (0..=layout.room(first, along)).map(|count| first.moved(along, count)) {
                if self.open.has(cell) {
                    self.passes[heading as usize].add(cell);
                }
            }
        }
    }

    /// No ball rolls through a tile of this `kind`, and none can be in a pit at all.
    #[inline(always)]
    fn take_out<S: Simd>(&mut self, simd: S, level: &Level<'_>, kind: Tile) {
        let mut cells = Layer::<W, SIDE, WORDS>::EMPTY;
        cells.pack(simd, level, Tile::KIND_BITS, kind.0);
        let vectors = self.vectors::<S>();
        for layer in self.passes.iter_mut().chain((kind == Tile::PIT).then_some(&mut self.open)) {
            for row in vectors.clone() {
                for word in 0..WORDS {
                    layer.store::<S>(word, row, layer.load(simd, word, row) & !cells.load(simd, word, row));
                }
            }
        }
    }
}

/// Each lane gets what the next one holds, and the last the first of `after`.
#[inline(always)]
pub(super) fn next_lanes<S: Simd, V: SimdBase<S>>(vector: V, after: V) -> V {
    vector.slide::<1>(after)
}

/// Each lane gets what the one before holds, and the first the last of `before`.
#[inline(always)]
pub(super) fn previous_lanes<S: Simd, V: SimdBase<S>>(before: V, vector: V) -> V {
    match V::LEN {
        2 => before.slide::<1>(vector),
        4 => before.slide::<3>(vector),
        8 => before.slide::<7>(vector),
        16 => before.slide::<15>(vector),
        _ => unreachable!("vectors have 128 to 512 bits"),
    }
}
