//! The pictures.

use rollmaze::{Error, Grid, Level, LevelBuf, Rules};
use rollmaze_formats::{Options, json_fields, read_all, svg, terminal, text};

fn cave() -> (LevelBuf, &'static str) {
    (
        read_all(&include_bytes!("../../examples/cave.txt")[..], &Options::default()).unwrap().remove(0),
        "lurdldlurluld",
    )
}

#[test]
fn the_readme_picture_is_current() {
    let (level, route) = cave();
    let picture = svg(&level.as_level().unwrap(), route).unwrap();
    assert!(
        picture.lines().eq(include_str!("../../docs/cave.svg").lines()),
        "Run: rollmaze solve examples/cave.txt --svg docs/cave.svg"
    );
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
