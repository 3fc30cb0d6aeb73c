//! Finds the block of rows among the lines of a text file, and takes a table's frame off it.
//!
//! A line that could be a row with a slip in it counts as a row, and is then reported.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cells::{Split, unquoted};
use super::error::{Fault, Result};
use super::notes::{has_word, is_ornament};
use super::settings::Settings;
use super::table::Table;
use crate::words::{is_any, whole_number};

pub(super) struct Judge<'a> {
    /// Every cell that the grid might use.
    pub alphabet: &'a Alphabet<'a>,
}

impl Judge<'_> {
    /// Which of the lines are the grid. `header` is the number of lines above a header, if there is one:
    /// below it there are no notes. A label is taken off the first row, and a size line is blanked.
    pub fn find_rows<'a>(
        &self,
        lines: &mut [&'a str],
        header: Option<usize>,
        settings: &mut Settings<'a>,
    ) -> Result<Range<usize>> {
        let is_blank = |line: &&str| self.alphabet.legend.trim(line).is_empty();
        let last_filled =
            lines.iter().rposition(|line| !is_blank(line)).ok_or_else(|| Fault::new("there is no grid"))?;
        let mut rows = match header {
            Some(header) => {
                let is_row = |index: usize| {
                    !is_blank(&lines[index]) && (index >= header || self.is_all_tiles(lines[index]))
                };
                (0..last_filled).find(|&index| is_row(index)).unwrap_or(last_filled)..last_filled + 1
            }
            None => self.find_among_notes(lines, last_filled, settings),
        };
        if header.is_none() && self.is_labelled(lines[rows.start]) {
            return Err(Fault::at(
                lines[rows.start],
                "there is no grid: no line is a row with nothing beside it",
            ));
        }
        // Where the space is a cell, a blank line as wide as the grid is a row.
        let split = Split::of_lines(&lines[rows.clone()], self.alphabet);
        let width = split.width(lines[rows.start]);
        let is_empty_row = |line: &&&str| {
            self.alphabet.legend.has(' ') && is_blank(line) && !line.is_empty() && split.width(line) == width
        };
        rows.start -= lines[..rows.start].iter().rev().take_while(is_empty_row).count();
        rows.end += lines[rows.end..].iter().take_while(is_empty_row).count();

        let is_gap = |line: &&&str| line.is_empty() || is_blank(line) && !self.alphabet.legend.has(' ');
        match lines[rows.clone()].iter().find(is_gap) {
            Some(gap) => Err(Fault::at(
                gap,
                "a blank line inside the grid: begin each level of a file with a line \"rollmaze 1\"",
            )),
            None => Ok(rows),
        }
    }

    fn find_among_notes<'a>(
        &self,
        lines: &mut [&'a str],
        last_filled: usize,
        settings: &mut Settings<'a>,
    ) -> Range<usize> {
        let is_blank = |line: &str| self.alphabet.legend.trim(line).is_empty();
        if let Some((line, row)) =
            lines.iter_mut().find_map(|line| self.labelled_row(line).map(|row| (line, row)))
        {
            *line = row;
        }
        // A line that stands alone is a row only if it is flawless.
        let is_row = |&index: &usize| {
            let is_alone = [index.wrapping_sub(1), index + 1]
                .iter()
                .all(|&other| lines.get(other).is_none_or(|line| is_blank(line)));
            !is_blank(lines[index])
                && (self.is_all_tiles(lines[index]) || !is_alone && self.is_mostly_tiles(lines[index]))
        };
        // If nothing passes for a row, the last block of lines is the grid, and gets the errors.
        let last_block =
            || lines[..last_filled].iter().rposition(|line| is_blank(line)).map_or(0, |blank| blank + 1);
        let first = (0..=last_filled).find(is_row).unwrap_or_else(last_block);
        let mut rows = first..(first..=last_filled).rfind(is_row).unwrap_or(last_filled) + 1;

        let middle = &lines[rows.start + rows.len() / 2..rows.end];
        let model = middle.iter().copied().find(|line| !is_blank(line)).unwrap_or(lines[first]);
        let belongs = |line: &&&str| !is_blank(line) && self.could_join(line, model);
        rows.start -= lines[..rows.start].iter().rev().take_while(belongs).count();
        rows.end += lines[rows.end..].iter().take_while(belongs).count();

        // The size stands right above the grid, and may have passed for its first row.
        let above = lines[..rows.start].iter().rposition(|line| !is_blank(line));
        for index in [rows.start].into_iter().chain(above) {
            let Some(first) = (rows.start.max(index + 1)..rows.end).find(|&row| !is_blank(lines[row])) else {
                continue;
            };
            if self.take_size(lines[index], index == rows.start, rows.end - first, model, settings) {
                lines[index] = &lines[index][..0];
                return first..rows.end;
            }
        }
        rows
    }

    /// The row in a line such as `Input: S.G`.
    fn labelled_row<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (label, row) = line
            .trim_start()
            .split_at_checked(line.trim_start().bytes().take(8).position(|byte| byte == b':')?)?;
        let is_label = is_any(label, &["input", "maze", "grid", "map", "board"]);
        let row = row[1..].trim_start();
        // A number is more likely the level's.
        let is_number = row.len() < 4 && row.parse::<u8>().is_ok() && !label.eq_ignore_ascii_case("input");
        (is_label && !row.is_empty() && !is_number && self.is_all_tiles(row)).then_some(row)
    }

    /// Takes a line such as `2 12` or `2x12` as the size, unless it could as well be a row.
    fn take_size<'a>(
        &self,
        line: &'a str,
        is_adjacent: bool,
        rows: usize,
        model: &str,
        settings: &mut Settings<'a>,
    ) -> bool {
        let mut numbers = line
            .split([' ', '\t', ',', ';', 'x', '×'])
            .filter(|part| !part.is_empty())
            .map(|part| usize::try_from(whole_number(part)?).ok().filter(|&size| size > 0));
        let (height, width) = match [numbers.next(), numbers.next(), numbers.next()] {
            [Some(Some(height)), Some(Some(width)), None] => (height, Some(width)),
            [Some(Some(height)), None, _] if is_adjacent => (height, None),
            _ => return false,
        };
        let cols = self.width(model, model);
        // The width may come first.
        let (height, width) =
            if (width, height) == (Some(rows), cols) { (rows, Some(cols)) } else { (height, width) };
        let is_right = height == rows && width.is_none_or(|width| width == cols);
        let is_as_wide = is_adjacent
            && self.width(line, model) == cols
            && self.fields(line).count() == self.fields(model).count();
        let is_size = if is_right {
            !(is_as_wide && self.is_all_tiles(line))
        } else {
            !is_as_wide && !self.is_all_tiles(line)
        };
        if is_size {
            settings.height.get_or_insert((height, line));
            settings.width = settings.width.or(width.map(|width| (width, line)));
        }
        is_size
    }

    fn fields<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(|symbol| {
            self.alphabet.legend.is_separator(symbol) || symbol == '|' && !self.alphabet.legend.has('|')
        })
        .filter(|field| !field.is_empty())
    }

    fn characters<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields(line).flat_map(|field| Split::Packed.cells(unquoted(field)))
    }

    /// The number of cells in a line that is split as `model` is.
    fn width(&self, line: &str, model: &str) -> usize {
        let legend = self.alphabet.legend;
        Split::of_lines(&[model], self.alphabet).width(if legend.has(' ') { line } else { legend.trim(line) })
    }

    fn is_all_tiles(&self, line: &str) -> bool {
        let knows = |cell| self.alphabet.knows(cell);
        self.characters(line).all(knows) || self.fields(line).all(knows)
    }

    /// Whether the line has a name and a colon, as no row has.
    fn is_labelled(&self, line: &str) -> bool {
        line.split_once(':').is_some_and(|(name, _)| has_word(name, self.alphabet))
            && !self.alphabet.legend.has(':')
    }

    fn is_mostly_tiles(&self, line: &str) -> bool {
        if self.is_labelled(line) {
            return false;
        }
        let knows = |cell: &&str| self.alphabet.knows(cell);
        let known_fields = self.fields(line).filter(knows).count();
        // Between spaces, two could be chance, as in "# Level 1".
        let least_fields = if line.trim().contains([',', ';', '\t']) { 2 } else { 3 };
        known_fields >= least_fields && 2 * known_fields >= self.fields(line).count()
            || 2 * self.characters(line).filter(knows).count() >= self.characters(line).count()
                && (!has_word(line, self.alphabet) || line.contains(".."))
    }

    /// Whether a line that touches the grid could be one more row like `model`.
    fn could_join(&self, line: &str, model: &str) -> bool {
        let split = Split::of_lines(&[model], self.alphabet);
        let is_as_wide = self.width(line, model) == self.width(model, model);
        if self.is_labelled(line) {
            return false;
        }
        if is_ornament(line) {
            return is_as_wide && !line.contains(['`', '"']);
        }
        if !has_word(line, self.alphabet) {
            // A short name such as "L3" is a title.
            let is_name = line.contains(char::is_alphabetic) && line.contains(char::is_numeric);
            return is_as_wide || !is_name;
        }
        let is_capitalised = line.contains(char::is_uppercase)
            && line.contains(char::is_lowercase)
            && !line.contains(['.', '#']);
        let has_words_for_cells =
            split.cells(model).any(|cell| cell.len() > 1 && cell.starts_with(char::is_alphabetic));
        let is_prose = match split {
            Split::Delimiter(_) => {
                self.fields(line).count() == 1 || !self.alphabet.legend.trim(line).contains([',', ';', '\t'])
            }
            _ => !has_words_for_cells && (is_capitalised || line.trim().contains(' ')),
        };
        is_as_wide && !is_prose || split == Split::Spaces && counts_up(split.cells(line))
    }
}

/// The table in a block of lines, without the rule of a Markdown table or the labels of a data frame.
pub(super) fn table<'a>(
    mut lines: Vec<&'a str>,
    alphabet: &Alphabet<'_>,
    settings: &Settings<'_>,
    is_marked: bool,
) -> Result<Table<'a>> {
    let legend = alphabet.legend;
    let is_rule = |line: &&str| {
        line.contains('|') && line.contains('-') && line.chars().all(|symbol| "|-: \t".contains(symbol))
    };
    let split = if lines.get(1).is_some_and(is_rule) && !legend.has('|') {
        lines.remove(1);
        for line in &mut lines {
            let inside = line.trim().strip_prefix('|').unwrap_or(line.trim());
            *line = inside.strip_suffix('|').unwrap_or(inside);
        }
        // Markdown demands a heading, so a table that needs none has an empty one.
        if lines.len() > 1 && !legend.has(' ') && lines[0].chars().all(|symbol| "| ".contains(symbol)) {
            lines.remove(0);
        }
        Split::Delimiter('|')
    } else {
        Split::of_lines(&lines, alphabet)
    };
    if lines.len() == 1
        && split == Split::Delimiter(';')
        && legend.trim(lines[0]).contains(',')
        && !legend.has(',')
    {
        return Err(Fault::at(
            lines[0],
            "commas and semicolons are mixed: put each row on a line of its own",
        ));
    }
    if !is_marked && !split.is_packed() && lines.len() > 1 {
        remove_labels(&mut lines, split, alphabet, settings)?;
    }
    Table::of_lines(lines, split, legend, is_marked)
}

/// Removes a first line that numbers the columns, and with it a first column that numbers the rows.
fn remove_labels(
    lines: &mut Vec<&str>,
    split: Split,
    alphabet: &Alphabet<'_>,
    settings: &Settings<'_>,
) -> Result<()> {
    let heading = lines[0];
    let labels = || split.cells(heading).filter(|label| !unquoted(label).is_empty());
    if !counts_up(labels()) {
        return Ok(());
    }
    let has_corner = heading.starts_with([' ', '\t', ',', ';']) || heading.starts_with("\"\"");
    let width = split.width(alphabet.legend.trim(lines[1]));
    let has_index = has_corner
        && width == labels().count() + 1
        && counts_up(lines[1..].iter().filter_map(|line| split.cells(line.trim_start()).next()));
    if !has_index {
        // `1,2,3` and `A,B,C` are as likely to be tiles, and so is `0,1`.
        let first = labels().next().map_or("", unquoted);
        let known = labels().filter(|label| alphabet.knows(label)).count();
        let is_heading = match settings.height {
            _ if width != labels().count() => false,
            Some((height, _)) => height + 1 == lines.len(),
            None if first == "0" && known == width && width > 2 => {
                let advice = "say how many rows there are, with a line \"rows: N\"";
                return Err(Fault::at(
                    heading,
                    format!("this line could be a row or the numbers of the columns: {advice}"),
                ));
            }
            None => first == "0" && known < width || first.len() > 1 && known == 0,
        };
        if !is_heading {
            return Ok(());
        }
    }
    lines.remove(0);
    for line in lines.iter_mut().filter(|_| has_index) {
        let divides = |symbol: char| {
            if let Split::Delimiter(delimiter) = split { symbol == delimiter } else { symbol.is_whitespace() }
        };
        *line = line.trim_start().split_once(divides).map_or(line, |(_, cells)| cells);
    }
    Ok(())
}

/// Whether labels run as `0 1 2`, `V1 V2 V3` or `A B C` do.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = labels.map(|label| match unquoted(label).as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a')),
        _ => unquoted(label)
            .trim_start_matches(|symbol: char| symbol.is_alphabetic() || "_ ".contains(symbol))
            .parse()
            .ok(),
    });
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, wanted)| number == Some(wanted))
}
