//! What tiles and rules do to a roll, as bit planes over one square of the grid.

use fearless_simd::Simd;

use super::plane::{Plane, each_direction};
use super::square::SquareBytes;
use crate::level::{Cell, Direction, Encoding, Features, Level, Tile};

pub(crate) struct Masks<P> {
    /// For each direction, the cells that the ball cannot leave that way, walls among them.
    /// A wall just outside the square is not taken into account.
    pub blocks: [P; 4],
    /// The cells where any roll that enters ends.
    pub halts: P,
    pub pits: P,
    pub goals: P,
    /// The cells of the grid where a ball can be.
    pub open: P,
}

impl<P> Masks<P> {
    /// The masks of the square with its top left at `corner`.
    #[cfg_attr(not(small_code), inline(always))]
    pub fn new<S: Simd>(simd: S, level: &Level<'_>, corner: Cell) -> Self
    where
        P: Plane<S>,
    {
        let (grid, layout, rules) = (level.grid(), level.layout(), level.rules());
        let has = |feature| level.features().has_any(feature);
        let mut buffer = None;
        let bytes = SquareBytes::new::<S, P>(grid, corner, &mut buffer);
        let inside: P = bytes.inside(simd);
        let none = P::crossing(simd, 0, 0);

        let mut goals = P::of(simd, level.goal(), corner);
        let (mut floor, mut pits) = (none, none);
        let walls = if let Encoding::Walls = grid.encoding() {
            inside & !bytes.matching::<S, P>(simd, u8::MAX, 0)
        } else {
            if has(Features::FLOOR) {
                floor = inside & bytes.matching_out_of_line(simd, Tile::KIND_BITS, Tile::FLOOR.0);
            }
            if has(Features::PITS) {
                pits = inside & bytes.matching_out_of_line(simd, Tile::KIND_BITS, Tile::PIT.0);
            }
            if has(Features::GOAL_TILES) {
                goals = goals | inside & bytes.matching_out_of_line(simd, Tile::KIND_BITS, Tile::GOAL.0);
            }
            inside & bytes.matching_out_of_line(simd, Tile::KIND_BITS, Tile::WALL.0)
        };

        let solid = if rules.open_edges { 0 } else { !0 };
        let blocks = each_direction!(|direction| {
            let (rows, cols) = match direction {
                Direction::Down => (P::bit(layout.room(corner, direction)), solid),
                Direction::Left => (solid, u64::from(corner.col == 0)),
                Direction::Right => (solid, P::bit(layout.room(corner, direction))),
                Direction::Up => (u64::from(corner.row == 0), solid),
            };
            let blocked = walls | walls.behind(direction) | P::crossing(simd, rows, cols);
            match Tile::ICE.with_no_exit(direction) {
                no_exit if has(Features::no_exit(direction)) => {
                    blocked | inside & bytes.matching_out_of_line(simd, no_exit.0, no_exit.0)
                }
                _ => blocked,
            }
        });
        let halts = floor | pits | if rules.stop_on_goal { none } else { goals };
        Self { blocks, halts, pits, goals, open: inside & !walls & !pits }
    }
}
