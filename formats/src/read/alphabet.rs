//! What the cells of one table stand for: the characters of its format, with the user's legend on top.

use rollmaze::Tile;

use super::cells::unquoted;
use super::legend::{Legend, Meaning, spelling};

/// A format with characters of its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// Ours, in a file that says so.
    Marked,
    /// Ours, by the look of it.
    Unmarked,
    Digits,
    Coursework,
    MovingAi,
    /// Each cell is a tile's byte.
    Bytes,
    /// Whatever might be a cell in a text file, for telling rows from notes.
    Any,
}

impl Dialect {
    fn characters(self) -> &'static [(&'static str, Meaning)] {
        use Meaning::{Goal, Start};
        const ICE: Meaning = Meaning::ICE;
        const WALL: Meaning = Meaning::WALL;
        match self {
            Self::Marked | Self::Unmarked => &[
                (".", ICE),
                ("#", WALL),
                ("_", Meaning::FLOOR),
                ("Xx", Meaning::PIT),
                ("Gg", Goal),
                ("Ss", Start),
            ],
            Self::Digits => &[("0", ICE), ("1", WALL), ("GgFf", Goal), ("Ss", Start)],
            Self::Coursework => &[(".", ICE), ("0", WALL), ("Ff", Goal), ("Ss", Start)],
            Self::MovingAi => &[(".GgSs", ICE), ("@OoTtWw", WALL)],
            Self::Bytes => &[
                ("0", ICE),
                ("1", WALL),
                ("2", Meaning::FLOOR),
                ("3", Meaning::PIT),
                ("4", Meaning::Tile(Tile::GOAL)),
            ],
            Self::Any => &[(".#_01XxGgFfSs", ICE)],
        }
    }
}

pub(super) struct Alphabet<'a> {
    /// The cells of one byte, which are nearly all that there are.
    bytes: [Option<Meaning>; 256],
    /// The legend's other cells of one code point.
    symbols: Vec<(char, Meaning)>,
    pub dialect: Dialect,
    pub legend: &'a Legend,
}

impl<'a> Alphabet<'a> {
    pub fn new(dialect: Dialect, legend: &'a Legend) -> Self {
        let mut bytes = [None; 256];
        for &(characters, meaning) in dialect.characters() {
            characters.bytes().for_each(|byte| bytes[usize::from(byte)] = Some(meaning));
        }
        // Other games give these other meanings, and a legend shows that this is another game.
        if !legend.0.is_empty() && !matches!(dialect, Dialect::Marked | Dialect::Any) {
            b"Xx_Ff".iter().for_each(|&byte| bytes[usize::from(byte)] = None);
        }
        for (cell, &meaning) in &legend.0 {
            if let &[byte] = cell.as_bytes() {
                bytes[usize::from(byte)] = Some(meaning);
                // A letter stands for its other case too, unless something says otherwise.
                bytes[usize::from(byte.to_ascii_lowercase())].get_or_insert(meaning);
                bytes[usize::from(byte.to_ascii_uppercase())].get_or_insert(meaning);
            }
        }
        let symbols = legend.0.iter().filter(|(cell, _)| cell.len() > 1);
        let symbols = symbols.filter_map(|(cell, &meaning)| Some((cell.parse().ok()?, meaning))).collect();
        Self { bytes, symbols, dialect, legend }
    }

    #[inline]
    pub fn of_byte(&self, byte: u8) -> Option<Meaning> {
        self.bytes[usize::from(byte)]
    }

    #[inline]
    pub fn of_char(&self, symbol: char) -> Option<Meaning> {
        let own = || Some(self.symbols.iter().find(|&&(known, _)| known == symbol)?.1);
        if symbol.is_ascii() { self.of_byte(symbol as u8) } else { own() }
    }

    #[inline]
    pub fn of_cell(&self, cell: &str) -> Option<Meaning> {
        match cell.as_bytes() {
            &[byte] => self.of_byte(byte),
            _ => self.legend.0.get(cell).copied().or_else(|| self.of_spelling(&spelling(unquoted(cell)))),
        }
    }

    pub fn knows(&self, cell: &str) -> bool {
        self.of_cell(cell).is_some()
    }

    fn of_spelling(&self, cell: &str) -> Option<Meaning> {
        if let &[byte] = cell.as_bytes() {
            return self.of_byte(byte);
        }
        let own = &self.legend.0;
        let in_other_case = || Some(own.iter().find(|(known, _)| known.eq_ignore_ascii_case(cell))?.1);
        own.get(cell).or_else(in_other_case).copied().or_else(|| {
            let tile = Tile(cell.parse().ok()?);
            (self.dialect == Dialect::Bytes && !tile.is_reserved()).then_some(Meaning::Tile(tile))
        })
    }
}
