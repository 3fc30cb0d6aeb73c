//! The pictures.

use rollmaze::LevelBuf;
use rollmaze_formats::{Options, read_all, svg, terminal};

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
