//! A text file: a title, `key: value` lines and a grid. The grid itself is for [`super::grid`].

use rollmaze::{Cell, Direction, Layout, Tile};

use super::error::{Line, Position, ReadError};
use super::{Found, Options, grid};
use crate::VERSION;
use crate::words::{parse_cell, parse_rule, parse_side, quoted};

/// The version that a line such as `rollmaze 1` names.
pub(super) fn version(line: &[u8]) -> Option<u32> {
    let (name, number) = line.trim_ascii().split_at_checked("rollmaze ".len())?;
    name.eq_ignore_ascii_case(b"rollmaze ").then(|| str::from_utf8(number.trim_ascii()).ok()?.parse().ok())?
}

/// What the lines outside the grid say.
#[derive(Default)]
pub(super) struct Header {
    /// The line that names the format, below which nothing is a title.
    pub line: Option<usize>,
    pub is_native: bool,
    pub is_moving_ai: bool,
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
    rules: u32,
    /// Moving AI's height and width.
    size: [Option<(usize, Position)>; 2],
    /// Each no-exit flag, and whether the cell across that side gets the facing one.
    no_exits: Vec<(Cell, Direction, bool, Position)>,
}

pub(super) fn parse(text: &str, first_line: usize, options: &Options) -> Result<Found, ReadError> {
    let (mut header, mut lines) = (Header::default(), Vec::new());
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    for (number, text) in (first_line..).zip(text.split(line_break)) {
        let line = Line { number, text: text.trim_end_matches('\r') };
        if !header.take(line, options)? {
            lines.push(line);
        }
    }
    let mut found = grid::parse(&lines, &header, options, Position::of_line(first_line))?;
    (found.start, found.goal, found.rules) =
        (header.start.or(found.start), header.goal.or(found.goal), header.rules);

    for (stated, (name, actual)) in
        header.size.into_iter().zip([("height", found.rows), ("width", found.cols)])
    {
        if let Some((size, position)) = stated.filter(|&(size, _)| size != actual) {
            return Err(position.error(format!("the {name} is given as {size}, but the grid's is {actual}")));
        }
    }
    let layout = Layout::new(found.rows, found.cols).map_err(|error| found.position.error(error))?;
    for (cell, side, is_wall, position) in header.no_exits {
        if !layout.contains(cell) {
            return Err(
                position.error(format!("{cell} is outside the grid of {} x {}", found.rows, found.cols))
            );
        }
        let across = Some((cell.moved(side, 1), side.opposite()))
            .filter(|&(next, _)| is_wall && layout.contains(next));
        for (cell, side) in across.into_iter().chain([(cell, side)]) {
            found.tiles[layout.index(cell)] |= Tile::ICE.with_no_exit(side).0;
        }
    }
    Ok(found)
}

/// Checks that the lines above a JSON level are only a title, and that none would be ignored.
pub(super) fn check_title(text: &str, first_line: usize) -> Result<(), ReadError> {
    let mut header = Header::default();
    for (number, text) in (first_line..).zip(text.lines()) {
        header.take(Line { number, text }, &Options::default())?;
        if header.rules != 0 || header.start.or(header.goal).is_some() || !header.no_exits.is_empty() {
            return Err(Position::of_line(number)
                .error("this line goes with a text grid: give it as a member of the level below"));
        }
    }
    Ok(())
}

impl Header {
    /// Takes note of a line, if it is one of the header's.
    fn take(&mut self, line: Line<'_>, options: &Options) -> Result<bool, ReadError> {
        let text = line.text.trim();
        if !text.starts_with(|first: char| first.is_ascii_alphabetic()) {
            return Ok(false);
        }
        let position = line.at(text);
        if let Some(version) = version(text.as_bytes()) {
            (self.is_native, self.line) = (true, Some(line.number));
            let error = || {
                position.error(format!(
                    "this is version {version} of the format, and this release reads version {VERSION}"
                ))
            };
            return if version == VERSION { Ok(true) } else { Err(error()) };
        }
        if let Some((key, value)) = text.split_once(':').filter(|_| !options.legend.has_any([':'])) {
            return self
                .take_setting(key, value, position)
                .map_err(|message| line.at(value.trim_start()).error(message));
        }
        let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        // A setting that lacks only its colon.
        if let Some((key, value)) =
            text.split_once([' ', '=']).filter(|(key, _)| !key.eq_ignore_ascii_case("title"))
            && self.take_setting(key, value.trim_start_matches([' ', '=']), position) == Ok(true)
        {
            return Ok(true);
        }
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        match rest.trim().parse() {
            Ok(size) if is("height") || is("width") => {
                self.size[usize::from(is("width"))] = Some((size, position))
            }
            _ if is("map") && rest.is_empty() && self.size.iter().all(Option::is_some) => {
                (self.is_moving_ai, self.line) = (true, Some(line.number))
            }
            _ => return Ok(is("type") && rest.trim().eq_ignore_ascii_case("octile")),
        }
        Ok(true)
    }

    fn take_setting(&mut self, key: &str, value: &str, position: Position) -> Result<bool, String> {
        fn words(text: &str) -> impl Iterator<Item = &str> {
            text.split([' ', '\t', ',']).filter(|word| !word.is_empty())
        }
        let name = key.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        match name.trim_end_matches('s') {
            "title" => {}
            "rule" => {
                self.rules |=
                    words(value).try_fold(0, |rules, name| parse_rule(name).map(|rule| rules | rule))?
            }
            "start" | "goal" if !self.is_native && !value.contains(char::is_numeric) => return Ok(false),
            name @ ("start" | "goal") => {
                let cell = if name == "start" { &mut self.start } else { &mut self.goal };
                if cell.replace(parse_cell(value)?).is_some() {
                    return Err(format!("the {name} is given twice"));
                }
            }
            name @ ("thin-wall" | "no-exit") => {
                let sides = value
                    .find(char::is_alphabetic)
                    .ok_or(format!("write a cell and a side, as in \"{name}: 2,3 left\""))?;
                let cell = parse_cell(&value[..sides])?;
                for side in words(&value[sides..]) {
                    self.no_exits.push((cell, parse_side(side)?, name == "thin-wall", position));
                }
            }
            // Anything else is a title, unless it is more likely a misspelt key.
            _ if self.is_native
                || words(value).any(|word| {
                    parse_rule(word).or(parse_side(word).map(|_| 0)).is_ok() && value.contains([',', '-'])
                }) =>
            {
                return Err(format!(
                    "{} is not a key: they are title, rules, start, goal, thin-wall and no-exit",
                    quoted(key)
                ));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
