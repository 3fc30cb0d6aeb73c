//! The character of each thing on a terminal, and its name in the key.

use rollmaze::Direction;

use crate::draw::look::Look;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub character: char,
    /// As a terminal's code.
    pub colour: &'static str,
    /// What the key calls it. Lines, the built-in tiles, the start and the goal are left out of the key.
    pub name: Option<&'static str>,
}

pub const BLANK: Glyph = Glyph::plain(' ', "0");
pub const START: Glyph = Glyph::plain('S', "1;33");
pub const GOAL: Glyph = Glyph::plain('G', "1;32");
pub const ENDLESS: Glyph = Glyph::named('∞', "1;31", "endless roll");
pub const DIM: &str = "2";
pub const FENCE: &str = "1;35";
pub const ROUTE: &str = "1;36";

impl Glyph {
    pub const fn plain(character: char, colour: &'static str) -> Self {
        Self { character, colour, name: None }
    }

    pub const fn named(character: char, colour: &'static str, name: &'static str) -> Self {
        Self { character, colour, name: Some(name) }
    }

    pub fn of(look: Look) -> Self {
        match look {
            Look::Ice => Self::plain('·', DIM),
            Look::Wall => Self::plain('█', "0"),
            Look::Floor => Self::plain('░', "33"),
            Look::Pit => Self::plain('X', "1;31"),
            Look::Gem => Self::named('◆', "1;35", "gem"),
            Look::Paint => Self::named('□', "35", "cell to paint"),
            Look::Key => Self::named('K', "1;33", "key"),
            Look::Door => Self::named('D', "1;33", "door"),
            Look::Gate => Self::named('∩', "1", "gate"),
            Look::Crumbling => Self::named('%', "31", "crumbling ice"),
            Look::Breakable => Self::named('▒', "0", "breakable wall"),
            Look::Portal(pair) => Self::named(pair.letter(), "1;34", "portal"),
            Look::Arrow(way) => Self::named(facing(way, ['↓', '←', '→', '↑']), "1;32", "arrow"),
            Look::Corner(way) => Self::named(facing(way, ['◥', '◢', '◤', '◣']), "0", "corner"),
            Look::Spike(way) => Self::named(facing(way, ['▼', '◄', '►', '▲']), "1;31", "spike"),
            Look::Ledge(way) => Self::named(facing(way, ['⇓', '⇐', '⇒', '⇑']), "1", "ledge"),
            Look::Other => Self::named('?', "1", "other tile"),
        }
    }
}

/// The one for `way`, of characters for down, left, right and up.
pub fn facing(way: Direction, characters: [char; 4]) -> char {
    characters[way as usize]
}

/// A line of glyphs as text.
pub fn painted(line: &[Glyph], has_colour: bool) -> String {
    let run = |run: &[Glyph]| {
        let (text, colour) = (run.iter().map(|glyph| glyph.character).collect::<String>(), run[0].colour);
        if has_colour && colour != BLANK.colour { format!("\x1b[{colour}m{text}\x1b[0m") } else { text }
    };
    line.chunk_by(|a, b| a.colour == b.colour).map(run).collect::<String>() + "\n"
}
