//! The level as an SVG picture.
//!
//! The route keeps to the right of each row and column, as traffic does, so a roll that doubles back
//! has a lane of its own. Each move has a pale edge, so at a crossing the later one lies on top.

use std::ops::Range;
use std::{fmt, iter};

use rollmaze::{Cell, Direction, Level, Mark, Result, Tile};

use super::{Leg, legs};
use crate::sink::Sink;
use crate::watch;
use crate::write::{cells, is_thin_wall};

/// The side of a cell, in the picture's units.
const CELL: isize = 48;
const LANE: isize = 10;
const MARGIN: isize = 12;
const KEY_ITEM: (isize, isize) = (116, 30);
/// A larger picture is shown scaled down to this.
const MOST_PIXELS: f64 = 1400.0;

const ICE: &str = "#e6f3fb";
const DARK: &str = "#2f3e4e";
const ROUTE: &str = "#1d5fd0";

/// Each thing that can be in a cell, drawn around the origin: its name in the key, and its shape.
const SYMBOLS: [(&str, &str); 8] = [
    ("wall", r##"<path d="M-24-24h48v48h-48z" fill="#2f3e4e"/>"##),
    ("floor", r##"<path d="M-24-24h48v48h-48z" fill="#ecd9a8" stroke="#c9b275"/>"##),
    ("pit", r##"<circle r="19" fill="#0c0f14" stroke="#7c8896" stroke-width="4"/>"##),
    (
        "trap",
        r##"<path d="M-21-21h42v42h-42z" fill="#f26d6d" opacity=".25"/><path d="M-7-7 7 7M7-7-7 7" stroke="#cc2b2b" stroke-width="4"/>"##,
    ),
    ("thin wall", r##"<path d="M24-24v48" stroke="#2f3e4e" stroke-width="7" stroke-linecap="round"/>"##),
    (
        "no exit",
        r##"<path d="M22-22v44" stroke="#9a3fc0" stroke-width="4"/><path d="M22-21l-8 5 8 5zM22 11l-8 5 8 5zM22-5l-8 5 8 5z" fill="#9a3fc0"/>"##,
    ),
    (
        "goal",
        r##"<circle r="15" fill="#17864a" stroke="#fff" stroke-width="2"/><text y="6" font-size="17" fill="#fff">G</text>"##,
    ),
    (
        "start",
        r##"<circle r="15" fill="#d9620a" stroke="#fff" stroke-width="2"/><text y="6" font-size="17" fill="#fff">S</text>"##,
    ),
];

#[derive(Clone, Copy)]
enum Symbol {
    Wall,
    Floor,
    Pit,
    Trap,
    ThinWall,
    NoExit,
    Goal,
    Start,
}

type Point = (isize, isize);

fn centre(cell: Cell) -> Point {
    (cell.col as isize * CELL + CELL / 2, cell.row as isize * CELL + CELL / 2)
}

/// The point that lies `ahead` in `direction`, and `aside` to the right of it.
fn shifted((x, y): Point, direction: Direction, ahead: isize, aside: isize) -> Point {
    let (dy, dx) = direction.delta();
    (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside)
}

/// The columns of each unbroken run of walls in `row`.
fn wall_runs(level: &Level<'_>, row: usize) -> impl Iterator<Item = Range<usize>> {
    let is_wall = move |&col: &usize| level.grid().tile(Cell::new(row, col)).kind() == Tile::WALL;
    let mut cols = 0..level.layout().cols();
    iter::from_fn(move || {
        let first = cols.find(is_wall)?;
        Some(first..first + 1 + cols.by_ref().take_while(is_wall).count())
    })
}

#[derive(Default)]
struct Canvas {
    body: Sink,
    is_used: [bool; SYMBOLS.len()],
}

macro_rules! put {
    ($canvas:expr, $($format:tt)*) => { writeln!($canvas.body, $($format)*) };
}

/// The board, with its traps and with `route` as numbered moves.
pub fn svg(level: &Level<'_>, route: &str) -> Result<String> {
    let layout = level.layout();
    let mut marks = Vec::new();
    marks.try_reserve_exact(layout.cells())?;
    marks.resize(layout.cells(), 0);
    level.analyze(Some(&mut marks))?;
    let (width, height) = (layout.cols() as isize * CELL, layout.rows() as isize * CELL);

    let mut canvas = Canvas::default();
    put!(canvas, r#"<path d="M0 0h{width}v{height}H0z" fill="{ICE}"/>"#);
    let lines = fmt::from_fn(|f| {
        (1..layout.rows() as isize).try_for_each(|row| write!(f, "M0 {}h{width}", row * CELL))?;
        (1..layout.cols() as isize).try_for_each(|col| write!(f, "M{} 0v{height}", col * CELL))
    });
    put!(canvas, r##"<path d="{lines}" stroke="#c3dcec"/>"##);
    canvas.tiles(level, &marks)?;
    let edge = if level.rules().open_edges {
        r#"stroke-width="2" stroke-dasharray="3 9""#
    } else {
        r#"stroke-width="5""#
    };
    put!(canvas, r#"<path d="M0 0h{width}v{height}H0z" fill="none" stroke="{DARK}" {edge}/>"#);
    canvas.fences(level)?;
    let legs = legs(level, route)?;
    canvas.route(level, &legs)?;
    watch::for_each(level, cells(level), |cell| {
        if level.is_goal(cell) {
            canvas.symbol(Symbol::Goal, cell, 0);
        }
    })?;
    canvas.symbol(Symbol::Start, level.start(), 0);
    canvas.numbers(level, &legs)?;

    let width = width.max(2 * KEY_ITEM.0);
    let (width, height) = (width + 2 * MARGIN, canvas.key(width, height + MARGIN) + MARGIN);
    let scale = (MOST_PIXELS / width.max(height) as f64).min(1.0);
    let symbols = fmt::from_fn(|f| {
        (0..).zip(SYMBOLS).try_for_each(|(id, (_, shape))| writeln!(f, r#"<g id="rollmaze{id}">{shape}</g>"#))
    });
    let mut picture = Sink::default();
    write!(
        picture,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" width=\"{}\" height=\"{}\" \
         font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\">\n<defs>\n{symbols}</defs>\n\
         <path d=\"M-{MARGIN}-{MARGIN}h{width}v{height}h-{width}z\" fill=\"#fff\"/>\n{}</svg>\n",
        (width as f64 * scale).ceil(),
        (height as f64 * scale).ceil(),
        canvas.body.finish()?
    );
    picture.finish()
}

impl Canvas {
    fn symbol(&mut self, symbol: Symbol, cell: Cell, degrees: u32) {
        let ((x, y), id) = (centre(cell), symbol as usize);
        self.is_used[id] = true;
        let turn = fmt::from_fn(|f| match degrees {
            0 => Ok(()),
            _ => write!(f, r#" transform="rotate({degrees} {x} {y})""#),
        });
        put!(self, r##"<use href="#rollmaze{id}" x="{x}" y="{y}"{turn}/>"##);
    }

    /// Walls are most of a large picture, so they are outlines, a row of them to an element.
    fn walls(&mut self, level: &Level<'_>, row: usize) {
        let outline = fmt::from_fn(|f| {
            wall_runs(level, row).try_for_each(|run| {
                let (x, length) = (run.start as isize * CELL, run.len() as isize * CELL);
                write!(f, "M{x} {}h{length}v{CELL}H{x}z", row as isize * CELL)
            })
        });
        if wall_runs(level, row).next().is_some() {
            self.is_used[Symbol::Wall as usize] = true;
            put!(self, r#"<path d="{outline}" fill="{DARK}" stroke="{DARK}"/>"#);
        }
    }

    fn tiles(&mut self, level: &Level<'_>, marks: &[u8]) -> Result<()> {
        watch::for_each(level, cells(level), |cell| {
            if cell.col == 0 {
                self.walls(level, cell.row);
            }
        })?;
        watch::for_each(level, cells(level).zip(marks), |(cell, &mark)| {
            match level.grid().tile(cell).kind() {
                Tile::FLOOR => self.symbol(Symbol::Floor, cell, 0),
                Tile::PIT => self.symbol(Symbol::Pit, cell, 0),
                _ => {}
            }
            if mark == Mark::Trap as u8 {
                self.symbol(Symbol::Trap, cell, 0);
            }
        })
    }

    fn fences(&mut self, level: &Level<'_>) -> Result<()> {
        watch::for_each(level, cells(level), |cell| {
            for (side, degrees) in Direction::ALL.into_iter().zip([90, 180, 0, 270]) {
                if is_thin_wall(level, cell, side)
                    || !level.layout().contains(cell.moved(side, 1))
                        && level.grid().tile(cell).has_no_exit(side)
                {
                    self.symbol(Symbol::ThinWall, cell, degrees);
                } else if level.grid().tile(cell).has_no_exit(side) {
                    self.symbol(Symbol::NoExit, cell, degrees);
                }
            }
        })
    }

    fn route(&mut self, level: &Level<'_>, legs: &[Leg]) -> Result<()> {
        // Where a move's lane meets the lane of the move before or after it.
        let corner = |cell: Cell, leg: &Leg, other: Option<&Leg>| {
            let turn = other.filter(|other| {
                other.direction != leg.direction && other.direction != leg.direction.opposite()
            });
            let point = shifted(centre(cell), leg.direction, 0, LANE);
            turn.map_or(point, |other| shifted(point, other.direction, 0, LANE))
        };
        watch::for_each(level, legs.iter().enumerate(), |(index, leg)| {
            let (before, after) = (index.checked_sub(1).map(|index| &legs[index]), legs.get(index + 1));
            let (from, to) = (corner(leg.from, leg, before), corner(leg.to, leg, after));
            let onward = after.map_or(to, |after| corner(leg.to, after, Some(leg)));
            let tip = if after.is_some() { to } else { shifted(to, leg.direction, -11, 0) };
            let along = |point: Point, ahead, aside| {
                let (x, y) = shifted(point, leg.direction, ahead, aside);
                fmt::from_fn(move |f| write!(f, "{x} {y}"))
            };
            put!(
                self,
                r#"<path d="M{}L{}" stroke="{ICE}" stroke-width="10"/>"#,
                along(from, 8, 0),
                along(to, -4, 0)
            );
            put!(
                self,
                r#"<path d="M{}L{} {} {}" fill="none" stroke="{ROUTE}" stroke-width="4" stroke-linecap="round"/>"#,
                along(from, 0, 0),
                along(to, 0, 0),
                onward.0,
                onward.1
            );
            put!(
                self,
                r#"<path d="M{}L{} {}z" fill="{ROUTE}"/>"#,
                along(tip, 1, 0),
                along(tip, -12, 7),
                along(tip, -12, -7)
            );
        })
    }

    fn numbers(&mut self, level: &Level<'_>, legs: &[Leg]) -> Result<()> {
        watch::for_each(level, (1_usize..).zip(legs), |(number, leg)| {
            // On the first line between cells that the move crosses, where no other lane does.
            let (x, y) = shifted(centre(leg.from), leg.direction, CELL / 2, LANE);
            let size = [12, 11, 8].get(number.ilog10() as usize).unwrap_or(&6);
            put!(
                self,
                r##"<circle cx="{x}" cy="{y}" r="9" fill="#fff" stroke="{ROUTE}" stroke-width="2"/>"##
            );
            put!(
                self,
                r#"<text x="{x}" y="{}" font-size="{size}" fill="{DARK}">{number}</text>"#,
                y + size / 3 + 1
            );
        })
    }

    /// Names the symbols that the picture uses, from `top` down. Returns where that ends.
    fn key(&mut self, width: isize, top: isize) -> isize {
        let (across, mut bottom) = (width / KEY_ITEM.0, top);
        for (place, id) in (0..).zip((0..SYMBOLS.len()).rev().filter(|&id| self.is_used[id])) {
            let (x, y) = (place % across * KEY_ITEM.0 + 12, top + place / across * KEY_ITEM.1 + 12);
            put!(self, r##"<use href="#rollmaze{id}" transform="translate({x} {y})scale(.5)"/>"##);
            put!(
                self,
                r#"<text x="{}" y="{}" font-size="14" font-weight="normal" text-anchor="start" fill="{DARK}">{}</text>"#,
                x + 20,
                y + 5,
                SYMBOLS[id].0
            );
            bottom = y + 24;
        }
        bottom
    }
}
