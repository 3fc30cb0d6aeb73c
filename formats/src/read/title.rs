//! Tells the rows of a grid from the title above them.
//!
//! To drop a row as a title would give a wrong answer with no warning, so a line that could be a
//! row with a slip in it counts as a row, and is then reported.

use std::collections::BTreeSet;

use super::error::Line;
use super::legend::{Alphabet, Legend, UNKNOWN, is_separator, trimmed};

pub(super) struct Judge<'a> {
    /// Every character that the grid might use.
    pub alphabet: Alphabet<'a>,
    pub legend: &'a Legend,
}

impl Judge<'_> {
    /// The lines of the grid, or `None` if all are blank. No title comes after line `header`.
    pub fn rows<'a, 'b>(&self, lines: &'a [Line<'b>], header: Option<usize>) -> Option<&'a [Line<'b>]> {
        let is_blank = |line: &Line<'_>| trimmed(line.text, self.legend).is_empty();
        let last = lines.iter().rposition(|line| !is_blank(line))?;
        let begins_grid = |&index: &usize| match header {
            _ if is_blank(&lines[index]) => false,
            Some(header) => lines[index].number > header || self.unknown(lines[index].text) == 0,
            None if index < last && is_blank(&lines[index + 1]) => self.unknown(lines[index].text) == 0,
            None => self.is_row(lines[index].text),
        };
        // With no line that passes for a row, the last block of lines is the grid, and gets the errors.
        let block = lines[..last].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
        let mut first = (0..=last).find(begins_grid).unwrap_or(block);
        while header.is_none() && first > 0 && self.could_top(lines[first - 1].text, lines[first].text) {
            first -= 1;
        }
        // Where the space is a cell, a line of spaces as wide as its neighbour is a row.
        let is_spaces = |line: &&Line<'_>, row: &Line<'_>| {
            self.legend.has_any([' ']) && is_blank(line) && line.text.len() == row.text.chars().count()
        };
        let above = lines[..first].iter().rev().take_while(|line| is_spaces(line, &lines[first])).count();
        let below = lines[last + 1..].iter().take_while(|line| is_spaces(line, &lines[last])).count();
        Some(&lines[first - above..=last + below])
    }

    fn symbols(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|&symbol| !symbol.is_whitespace() && !is_separator(symbol, self.legend) && symbol != '"')
    }

    fn unknown(&self, text: &str) -> usize {
        self.symbols(text).filter(|&symbol| self.alphabet.of_char(symbol) == UNKNOWN).count()
    }

    /// Whether there is a run of three different letters that are not all tiles.
    fn has_word(&self, text: &str) -> bool {
        text.split(|symbol: char| !symbol.is_alphabetic())
            .any(|run| self.unknown(run) > 0 && run.chars().collect::<BTreeSet<_>>().len() >= 3)
    }

    /// Whether most of its characters, or most of its fields, are tiles.
    fn is_row(&self, text: &str) -> bool {
        let fields =
            || text.split(|symbol| is_separator(symbol, self.legend)).filter(|field| !field.is_empty());
        let known_fields = fields().filter(|field| self.alphabet.of_field(field) != UNKNOWN).count();
        // Between spaces, two could be chance, as in "# Level 1".
        let least_fields = if text.contains([',', ';', '\t']) { 2 } else { 3 };
        known_fields >= least_fields && 2 * known_fields >= fields().count()
            || 2 * self.unknown(text) <= self.symbols(text).count()
                && (!self.has_word(text) || text.contains(".."))
    }

    /// Whether `text`, just above `row`, is as wide as that and does not read as prose.
    fn could_top(&self, text: &str, row: &str) -> bool {
        let is_capitalised = text.contains(char::is_uppercase)
            && text.contains(char::is_lowercase)
            && !text.contains(['.', '#']);
        let is_prose = self.has_word(text) && (is_capitalised || text.trim().contains(' '));
        self.symbols(text).count() == self.symbols(row).count() && !is_prose
    }
}
