//! Times rollmaze beside its peers, checks that they agree, and prints the ratios.
//!
//! `cargo bench --bench ratios -- [SECTION [FILTER]]` runs the sections whose name begins with
//! SECTION, on the workloads whose name holds FILTER. `ROLLMAZE_BENCH_SEED` draws other boards.
//! The section `records` takes minutes, and runs only when it is named.

mod calls;
mod games;
mod generation;
mod peers;
mod scaling;
mod timing;
mod workloads;

use rollmaze::ffi::ROLLMAZE_NO_PATH;
use rollmaze_test_support::{FEWEST_MOVES, GOAL, STOP_ON_GOAL, WALL};

use calls::Caller;
use peers::Maze;
use timing::{Table, microseconds};
use workloads::{Case, Workload};

/// Checks the answers to the cases, and returns rollmaze's time followed by the peers'.
type Contest = fn(&[Case], &mut Caller) -> Vec<f64>;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (section, filter) = (arguments.next().unwrap_or_default(), arguments.next().unwrap_or_default());
    let run = |name: &str, peers, workloads: &dyn Fn() -> Vec<Workload>, contests: [Contest; 2]| {
        if !name.starts_with(&section) {
            return;
        }
        let mut table = Table::new(name, peers);
        for workload in workloads().iter().filter(|workload| workload.name.contains(&filter)) {
            let cases = workload.cases();
            let is_tiled = cases.iter().take(20).any(|case| case.board.tiles.iter().any(|&tile| tile > WALL));
            let times = contests[usize::from(is_tiled)](&cases, &mut Caller::new(&cases[0]));
            table.row(&workload.name, times[0], &times[1..]);
        }
        table.finish();
    };
    let all = || workloads::mazes().into_iter().chain(workloads::tiled()).collect();
    run("solve", &["textbook", "A*"], &workloads::mazes, [solve::<false>, solve::<true>]);
    run("tiles", &["textbook", "A*"], &workloads::tiled, [solve::<false>, solve::<true>]);
    run("unusual", &["textbook", "A*"], &workloads::unusual, [solve::<false>, solve::<true>]);
    run("stop-on-goal", &["A*"], &all, [stop_on_goal::<false>, stop_on_goal::<true>]);
    run("fewest-moves", &["BFS"], &all, [fewest_moves::<false>, fewest_moves::<true>]);
    run("hints", &["`pathfinding`"], &all, [hints::<false>, hints::<true>]);
    run("analysis", &["`pathfinding`"], &all, [analysis::<false>, analysis::<true>]);
    if "games".starts_with(&section) {
        games::run(&filter);
    }
    if "generate".starts_with(&section) {
        generation::levels_a_second();
    }
    if "records".starts_with(&section) && !section.is_empty() {
        generation::records();
    }
    if "scaling".starts_with(&section) {
        scaling::near_goals();
        scaling::whole_maps();
        scaling::clear_lines();
    }
}

/// The first cases, so many that their boards hold about `cells` cells. For work that grows with
/// the board however little the ball reaches.
fn first(cases: &[Case], cells: usize) -> &[Case] {
    &cases[..cases.len().min((cells / cases[0].board.tiles.len()).max(2))]
}

fn solve<const TILED: bool>(cases: &[Case], caller: &mut Caller) -> Vec<f64> {
    let has_goal_tiles = TILED && cases[0].board.tiles.contains(&GOAL);
    let ours = |caller: &mut Caller, case: &Case| {
        if TILED { caller.level_solve(case, 0) } else { caller.solve(case) }
    };
    let textbook = |case: &Case| Maze::<TILED>::new(case, false).textbook();
    let astar = |case: &Case| Maze::<TILED>::new(case, false).astar(has_goal_tiles);
    for case in cases {
        let found = ours(caller, case).map(|cost| (cost.distance, caller.path(cost).to_owned()));
        assert_eq!(found.as_ref().map(|found| found.0), astar(case));
        assert_eq!(found, textbook(case));
    }
    vec![
        microseconds(cases, |case| ours(caller, case)),
        microseconds(cases, textbook),
        microseconds(cases, astar),
    ]
}

/// Checks that two ways to answer agree, and times them.
fn duel<T: PartialEq + std::fmt::Debug>(
    cases: &[Case],
    mut ours: impl FnMut(&Case) -> T,
    mut peer: impl FnMut(&Case) -> T,
) -> Vec<f64> {
    cases.iter().for_each(|case| assert_eq!(ours(case), peer(case)));
    vec![microseconds(cases, ours), microseconds(cases, peer)]
}

fn stop_on_goal<const TILED: bool>(cases: &[Case], caller: &mut Caller) -> Vec<f64> {
    let ours = |case: &Case| caller.level_solve(case, STOP_ON_GOAL).map(|cost| cost.distance);
    duel(first(cases, 1 << 31), ours, |case| Maze::<TILED>::new(case, true).astar(false))
}

fn fewest_moves<const TILED: bool>(cases: &[Case], caller: &mut Caller) -> Vec<f64> {
    let ours = |case: &Case| caller.level_solve(case, FEWEST_MOVES).map(|cost| cost.moves);
    duel(first(cases, 1 << 31), ours, |case| Maze::<TILED>::new(case, false).bfs())
}

fn hints<const TILED: bool>(cases: &[Case], caller: &mut Caller) -> Vec<f64> {
    let (cases, mut hints) = (first(cases, 1 << 21), Vec::new());
    for case in cases {
        Maze::<TILED>::new(case, false).hints(&mut hints);
        let distances = caller
            .hints(case)
            .iter()
            .map(|cost| if cost.distance == 0 { ROLLMAZE_NO_PATH } else { cost.distance });
        assert!(distances.eq(hints.iter().map(|hint| hint.1)));
    }
    let ours = microseconds(cases, |case| caller.hints(case).len());
    vec![ours, microseconds(cases, |case| Maze::<TILED>::new(case, false).hints(&mut hints))]
}

fn analysis<const TILED: bool>(cases: &[Case], caller: &mut Caller) -> Vec<f64> {
    let ours = |case: &Case| {
        let found = caller.analyze(case, false);
        (found.rests as usize, found.traps as usize, found.trap_cost.distance, found.solutions)
    };
    duel(first(cases, 1 << 31), ours, |case| Maze::<TILED>::new(case, false).analysis())
}
