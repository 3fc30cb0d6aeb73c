//! Writes levels so that they read back equal.

use rollmaze::{Cell, Direction, Level, Result, Tile};

use crate::sink::Sink;
use crate::watch;
use crate::words::{rule_names, side_name};

/// The version of the text format.
pub const VERSION: u32 = 1;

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

/// The level in rollmaze's text format.
pub fn text(level: &Level<'_>) -> Result<String> {
    let (start, goal, kind) = (level.start(), level.goal(), |cell| level.grid().tile(cell).kind());
    // One G is the goal, on ice. Several are goal tiles, of which the first is the goal.
    let mut goal_tiles = cells(level).filter(|&cell| kind(cell) == Tile::GOAL);
    let is_goal_drawn = match (goal_tiles.next(), goal_tiles.next()) {
        (None, _) => kind(goal) == Tile::ICE,
        (Some(first), second) => first == goal && second.is_some(),
    };
    let is_start_drawn = kind(start) == Tile::ICE && start != goal;

    let mut text = Sink::default();
    writeln!(text, "rollmaze {VERSION}");
    if level.rules().bits() != 0 {
        write!(text, "rules:");
        rule_names(level.rules()).for_each(|name| write!(text, " {name}"));
        writeln!(text);
    }
    for (key, cell, is_drawn) in [("start", start, is_start_drawn), ("goal", goal, is_goal_drawn)] {
        if !is_drawn {
            writeln!(text, "{key}: {cell}");
        }
    }
    let sides = cells(level).flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    watch::for_each(level, sides, |(cell, side)| {
        match (level.grid().tile(cell).has_no_exit(side), is_thin_wall(level, cell, side), side) {
            (true, false, _) => writeln!(text, "no-exit: {cell} {}", side_name(side)),
            (_, true, Direction::Down | Direction::Right) => {
                writeln!(text, "thin-wall: {cell} {}", side_name(side))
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
    })?;
    text.finish()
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
        match level.grid().tile(cell).0 {
            // Nearly every tile, and far quicker than formatting a number.
            digit @ 0..10 => json.push(char::from(b'0' + digit)),
            byte => write!(json, "{byte}"),
        }
    })?;
    let (start, goal, rules) = (level.start(), level.goal(), level.rules().bits());
    write!(json, r#"]],"start":[{start}],"goal":[{goal}],"rules":{rules}"#);
    json.finish()
}
