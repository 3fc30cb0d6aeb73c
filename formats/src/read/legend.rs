//! What the user says that cells stand for.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::str::FromStr;

use rollmaze::Tile;

use crate::words::{quoted, whole_number};

/// What a cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Tile(Tile),
    /// The ball begins here, on ice.
    Start,
    /// The goal, on ice, or one of several goal tiles.
    Goal,
}

impl Meaning {
    pub const ICE: Self = Self::Tile(Tile::ICE);
    pub const WALL: Self = Self::Tile(Tile::WALL);
    pub const FLOOR: Self = Self::Tile(Tile::FLOOR);
    pub const PIT: Self = Self::Tile(Tile::PIT);
}

impl FromStr for Meaning {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names = [
            ("ice", Self::ICE),
            ("wall", Self::WALL),
            ("floor", Self::FLOOR),
            ("pit", Self::PIT),
            ("goal", Self::Goal),
            ("start", Self::Start),
        ];
        let found = names.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        found
            .map(|(_, meaning)| meaning)
            .ok_or_else(|| format!("{} is none of {}", quoted(name), names.map(|(name, _)| name).join(", ")))
    }
}

/// A game's own cells, as in `"W=wall, =ice,@=start,-1=pit"`. The space may also be written `space`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub(super) BTreeMap<String, Meaning>);

impl Legend {
    /// Says that `cell` stands for `ice`, `wall`, `floor`, `pit`, `goal` or `start`. A cell is a
    /// character, a word or a number. The space stands for an empty cell too.
    pub fn insert(&mut self, cell: &str, name: &str) -> Result<(), String> {
        let meaning = name.parse()?;
        if *self.0.entry(spelling(cell).into_owned()).or_insert(meaning) != meaning {
            return Err(format!("the legend gives {} two meanings", quoted(cell)));
        }
        Ok(())
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        self.0.contains_key(&*symbol.encode_utf8(&mut [0; 4]))
    }

    /// Whether `symbol` may stand between cells. One that the legend names is a cell itself.
    pub(super) fn is_separator(&self, symbol: char) -> bool {
        symbol == ' ' || (symbol.is_whitespace() || matches!(symbol, ',' | ';')) && !self.has(symbol)
    }

    /// The line without its indentation, and without the separators that spreadsheets leave after it.
    #[inline]
    pub(super) fn trim<'a>(&self, line: &'a str) -> &'a str {
        let is_cell = |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b',' | b';');
        if line.as_bytes().first().is_some_and(is_cell) && line.as_bytes().last().is_some_and(is_cell) {
            return line;
        }
        line.trim_start().trim_end_matches(|symbol| self.is_separator(symbol))
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        while !text.trim().is_empty() {
            // A space is the cell if `=` and a name follow, and else it is layout.
            let is_space = text.starts_with(" =") && !text.starts_with(" ==");
            let entry = if is_space { text } else { text.trim_start() };
            // The first character belongs to the cell, even if it is `=` or a comma.
            let (equals, _) = (entry.match_indices('=').find(|&(index, _)| index > 0))
                .filter(|&(index, _)| index == 1 || !entry[..index].contains(','))
                .ok_or_else(|| format!("{} is not CELL=TILE, as in W=wall", quoted(entry)))?;
            let (cell, rest) = (entry[..equals].trim_ascii_end(), &entry[equals + 1..]);
            let (name, rest) = rest.split_once(',').unwrap_or((rest, ""));
            let cell = if cell == "space" {
                " "
            } else if equals == 1 {
                &entry[..1]
            } else {
                cell
            };
            legend.insert(cell, name.trim())?;
            text = rest;
        }
        Ok(legend)
    }
}

/// The one spelling of a cell that has several: `1`, `1.0` and `True` are the same cell, and so is an
/// emoji with and without its variation selector.
pub(super) fn spelling(cell: &str) -> Cow<'_, str> {
    const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
    /// No number and no emoji is longer, so a huge cell is never copied.
    const LONGEST: usize = 64;
    match cell {
        "" => " ".into(),
        _ if cell.len() > LONGEST || cell.bytes().all(|byte| byte.is_ascii_digit()) => cell.into(),
        _ if cell.eq_ignore_ascii_case("false") => "0".into(),
        _ if cell.eq_ignore_ascii_case("true") => "1".into(),
        _ if cell.contains(VARIATION_SELECTORS) => cell.replace(VARIATION_SELECTORS, "").into(),
        _ if cell.len() > 1 && cell.starts_with('\\') => {
            match serde_json::from_str::<String>(&format!("\"{cell}\"")) {
                Ok(unescaped) => unescaped.replace(VARIATION_SELECTORS, "").into(),
                Err(_) => cell.into(),
            }
        }
        _ => whole_number(cell).map_or(cell.into(), |number| number.to_string().into()),
    }
}
