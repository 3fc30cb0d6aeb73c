//! `solve` on one level.

use rollmaze_test_support::{public, reference};

use crate::program::{MAZE, run, run_with, says};

#[test]
fn solve_with_each_option() {
    assert_eq!(run("solve -", MAZE), says(0, "lul\n"));
    assert_eq!(run("solve - --fewest-moves", MAZE), says(0, "ul\n"));
    assert_eq!(run("solve - --stop-on-goal", MAZE), says(1, "impossible\n"));
    assert_eq!(run("solve - --open-edges", MAZE), says(1, "impossible\n"));
    assert_eq!(run("solve - --start 0,4 --goal 0,0", MAZE), says(0, "l\n"));
    assert_eq!(
        run("solve - --json", MAZE),
        says(0, "{\"solved\":true,\"path\":\"lul\",\"distance\":6,\"moves\":3}\n")
    );
}

#[test]
fn solve_each_format() {
    for (options, input) in [
        ("", "rollmaze 1\n..G\n.#.\nS..\n"),
        ("", "..F\r\n.0.\r\nS.."),
        (" --start 2,0 --goal 0,2", "000\n010\n000\n"),
        (" --start 2,0 --goal 0,2", "0;0;0\n0;1;0\n0;0;0\n"),
        (" --start 2,0 --goal 0,2", "[[0,0,0],[0,1,0],[0,0,0]]"),
        (" --start 2,0 --goal 0,2", "type octile\nheight 3\nwidth 3\nmap\nS.G\n.T.\n..S\n"),
        (
            "",
            "{\"tiles\":[[0,0,0],[0,1,0],[0,0,0]],\"start\":[2,0],\"goal\":[0,2],\"rules\":[\"stop-on-goal\"]}",
        ),
        ("", "maze = [[0,0,0],[0,1,0],[0,0,0]], ball = [2,0], hole = [0,2]"),
        (" --legend space=ice,*=wall --legend @=start", "  G\n * \n@  \n"),
    ] {
        assert_eq!(run(&format!("solve -{options}"), input), says(0, "ru\n"), "{input}");
    }
}

#[test]
fn public_maps() {
    let Some(folder) = public::folder("the command on the public maps") else { return };
    for (file, rules, expected) in public::coursework_answers(&folder) {
        let flags =
            [(1, "--stop-on-goal"), (2, "--fewest-moves")].into_iter().filter(|(bit, _)| rules & bit != 0);
        let arguments: Vec<_> =
            ["solve", file.to_str().unwrap()].into_iter().chain(flags.map(|(_, flag)| flag)).collect();
        assert_eq!(run_with(&arguments, "").1, expected.map_or("impossible".into(), |(_, path)| path) + "\n");
    }
    for file in public::files(&folder.join("movingai"), "map") {
        let mut board = public::moving_ai(&file);
        board.start = board.cells().skip(board.tiles.len() / 2).find(|&cell| board.is_open(cell)).unwrap();
        board.goal = reference::reachable(&board, board.start).pop_last().unwrap();
        let [start, goal] = [board.start, board.goal].map(|(row, col)| format!("{row},{col}"));
        let found = run_with(&["solve", file.to_str().unwrap(), "--start", &start, "--goal", &goal], "");
        assert_eq!(found.1, reference::dijkstra(&board).unwrap().letters + "\n");
    }
}
