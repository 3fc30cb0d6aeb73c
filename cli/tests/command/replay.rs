//! `replay`.

use crate::program::{Folder, MAZE, finish, json_lines, run, says};

#[test]
fn each_outcome() {
    assert_eq!(
        run("replay - UL", MAZE),
        says(0, "1. U to 0,3, distance 4\n2. L to 0,1, distance 6\nwon: distance 6, 2 moves; optimal\n")
    );
    for (arguments, status, ending) in [
        ("lul --fewest-moves", 0, "not optimal, par is distance 6, 2 moves\n"),
        ("u", 1, "still playing: the ball rests at 0,3\n"),
        ("u --open-edges", 1, "lost: move 1 ('u') loses the ball at 0,3\n"),
        ("uu", 1, "blocked: move 2 ('u') does not shift the ball\n"),
        ("ué", 1, "bad letter: move 2 ('é') is none of d, l, r and u\n"),
        ("ulr", 1, "play had ended before move 3 ('r')\n"),
        ("u --json", 1, "\"optimal\":false,\"distance\":4,\"moves\":1,\"stops\":[[0,3]]}\n"),
    ] {
        let found = run(&format!("replay - {arguments}"), MAZE);
        assert!(found.0 == status && found.1.ends_with(ending), "{arguments}: {found:?}");
    }
}

#[test]
fn piped_moves_play_as_an_argument_does() {
    let folder = Folder::with(&[("a.txt", MAZE)]);
    let expected = folder.run("replay a.txt lul");
    assert_eq!(expected.0, 0);
    let utf16: Vec<_> = "\u{feff}lul\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for moves in [b"lul", "lul\n".as_bytes(), b" lul\r\n\r\n", "\u{feff}lul\n".as_bytes(), &utf16] {
        assert_eq!(finish(&mut folder.command("replay a.txt -"), moves), expected, "{moves:?}");
    }
}

#[test]
fn a_path_too_long_for_an_argument_is_piped() {
    // Each band is a staircase that takes a move a cell, and joins the next at alternate ends.
    let (bands, cols) = (150, 1001);
    let pattern = |cells: &str| cells.chars().cycle().take(cols).collect::<String>();
    let (near, far, wall) = (pattern(".#.."), pattern("...#"), "#".repeat(cols - 1));
    let there_and_back = format!("{near}\n{far}\n{wall}.\n{far}\n{near}\n.{wall}\n");
    let level = there_and_back.repeat(bands / 2);
    let folder = Folder::with(&[("big.txt", &level)]);
    let ends = format!("--start 0,0 --goal {},0", 3 * bands - 1);
    let (_, path, _) = folder.run(&format!("solve big.txt {ends}"));
    assert!(path.len() > 128 << 10, "{}", path.len());

    let (status, output, _) = finish(&mut folder.command(&format!("replay big.txt - --json {ends}")), &path);
    let report = &json_lines(&output)[0];
    assert_eq!((status, &report["optimal"], &report["moves"]), (0, &true.into(), &(path.len() - 1).into()));
}

#[test]
fn what_solve_prints_without_a_path() {
    let folder = Folder::with(&[("a.txt", MAZE)]);
    let replay =
        |options: &str, moves: &str| finish(&mut folder.command(&format!("replay a.txt {options}")), moves);
    assert_eq!(
        replay("-", "impossible\n"),
        says(1, "no moves to play: \"impossible\" says that solve found no path\n")
    );
    assert_eq!(replay("- --start 0,1", "\n"), says(0, "won: distance 0, 0 moves; optimal\n"));
    let (status, _, complaint) = replay("- --start 0,1", "");
    assert!(status == 2 && complaint.contains("standard input: it is empty"), "{complaint}");
}
