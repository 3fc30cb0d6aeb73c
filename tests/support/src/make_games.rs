//! Families of games with their own tile sets.

use crate::{Game, NO_GOAL, OPEN_EDGES, Rng, Spec, WRAP_EDGES, changes, entry, flag};

/// Which tiles a random set may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kinds {
    /// Only the built-in ones are on the grid, under any ids.
    BuiltIn,
    Unchanging,
    /// Those of published games: each changes once at the most.
    Usual,
    /// Ice, walls and gems.
    Gems,
    Any,
}

const ICE: u32 = 0;
const WALL: u32 = 1;
const PIT: u32 = 2;

fn no_exits(rng: &mut Rng) -> u8 {
    if rng.u32(0..4) == 0 { rng.u8(..) & rng.u8(..) & 0xf0 } else { 0 }
}

fn unchanging_tile(rng: &mut Rng) -> Spec {
    let entry = match rng.u32(0..4) {
        0 => [0; 4].map(|_| rng.u8(0..8)),
        1 => [0; 4].map(|_| rng.u8(0..2)),
        2 => [rng.u8(0..8); 4],
        _ => [entry::PASS; 4],
    };
    Spec { entry, no_exit: no_exits(rng), flags: u8::from(rng.u32(0..10) == 0), ..Spec::default() }
}

/// A tile that may be added to `set`. It becomes an earlier one, so there is no cycle.
fn tile(rng: &mut Rng, set: &[Spec], kinds: Kinds) -> Spec {
    let taken = |flags| Spec::default().with(flags).changing(changes::ON_ENTER, ICE);
    match (kinds, rng.u32(0..12)) {
        (Kinds::BuiltIn, 0) => Spec { no_exit: no_exits(rng), ..Spec::default().with(flag::GOAL) },
        (Kinds::BuiltIn, _) => Spec { no_exit: no_exits(rng), ..Spec::all(rng.u8(0..4)) },
        (Kinds::Gems, _) | (Kinds::Usual, 4..=6) => taken(flag::REQUIRED),
        (_, 0) => unchanging_tile(rng).with(flag::PORTAL),
        (Kinds::Unchanging, _) | (_, 1..=3) => unchanging_tile(rng),
        (Kinds::Usual, 7) => taken(flag::GIVES_KEY | rng.u8(..) & flag::REQUIRED),
        (Kinds::Usual, 8) => taken(flag::TAKES_KEY),
        (Kinds::Usual, 9) => Spec::all(entry::BLOCK).changing(changes::ON_HIT, ICE),
        (Kinds::Usual, _) => Spec::default().changing(changes::ON_LEAVE, if rng.bool() { WALL } else { PIT }),
        (Kinds::Any, _) => {
            let others: Vec<_> = (0..).zip(set).filter(|(_, tile)| !tile.has(flag::PORTAL)).collect();
            let tile = unchanging_tile(rng).changing(rng.u8(1..4), rng.choice(others).unwrap().0);
            let keys = [0, 0, flag::GIVES_KEY, flag::TAKES_KEY][rng.usize(0..4)];
            let keys = if tile.changes == changes::ON_ENTER { keys } else { 0 };
            tile.with(keys | rng.u8(..) & rng.u8(..) & flag::REQUIRED)
        }
    }
}

/// A valid game with any rules, in which at most `most_changing` cells change.
pub fn any(rng: &mut Rng, (rows, cols): (usize, usize), kinds: Kinds, most_changing: usize) -> Game {
    let mut set = vec![Spec::default(), Spec::all(entry::BLOCK), Spec::all(entry::LOSE)];
    for _ in 0..rng.usize(1..8) {
        set.push(tile(rng, &set, kinds));
    }
    let (walls, others) =
        (rng.u32(0..25), if kinds == Kinds::Gems { rng.u32(0..100) } else { rng.u32(0..40) });
    let mut game = Game::from_fn(&set, rows, cols, |_, _| match rng.u32(0..100) {
        draw if draw < walls => WALL,
        draw if draw < walls + others => rng.u32(PIT + u32::from(kinds == Kinds::Gems)..set.len() as u32),
        _ => ICE,
    });

    // Each portal stays on two cells or none, and only so many cells keep a tile that changes.
    let mut order: Vec<_> = (0..rows * cols).collect();
    rng.shuffle(&mut order);
    let (ids, mut portals, mut changing) = (&mut game.start.ids, vec![Vec::new(); set.len()], 0);
    for index in order {
        let tile = set[ids[index] as usize];
        changing += usize::from(tile.changes != changes::NEVER);
        if tile.has(flag::PORTAL) {
            portals[ids[index] as usize].push(index);
        } else if tile.changes != changes::NEVER && changing > most_changing {
            ids[index] = ICE;
        }
    }
    for cells in portals {
        cells[if cells.len() == 1 { 0 } else { cells.len().min(2) }..]
            .iter()
            .for_each(|&index| ids[index] = ICE);
    }
    if kinds == Kinds::BuiltIn && rng.bool() {
        // It is on no cell, but it lets a ball be on a wall or a pit.
        game.set.push(Spec::default().changing(changes::ON_LEAVE, rng.u32(WALL..=PIT)));
    }

    let open: Vec<_> = game.cells().filter(|&cell| game.is_open(cell)).collect();
    let (Some(&start), Some(&goal)) = (rng.choice(&open), rng.choice(&open)) else {
        return any(rng, (rows, cols), kinds, most_changing);
    };
    let edges = rng.choice([0, 0, 0, OPEN_EDGES, WRAP_EDGES]).unwrap();
    let has_required = game.start.ids.iter().any(|&id| set[id as usize].has(flag::REQUIRED));
    let no_goal = if rng.u32(0..40) < if has_required { 24 } else { 1 } { NO_GOAL } else { 0 };
    game.start.keys = rng.u64(0..4).saturating_sub(1);
    game.between(start, goal, rng.u32(0..4) | edges | no_goal)
}

/// Columns of floor, and beside each a column of arrows. The arrows form one line, which winds
/// through the whole board to the goal, and which the ball can enter from every cell of floor.
pub fn arrow_line(side: usize) -> Game {
    let [floor, down, _, right, up] = [0, 1, 2, 3, 4];
    let set = [entry::STOP, entry::TURN, entry::TURN + 1, entry::TURN + 2, entry::TURN + 3].map(Spec::all);
    let game = Game::from_fn(&set, side, side, |row, col| {
        let is_down = col / 2 % 2 == 0;
        match (row, col % 2) {
            (0, _) => floor,
            _ if row == side - 1 && is_down || row == 1 && !is_down => right,
            (_, 1) => floor,
            _ if is_down => down,
            _ => up,
        }
    });
    game.between((0, 0), (side / 2, (side - 1) / 2 * 2), 0)
}

/// Floor that must all be painted, so that nearly every path leads to a position of its own.
pub fn floor_to_paint(rows: usize, cols: usize) -> Game {
    let floor = Spec::all(entry::STOP);
    let set = [floor, floor.with(flag::REQUIRED).changing(changes::ON_ENTER, 0)];
    Game::from_fn(&set, rows, cols, |row, col| u32::from((row, col) != (0, 0))).between(
        (0, 0),
        (0, 0),
        NO_GOAL,
    )
}

/// Floor that can be entered from above at only one end of each row, and never from below. The one
/// path has a move for each cell.
pub fn snake(side: usize) -> Game {
    let [closed, open] = [entry::BLOCK, entry::STOP].map(|from_above| Spec {
        entry: [from_above, entry::STOP, entry::STOP, entry::BLOCK],
        ..Spec::default()
    });
    let first_col = |row: usize| if row.is_multiple_of(2) { 0 } else { side - 1 };
    Game::from_fn(&[closed, open], side, side, |row, col| u32::from(col == first_col(row))).between(
        (0, 0),
        (side - 1, first_col(side)),
        0,
    )
}
