//! Holds each search, at each SIMD level that the machine has, to the exact strings of the
//! general search and the references.

use rollmaze_test_support::{Board, Rng, make, reference};

use super::chunks::ChunkSearch;
use super::rests::Rests;
use super::{Attempt, Letters, WholeWave, scout, sheet, wave};
use crate::cpu::{SimdLevel, Width};
use crate::search::Search;
use crate::search::cells::Cells;
use crate::search::general::General;
use crate::search::listing::{Bounds, Listing};
use crate::{Cost, Encoding, Grid, Layout, Level, Rules};

type Answer = Option<(String, u32)>;

fn simd_levels() -> Vec<SimdLevel> {
    let best = SimdLevel::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [best.as_sse2().map(SimdLevel::Sse2), best.as_avx2().map(SimdLevel::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best]).collect()
}

pub(super) fn level_of(board: &Board, rules: Rules) -> Level<'_> {
    let grid = Grid::from_tiles(&board.tiles, board.rows, board.cols).unwrap();
    Level::new(grid, board.start, board.goal, rules).unwrap()
}

fn answer(letters: &[u8], cost: Cost) -> (String, u32) {
    (String::from_utf8(letters[..cost.moves as usize].to_vec()).unwrap(), cost.distance)
}

/// All that a search has to say of a level.
fn explored(search: &mut dyn Search, level: &Level<'_>) -> impl PartialEq + std::fmt::Debug + use<> {
    let (watch, mut rests, mut optimal) = (&mut level.watch(), Vec::new(), Vec::new());
    let reach = search.explore(true, watch).unwrap();
    let into_trap = (0 < reach.traps && reach.traps < reach.rests).then(|| search.best_path_into_trap(watch));
    search.for_each_rest(watch, &mut |cell, is_trap| rests.push((cell, is_trap))).unwrap();
    rests.sort();
    let mut stack = Vec::from_iter(search.mark_optimal_moves(watch).unwrap().then(|| search.start()));
    let mut seen = std::collections::HashSet::new();
    while let Some(node) = stack.pop() {
        for direction in search.marked_moves(node) {
            let edge = search.follow(node, direction, watch).unwrap();
            optimal.push((direction, edge.length));
            stack.extend(seen.insert(edge.to).then_some(edge.to));
        }
    }
    (reach, into_trap, rests, optimal, search.best_path(watch))
}

/// Checks the answer of a search, and returns whether it gave one.
fn holds(name: &str, board: &Board, expected: &Answer, attempt: Attempt<Cost>, letters: &[u8]) -> bool {
    let found = match attempt {
        Attempt::Solved(cost) => Some(answer(letters, cost)),
        Attempt::Impossible => None,
        Attempt::Declined => return false,
    };
    assert_eq!(&found, expected, "{name}, {board:?}");
    true
}

fn check_listing(level: &Level<'_>, board: &Board) {
    // Limits that some boards pass, and some do not.
    let (bounds, watch) = (Bounds { moves: 6, positions: 50, distance: 400 }, &mut level.watch());
    let listing = Listing::of_moves(Rests::of(level, watch).unwrap().unwrap(), bounds, watch);
    assert_eq!(listing, Listing::of(level, bounds, &mut (), watch), "listing, {board:?}");
}

/// Returns whether the wave settled the level.
fn check_searches(board: &Board, expected: &Answer) -> bool {
    let level = level_of(board, Rules::from_bits(board.rules).unwrap());
    if level.is_goal(level.start()) {
        return false;
    }
    let mut search = General::new(&level, Cells::new(&level).unwrap());
    let general = search.best_path(&mut level.watch()).unwrap();
    // To explore the larger boards would take most of the time of these tests.
    let all = (board.tiles.len() <= 5000).then(|| explored(&mut search, &level));
    assert_eq!(&general.map(|path| answer(&path.letters, path.cost)), expected, "general, {board:?}");
    if all.is_some() {
        check_listing(&level, board);
    }
    let mut letters = [0; super::MOST_LETTERS];
    let holds = |name, attempt, letters: &[u8]| holds(name, board, expected, attempt, letters);
    let mut is_settled = false;
    // A wave takes up to two ticks a cell, and may give up after 64 of them, or after 24 moves.
    let may_be_too_long = board.rows.max(board.cols) > 32
        && expected.as_ref().is_none_or(|best| best.1 > 30 || best.0.len() >= 24);
    for simd in simd_levels() {
        if scout::supports(&level) {
            let mut letters = Letters::new(&mut letters);
            let has_answered =
                holds("scout", scout::solve(simd, &level, &mut letters).unwrap(), letters.written());
            assert!(has_answered || board.tiles.len() > 12);
        }
        is_settled |= holds("wave", wave::solve(simd, &level, &mut letters), &letters);
        let has_answered = holds("sheet", sheet::solve(simd, &level, &mut letters).unwrap(), &letters);
        let is_for_sheet = level.features().are_within(sheet::SUPPORTED) && Width::of(simd) >= Width::Wide;
        assert!(
            has_answered || !is_for_sheet || board.rows.max(board.cols) > sheet::MOST_SIDE || may_be_too_long
        );
        if let Some(all) = &all {
            assert_eq!(
                &explored(&mut ChunkSearch::new(simd, &level).unwrap(), &level),
                all,
                "chunks, {board:?}"
            );
            if let Some(mut wave) = WholeWave::of(simd, &level) {
                assert_eq!(&explored(&mut wave, &level), all, "whole wave, {simd:?}, {board:?}");
            }
        }
        let path = ChunkSearch::new(simd, &level).unwrap().best_path(&mut level.watch()).unwrap();
        assert_eq!(
            &path.map(|path| answer(&path.letters, path.cost)),
            expected,
            "chunks, {simd:?}, {board:?}"
        );
    }
    assert!(is_settled || board.rows.max(board.cols) > 32);
    is_settled
}

fn check(board: &Board) -> bool {
    let expected = reference::dijkstra(board);
    if board.tiles.len() <= 2000 {
        assert_eq!(reference::fifo(board), expected, "the references disagree on {board:?}");
    }
    check_searches(board, &expected.map(|path| (path.letters, path.distance)))
}

/// Every wall pattern up to 4 x 4: up to 9 cells with every start and goal, above that with four.
#[test]
fn all_small_boards() {
    let mut rng = Rng::with_seed(1);
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        for walls in 0..1_u32 << (rows * cols) {
            let board = Board::from_fn(rows, cols, |row, col| (walls >> (row * cols + col) & 1) as u8);
            let open: Vec<_> = board.cells().filter(|&cell| board.is_open(cell)).collect();
            let mut pairs: Vec<_> =
                open.iter().flat_map(|&start| open.iter().map(move |&goal| (start, goal))).collect();
            if rows * cols > 9 {
                rng.shuffle(&mut pairs);
                pairs.truncate(4);
            }
            for (start, goal) in pairs {
                check(&board.clone().between(start, goal));
            }
        }
    }
}

#[test]
fn small_boards_with_all_tiles_and_rules() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..40_000 {
        let (rows, cols) = (rng.usize(1..12), rng.usize(1..12));
        check(&make::any_level(&mut rng, rows, cols));
    }
}

/// Here the wave runs in a window, and must know when that is not enough.
#[test]
fn near_goals_on_larger_boards() {
    let mut rng = Rng::with_seed(6);
    let settled = (0..6000).filter(|_| {
        let (rows, cols) = (rng.usize(20..70), rng.usize(33..70));
        let mut board = make::any_level(&mut rng, rows, cols);
        let is_near =
            |&(row, col): &(usize, usize)| row.abs_diff(board.start.0).max(col.abs_diff(board.start.1)) < 30;
        let near: Vec<_> = board.cells().filter(is_near).filter(|&cell| board.is_open(cell)).collect();
        board.goal = rng.choice(near).unwrap();
        check(&board)
    });
    assert!((1500..5000).contains(&settled.count()), "both outcomes should be common");
}

#[test]
fn shapes_around_every_switch_and_word_boundary() {
    let mut rng = Rng::with_seed(3);
    let sides = [1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200];
    for (rows, cols) in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
        for _ in 0..if rows * cols < 5000 { 60 } else { 20 } {
            check(&make::any_level(&mut rng, rows, cols));
        }
    }
}

/// The loads of every width keep to the cells, whatever lies between the rows and whichever comes first.
#[test]
fn padded_and_upside_down_grids() {
    let (mut rng, mut letters) = (Rng::with_seed(12), [0; super::MOST_LETTERS]);
    for _ in 0..1500 {
        let (rows, cols, padding) = (rng.usize(1..100), rng.usize(1..140), rng.usize(0..3));
        let board = make::any_level(&mut rng, rows, cols);
        let (pitch, is_upside_down) = (cols + padding, rng.bool());
        let stride = if is_upside_down { -(pitch as isize) } else { pitch as isize };
        let layout = Layout::new(rows, cols).unwrap().with_stride(stride).unwrap();
        let mut bytes: Vec<_> = (0..layout.span()).map(|_| rng.u8(..)).collect();
        for (row, tiles) in board.tiles.chunks(cols).enumerate() {
            bytes[pitch * if is_upside_down { rows - 1 - row } else { row }..][..cols].copy_from_slice(tiles);
        }
        let (grid, rules) =
            (Grid::new(&bytes, layout, Encoding::Tiles).unwrap(), Rules::from_bits(board.rules));
        let level = Level::new(grid, board.start, board.goal, rules.unwrap()).unwrap();
        let expected = reference::dijkstra(&board).map(|path| (path.letters, path.distance));
        for simd in simd_levels().into_iter().filter(|_| !level.is_goal(level.start())) {
            holds("wave", &board, &expected, wave::solve(simd, &level, &mut letters), &letters);
            holds("sheet", &board, &expected, sheet::solve(simd, &level, &mut letters).unwrap(), &letters);
            if scout::supports(&level) {
                let mut letters = Letters::new(&mut letters);
                holds(
                    "scout",
                    &board,
                    &expected,
                    scout::solve(simd, &level, &mut letters).unwrap(),
                    letters.written(),
                );
            }
        }
    }
}

#[test]
fn the_sheet_answers_among_random_walls_and_leaves_a_long_corridor() {
    let (mut rng, mut letters) = (Rng::with_seed(8), [0; super::MOST_LETTERS]);
    let wide = simd_levels().into_iter().filter(|&simd| Width::of(simd) >= Width::Wide);
    for (simd, fewest_moves) in wide.flat_map(|simd| [(simd, false), (simd, true)]) {
        let mut declines = |board: &Board| {
            let level = level_of(board, Rules { fewest_moves, ..Rules::default() });
            sheet::solve(simd, &level, &mut letters).unwrap() == Attempt::Declined
        };
        assert!(declines(&make::spiral(101)));
        let declined = (0..500).filter(|_| {
            let side = rng.usize(33..=sheet::MOST_SIDE);
            let board = make::random(&mut rng, side, side, make::Mix::walls(20));
            let (start, goal) = (make::open_cell(&mut rng, &board), make::open_cell(&mut rng, &board));
            start != goal && declines(&board.between(start, goal))
        });
        assert!(declined.count() < 10);
    }
}

/// Here rolls cross whole chunks, and keys jump past the queue's ring.
#[test]
fn sparse_boards() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..600 {
        let (rows, cols) = (rng.usize(1..400), rng.usize(1..400));
        let mut board = make::any_level(&mut rng, rows, cols);
        let keep_one_in = rng.u32(5..60);
        board.tiles.iter_mut().filter(|_| rng.u32(0..keep_one_in) != 0).for_each(|tile| *tile = 0);
        let reachable = reference::reachable(&board, board.start);
        board.goal = rng.choice(reachable).filter(|_| rng.bool()).unwrap_or(board.goal);
        check(&board);
    }
}

/// Here the ball rests far apart, and the scout has long searches.
#[test]
fn wide_corridors() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let (across, width) = (rng.usize(2..9), rng.usize(1..40));
        let board = make::wide_corridors(&mut rng, across, width).with_rules(rng.u32(0..4));
        let start = make::open_cell(&mut rng, &board);
        let goal =
            rng.choice(reference::reachable(&board.clone().between(start, (usize::MAX, 0)), start)).unwrap();
        check(&board.between(start, goal));
    }
}

/// Here the scout rolls over bytes and bits in one search, forgets rests, and moves its horizon many times.
#[test]
fn the_scout_answers_in_open_country() {
    let (mut rng, mut letters) = (Rng::with_seed(10), [0; super::MOST_LETTERS]);
    let (mut solved, mut impossible) = (0, 0);
    for _ in 0..150 {
        let (rows, cols, one_in) = (rng.usize(60..600), rng.usize(60..600), rng.u32(30..150));
        let board = Board::from_fn(rows, cols, |_, _| u8::from(rng.u32(0..one_in) == 0));
        let (start, goal) = (make::open_cell(&mut rng, &board), make::open_cell(&mut rng, &board));
        let board = board.between(start, goal).with_rules(rng.u32(0..4));
        let (level, mut letters) =
            (level_of(&board, Rules::from_bits(board.rules).unwrap()), Letters::new(&mut letters));
        let found = match scout::solve(SimdLevel::new(), &level, &mut letters).unwrap() {
            Attempt::Solved(cost) => Some(answer(letters.written(), cost)),
            Attempt::Impossible => None,
            Attempt::Declined => panic!("it declines {board:?}"),
        };
        *if found.is_some() { &mut solved } else { &mut impossible } += 1;
        assert_eq!(found, reference::dijkstra(&board).map(|path| (path.letters, path.distance)), "{board:?}");
    }
    assert!(solved > 30 && impossible > 30);
}

/// The ball reaches more rests than the scout has room for, so only its flood can answer.
#[test]
fn the_scout_sees_from_the_goal_that_nothing_leads_there() {
    let mut board = make::random(&mut Rng::with_seed(11), 2000, 2000, make::Mix::walls(3));
    let (start, goal) = ((1000, 1000), (70, 130));
    // A plus of ice across the edges of squares, walled in. Its arms lead to the goal.
    for (row, col) in (50..=90_usize).flat_map(|row| (110..=150_usize).map(move |col| (row, col))) {
        let is_arm = (row == goal.0 || col == goal.1) && row.abs_diff(goal.0) + col.abs_diff(goal.1) < 20;
        board.tiles[row * 2000 + col] = u8::from(!is_arm);
    }
    board.tiles[start.0 * 2000 + start.1] = 0;
    let mut board = board.between(start, goal);
    assert!(reference::reachable(&board, start).len() > 1 << 17);
    let attempt = |board: &Board, stop_on_goal| {
        let (level, mut letters) = (level_of(board, Rules { stop_on_goal, ..Rules::default() }), [0; 8]);
        scout::solve(SimdLevel::new(), &level, &mut Letters::new(&mut letters)).unwrap()
    };
    assert_eq!(attempt(&board, false), Attempt::Impossible);

    // Now the goal's row is open from end to end, but the ball cannot stop on the goal.
    board.tiles[goal.0 * 2000..][..2000].fill(0);
    assert_eq!(attempt(&board, true), Attempt::Impossible);
    for row in [goal.0 - 1, goal.0 + 1] {
        board.tiles[row * 2000 + goal.1] = 1;
    }
    assert_eq!(attempt(&board, true), Attempt::Impossible);
}

#[test]
fn the_scout_follows_a_corridor_to_its_end_and_leaves_an_area() {
    let (mut rng, mut letters) = (Rng::with_seed(9), [0; super::MOST_LETTERS]);
    let mut scattered = make::random(&mut rng, 200, 200, make::Mix::walls(15)).between((100, 100), (0, 0));
    for cell in [(100, 100), (0, 0)] {
        let index = scattered.index(cell);
        scattered.tiles[index] = 0;
    }
    for fewest_moves in [false, true] {
        let mut declines = |board: &Board| {
            let level = level_of(board, Rules { fewest_moves, stop_on_goal: true, ..Rules::default() });
            scout::solve(SimdLevel::new(), &level, &mut Letters::new(&mut letters)).unwrap()
                == Attempt::Declined
        };
        assert!(!declines(&make::spiral(301)) && !declines(&make::zigzag(8001, 3)));
        assert_eq!(
            declines(&make::zigzag(50_001, 3)),
            fewest_moves,
            "its keys have no room for so many moves"
        );
        assert!(declines(&scattered));
    }
}

#[test]
fn paths_longer_than_the_room_on_the_stack() {
    for rules in 0..4 {
        for board in [make::zigzag(1021, 3), make::zigzag(1025, 4), make::zigzag(65_535, 2)] {
            check(&board.with_rules(rules));
        }
    }
}

#[test]
fn boards_full_of_ties() {
    let mut rng = Rng::with_seed(5);
    for round in 0..400 {
        let (rows, cols) = (rng.usize(5..90), rng.usize(5..90));
        let board = match round % 2 {
            0 => make::tie_lattice(rows, cols),
            _ => make::random(
                &mut rng,
                rows,
                cols,
                make::Mix { walls: round % 30, floor: 100, ..Default::default() },
            ),
        };
        let (start, goal) = (make::open_cell(&mut rng, &board), make::open_cell(&mut rng, &board));
        check(&board.between(start, goal).with_rules(rng.u32(0..8)));
    }
}
