//! JSON levels, and LeetCode's input, which is the same members without the braces.

use std::fmt;

use rollmaze::{Cell, Layout, Tile};
use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use super::Found;
use super::error::{Position, ReadError};
use crate::words::parse_rule;

/// Where the level begins, if the text holds one in either form. What comes before is a title.
pub(super) fn find(text: &str) -> Option<usize> {
    let line_starts = text
        .split_inclusive('\n')
        .take(16)
        .map(|line| line.trim_start().as_ptr().addr() - text.as_ptr().addr());
    let begins_value = |&offset: &usize| match text[offset..].split_at_checked(1) {
        Some(("{", rest)) => rest.trim_start().starts_with(['"', '\'', '}']),
        Some(("[", rest)) => rest.trim_start().starts_with(['[', ']', '{']),
        _ => false,
    };
    let value = line_starts.into_iter().find(begins_value);
    let before = &text[..value.map_or(text.len(), |offset| offset + 1)];
    let named = assignment(before).filter(|&(_, _, value)| before[value..].trim_start().starts_with('['));
    named.map(|(name, _, _)| name).or(value)
}

/// The first `name =` of a known member: where the name begins, the member, and where its value does.
fn assignment(text: &str) -> Option<(usize, Member, usize)> {
    text.match_indices('=').find_map(|(equals, _)| {
        let before = text[..equals].trim_end();
        let name = before.trim_end_matches(|character: char| character.is_ascii_alphabetic()).len();
        Some((name, Member::named(&before[name..])?, equals + 1))
    })
}

pub(super) fn parse(text: &str, position: Position) -> Result<Found, ReadError> {
    let mut found = Found { position, ..Found::default() };
    let mut rest = text;
    // Reads one value from the front of `text`, and returns what follows it.
    let mut read = |member: Member, from: &str| -> Result<usize, ReadError> {
        let here = || position.after(&text[..text.len() - from.len()]);
        let failed = |error| located(&error, from, here());
        if member == Member::Level {
            // The common case is read in one pass, with nothing allowed after it.
            let mut reader = serde_json::Deserializer::from_str(from);
            return Value(member, &mut found)
                .deserialize(&mut reader)
                .and_then(|()| reader.end())
                .map(|()| from.len())
                .map_err(failed);
        }
        Value(member, &mut found)
            .deserialize(&mut serde_json::Deserializer::from_str(from))
            .map_err(failed)?;
        let mut values = serde_json::Deserializer::from_str(from).into_iter::<IgnoredAny>();
        values.next();
        Ok(values.byte_offset())
    };
    if text.trim_start().starts_with('[') {
        // LeetCode's test-case box has the three values with no names.
        for member in [Member::Maze, Member::Start, Member::Goal, Member::Nothing] {
            if !rest.trim().is_empty() {
                rest = &rest[read(member, rest)?..];
            }
        }
    } else if assignment(text).is_some_and(|(name, _, _)| name == 0) {
        while let Some((0, member, value)) = assignment(rest) {
            rest = rest[value + read(member, &rest[value..])?..]
                .trim_start_matches(|gap: char| gap.is_whitespace() || ",;".contains(gap));
        }
        if !rest.is_empty() && !rest.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("output")) {
            let expected = "expected maze, tiles, ball, start, hole, goal, destination or rules, and \"=\"";
            return Err(position.after(&text[..text.len() - rest.len()]).error(expected));
        }
    } else {
        read(Member::Level, text)?;
    }
    if found.rows == 0 {
        return Err(position.error("there is no grid: give its rows as \"maze\" or \"tiles\""));
    }
    Ok(found)
}

/// serde's error, at its place in the file. `text` is what serde read, and begins at `position`.
fn located(error: &serde_json::Error, text: &str, position: Position) -> ReadError {
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = (0..=line_start + error.column().saturating_sub(1))
        .rfind(|&offset| text.is_char_boundary(offset))
        .unwrap_or(0);
    let message = error.to_string();
    let message: String = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(message, _)| message)
        .chars()
        .take(200)
        .collect();
    position.after(&text[..offset]).error(if error.is_data() {
        message
    } else {
        format!("not valid JSON: {message}")
    })
}

/// What a value is for.
#[derive(Clone, Copy, PartialEq)]
enum Member {
    Level,
    Maze,
    Tiles,
    Start,
    Goal,
    Rules,
    /// No value may stand here.
    Nothing,
}

impl Member {
    fn named(name: &str) -> Option<Self> {
        let names = [
            ("maze", Self::Maze),
            ("tiles", Self::Tiles),
            ("start", Self::Start),
            ("ball", Self::Start),
            ("goal", Self::Goal),
            ("hole", Self::Goal),
            ("destination", Self::Goal),
            ("rules", Self::Rules),
        ];
        names.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|(_, member)| member)
    }
}

/// Reads a member's value into the level.
struct Value<'a>(Member, &'a mut Found);

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Member::Level => "an object with \"maze\" or \"tiles\"",
            Member::Maze | Member::Tiles => "an array of rows",
            Member::Start | Member::Goal => "[row, column]",
            Member::Rules => "a sum of rule flags, or an array of their names",
            Member::Nothing => "nothing more",
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if self.0 != Member::Level {
            return Err(de::Error::invalid_type(de::Unexpected::Map, &self));
        }
        while let Some(name) = map.next_key::<String>()? {
            match Member::named(&name) {
                Some(member) => map.next_value_seed(Value(member, self.1))?,
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, flags: u64) -> Result<(), E> {
        if self.0 != Member::Rules {
            return Err(E::invalid_type(de::Unexpected::Unsigned(flags), &self));
        }
        self.1.rules |=
            rollmaze::Rules::from_bits(flags.try_into().unwrap_or(u32::MAX)).map_err(E::custom)?.bits();
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let twice = |what: &str| Err(de::Error::custom(format!("the {what} is given twice")));
        match self.0 {
            Member::Maze | Member::Tiles if self.1.rows > 0 => return twice("grid"),
            Member::Maze | Member::Tiles => while items.next_element_seed(Row(self.0, self.1))?.is_some() {},
            Member::Start | Member::Goal => {
                let numbers = Vec::<usize>::deserialize(de::value::SeqAccessDeserializer::new(items))?;
                let [row, col] = numbers[..] else {
                    return Err(de::Error::invalid_length(numbers.len(), &self));
                };
                let (name, cell) = if self.0 == Member::Start {
                    ("start", &mut self.1.start)
                } else {
                    ("goal", &mut self.1.goal)
                };
                if cell.replace(Cell::new(row, col)).is_some() {
                    return twice(name);
                }
            }
            Member::Rules => {
                while let Some(name) = items.next_element::<String>()? {
                    self.1.rules |= parse_rule(&name).map_err(de::Error::custom)?;
                }
            }
            Member::Level | Member::Nothing => {
                return Err(de::Error::invalid_type(de::Unexpected::Seq, &self));
            }
        }
        Ok(())
    }
}

/// Appends a row to the level's grid.
struct Row<'a>(Member, &'a mut Found);

impl<'de> DeserializeSeed<'de> for Row<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Row<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row, as an array of numbers (several levels go one to a line, as JSON Lines)")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        let Self(member, found) = self;
        let before = found.tiles.len();
        found.tiles.reserve(256);
        while let Some(Byte(byte)) = cells.next_element()? {
            if member == Member::Maze && byte > Tile::WALL.0 {
                return Err(de::Error::custom(format!(
                    "a maze holds 0 and 1, not {byte}: tile bytes go under the key \"tiles\""
                )));
            }
            if Tile(byte).is_reserved() {
                return Err(de::Error::custom(rollmaze::Error::ReservedTile));
            }
            found.tiles.push(byte);
        }
        let cols = found.tiles.len() - before;
        if found.rows > 0 && cols != found.cols {
            return Err(de::Error::custom(format!(
                "a ragged row: it has {cols} cells, and the first has {}",
                found.cols
            )));
        }
        (found.rows, found.cols) = (found.rows + 1, cols);
        Layout::new(found.rows, cols).map(drop).map_err(de::Error::custom)
    }
}

/// A cell, as arrays of integers, floats and booleans are written.
struct Byte(u8);

impl<'de> Deserialize<'de> for Byte {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Byte {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell, as a whole number from 0 to 255")
    }

    fn visit_bool<E>(self, is_wall: bool) -> Result<Self, E> {
        Ok(Self(is_wall.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        number.try_into().map(Self).map_err(|_| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        if f64::from(number as u8) == number {
            Ok(Self(number as u8))
        } else {
            Err(E::invalid_value(de::Unexpected::Float(number), &self))
        }
    }
}
