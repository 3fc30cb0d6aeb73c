//! Runs the real program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use rollmaze_test_support::{public, reference};
use serde_json::{Value, json};

const MAZE: &str = ".G...\n##..#\n.....\n.#..#\n.#.S.\n";
const TRAPPED: &str = ".....\n.....\n..S..\n..G..\n.....\n";
const LINE: &str = "{\"maze\":[[0,0],[0,0]],\"ball\":[0,0],\"hole\":[1,1]}\n";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollmaze"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the complaints.
fn run_with(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

fn says(status: i32, output: &str) -> (i32, String, String) {
    (status, output.to_owned(), String::new())
}

fn json_lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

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

#[test]
fn errors_name_the_place_and_the_option() {
    for (arguments, input, expected) in [
        ("solve -", "S..\n.G\n", "<stdin>:2:3: a ragged row"),
        ("solve -", "S?G\n", "<stdin>:1:2: unknown character \"?\"; say what it stands for with --legend"),
        ("solve -", "SSG\n", "<stdin>:1:2: a second start: the first is at 0,0; give one with --start"),
        ("solve -", "S..\n", "<stdin>:1:1: the level has no goal; give one with --goal"),
        ("solve - --goal 9,9", MAZE, "the goal is outside the grid"),
        ("solve - --goal 9", MAZE, "write ROW,COL"),
        ("solve - --legend W=lava", MAZE, "\"lava\" is none of"),
        ("solve -", "", "empty"),
        ("solve \x1b[2J", "", "\\u{1b}[2J: "),
        ("replay - d", &LINE.repeat(2), "takes one level"),
        ("generate --size 3x3 --walls 8", "", "no room"),
        ("generate --moves 9..3", "", "above"),
        ("generate --require trap,no-traps", "", "both"),
    ] {
        let (status, output, complaint) = run(arguments, input);
        assert!(
            status == 2 && output.is_empty() && complaint.contains(expected) && !complaint.contains('\x1b'),
            "{arguments}: {complaint}"
        );
    }
}

#[test]
fn a_failed_run_leaves_the_picture_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.svg");
    let (name, contents) = (file.to_str().unwrap(), || fs::read_to_string(&file).unwrap());
    fs::write(&file, MAZE).unwrap();
    assert_eq!((run_with(&["solve", "-", "--svg", name], "S?G").0, &*contents()), (2, MAZE));
    let mut redirected = Command::new(env!("CARGO_BIN_EXE_rollmaze"));
    redirected.args(["solve", "-", "--svg", name]).stdin(fs::File::open(&file).unwrap());
    assert_eq!((redirected.output().unwrap().status.code(), &*contents()), (Some(2), MAZE));
    assert_eq!((run_with(&["solve", name, "--svg", name], "").0, &*contents()), (2, MAZE));
    assert_eq!(
        run_with(&["solve", "-", "--svg", name], &format!("<script>alert()</script>\n{MAZE}")),
        says(0, "lul\n")
    );
    assert!(contents().starts_with("<svg") && !contents().contains("script"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn analyze() {
    let report = "<stdin>\n  par: distance 1, 1 move (d)\n  optimal solutions: 1\n  traps: 6 of 8 rests\n  into a trap: l\n";
    assert_eq!(run("analyze - --require solvable,unique", TRAPPED), says(0, report));
    assert_eq!(
        run("analyze - --require no-traps", TRAPPED),
        says(1, &format!("{report}  FAILS: no-traps\n"))
    );
    assert_eq!(run("analyze - --require solvable --stop-on-goal", MAZE).0, 1);
    let (status, output, complaint) = run("analyze missing.txt - --json --require unique", MAZE);
    assert!(status == 2 && complaint.contains("missing.txt"));
    assert_eq!(
        (&json_lines(&output)[1]["solutions"], &json_lines(&output)[1]["failed"]),
        (&json!(2), &json!(["unique"]))
    );
}

#[test]
fn replay() {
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
fn a_bad_line_does_not_stop_a_batch() {
    let (status, output, complaints) = run("solve -", &format!("{{\"maze\n{LINE}\n{LINE}junk\n{LINE}"));
    assert_eq!((status, &*output), (2, "error\ndr\ndr\nerror\ndr\n"));
    assert!(
        complaints.lines().map(|line| &line[..20]).eq(["rollmaze: <stdin>:1:", "rollmaze: <stdin>:5:"]),
        "{complaints}"
    );
}

#[test]
fn an_oversized_line_does_not_stop_a_batch() {
    let (wide, note) =
        (format!("[[{}0]]\n", "0,".repeat(2_000_000)), format!("{{\"note\":\"{}\",", "x".repeat(3_000_000)));
    let (status, output, complaints) =
        run("solve -", &format!("{LINE}{LINE}{wide}{note}{}junk\n", &LINE[1..]));
    assert_eq!((status, &*output), (2, "dr\ndr\nerror\ndr\nerror\n"));
    assert!(
        complaints.contains(":3:1: the grid is too large") && complaints.contains(":5:1: "),
        "{complaints}"
    );
}

#[test]
fn a_batch_streams_and_survives_a_closed_pipe() {
    for (command, first_line) in [("solve", "dr"), ("analyze", "<stdin>:1")] {
        let mut child = spawn(&[command, "-"]);
        let (mut stdin, mut lines) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        stdin.write_all(LINE.repeat(2).as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), first_line);
        drop(lines);
        while stdin.write_all(LINE.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn generated_levels_read_back_in_order() {
    let generate = "generate --size 6x9 --walls 9 --floors 2 --pits 1 --moves 5..7 --fewest-moves --require unique --seed 5";
    let (_, lines, _) = run(&format!("{generate} --count 1500 --json --threads 5"), "");
    let paths: String =
        json_lines(&lines).iter().map(|level| format!("{}\n", level["path"].as_str().unwrap())).collect();
    assert!(paths.lines().count() == 1500 && paths.lines().all(|path| (5..=7).contains(&path.len())));
    assert_eq!(run("solve - --threads 4", &lines), says(0, &paths));
    let (_, text, _) = run(&format!("{generate} --count 1500 --threads 1"), "");
    assert_eq!(run("solve -", &text), says(0, &paths));
    assert_eq!(run("analyze - --require unique", &text).0, 0);
    assert_eq!(run(&format!("{generate} --first 1499 --json"), "").1.trim(), lines.lines().last().unwrap());
}

#[test]
fn generate_hardest_and_unmet() {
    assert_eq!(
        json_lines(&run("generate --size 6x7 --walls 3 --hardest --effort 300000 --json", "").1)[0]["fewest_moves"],
        11
    );
    let (status, output, complaint) = run("generate --moves 70 --effort 1000 --count 100", "");
    assert!(status == 1 && output.is_empty() && complaint.contains("level 0: no level met"), "{complaint}");
}
