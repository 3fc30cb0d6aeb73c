//! The exit status when the output cannot be written.

use std::io::{self, Write};

use crate::program::{Folder, LINE, MAZE, TRAPPED, finish, says};

fn levels() -> Folder {
    Folder::with(&[("a.txt", MAZE), ("trapped.txt", TRAPPED), ("pack.jsonl", &LINE.repeat(5000))])
}

fn closed_pipe() -> io::PipeWriter {
    let (_, mut writer) = io::pipe().unwrap();
    // A program that another test is just starting may hold the other end for a moment.
    while writer.write_all(b".").is_ok() {}
    writer
}

#[test]
fn a_closed_pipe_gives_0_only_to_a_finished_yes() {
    let folder = levels();
    for (arguments, status) in [
        ("solve a.txt", 0),
        ("solve a.txt --stop-on-goal", 1),
        ("solve a.txt --stop-on-goal --svg -", 1),
        ("solve pack.jsonl", 2),
        ("analyze trapped.txt --require unique", 0),
        ("analyze a.txt --require unique", 1),
        ("analyze trapped.txt trapped.txt --require unique", 0),
        ("analyze trapped.txt a.txt --require unique", 1),
        ("analyze a.txt pack.jsonl --require unique", 2),
        ("analyze pack.jsonl --require solvable", 2),
        ("analyze pack.jsonl --require unique --json", 2),
        ("replay a.txt lul", 0),
        ("replay a.txt lu", 1),
        ("generate --count 5000", 2),
    ] {
        assert_eq!(
            finish(folder.command(arguments).stdout(closed_pipe()), ""),
            says(status, ""),
            "{arguments}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_one_error() {
    let folder = levels();
    for arguments in [
        "solve a.txt",
        "solve a.txt --svg -",
        "solve pack.jsonl",
        "analyze a.txt trapped.txt",
        "analyze pack.jsonl a.txt --json",
        "replay a.txt lul",
        "generate",
    ] {
        let (status, _, complaint) = folder.shell(&format!("rollmaze {arguments} >/dev/full"));
        assert_eq!((status, complaint.lines().count()), (2, 1), "{arguments}: {complaint}");
        assert!(complaint.contains("cannot write to standard output: No space"), "{complaint}");
    }
}
