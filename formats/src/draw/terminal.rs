//! The level in line characters.
//!
//! Cells are on the odd rows and columns of a canvas, and what lies between them on the even ones.
//! A row between cells is shown only if it holds a thin wall.

use rollmaze::{Cell, Direction, Level, Result, Tile};

use super::legs;
use crate::write::{cells, is_thin_wall};

/// By the sides that the route touches: 1 down, 2 left, 4 right, 8 up.
const LINES: [char; 16] = [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];

/// A character, and its colour as a terminal's code.
type Glyph = (char, &'static str);

const BLANK: Glyph = (' ', "0");
const ROUTE: &str = "1;36";

/// The board with `route` on it, or `None` if it needs more than `room`: rows, then columns.
pub fn terminal(
    level: &Level<'_>,
    route: &str,
    room: (usize, usize),
    has_colour: bool,
) -> Result<Option<String>> {
    let (rows, cols) = (level.layout().rows(), level.layout().cols());
    let (height, width) = (2 * rows + 1, 2 * cols + 1);
    if rows + 2 > room.0 || width > room.1 {
        return Ok(None);
    }
    let spot = |cell: Cell| Cell::new(2 * cell.row + 1, 2 * cell.col + 1);
    let mut canvas = vec![vec![BLANK; width]; height];
    let mut is_shown: Vec<_> = (0..height).map(|row| row % 2 == 1 || row == 0 || row == height - 1).collect();

    let [across, down] = if level.rules().open_edges { ['┄', '┆'] } else { ['═', '║'] };
    canvas[0].fill((across, "2"));
    canvas[height - 1].fill((across, "2"));
    for (row, line) in canvas.iter_mut().enumerate() {
        let ends = if row == 0 {
            ['╔', '╗']
        } else if row == height - 1 {
            ['╚', '╝']
        } else {
            [down; 2]
        };
        (line[0], line[width - 1]) = ((ends[0], "2"), (ends[1], "2"));
    }
    let kind = |cell: Cell| level.layout().contains(cell).then(|| level.grid().tile(cell).kind());
    for cell in cells(level) {
        let at = spot(cell);
        canvas[at.row][at.col] = match kind(cell) {
            Some(Tile::WALL) => ('█', "0"),
            Some(Tile::FLOOR) => ('░', "33"),
            Some(Tile::PIT) => ('X', "1;31"),
            _ => ('·', "2"),
        };
        for side in Direction::ALL {
            let (gap, way) = (at.moved(side, 1), side as usize);
            if kind(cell) == Some(Tile::WALL) && kind(cell.moved(side, 1)) == Some(Tile::WALL) {
                canvas[gap.row][gap.col] = ('█', "0");
            } else if level.grid().tile(cell).has_no_exit(side) {
                // A one-way ledge points the way that it can be crossed.
                let is_wall = is_thin_wall(level, cell, side) || kind(cell.moved(side, 1)).is_none();
                canvas[gap.row][gap.col] =
                    (if is_wall { ['━', '┃', '┃', '━'][way] } else { ['^', '>', '<', 'v'][way] }, "1;35");
                is_shown[gap.row] = true;
            }
        }
    }

    let mut sides = vec![vec![0; width]; height];
    for leg in legs(level, route)? {
        let (mut at, end) = (spot(leg.from), spot(leg.to));
        while at != end {
            sides[at.row][at.col] |= 1 << leg.direction as usize;
            at = at.moved(leg.direction, 1);
            sides[at.row][at.col] |= 1 << leg.direction.opposite() as usize;
        }
    }
    for (glyph, &sides) in
        canvas.iter_mut().flatten().zip(sides.iter().flatten()).filter(|&(_, &sides)| sides != 0)
    {
        *glyph = (LINES[sides], ROUTE);
    }
    for cell in cells(level).filter(|&cell| level.is_goal(cell) || cell == level.start()) {
        canvas[spot(cell).row][spot(cell).col] =
            if cell == level.start() { ('S', "1;33") } else { ('G', "1;32") };
    }

    let shown: Vec<_> = canvas
        .iter()
        .zip(is_shown)
        .filter(|&(_, is_shown)| is_shown)
        .map(|(line, _)| painted(line, has_colour))
        .collect();
    Ok((shown.len() <= room.0).then(|| shown.concat()))
}

fn painted(line: &[Glyph], has_colour: bool) -> String {
    let run = |run: &[Glyph]| {
        let text: String = run.iter().map(|glyph| glyph.0).collect();
        if has_colour && run[0].1 != BLANK.1 { format!("\x1b[{}m{text}\x1b[0m", run[0].1) } else { text }
    };
    line.chunk_by(|a, b| a.1 == b.1).map(run).collect::<String>() + "\n"
}
