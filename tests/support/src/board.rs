//! The rules of the game on the built-in tiles, written as plainly as they can be.

use crate::reference::Puzzle;

pub type Cell = (usize, usize);

pub const STOP_ON_GOAL: u32 = 1;
pub const FEWEST_MOVES: u32 = 2;
pub const OPEN_EDGES: u32 = 4;
pub const WRAP_EDGES: u32 = 8;
pub const NO_GOAL: u32 = 16;

pub const ICE: u8 = 0;
pub const WALL: u8 = 1;
pub const FLOOR: u8 = 2;
pub const PIT: u8 = 3;
pub const GOAL: u8 = 4;

pub const LETTERS: [char; 4] = ['d', 'l', 'r', 'u'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub tiles: Vec<u8>,
    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub goal: Cell,
    pub rules: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub to: Cell,
    pub length: u32,
    pub is_lost: bool,
}

impl Board {
    pub fn from_fn(rows: usize, cols: usize, mut tile: impl FnMut(usize, usize) -> u8) -> Self {
        let tiles = (0..rows * cols).map(|index| tile(index / cols, index % cols)).collect();
        Self { tiles, rows, cols, start: (0, 0), goal: (0, 0), rules: 0 }
    }

    /// Rows of tile digits, separated by slashes.
    pub fn parse(text: &str) -> Self {
        let lines: Vec<_> = text.split('/').map(str::as_bytes).collect();
        Self::from_fn(lines.len(), lines[0].len(), |row, col| lines[row][col] - b'0')
    }

    pub fn between(self, start: Cell, goal: Cell) -> Self {
        Self { start, goal, ..self }
    }

    pub fn with_rules(self, rules: u32) -> Self {
        Self { rules, ..self }
    }

    pub fn index(&self, (row, col): Cell) -> usize {
        row * self.cols + col
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.tiles.len()).map(move |index| (index / cols, index % cols))
    }

    pub fn kind(&self, cell: Cell) -> u8 {
        self.tiles[self.index(cell)] & 0x0f
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !matches!(self.kind(cell), WALL | PIT)
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal || self.kind(cell) == GOAL
    }

    /// The move `LETTERS[way]`.
    pub fn roll(&self, from: Cell, way: usize) -> Roll {
        let (down, right) = [(1, 0), (0, -1), (0, 1), (-1, 0)][way];
        let mut roll = Roll { to: from, length: 0, is_lost: false };
        while self.tiles[self.index(roll.to)] & (0x10 << way) == 0 {
            let next = (roll.to.0.wrapping_add_signed(down), roll.to.1.wrapping_add_signed(right));
            if next.0 >= self.rows || next.1 >= self.cols {
                roll.is_lost = self.rules & OPEN_EDGES != 0;
                break;
            }
            if self.kind(next) == WALL {
                break;
            }
            roll = Roll { to: next, length: roll.length + 1, is_lost: self.kind(next) == PIT };
            if roll.is_lost
                || self.kind(next) == FLOOR
                || self.is_goal(next) && self.rules & STOP_ON_GOAL == 0
            {
                break;
            }
        }
        roll
    }
}

impl Puzzle for Board {
    type Position = Cell;

    fn start(&self) -> Cell {
        self.start
    }

    fn rules(&self) -> u32 {
        self.rules
    }

    fn is_won(&self, &at: &Cell) -> bool {
        self.is_goal(at)
    }

    fn moves(&self, &from: &Cell) -> Vec<(char, Cell, u32)> {
        let rolls =
            (0..if self.is_goal(from) { 0 } else { 4 }).map(|way| (LETTERS[way], self.roll(from, way)));
        rolls
            .filter(|(_, roll)| roll.length > 0 && !roll.is_lost)
            .map(|(letter, roll)| (letter, roll.to, roll.length))
            .collect()
    }
}
