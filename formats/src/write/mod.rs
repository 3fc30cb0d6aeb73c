//! Writes levels so that they read back equal.

mod tiles;

use rollmaze::{Cell, Direction, Level, Result, Tile, TileSpec};
use tiles::{Symbol, Symbols};

use crate::sink::Sink;
use crate::watch;
use crate::words::{SIDES, rule_names};

/// The latest version of the text format.
pub const VERSION: u32 = 2;

pub(crate) fn cells(level: &Level<'_>) -> impl Iterator<Item = Cell> + use<> {
    let layout = level.layout();
    (0..layout.rows()).flat_map(move |row| (0..layout.cols()).map(move |col| Cell::new(row, col)))
}

/// Whether both cells that share this side of `cell` have its no-exit flag.
pub(crate) fn is_thin_wall(level: &Level<'_>, cell: Cell, side: Direction) -> bool {
    let (grid, next) = (level.grid(), cell.moved(side, 1));
    grid.tile(cell).has_no_exit(side)
        && level.layout().contains(next)
        && grid.tile(next).has_no_exit(side.opposite())
}

/// The level in rollmaze's text format, in the earliest version that can express it.
pub fn text(level: &Level<'_>) -> Result<String> {
    let (rules, tile_set) = (level.rules(), level.grid().tile_set());
    let version = if tile_set.is_some() || level.keys() > 0 || rules.wrap_edges { 2 } else { 1 };
    let mut text = Sink::default();
    writeln!(text, "rollmaze {version}");
    if rules.bits() != 0 {
        write!(text, "rules:");
        rule_names(rules).for_each(|name| write!(text, " {name}"));
        writeln!(text);
    }
    if level.keys() > 0 {
        writeln!(text, "keys: {}", level.keys());
    }
    match tile_set {
        Some(set) => write_ids(level, set, &mut text)?,
        None => write_built_in(level, &mut text)?,
    }
    text.finish()
}

/// Writes the lines for a start and a goal that the grid does not show.
fn write_ends(level: &Level<'_>, is_start_drawn: bool, is_goal_drawn: bool, text: &mut Sink) {
    if !is_start_drawn {
        writeln!(text, "start: {}", level.start());
    }
    if !is_goal_drawn && !level.rules().no_goal {
        writeln!(text, "goal: {}", level.goal());
    }
}

fn write_ids(level: &Level<'_>, set: &[TileSpec], text: &mut Sink) -> Result<()> {
    let (symbols, grid) = (Symbols::new(level, set)?, level.grid());
    let drawn = |cell| Some(cell).filter(|&cell| symbols.is_plain_ice(grid.id(cell)));
    let goal = drawn(level.goal()).filter(|_| !level.rules().no_goal);
    let start = drawn(level.start()).filter(|&start| Some(start) != goal);
    write_ends(level, start.is_some(), goal.is_some(), text);
    symbols.declare(text);
    watch::for_each(level, cells(level), |cell| {
        match symbols.of(grid.id(cell)) {
            _ if Some(cell) == start => text.push('S'),
            _ if Some(cell) == goal => text.push('G'),
            Symbol::Character(character) => text.push(character),
            word => write!(text, "{word}"),
        }
        if cell.col + 1 == level.layout().cols() {
            text.push('\n');
        } else if symbols.are_words {
            text.push(' ');
        }
    })
}

fn write_built_in(level: &Level<'_>, text: &mut Sink) -> Result<()> {
    let (start, goal, kind) = (level.start(), level.goal(), |cell| level.grid().tile(cell).kind());
    // One G is the goal, on ice. Several are goal tiles, of which the first is the goal.
    let (mut first_goal_tile, mut goal_tiles) = (None, 0);
    watch::for_each(level, cells(level), |cell| {
        if kind(cell) == Tile::GOAL {
            first_goal_tile.get_or_insert(cell);
            goal_tiles += 1;
        }
    })?;
    let is_goal_drawn =
        first_goal_tile.map_or(kind(goal) == Tile::ICE, |first| first == goal && goal_tiles > 1);
    let is_start_drawn = kind(start) == Tile::ICE && start != goal;
    write_ends(level, is_start_drawn, is_goal_drawn, text);
    let sides = cells(level).flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    watch::for_each(level, sides, |(cell, side)| {
        match (level.grid().tile(cell).has_no_exit(side), is_thin_wall(level, cell, side), side) {
            (true, false, _) => writeln!(text, "no-exit: {cell} {}", SIDES.name(side)),
            (_, true, Direction::Down | Direction::Right) => {
                writeln!(text, "thin-wall: {cell} {}", SIDES.name(side))
            }
            _ => {}
        }
    })?;
    watch::for_each(level, cells(level), |cell| {
        text.push(match kind(cell) {
            _ if cell == start && is_start_drawn => 'S',
            _ if cell == goal && is_goal_drawn => 'G',
            Tile::WALL => '#',
            Tile::FLOOR => '_',
            Tile::PIT => 'X',
            Tile::GOAL => 'G',
            _ => '.',
        });
        if cell.col + 1 == level.layout().cols() {
            text.push('\n');
        }
    })
}

/// The level as the members of a JSON object, without the braces, so that a caller can add its own.
pub fn json_fields(level: &Level<'_>) -> Result<String> {
    let mut json = Sink::default();
    watch::for_each(level, cells(level), |cell| {
        match (cell.row, cell.col) {
            (0, 0) => write!(json, r#""tiles":[["#),
            (_, 0) => write!(json, "],["),
            _ => json.push(','),
        }
        match level.grid().id(cell) {
            // Nearly every tile, and far quicker than formatting a number.
            digit @ 0..10 => json.push(char::from(b'0' + digit as u8)),
            id => write!(json, "{id}"),
        }
    })?;
    write!(json, "]]");
    if let Some(set) = level.grid().tile_set() {
        for (id, spec) in set.iter().enumerate() {
            write!(json, "{}", if id == 0 { r#","tile_set":["# } else { "," });
            tiles::write_object(spec, &mut json);
        }
        json.push(']');
    }
    write!(json, r#","start":[{}]"#, level.start());
    if !level.rules().no_goal {
        write!(json, r#","goal":[{}]"#, level.goal());
    }
    write!(json, r#","rules":{}"#, level.rules().bits());
    if level.keys() > 0 {
        write!(json, r#","keys":{}"#, level.keys());
    }
    json.finish()
}
