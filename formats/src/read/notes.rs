//! Titles, remarks and comments. To pass over a row or a setting would give a wrong answer with no
//! warning, so a note is refused if it could be either.

use rollmaze::{Cell, Layout, Rules};

use super::alphabet::Alphabet;
use super::cells::{Split, unquoted};
use super::error::{Fault, Remedy, Result};
use super::legend::Meaning;
use super::strays;
use super::syntax::{after_key, lookahead};
use crate::words::{RULES, is_any, letters, quoted, words};

pub(super) const ROW_WITH_TEXT: &str = "this line holds a row with a label or other text beside it";
const STOP_PHRASES: [&str; 4] = ["must stop", "stop on the goal", "stop at goal", "stop at the goal"];

#[derive(Clone, Copy)]
pub(super) enum Note<'a> {
    Above(&'a str),
    Below(&'a str),
    /// A comment in a program, or the explanation of an answer. It may well speak of cells.
    Aside(&'a str),
}

/// Refuses the first note that could change a level with this grid and these rules.
pub(super) fn check(notes: &[Note<'_>], alphabet: &Alphabet<'_>, layout: Layout, rules: Rules) -> Result<()> {
    let is_odd = |text: &str| !has_word(text, alphabet) && !is_ornament(text);
    for (index, &note) in notes.iter().enumerate() {
        let (Note::Above(text) | Note::Below(text) | Note::Aside(text)) = note;
        let refuse =
            |cause: &str| Err(Fault::at(text, format!("{cause}; if it is a note, begin it with \"title:\"")));
        if is_agreeing_legend(text, alphabet) {
            continue;
        }
        check_meanings(text, alphabet)?;
        let is_named = |rule| {
            mentions(text, rule)
                || rule == "stop-on-goal" && STOP_PHRASES.iter().any(|phrase| mentions(text, phrase))
        };
        if let Some((rule, _)) =
            RULES.values.into_iter().find(|&(rule, flag)| rules.bits() & flag == 0 && is_named(rule))
        {
            return refuse(&format!("this line names a rule: write \"rules: {rule}\""));
        }
        let may_be_grid = match (note, notes.get(index + 1)) {
            (Note::Aside(_), _) => continue,
            (Note::Above(_), Some(&Note::Above(next))) => {
                is_odd(text) && is_odd(next) && text.len() == next.len()
            }
            (Note::Above(_), _) => false,
            (Note::Below(_), _) => is_odd(text) && !text.contains(": "),
        };
        names_and_values(text).try_for_each(|(name, value)| strays::check(name, value))?;
        if holds_row(text, alphabet, layout.cols()) {
            return refuse(ROW_WITH_TEXT);
        }
        if let Some(cell) = cells_named(text).find(|&cell| layout.contains(cell)) {
            return refuse(&format!(
                "this line names the cell {cell}, but is no start, goal, thin-wall or no-exit"
            ));
        }
        if may_be_grid {
            return refuse("this line is neither a row of the grid nor a setting");
        }
    }
    Ok(())
}

/// The ways to read a line as a name of up to three words, and a value.
pub(super) fn names_and_values(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_sign = |symbol| matches!(symbol, ' ' | '\t' | ':' | '=');
    let head = lookahead(line);
    let end = head.find(|symbol: char| !symbol.is_alphabetic() && !" \t-_".contains(symbol));
    let head = head.get(..=end.unwrap_or(head.len())).unwrap_or(head);
    let ends = head.match_indices(is_sign).take(3);
    ends.map(move |(end, _)| (&line[..end], line[end..].trim_start_matches(is_sign)))
}

/// Whether there is a run of three different letters that are not all tiles, or a word of a script
/// with shorter ones.
pub(super) fn has_word(text: &str, alphabet: &Alphabet<'_>) -> bool {
    let is_varied = |run: &str| {
        let mut others = run.chars().filter(|&letter| !run.starts_with(letter));
        others.next().is_some_and(|second| !run.is_ascii() || others.any(|third| third != second))
    };
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|run| {
        is_varied(run) && !alphabet.knows(run) && Split::Packed.cells(run).any(|cell| !alphabet.knows(cell))
    })
}

/// An underline, a code fence, or the brackets that end a program.
pub(super) fn is_ornament(text: &str) -> bool {
    let is_made_of = |symbols: &str| text.trim().chars().all(|symbol| symbols.contains(symbol));
    is_made_of("`\"'{});") || text.trim().len() >= 3 && ["-", "=", "*", "~"].into_iter().any(is_made_of)
}

/// Whether more than half of the characters are tiles, and they make no word.
fn is_run_of_tiles(text: &str, alphabet: &Alphabet<'_>) -> bool {
    let known = Split::Packed.cells(text).filter(|cell| alphabet.knows(cell)).count();
    2 * known > Split::Packed.width(text) && !has_word(text, alphabet)
}

/// Whether a part of the line, packed or not, could be a row of a grid this wide.
pub(super) fn holds_row(text: &str, alphabet: &Alphabet<'_>, cols: usize) -> bool {
    // A short run is often a number in a title, so it must fit exactly.
    let fits = |length: usize| length == cols || length >= 4 && length + 1 >= cols;
    let parts = || {
        text.split(|symbol: char| symbol.is_whitespace() || ",;:=|\"'<>()[]/".contains(symbol))
            .filter(|part| !part.is_empty())
    };
    let runs = parts().scan(0, |run, part| {
        *run = if alphabet.knows(part) { *run + 1 } else { 0 };
        Some(*run)
    });
    let is_number = |part: &str| cols == 1 && part.parse::<u8>().is_ok();
    runs.filter(|&run| run > 1).any(fits)
        || parts().any(|part| {
            fits(Split::Packed.width(part)) && is_run_of_tiles(part, alphabet) && !is_number(part)
        })
}

/// Whether the words of `rule` occur in any spelling, other than to give a par such as "fewest moves: 5".
fn mentions(text: &str, rule: &str) -> bool {
    text.match_indices(|symbol: char| rule.starts_with(symbol.to_ascii_lowercase())).any(|(index, _)| {
        let mut rest = letters(lookahead(&text[index..]));
        letters(rule).all(|letter| rest.next() == Some(letter))
            && !(rule.ends_with("moves") && rest.next().is_some_and(|next| next.is_ascii_digit()))
    })
}

/// Each `ROW,COL` in the text.
fn cells_named(text: &str) -> impl Iterator<Item = Cell> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    text.split(',').zip(text.split(',').skip(1)).filter_map(move |(left, right)| {
        let (row, col) =
            (left.trim_end().rsplit(is_other).next()?, right.trim_start().split(is_other).next()?);
        Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
    })
}

/// Refuses a note such as `0 = wall` if the cell is being read as something else.
fn check_meanings(text: &str, alphabet: &Alphabet<'_>) -> Result<()> {
    for (index, sign) in ["=", ": ", " is ", " means "].into_iter().flat_map(|sign| text.match_indices(sign))
    {
        let left = text[text.ceil_char_boundary(index.saturating_sub(32))..index].trim_end();
        let cell = left.rsplit([' ', ',', '(']).next().unwrap_or(left);
        let name =
            words(lookahead(&text[index + sign.len()..])).find(|word| !matches!(*word, "a" | "an" | "the"));
        // "Level 1: Ice" says nothing about a cell.
        if sign == ": "
            && left.len() > cell.len()
            && cell.starts_with(char::is_numeric)
            && !left.contains(',')
        {
            continue;
        }
        name.and_then(meaning).map_or(Ok(()), |stated| check_meaning(cell, stated, alphabet))?;
    }
    // A program names the cell the other way round.
    names_and_values(text.trim_start_matches("#define "))
        .filter(|(name, _)| is_any(name, &["wall"]))
        .try_for_each(|(_, cell)| check_meaning(unquoted(cell.trim_end()), Meaning::WALL, alphabet))
}

fn check_meaning(cell: &str, stated: Meaning, alphabet: &Alphabet<'_>) -> Result<()> {
    if cell.is_empty()
        || alphabet.legend.get(cell).is_some()
        || alphabet.of_cell(cell).is_none_or(|read| read == stated)
    {
        return Ok(());
    }
    let message = format!("this note gives {} another meaning than the usual one", quoted(cell));
    Err(Fault::at(cell, message).with(Remedy::Legend))
}

fn meaning(name: &str) -> Option<Meaning> {
    match name.trim_end_matches('s') {
        "open" | "empty" | "free" | "path" => Some(Meaning::ICE),
        "rock" | "blocked" | "obstacle" => Some(Meaning::WALL),
        name => name.parse().ok(),
    }
}

/// Whether a line such as `Legend: # wall, . ice` only repeats how the cells are being read.
fn is_agreeing_legend(text: &str, alphabet: &Alphabet<'_>) -> bool {
    let agrees = |entry: &str| {
        let (cell, name) = entry.trim().split_once([' ', '='])?;
        Some(alphabet.of_cell(cell)? == meaning(name.trim_start_matches([' ', '=']))?)
    };
    after_key(text, "legend:")
        .is_some_and(|entries| entries.split(',').all(|entry| agrees(entry) == Some(true)))
}
