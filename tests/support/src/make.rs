//! Families of boards. Unless it says otherwise, a maker leaves the start and the goal to its caller.

use crate::{Board, Cell, FLOOR, GOAL, ICE, PIT, Rng, WALL};

/// Chances for each cell, in percent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mix {
    pub walls: u32,
    pub floor: u32,
    pub pits: u32,
    pub goals: u32,
    /// For each of the four flags.
    pub no_exits: u32,
}

impl Mix {
    pub fn walls(walls: u32) -> Self {
        Self { walls, ..Self::default() }
    }

    /// Any mix, and often one that lacks some tiles, since the searches take note of that.
    pub fn any(rng: &mut Rng) -> Self {
        let walls = rng.u32(0..35);
        if rng.u32(0..3) == 0 {
            return Self::walls(walls);
        }
        let mut share = |most| if rng.u32(0..5) < 2 { rng.u32(1..=most) } else { 0 };
        Self { walls, floor: share(50), pits: share(6), goals: share(2), no_exits: share(8) }
    }
}

pub fn random(rng: &mut Rng, rows: usize, cols: usize, mix: Mix) -> Board {
    Board::from_fn(rows, cols, |_, _| {
        let (draw, mut below) = (rng.u32(0..100), 0);
        let kind = [(WALL, mix.walls), (FLOOR, mix.floor), (PIT, mix.pits), (GOAL, mix.goals)]
            .into_iter()
            .find(|(_, share)| {
                below += share;
                draw < below
            });
        let flags = (4..8).filter(|_| mix.no_exits > 0 && rng.u32(0..100) < mix.no_exits).map(|bit| 1 << bit);
        kind.map_or(ICE, |(kind, _)| kind) | flags.sum::<u8>()
    })
}

/// A valid level of this size, with any tiles and any rules.
pub fn any_level(rng: &mut Rng, rows: usize, cols: usize) -> Board {
    let mut mix = Mix::any(rng);
    // Many goals end every search at once, so large boards get just a few.
    let few_goals = if rows * cols > 400 { std::mem::take(&mut mix.goals) } else { 0 };
    let mut board = random(rng, rows, cols, mix);
    for _ in 0..few_goals {
        board.tiles[rng.usize(0..rows * cols)] = GOAL;
    }
    let [start, goal] = [(); 2].map(|()| (rng.usize(0..rows), rng.usize(0..cols)));
    for cell in [start, goal] {
        if !board.is_open(cell) {
            board.tiles[cell.0 * cols + cell.1] &= 0xf0;
        }
    }
    board.between(start, goal).with_rules(rng.u32(0..8))
}

pub fn open_cell(rng: &mut Rng, board: &Board) -> Cell {
    loop {
        let cell = (rng.usize(0..board.rows), rng.usize(0..board.cols));
        if board.is_open(cell) {
            return cell;
        }
    }
}

/// Random walls, but none on every eighth column and, if `has_clear_rows`, every eighth row. Very
/// many rolls then share each long line.
pub fn clear_lines(rng: &mut Rng, rows: usize, cols: usize, has_clear_rows: bool) -> Board {
    Board::from_fn(rows, cols, |row, col| {
        let is_clear = col % 8 == 0 || has_clear_rows && row % 8 == 0;
        u8::from(!is_clear && rng.u32(0..100) < 20)
    })
}

/// Walls placed so that ties abound.
pub fn tie_lattice(rows: usize, cols: usize) -> Board {
    Board::from_fn(rows, cols, |row, col| u8::from((row + 2 * col) % 5 == 4))
}

/// One corridor that snakes from the start, top left, to the goal, in the last of an odd number of rows.
pub fn zigzag(rows: usize, cols: usize) -> Board {
    let gap = |row: usize| if row % 4 == 1 { cols - 1 } else { 0 };
    Board::from_fn(rows, cols, |row, col| u8::from(row % 2 == 1 && col != gap(row)))
        .between((0, 0), (rows - 1, gap(rows)))
}

/// One corridor that winds inward from the start, top left, to the goal.
pub fn spiral(side: usize) -> Board {
    let mut board = Board::from_fn(side, side, |_, _| WALL);
    let (mut row, mut col) = (0_usize, 0_usize);
    board.tiles[0] = ICE;
    let lengths = std::iter::once(side - 1).chain((1..side).rev().step_by(2).flat_map(|length| [length; 2]));
    for (length, (down, right)) in lengths.zip([(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().cycle()) {
        for _ in 0..length {
            (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            board.tiles[row * side + col] = ICE;
        }
    }
    board.between((0, 0), (row, col))
}

/// A perfect maze of one-cell corridors, carved depth first. The side is odd.
pub fn corridors(rng: &mut Rng, side: usize) -> Board {
    let mut board = Board::from_fn(side, side, |row, col| u8::from((row, col) != (0, 0)));
    let mut stack = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = stack.last() {
        let mut next =
            [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
        rng.shuffle(&mut next);
        match next.into_iter().find(|&cell| cell.0 < side && cell.1 < side && !board.is_open(cell)) {
            Some(to) => {
                board.tiles[to.0 * side + to.1] = ICE;
                board.tiles[(row + to.0) / 2 * side + (col + to.1) / 2] = ICE;
                stack.push(to);
            }
            None => drop(stack.pop()),
        }
    }
    board
}

/// The same with corridors that are `width` cells wide, between walls of one cell.
pub fn wide_corridors(rng: &mut Rng, across: usize, width: usize) -> Board {
    let narrow = corridors(rng, 2 * across - 1);
    let shrink = |at: usize| 2 * (at / (width + 1)) + usize::from(at % (width + 1) == width);
    let side = across * (width + 1) - 1;
    Board::from_fn(side, side, |row, col| narrow.kind((shrink(row), shrink(col))))
}

/// Rooms of 15 x 15 cells with wide doors and a little furniture.
pub fn rooms(rng: &mut Rng, side: usize) -> Board {
    Board::from_fn(side, side, |row, col| {
        u8::from(rng.u32(0..100) < if row % 16 == 15 || col % 16 == 15 { 70 } else { 4 })
    })
}
