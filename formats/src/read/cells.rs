//! How the text of a row falls into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::syntax::{after_comment, after_spaces, after_string, is_quote};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Split {
    /// Each character is a cell.
    #[default]
    Packed,
    /// The same inside a string, where a character may be written as an escape.
    Escaped,
    Spaces,
    /// A cell between two of these may be empty.
    Delimiter(char),
    /// The inside of a list: commas, semicolons or spaces, with strings and comments.
    List,
}

impl Split {
    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Escaped)
    }

    /// The cells of a row, each as a slice of it.
    #[inline]
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(row);
        std::iter::from_fn(move || {
            let (cell, after) = match self {
                Self::Packed => first_character(rest?)?,
                Self::Escaped => first_escape(rest?).or(first_character(rest?))?,
                Self::Spaces => {
                    let text = Some(rest?.trim_start()).filter(|text| !text.is_empty())?;
                    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
                }
                Self::List => first_item(rest?)?,
                Self::Delimiter(delimiter) => {
                    let text = rest?;
                    let tail = Some(text)
                        .filter(|text| text.starts_with('"'))
                        .and_then(after_string)
                        .unwrap_or(text);
                    let end = tail.bytes().position(|byte| char::from(byte) == delimiter);
                    rest = end.map(|end| &tail[end + 1..]);
                    return Some(text[..text.len() - tail.len() + end.unwrap_or(tail.len())].trim());
                }
            };
            rest = Some(after);
            Some(cell)
        })
    }

    pub fn width(self, row: &str) -> usize {
        if self == Self::Packed && row.is_ascii() { row.len() } else { self.cells(row).count() }
    }
}

/// A cell without the quotes that a spreadsheet or a program put around it.
pub(super) fn unquoted(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first == last && is_quote(*first) => &cell[1..cell.len() - 1],
        _ => cell,
    }
}

/// What a reader sees as one character: an emoji may be several code points.
#[inline]
fn first_character(text: &str) -> Option<(&str, &str)> {
    let mut symbols = text.chars();
    let first = symbols.next()?;
    // Latin letters, shapes and blocks join nothing before them, which saves asking the tables.
    let stands_alone = matches!(symbols.next(), None | Some('\0'..'\u{300}' | '\u{2100}'..'\u{2c00}'));
    Some(text.split_at(if stands_alone { first.len_utf8() } else { text.graphemes(true).next()?.len() }))
}

/// JSON writes an emoji as a pair of surrogates, and its variation selector after them.
fn first_escape(text: &str) -> Option<(&str, &str)> {
    const UNIT: usize = r"\u0000".len();
    let continues = |rest: &str| {
        let unit = rest.strip_prefix(r"\u").and_then(|hex| u16::from_str_radix(hex.get(..4)?, 16).ok());
        matches!(unit, Some(0xdc00..=0xdfff | 0xfe0e | 0xfe0f))
    };
    let mut end = if text.strip_prefix('\\')?.starts_with('u') { UNIT } else { 2 };
    while continues(text.get(end..)?) {
        end += UNIT;
    }
    text.split_at_checked(end)
}

#[inline]
fn first_item(text: &str) -> Option<(&str, &str)> {
    match text.as_bytes() {
        [] => return None,
        [b'0'..=b'9'] => return Some(text.split_at(1)),
        [b'0'..=b'9', b',', ..] => return Some((&text[..1], text[2..].trim_ascii_start())),
        _ => {}
    }
    let text = after_blanks(text);
    let length = if is_quote(*text.as_bytes().first()?) {
        text.len() - after_string(text).map_or(0, str::len)
    } else {
        let ends_item = |byte: u8| matches!(byte, b',' | b';' | b'/') || byte.is_ascii_whitespace();
        // A slash that begins no comment is a cell.
        text.bytes().position(ends_item).unwrap_or(text.len()).max(usize::from(text.starts_with('/')))
    };
    let rest = after_blanks(&text[length..]);
    Some((&text[..length], rest.strip_prefix([',', ';']).unwrap_or(rest).trim_ascii_start()))
}

/// Inside a row `#` is a wall, so only C's comments are blank.
#[inline]
fn after_blanks(mut text: &str) -> &str {
    loop {
        text = after_spaces(text);
        match text.starts_with('/').then(|| after_comment(text)).flatten() {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
