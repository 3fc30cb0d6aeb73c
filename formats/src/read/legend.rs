//! What the characters of a text grid stand for.

use std::str::FromStr;

use rollmaze::Tile;

use crate::words::quoted;

/// A tile's kind, or one of the two values below. A byte, so that a row maps quickly.
pub(super) type Symbol = u8;
pub(super) const START: Symbol = 8;
pub(super) const UNKNOWN: Symbol = 16;

const ICE: Symbol = Tile::ICE.0;
const WALL: Symbol = Tile::WALL.0;
pub(super) const GOAL: Symbol = Tile::GOAL.0;

const NAMES: [(&str, Symbol); 6] = [
    ("ice", ICE),
    ("wall", WALL),
    ("floor", Tile::FLOOR.0),
    ("pit", Tile::PIT.0),
    ("goal", GOAL),
    ("start", START),
];

/// The characters of a known format.
pub(super) type Dialect = &'static [(&'static str, Symbol)];

pub(super) const NATIVE: Dialect =
    &[(".", ICE), ("#", WALL), ("_", Tile::FLOOR.0), ("X", Tile::PIT.0), ("G", GOAL), ("S", START)];
pub(super) const DIGITS: Dialect = &[("0", ICE), ("1", WALL), ("GF", GOAL), ("S", START)];
pub(super) const COURSEWORK: Dialect = &[(".", ICE), ("0", WALL), ("F", GOAL), ("S", START)];
pub(super) const MOVING_AI: Dialect = &[(".GS", ICE), ("@OTW", WALL)];

/// A game's own characters, as in `"W=wall, =ice,@=start"`. The space may also be written `space`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(char, Symbol)>);

impl Legend {
    /// Says that `character` stands for `ice`, `wall`, `floor`, `pit`, `goal` or `start`.
    pub fn insert(&mut self, character: char, name: &str) -> Result<(), String> {
        let Some(&(_, symbol)) = NAMES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known)) else {
            return Err(format!("{} is none of {}", quoted(name), NAMES.map(|(name, _)| name).join(", ")));
        };
        if self.0.iter().any(|&(known, meaning)| known == character && meaning != symbol) {
            return Err(format!("the legend gives {character:?} two meanings"));
        }
        self.0.push((character, symbol));
        Ok(())
    }

    pub(super) fn has_any(&self, characters: impl IntoIterator<Item = char>) -> bool {
        characters.into_iter().any(|character| self.0.iter().any(|&(known, _)| known == character))
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        while !text.trim().is_empty() {
            // A space is the character if `=` and a name follow, and else it is layout.
            let is_space = text.starts_with(" =") && !text.starts_with(" ==");
            let entry = if is_space { text } else { text.trim_start() };
            let mut characters = entry.chars();
            let (character, rest) = match entry.strip_prefix("space=") {
                Some(rest) => Some((' ', rest)),
                None => characters.next().zip(characters.as_str().strip_prefix('=')),
            }
            .ok_or_else(|| format!("{} is not CHARACTER=TILE, as in W=wall", quoted(entry)))?;
            let (name, rest) = rest.split_once(',').unwrap_or((rest, ""));
            legend.insert(character, name.trim())?;
            text = rest;
        }
        Ok(legend)
    }
}

/// Dialects with a legend laid over them.
pub(super) struct Alphabet<'a> {
    bytes: [Symbol; 256],
    legend: &'a Legend,
}

impl<'a> Alphabet<'a> {
    pub fn new(dialects: &[Dialect], legend: &'a Legend) -> Self {
        let mut bytes = [UNKNOWN; 256];
        let known = dialects
            .iter()
            .flat_map(|dialect| dialect.iter())
            .flat_map(|&(text, symbol)| text.chars().map(move |character| (character, symbol)));
        let own = legend.0.iter().copied().filter(|(character, _)| character.is_ascii());
        // A letter stands for its other case too, unless something says otherwise.
        let all = || known.clone().chain(own.clone());
        for (character, symbol) in own.clone().chain(known.clone()) {
            bytes[character.to_ascii_lowercase() as usize] = symbol;
            bytes[character.to_ascii_uppercase() as usize] = symbol;
        }
        all().for_each(|(character, symbol)| bytes[character as usize] = symbol);
        Self { bytes, legend }
    }

    pub fn of_byte(&self, byte: u8) -> Symbol {
        self.bytes[usize::from(byte)]
    }

    pub fn of_char(&self, character: char) -> Symbol {
        let own = || {
            self.legend
                .0
                .iter()
                .find(|&&(known, _)| known == character)
                .map_or(UNKNOWN, |&(_, symbol)| symbol)
        };
        if character.is_ascii() { self.of_byte(character as u8) } else { own() }
    }

    /// A field of a separated row. Spreadsheets quote some, and NumPy writes 1 as `1.000e+00`.
    pub fn of_field(&self, field: &str) -> Symbol {
        let mut characters =
            field.strip_prefix('"').and_then(|field| field.strip_suffix('"')).unwrap_or(field).chars();
        let text = characters.as_str();
        match (characters.next(), characters.next()) {
            (Some(character), None) => self.of_char(character),
            _ if is_decimal(text) => (0..10_u8)
                .find(|&digit| text.parse() == Ok(f64::from(digit)))
                .map_or(UNKNOWN, |digit| self.of_byte(b'0' + digit)),
            _ => UNKNOWN,
        }
    }
}

/// Whether a field is a number such as `1.0`. A run of cells such as `01` or `.0` is not.
pub(super) fn is_decimal(field: &str) -> bool {
    matches!(field.as_bytes(), [b'0'..=b'9', b'.' | b'e' | b'E', ..]) && field.parse::<f64>().is_ok()
}

pub(super) fn is_separator(character: char, legend: &Legend) -> bool {
    (character.is_whitespace() || matches!(character, ',' | ';')) && !legend.has_any([character])
}

/// Spreadsheets also leave separators after a row, and fill blank rows with them.
pub(super) fn trimmed<'a>(text: &'a str, legend: &Legend) -> &'a str {
    text.trim_start().trim_end_matches(|character| is_separator(character, legend) || character == ' ')
}
