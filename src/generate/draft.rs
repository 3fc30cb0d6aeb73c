//! A board that is being worked on, and the small changes that are tried on it.

use super::random::Random;
use super::settings::Settings;
use super::survey::Survey;
use crate::error::Result;
use crate::level::{Cell, Layout, LevelBuf, Tile};
use crate::watch::Watch;

/// With more tiles than this, a [`Shift`] is slow and breaks too much.
const MOST_PIECES_TO_SHIFT: usize = 16;
/// The cells whose memory can be freed in one of a watch's units of work.
const CELLS_FREED_A_UNIT: usize = 128;

/// The start moves, or the tile with this number does, or a whole line.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Start(Cell),
    Piece(usize, Cell),
    Line(Shift),
}

/// Takes a row or a column out, and puts it back in elsewhere. What matters to the ball is mostly the
/// order of the tiles, so on a sparse board this rearranges much and breaks little.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    is_row: bool,
    from: usize,
    to: usize,
}

impl Shift {
    #[inline(always)]
    fn moved(self, cell: Cell) -> Cell {
        let line = if self.is_row { cell.row } else { cell.col };
        let rest = line - usize::from(line > self.from);
        let line =
            std::hint::select_unpredictable(line == self.from, self.to, rest + usize::from(rest >= self.to));
        if self.is_row { Cell { row: line, ..cell } } else { Cell { col: line, ..cell } }
    }
}

pub(super) struct Draft<S> {
    /// Its goal means nothing until one is chosen.
    pub level: LevelBuf,
    pub survey: S,
    layout: Layout,
    /// The tiles that are not ice.
    pieces: Vec<(Cell, Tile)>,
}

impl<S: Survey> Draft<S> {
    pub fn new(settings: &Settings, random: &mut Random, watch: &mut Watch<'_>) -> Result<Self> {
        let (layout, &Settings { rows, cols, rules, .. }) =
            (Layout::new(settings.rows, settings.cols)?, settings);
        let level = LevelBuf {
            tiles: watch.filled(layout.cells(), Tile::ICE.0)?,
            rows,
            cols,
            rules,
            ..LevelBuf::default()
        };
        let pieces = watch.filled(settings.pieces(), (Cell::default(), Tile::WALL))?;
        let mut draft = Self { level, survey: S::new(settings, watch)?, layout, pieces };
        let (floors, pits) = draft.pieces[settings.walls..].split_at_mut(settings.floors);
        for (pieces, tile) in [(floors, Tile::FLOOR), (pits, Tile::PIT)] {
            for piece in pieces {
                watch.spend(1)?;
                piece.1 = tile;
            }
        }
        draft.scatter(random, watch)?;
        Ok(draft)
    }

    /// Frees all but the level. On a huge board that is long work too.
    pub fn into_level(self, watch: &mut Watch<'_>) -> Result<LevelBuf> {
        let work = self.layout.cells() / CELLS_FREED_A_UNIT;
        watch.spend(work)?;
        drop(self.survey);
        watch.spend(work)?;
        drop(self.pieces);
        watch.spend(work)?;
        Ok(self.level)
    }

    /// Begins again with a random board.
    pub fn reshuffle(&mut self, random: &mut Random, watch: &mut Watch<'_>) -> Result<()> {
        for piece in 0..self.pieces.len() {
            watch.spend(1)?;
            self.lift(piece);
        }
        self.scatter(random, watch)
    }

    fn scatter(&mut self, random: &mut Random, watch: &mut Watch<'_>) -> Result<()> {
        for piece in 0..self.pieces.len() {
            let cell = self.random_cell_where(random, watch, |tile| tile == Tile::ICE)?;
            self.put(piece, cell);
        }
        self.level.start = self.random_cell_where(random, watch, is_open)?;
        Ok(())
    }

    fn random_cell_where(
        &self,
        random: &mut Random,
        watch: &mut Watch<'_>,
        is_wanted: impl Fn(Tile) -> bool,
    ) -> Result<Cell> {
        loop {
            watch.spend(1)?;
            let cell = self.random_cell(random);
            if is_wanted(self.tile(cell)) {
                return Ok(cell);
            }
        }
    }

    #[inline(always)]
    fn random_cell(&self, random: &mut Random) -> Cell {
        Cell::new(random.below(self.layout.rows()), random.below(self.layout.cols()))
    }

    #[inline(always)]
    fn tile(&self, cell: Cell) -> Tile {
        Tile(self.level.tiles[self.layout.index(cell)])
    }

    #[inline(always)]
    fn lift(&mut self, piece: usize) {
        let (cell, _) = self.pieces[piece];
        self.level.tiles[self.layout.index(cell)] = Tile::ICE.0;
        self.survey.toggle(cell);
    }

    #[inline(always)]
    fn put(&mut self, piece: usize, cell: Cell) {
        self.pieces[piece].0 = cell;
        self.level.tiles[self.layout.index(cell)] = self.pieces[piece].1.0;
        self.survey.toggle(cell);
    }

    /// Makes a random change. None if the one that it drew does not fit.
    #[inline(always)]
    pub fn change(&mut self, random: &mut Random) -> Option<Change> {
        let (kind, anywhere) = (random.below(20), self.random_cell(random));
        let change = if kind < 3 || self.pieces.is_empty() {
            Change::Start(Some(anywhere).filter(|&cell| is_open(self.tile(cell)))?)
        } else if kind < 6 && self.pieces.len() <= MOST_PIECES_TO_SHIFT {
            let is_row = random.below(2) == 0;
            let lines = if is_row { self.layout.rows() } else { self.layout.cols() };
            Change::Line(Shift { is_row, from: random.below(lines), to: random.below(lines) })
        } else {
            let piece = random.below(self.pieces.len());
            let (from, _) = self.pieces[piece];
            let to = match kind {
                6..9 => Cell { row: anywhere.row, ..from },
                9..12 => Cell { col: anywhere.col, ..from },
                _ => anywhere,
            };
            Change::Piece(
                piece,
                Some(to).filter(|&cell| self.tile(cell) == Tile::ICE && cell != self.level.start)?,
            )
        };
        Some(self.apply(change))
    }

    /// Makes a change, and returns the one that undoes it.
    #[inline(always)]
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Start(cell) => Change::Start(std::mem::replace(&mut self.level.start, cell)),
            Change::Piece(piece, cell) => {
                let (from, _) = self.pieces[piece];
                self.lift(piece);
                self.put(piece, cell);
                Change::Piece(piece, from)
            }
            Change::Line(shift) => {
                (0..self.pieces.len()).for_each(|piece| self.lift(piece));
                (0..self.pieces.len()).for_each(|piece| self.put(piece, shift.moved(self.pieces[piece].0)));
                self.level.start = shift.moved(self.level.start);
                Change::Line(Shift { from: shift.to, to: shift.from, ..shift })
            }
        }
    }
}

fn is_open(tile: Tile) -> bool {
    tile == Tile::ICE || tile == Tile::FLOOR
}
