//! The pictures.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;

use rollmaze::{
    Cell, Direction, Entry, Error, Flag, Grid, Level, LevelBuf, Rules, TileSpec, Trigger, USUAL_TILES,
};
use rollmaze_formats::{Options, json_fields, read_all, svg, terminal, text, usual_tiles_svg};
use rollmaze_test_support::public;

fn cave() -> (LevelBuf, &'static str) {
    (
        read_all(&include_bytes!("../../examples/cave.txt")[..], &Options::default()).unwrap().remove(0),
        "lurdldlurluld",
    )
}

/// Fails unless `docs/` holds this picture, and then says where to find the new one.
fn assert_is_current(name: &str, picture: &str) {
    let in_docs = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("docs").join(name);
    if !fs::read_to_string(&in_docs).unwrap_or_default().lines().eq(picture.lines()) {
        let current = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&current, picture).unwrap();
        panic!("Look at {}, and copy it to {}", current.display(), in_docs.display());
    }
}

#[test]
fn the_readme_picture_is_current() {
    let (level, route) = cave();
    assert_is_current("cave.svg", &svg(&level.as_level().unwrap(), route).unwrap());
}

#[test]
fn the_picture_of_a_game_is_current() {
    let level =
        read_all(&include_bytes!("../../examples/gems.txt")[..], &Options::default()).unwrap().remove(0);
    let level = level.as_level().unwrap();
    assert_is_current("gems.svg", &svg(&level, &level.solve().unwrap().unwrap().letters).unwrap());
}

#[test]
fn the_sheet_of_usual_tiles_is_current() {
    let sheet = usual_tiles_svg().unwrap();
    assert!(USUAL_TILES.iter().all(|tile| sheet.contains(&format!(">{}<", tile.name))));
    assert!(!sheet.contains("Other"), "a usual tile has no symbol");
    assert_is_current("usual-tiles.svg", &sheet);
}

#[test]
fn writing_a_large_level_can_be_cancelled() {
    // The start is the goal, so no search comes first.
    let walls = vec![0; 300 * 300];
    let level = Level::new(Grid::from_walls(&walls, 300, 300).unwrap(), (0, 0), (0, 0), Rules::default());
    let level = level.unwrap().cancelled_by(&|| true);
    for written in [svg(&level, ""), text(&level), json_fields(&level)] {
        assert_eq!(written, Err(Error::Cancelled));
    }
}

#[test]
fn the_terminal_board() {
    let (level, route) = cave();
    let draw = |room, has_colour| terminal(&level.as_level().unwrap(), route, room, has_colour).unwrap();
    let expected = "\
╔═════════════════════╗
║· · · · ┌─┐ █ ┌─┐ · █║
║· █ · · │ │ · │ │ █ ·║
║█ ┌─────┼─┘ · │ │ · ·║
║  │     │ ━   │ │    ║
║┌─┼─────┼─────┼─┴───╴║
║└─┘┃· · │ · ░ │ ░ █ ·║
║· █ · · │ █ X │ · · ·║
║· · · █ └───S G X · ·║
╚═════════════════════╝
";
    assert_eq!(draw((10, 23), false).unwrap(), expected);
    assert!(draw((10, 23), true).unwrap().contains("\x1b[1;32mG\x1b[0m"));
    assert_eq!((draw((9, 23), false), draw((10, 22), false)), (None, None));
}

/// A level in which `.` is ice, `#` a wall, `_` floor, `X` a pit, and each character of `legend` the usual tile beside it.
fn game(rows: &[&str], legend: &[(char, &str)], start: (usize, usize), rules: Rules) -> LevelBuf {
    let legend = [&[('.', "ice"), ('#', "wall"), ('_', "floor"), ('X', "pit")], legend].concat();
    let id = |symbol| legend.iter().position(|&(known, _)| known == symbol).unwrap() as u8;
    LevelBuf {
        tiles: rows.concat().chars().map(id).collect(),
        rows: rows.len(),
        cols: rows[0].len(),
        start: start.into(),
        goal: Cell::new(rows.len() - 1, 0),
        rules,
        tile_set: legend.iter().map(|(_, name)| TileSpec::named(name).unwrap()).collect(),
        keys: 0,
    }
}

const WRAP: Rules = Rules { wrap_edges: true, ..Rules::NONE };
const NO_GOAL: Rules = Rules { no_goal: true, ..Rules::NONE };

/// The names and the notes of the key under an SVG picture.
fn key(level: &LevelBuf, route: &str) -> Vec<String> {
    let picture = svg(&level.as_level().unwrap(), route).unwrap();
    let captions = picture.lines().filter(|line| line.contains(r#"text-anchor="start""#));
    captions.map(|line| line.split(['<', '>']).nth(2).unwrap().to_owned()).collect()
}

fn board(level: &LevelBuf, route: &str) -> String {
    terminal(&level.as_level().unwrap(), route, (50, 50), false).unwrap().unwrap()
}

#[test]
fn a_usual_tile_is_known_by_what_it_does() {
    let named = |name| TileSpec::named(name).unwrap();
    let fenced = |name| named(name).with_no_exit(Direction::Up);
    for (tile, names) in [
        (named("gem").becoming(1), &["gem"][..]),
        (fenced("gem").becoming(4), &["gem", "thin wall"]),
        (named("gate").becoming(3), &["gate"]),
        (named("gate").becoming(0), &["crumbling ice"]),
        (named("key").becoming(1).with(Flag::Required), &["key", "also required"]),
        (named("corner-down-right"), &["corner"]),
        (named("gem").becoming(3), &["other tile, by its id", "also required"]),
        (named("ice").with_entry(Direction::Up, Entry::Stop), &["other tile, by its id"]),
    ] {
        let tile_set = vec![named("pit"), named("ice"), tile, named("wall"), fenced("ice")];
        let level = LevelBuf { tiles: vec![1, 3, 2], rows: 1, cols: 3, tile_set, ..LevelBuf::default() };
        let mut found = key(&level, "");
        found.retain(|name| !["start", "goal", "wall", "trap"].contains(&&**name));
        assert_eq!(found, names, "{tile:?}");
    }
}

#[test]
fn each_usual_tile_has_a_character_of_its_own() {
    let tile_set: Vec<_> = USUAL_TILES.iter().map(|tile| tile.spec).collect();
    let character = |id: u8| {
        let level = LevelBuf {
            tiles: vec![0, id, id],
            rows: 1,
            cols: 3,
            tile_set: tile_set.clone(),
            ..LevelBuf::default()
        };
        board(&level, "").lines().nth(1).unwrap().chars().nth(3).unwrap()
    };
    let characters: HashSet<_> = (0..tile_set.len() as u8).map(character).collect();
    // Two cells of paint are two gems.
    assert_eq!((characters.len(), characters.contains(&'?')), (tile_set.len() - 1, false));
}

#[test]
fn gems_on_most_cells_are_paint() {
    let key_of = |rows| key(&game(rows, &[('*', "gem")], (0, 0), NO_GOAL), "");
    assert_eq!(
        key_of(&[".***", "*##*", "****"]),
        ["start", "wall", "cell to paint", "No goal: clear every required tile."]
    );
    assert_eq!(key_of(&[".*..", "*##.", "...*"])[..3], ["start", "wall", "gem"]);
}

#[test]
fn a_route_that_bends_jumps_and_wraps() {
    let legend =
        [('*', "gem"), ('a', "portal"), ('b', "portal"), ('7', "corner-down-left"), ('<', "arrow-left")];
    let rows = ["...7.<.", "b..a...", "..#.b*.", ".*.#.a."];
    let level = LevelBuf { keys: 2, ..game(&rows, &legend, (0, 0), Rules { no_goal: true, ..WRAP }) };
    let expected = "\
╔↕ ↕ ↕   ↕ ↕ ↕╗
↔S─────◥ ╶─← ·↔
↔b · · a · · ·↔
↔· · █ · b ◆ ·↔
↔· ◆ · █ · a ·↔
╚↕ ↕ ↕   ↕ ↕ ↕╝
← arrow   ◥ corner   ↔↕ edges wrap   ◆ gem
ab portal   keys held: 2   no goal
";
    assert_eq!(board(&level, "r"), expected);
    let names = key(&level, "r");
    for name in ["portal, to the same letter", "jump", "edges wrap", "The ball starts with 2 keys."] {
        assert!(names.iter().any(|found| found == name), "{name}: {names:?}");
    }
    let picture = svg(&level.as_level().unwrap(), "r").unwrap();
    assert_eq!(
        [">a<", ">b<", ">1<", ">G<", " href="].map(|part| picture.matches(part).count()),
        [2, 2, 1, 0, 0]
    );
}

#[test]
fn the_key_to_a_terminal_board_is_left_out_before_the_board_is() {
    let level = game(&["..*", "..."], &[('*', "gem")], (0, 0), Rules::NONE);
    let lines =
        |rows| Some(terminal(&level.as_level().unwrap(), "", (rows, 80), false).unwrap()?.lines().count());
    assert_eq!([5, 4, 3].map(lines), [Some(5), Some(4), None]);
}

#[test]
fn a_ball_that_never_rests_is_shown() {
    let wrapping = game(&["...", ".#."], &[], (0, 1), WRAP);
    assert!(key(&wrapping, "r").contains(&"endless roll".into()));
    assert!(board(&wrapping, "r").contains("∞ endless roll"));
    let open = game(&["...", ".#."], &[], (0, 1), Rules { open_edges: true, ..Rules::NONE });
    assert!(key(&open, "u").contains(&"ball lost".into()));
    assert!(svg(&open.as_level().unwrap(), "u").unwrap().contains(">1<"));
}

#[test]
fn traps_are_left_out_where_there_are_too_many_positions() {
    const NOTE: &str = "Traps are not shown: too many positions.";
    let few = game(&["..*", "g#.", "..."], &[('*', "gem"), ('g', "gate")], (0, 0), Rules::NONE);
    assert!(!key(&few, "").contains(&NOTE.into()));
    // The first passes the limits of the analysis, and the second has more changes than any search takes.
    for side in [12, 40] {
        let row = "*".repeat(side);
        let mut many = game(&vec![&*row; side], &[('*', "gem")], (0, 0), NO_GOAL);
        many.tile_set[4] = TileSpec::all(Entry::Stop).with(Flag::Required).changing(Trigger::Enter, 2);
        assert!(key(&many, "rd").contains(&NOTE.into()));
    }
}

#[test]
fn every_public_game_is_drawn() {
    let Some(folder) = public::folder("pictures of the public games") else { return };
    for file in ["games.jsonl", "tile_sets.jsonl"] {
        for level in read_all(File::open(folder.join(file)).unwrap(), &Options::default()).unwrap() {
            let level = level.as_level().unwrap();
            let route = level.solve().unwrap().map_or("dlru".into(), |best| best.letters);
            let moves = level.replay(route.as_bytes(), |_| ()).unwrap().end.cost.moves;
            let picture = svg(&level, &route).unwrap();
            assert_eq!(picture.matches(r#"r="9""#).count(), moves as usize, "a number for each move");
            assert!(terminal(&level, &route, (100, 100), true).unwrap().is_some());
        }
    }
}
