//! The boards that are timed. Each workload is drawn from a seed, and only when it is run.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use rollmaze_test_support::make::{self, Mix};
use rollmaze_test_support::{Board, Cell, Rng, public};

/// One question. Large boards are shared between cases, so their own start and goal mean nothing.
pub struct Case {
    pub board: Rc<Board>,
    pub start: Cell,
    pub goal: Cell,
}

pub struct Workload {
    pub name: String,
    make_board: Rc<dyn Fn(&mut Rng) -> Board>,
    goals: Goals,
}

#[derive(Clone, Copy)]
enum Goals {
    /// Drawn from the cells that the ball can roll over.
    Reachable,
    /// Drawn from all open cells.
    Anywhere,
    /// The board's own start and goal.
    Given,
}

const MAX_CASES: usize = 4000;
/// New boards are drawn until they hold this many cells; further cases reuse them.
const CELL_BUDGET: usize = 1 << 22;
/// Cases are drawn until their starts reach this many rests in all.
const REST_BUDGET: usize = 1 << 20;
const MIN_CASES: usize = 6;

impl Workload {
    pub fn cases(&self) -> Vec<Case> {
        let mut hasher = DefaultHasher::new();
        (&self.name, std::env::var("ROLLMAZE_BENCH_SEED").ok()).hash(&mut hasher);
        let mut rng = Rng::with_seed(hasher.finish());
        let mut boards = vec![Rc::new((self.make_board)(&mut rng))];
        if let Goals::Given = self.goals {
            return vec![Case { start: boards[0].start, goal: boards[0].goal, board: boards.remove(0) }];
        }
        let (mut cases, mut rests) = (Vec::new(), 0);
        let mut seen = vec![0; boards[0].tiles.len()];
        while cases.len() < MIN_CASES || cases.len() < MAX_CASES && rests < REST_BUDGET {
            if boards.len() * seen.len() < CELL_BUDGET {
                let board = Rc::new((self.make_board)(&mut rng));
                boards.extend((board != boards[0]).then_some(board));
            }
            let board = boards[cases.len() % boards.len()].clone();
            let start = make::open_cell(&mut rng, &board);
            let reached = reach(&board, start, &mut seen);
            rests += reached.len();
            let goal = match self.goals {
                Goals::Reachable => rolled_over(&mut rng, &board, &reached),
                _ => Some(make::open_cell(&mut rng, &board)),
            };
            cases.extend(goal.filter(|&goal| goal != start).map(|goal| Case { board, start, goal }));
        }
        cases
    }
}

/// The rests that `start` reaches. `seen` is all zeros before and after.
pub fn reach(board: &Board, start: Cell, seen: &mut [u8]) -> Vec<Cell> {
    let (mut rests, mut next) = (vec![start], 0);
    seen[board.index(start)] = 1;
    while let Some(&from) = rests.get(next) {
        next += 1;
        let rolls = (0..4).map(|way| board.roll(from, way)).filter(|roll| !roll.is_lost);
        rests.extend(
            rolls.map(|roll| roll.to).filter(|&to| std::mem::replace(&mut seen[board.index(to)], 1) == 0),
        );
    }
    rests.iter().for_each(|&rest| seen[board.index(rest)] = 0);
    rests
}

/// A cell of some roll from one of `rests`.
fn rolled_over(rng: &mut Rng, board: &Board, rests: &[Cell]) -> Option<Cell> {
    let from = *rng.choice(rests)?;
    let to = board.roll(from, rng.usize(0..4)).to;
    let cell =
        (rng.usize(from.0.min(to.0)..=from.0.max(to.0)), rng.usize(from.1.min(to.1)..=from.1.max(to.1)));
    board.is_open(cell).then_some(cell)
}

#[derive(Default)]
struct List(Vec<Workload>);

impl List {
    fn drawn(&mut self, name: String, make_board: impl Fn(&mut Rng) -> Board + 'static) {
        let make_board = Rc::new(make_board);
        for (goals, suffix) in [(Goals::Reachable, "reachable"), (Goals::Anywhere, "any goal")] {
            self.0.push(Workload {
                name: format!("{name}, {suffix}"),
                make_board: make_board.clone(),
                goals,
            });
        }
    }

    fn given(&mut self, name: String, make_board: impl Fn() -> Board + 'static) {
        self.0.push(Workload { name, make_board: Rc::new(move |_| make_board()), goals: Goals::Given });
    }

    fn random(&mut self, rows: usize, cols: usize, what: &str, mix: Mix) {
        self.drawn(format!("{rows} x {cols}, {what}"), move |rng| make::random(rng, rows, cols, mix));
    }
}

/// Mazes of ice and walls: the headline.
pub fn mazes() -> Vec<Workload> {
    let mut list = List::default();
    let shapes = [
        (8, 8),
        (16, 16),
        (12, 28),
        (30, 30),
        (20, 48),
        (48, 48),
        (64, 64),
        (100, 100),
        (24, 400),
        (256, 256),
        (1000, 1000),
        (3000, 300),
        (4096, 4096),
    ];
    for (rows, cols) in shapes {
        for walls in [2, 20, 40] {
            list.random(rows, cols, &format!("{walls}% walls"), Mix::walls(walls));
        }
    }
    for side in [31, 63, 255] {
        list.drawn(format!("corridors {side} x {side}"), move |rng| make::corridors(rng, side));
    }
    list.drawn("corridors 32 wide, 527 x 527".into(), |rng| make::wide_corridors(rng, 16, 32));
    for side in [100, 1000] {
        list.drawn(format!("tie lattice {side} x {side}"), move |_| make::tie_lattice(side, side));
    }
    list.given("zigzag 50001 x 3".into(), || make::zigzag(50_001, 3));
    if let Some(folder) = public::folder("the coursework and Moving AI maps") {
        let name = |path: &std::path::Path| path.file_stem().unwrap().to_string_lossy().into_owned();
        for stem in ["maze10_1", "maze20_1", "maze30_1", "puzzle_20", "puzzle_80", "puzzle_320", "puzzle_640"]
        {
            let board = public::coursework(&folder.join(format!("coursework/{stem}.txt")));
            list.given(format!("coursework {stem}"), move || board.clone());
        }
        for path in public::files(&folder.join("movingai"), "map") {
            let board = public::moving_ai(&path);
            list.drawn(format!("Moving AI {}", name(&path)), move |_| board.clone());
        }
    }
    list.0
}

/// Levels with floor, pits and thin walls.
pub fn tiled() -> Vec<Workload> {
    let mut list = List::default();
    for side in [12, 30, 100, 1000] {
        list.random(side, side, "floor and pits", Mix { walls: 15, floor: 5, pits: 2, ..Mix::default() });
        list.random(side, side, "thin walls", Mix { walls: 5, no_exits: 8, ..Mix::default() });
    }
    list.0
}

/// Kinds of level that are far from the headline's.
pub fn unusual() -> Vec<Workload> {
    let mut list = List::default();
    for side in [31, 501] {
        list.drawn(format!("rooms {side} x {side}"), move |rng| make::rooms(rng, side));
        list.given(format!("spiral {side} x {side}"), move || make::spiral(side));
        list.random(side, side, "empty", Mix::default());
        list.random(side, side, "all floor", Mix { floor: 100, ..Mix::default() });
        list.random(side, side, "floor and walls", Mix { walls: 15, floor: 100, ..Mix::default() });
        list.random(side, side, "many goals", Mix { walls: 20, goals: 1, ..Mix::default() });
    }
    list.random(40, 40, "10% walls", Mix::walls(10));
    list.random(1, 65_535, "empty", Mix::default());
    list.random(65_535, 1, "empty", Mix::default());
    list.random(4, 20_000, "10% walls", Mix::walls(10));
    list.random(20_000, 4, "10% walls", Mix::walls(10));
    list.0
}
