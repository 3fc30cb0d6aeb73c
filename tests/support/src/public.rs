//! Levels that others published. They state no licence, so they are read from outside the project.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::{Value, from_value};

use crate::{Board, Game, WALL};

/// The folder that `ROLLMAZE_LEVELS` names. Without it, says that `what` is skipped, or
/// under `CI=true` fails.
pub fn folder(what: &str) -> Option<PathBuf> {
    let folder = env::var_os("ROLLMAZE_LEVELS").map(PathBuf::from);
    if folder.is_none() {
        let is_ci = env::var_os("CI").is_some_and(|value| value == "true");
        assert!(!is_ci, "CI may not skip {what}: set ROLLMAZE_LEVELS to the folder of public levels");
        // Straight to the stream: the test harness hides `eprintln!` from a passing test.
        let notice = format!("skipped {what}: ROLLMAZE_LEVELS does not name the folder of public levels\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    folder
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The files of a folder that have this extension, sorted.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    paths.sort();
    paths
}

/// Each line's board, and the line itself.
pub fn json_lines(path: &Path) -> Vec<(Board, Value)> {
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<Vec<u8>> = from_value(case.get("maze").unwrap_or(&case["tiles"]).clone()).unwrap();
        let cell = |key: &str| from_value(case[key].clone()).unwrap();
        let board = Board::from_fn(rows.len(), rows[0].len(), |row, col| rows[row][col]);
        (
            board.between(cell("start"), cell("goal")).with_rules(case["rules"].as_u64().unwrap_or(0) as u32),
            case,
        )
    };
    read(path).lines().map(case).collect()
}

/// Each line's game, and the line itself.
pub fn games(path: &Path) -> Vec<(Game, Value)> {
    let lines = read(path);
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .map(|line| (Game::from_json(&line), line))
        .collect()
}

pub fn coursework(path: &Path) -> Board {
    let text = read(path);
    let lines: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
    let board = Board::from_fn(lines.len(), lines[0].len(), |row, col| u8::from(lines[row][col] == b'0'));
    let [start, goal] =
        [b'S', b'F'].map(|letter| board.cells().find(|&(row, col)| lines[row][col] == letter).unwrap());
    board.between(start, goal)
}

/// The distance and the path, unless the level is impossible.
pub type Answer = Option<(u32, String)>;

/// The rows of the coursework's answers: the file, the rules and the answer.
pub fn coursework_answers(folder: &Path) -> Vec<(PathBuf, u32, Answer)> {
    let folder = folder.join("coursework");
    let answer = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let best = fields[2].parse().ok().map(|distance| (distance, fields[4].to_owned()));
        (folder.join(fields[0]), fields[1].parse().unwrap(), best)
    };
    read(&folder.join("answers.tsv")).lines().skip(1).map(answer).collect()
}

pub fn moving_ai(path: &Path) -> Board {
    let text = read(path);
    let lines: Vec<_> = text.lines().skip(4).map(str::as_bytes).collect();
    Board::from_fn(
        lines.len(),
        lines[0].len(),
        |row, col| if b".GS".contains(&lines[row][col]) { 0 } else { WALL },
    )
}
