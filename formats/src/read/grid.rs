//! Finds the grid among the lines of a text file, works out its dialect, and reads its cells.

use rollmaze::{Cell, Layout, Tile};

use super::error::{Line, Position, ReadError, Remedy};
use super::legend::{
    self, Alphabet, COURSEWORK, DIGITS, Dialect, GOAL, Legend, MOVING_AI, NATIVE, START, UNKNOWN,
    is_separator, trimmed,
};
use super::text::Header;
use super::title::Judge;
use super::{Found, Options};
use crate::words::quoted;

/// `lines` are all but the header's. `top` is where the file begins.
pub(super) fn parse(
    lines: &[Line<'_>],
    header: &Header,
    options: &Options,
    top: Position,
) -> Result<Found, ReadError> {
    let legend = &options.legend;
    let dialects: &[Dialect] = if header.is_moving_ai { &[MOVING_AI] } else { &[NATIVE, DIGITS] };
    let judge = Judge { alphabet: Alphabet::new(dialects, legend), legend };
    let rows = judge.rows(lines, header.line).ok_or_else(|| top.error("there is no grid"))?;
    let shape = Shape::of(rows, legend);
    let dialect = match header {
        Header { is_moving_ai: true, .. } => MOVING_AI,
        Header { is_native: true, .. } => NATIVE,
        _ => find_dialect(rows, shape, legend)?,
    };
    let alphabet = Alphabet::new(&[dialect], legend);
    let has_ice = |row: &Line<'_>| row.text.chars().any(|symbol| alphabet.of_char(symbol) == Tile::ICE.0);
    if shape == Shape::Separated && !rows[0].text.contains([',', ';', '\t']) && !rows.iter().any(has_ice) {
        let row = trimmed(rows[0].text, legend);
        let space = rows[0].at(row.trim_start_matches(|symbol: char| !symbol.is_whitespace()));
        return Err(space
            .error("no cell is ice, so the space could be a tile or a separator")
            .with(Remedy::Legend));
    }

    let position = rows[0].at(shape.cells_of(rows[0].text, legend));
    let mut found = Found { rows: rows.len(), position, ..Found::default() };
    let mut goals = 0;
    for (row, &line) in rows.iter().enumerate() {
        let (text, before) = (shape.cells_of(line.text, legend), found.tiles.len());
        let field = |col: usize| shape.fields(text, legend).nth(col).unwrap_or(&text[text.len()..]);
        match shape {
            Shape::Separated => {
                found.tiles.extend(shape.fields(text, legend).map(|field| alphabet.of_field(field)))
            }
            _ if text.is_ascii() => found.tiles.extend(text.bytes().map(|byte| alphabet.of_byte(byte))),
            _ => found.tiles.extend(text.chars().map(|character| alphabet.of_char(character))),
        }
        let symbols = &mut found.tiles[before..];
        if symbols.iter().fold(0, |any, symbol| any | symbol) & (GOAL | START | UNKNOWN) != 0 {
            for (col, symbol) in symbols.iter_mut().enumerate() {
                match *symbol {
                    UNKNOWN if field(col).is_empty() => {
                        return Err(line.at(field(col)).error("a cell is empty"));
                    }
                    UNKNOWN => {
                        return Err(line
                            .at(field(col))
                            .error(format!("unknown character {}", quoted(field(col))))
                            .with(Remedy::Legend));
                    }
                    START => {
                        *symbol = Tile::ICE.0;
                        let first = found
                            .start
                            .replace(Cell::new(row, col))
                            .or(header.start.filter(|&start| start != Cell::new(row, col)));
                        if let Some(first) = first.filter(|_| options.start.is_none()) {
                            return Err(line
                                .at(field(col))
                                .error(format!("a second start: the first is at {first}"))
                                .with(Remedy::Start));
                        }
                    }
                    GOAL => (found.goal, goals) = (found.goal.or(Some(Cell::new(row, col))), goals + 1),
                    _ => {}
                }
            }
        }
        if row == 0 {
            found.cols = symbols.len();
            let layout = Layout::new(found.rows, found.cols).map_err(|error| position.error(error))?;
            found.tiles.reserve(layout.cells().min(rows.iter().map(|line| line.text.len()).sum()));
        } else if symbols.is_empty() {
            return Err(line.at(text).error(
                "a blank line inside the grid: begin each level of a file with a line \"rollmaze 1\"",
            ));
        } else if symbols.len() != found.cols {
            let message = format!(
                "a ragged row: it has {} cells, and the row on line {} has {}",
                symbols.len(),
                position.line,
                found.cols
            );
            return Err(line.at(field(symbols.len().min(found.cols))).error(message));
        }
    }
    // One goal stands on ice, so that an option can move it. Several are goal tiles.
    if let Some(goal) = found.goal.filter(|_| goals == 1 && header.goal.is_none()) {
        found.tiles[goal.row * found.cols + goal.col] = Tile::ICE.0;
    }
    Ok(found)
}

/// How a row's cells are laid out in its line.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A character a cell, with white space around the row.
    Packed,
    /// The same where the space is a cell: the line is the row.
    Exact,
    /// The same, but the lines differ in nothing but their trailing spaces.
    ExactThenSpaces,
    /// With spaces, tabs, commas or semicolons between the cells.
    Separated,
}

impl Shape {
    fn of(rows: &[Line<'_>], legend: &Legend) -> Self {
        let is_even =
            |width: &dyn Fn(&str) -> usize| rows.iter().all(|row| width(row.text) == width(rows[0].text));
        if legend.has_any([' ']) {
            let has_strays =
                !is_even(&|text| text.chars().count()) && is_even(&|text| text.trim_end().chars().count());
            if has_strays { Self::ExactThenSpaces } else { Self::Exact }
        } else if trimmed(rows[0].text, legend).contains(|character| is_separator(character, legend)) {
            Self::Separated
        } else {
            Self::Packed
        }
    }

    fn cells_of<'a>(self, text: &'a str, legend: &Legend) -> &'a str {
        match self {
            Self::Exact => text,
            Self::ExactThenSpaces => text.trim_end(),
            Self::Packed | Self::Separated => trimmed(text, legend),
        }
    }

    /// The text of each cell. An empty field between two commas is one.
    fn fields<'a>(self, text: &'a str, legend: &'a Legend) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        if self != Self::Separated {
            return Box::new(text.split_inclusive(|_| true));
        }
        let parts = text.split_terminator(|character| {
            is_separator(character, legend) && matches!(character, ',' | ';' | '\t')
        });
        Box::new(parts.flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some(part))))
    }
}

/// `0` is open in a grid of digits and rock in a coursework map, so the other characters decide.
fn find_dialect(rows: &[Line<'_>], shape: Shape, legend: &Legend) -> Result<Dialect, ReadError> {
    let has = |characters: &str| {
        characters.chars().any(|character| {
            !legend.has_any([character]) && rows.iter().any(|row| row.text.contains(character))
        })
    };
    let is_numeric = shape == Shape::Separated
        && shape.fields(trimmed(rows[0].text, legend), legend).any(legend::is_decimal);
    if is_numeric || !has(".") && has("1") {
        Ok(DIGITS)
    } else if has("#_") || !has("0Ff") {
        Ok(NATIVE)
    } else if has(".") || !has("0") {
        Ok(COURSEWORK)
    } else if !has("Ff") {
        Ok(DIGITS)
    } else {
        let position =
            rows.iter().find_map(|row| Some(row.at(&row.text[row.text.find('0')?..]))).unwrap_or_default();
        Err(position
            .error("\"0\" could be open, as in a grid of digits, or rock, as in a coursework map")
            .with(Remedy::Legend))
    }
}
