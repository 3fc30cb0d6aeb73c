//! The level in line characters.
//!
//! Cells are on the odd rows and columns of a canvas, and what lies between them on the even ones.
//! A row between cells is shown only if it holds a thin wall.

mod glyphs;

use std::collections::BTreeMap;

use rollmaze::{Cell, Direction, Level, Outcome, Result, Rules};

use self::glyphs::{BLANK, DIM, ENDLESS, FENCE, GOAL, Glyph, ROUTE, START, facing, painted};
use super::look::Look;
use super::route::{Joint, Route};
use super::scene::{Fence, Scene};
use crate::write::cells;

/// By the sides that the route touches: 1 down, 2 left, 4 right, 8 up.
const LINES: [char; 16] = [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];

/// The board with `route` on it, or `None` if it needs more than `room`: rows, then columns. A key to
/// the tiles that are not built in follows, if there is room for that too.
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
    let scene = Scene::of(level)?;
    let mut canvas = Canvas::framed(height, width, level.rules());
    cells(level).for_each(|cell| canvas.tile(&scene, cell));
    let route = Route::of(level, route)?;
    canvas.route(&scene, &route);
    cells(level).for_each(|cell| canvas.portal_suffix(&scene, cell));
    for cell in cells(level).filter(|&cell| level.is_goal(cell)) {
        canvas.put(spot(cell), GOAL);
    }
    canvas.put(spot(level.start()), START);
    if route.outcome == Outcome::Endless {
        // Beside the cell, which often holds an arrow or the start.
        canvas.put(spot(route.end).moved(Direction::Right, 1), ENDLESS);
    }

    let key = wrapped(canvas.key(level), room.1);
    let mut lines: Vec<_> = canvas
        .lines
        .into_iter()
        .zip(canvas.is_shown)
        .filter_map(|(line, is_shown)| is_shown.then_some(line))
        .collect();
    if lines.len() + key.len() <= room.0 && key.iter().all(|line| line.len() <= room.1) {
        lines.extend(key);
    }
    Ok((lines.len() <= room.0).then(|| lines.iter().map(|line| painted(line, has_colour)).collect()))
}

/// Where a cell is on the canvas.
fn spot(cell: Cell) -> Cell {
    Cell::new(2 * cell.row + 1, 2 * cell.col + 1)
}

struct Canvas {
    lines: Vec<Vec<Glyph>>,
    is_shown: Vec<bool>,
}

impl Canvas {
    fn framed(height: usize, width: usize, rules: Rules) -> Self {
        let wrap = |character| Glyph::named(character, DIM, "edges wrap");
        let [over_cell, over_gap, beside] = match rules {
            Rules { wrap_edges: true, .. } => [wrap('↕'), BLANK, wrap('↔')],
            Rules { open_edges: true, .. } => ['┄', '┄', '┆'].map(|line| Glyph::plain(line, DIM)),
            _ => ['═', '═', '║'].map(|line| Glyph::plain(line, DIM)),
        };
        let border = |[left, right]: [char; 2]| {
            let mut line: Vec<_> = [over_gap, over_cell].into_iter().cycle().take(width).collect();
            (line[0], line[width - 1]) = (Glyph::plain(left, DIM), Glyph::plain(right, DIM));
            line
        };
        let mut inner = vec![BLANK; width];
        (inner[0], inner[width - 1]) = (beside, beside);
        let mut lines = vec![inner; height];
        (lines[0], lines[height - 1]) = (border(['╔', '╗']), border(['╚', '╝']));
        Self {
            lines,
            is_shown: (0..height).map(|row| row % 2 == 1 || row == 0 || row == height - 1).collect(),
        }
    }

    fn put(&mut self, at: Cell, glyph: Glyph) {
        self.lines[at.row][at.col] = glyph;
    }

    fn is_on_frame(&self, at: Cell) -> bool {
        [0, self.lines.len() - 1].contains(&at.row) || [0, self.lines[0].len() - 1].contains(&at.col)
    }

    fn tile(&mut self, scene: &Scene<'_>, cell: Cell) {
        let is_wall = |cell| scene.level.layout().contains(cell) && scene.look(cell) == Look::Wall;
        let glyph = Glyph::of(scene.look(cell));
        self.put(spot(cell), glyph);
        for side in Direction::ALL {
            let gap = spot(cell).moved(side, 1);
            if is_wall(cell) && is_wall(cell.moved(side, 1)) {
                self.put(gap, glyph);
            } else if scene.level.rules().wrap_edges && self.is_on_frame(gap) && !scene.wraps(cell, side) {
                self.put(gap, BLANK);
            } else if let Some(fence) = scene.fence(cell, side) {
                let characters = match fence {
                    Fence::ThinWall => ['━', '┃', '┃', '━'],
                    // It points the way that it can be crossed.
                    Fence::NoExit => ['^', '>', '<', 'v'],
                };
                self.put(gap, Glyph::plain(facing(side, characters), FENCE));
                self.is_shown[gap.row] = true;
            }
        }
    }

    /// The route covers ice, floor and paint. Any other tile stays in sight, since it is why the route
    /// goes there or what bends it.
    fn route(&mut self, scene: &Scene<'_>, route: &Route) {
        let mut sides = BTreeMap::<Cell, usize>::new();
        for stretch in &route.stretches {
            let (heading, back) = (stretch.heading, stretch.heading.opposite());
            let overhang = |joint| usize::from(joint == Joint::Edge);
            let mut at = spot(stretch.from).moved(back, overhang(stretch.begin));
            while at != spot(stretch.to).moved(heading, overhang(stretch.end)) {
                *sides.entry(at).or_default() |= 1 << heading as usize;
                at = at.moved(heading, 1);
                *sides.entry(at).or_default() |= 1 << back as usize;
            }
        }
        for (at, sides) in sides {
            let cell = Cell::new(at.row / 2, at.col / 2);
            if self.is_on_frame(at) {
                self.lines[at.row][at.col].colour = ROUTE;
            } else if at != spot(cell) || scene.look(cell).is_flat() {
                self.put(at, Glyph::plain(LINES[sides], ROUTE));
            }
        }
    }

    /// Once the letters have run out, a portal takes the gap on its right too.
    fn portal_suffix(&mut self, scene: &Scene<'_>, cell: Cell) {
        if let look @ Look::Portal(pair) = scene.look(cell)
            && let Some(suffix) = pair.suffix()
        {
            let digit = char::from_digit(suffix as u32, 10).unwrap_or('+');
            self.put(spot(cell).moved(Direction::Right, 1), Glyph::plain(digit, Glyph::of(look).colour));
        }
    }

    /// The items of the key, each a few glyphs and their name.
    fn key(&self, level: &Level<'_>) -> Vec<Vec<Glyph>> {
        let mut by_name = BTreeMap::<_, BTreeMap<_, _>>::new();
        for glyph in self.lines.iter().flatten() {
            if let Some(name) = glyph.name {
                by_name.entry(name).or_default().entry(glyph.character).or_insert(*glyph);
            }
        }
        let words =
            |text: &str| text.chars().map(|character| Glyph { character, ..BLANK }).collect::<Vec<_>>();
        let mut items = Vec::new();
        for (name, glyphs) in by_name {
            items.push(glyphs.into_values().chain([BLANK]).chain(words(name)).collect());
        }
        items.extend((level.keys() > 0).then(|| words(&format!("keys held: {}", level.keys()))));
        items.extend(level.rules().no_goal.then(|| words("no goal")));
        items
    }
}

/// Lines of as many whole items as fit in `width`.
fn wrapped(items: Vec<Vec<Glyph>>, width: usize) -> Vec<Vec<Glyph>> {
    const GAP: [Glyph; 3] = [BLANK; 3];
    let mut lines: Vec<Vec<Glyph>> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + GAP.len() + item.len() <= width) {
            Some(line) => line.extend(GAP.into_iter().chain(item)),
            None => lines.push(item),
        }
    }
    lines
}
