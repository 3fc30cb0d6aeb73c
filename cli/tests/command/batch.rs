//! Files of many levels.

use std::io::{BufRead, BufReader, Write};

use crate::program::{LINE, command, finish, run, says};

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
fn a_batch_streams_and_stops_quietly_at_a_closed_pipe() {
    for (name, first_line) in [("solve", "dr"), ("analyze", "<stdin>:1")] {
        let mut child = command(&[name, "-"]).spawn().unwrap();
        let (mut stdin, mut lines) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        stdin.write_all(LINE.repeat(2).as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), first_line);
        drop(lines);
        while stdin.write_all(LINE.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
    }
}

#[test]
fn threads_that_cannot_start_are_done_without() {
    let mut solve = command(&["solve", "-", "--threads", "4"]);
    // No address space has room for such a stack.
    solve.env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    assert_eq!(finish(&mut solve, LINE.repeat(3000)), says(0, &"dr\n".repeat(3000)));
}

#[test]
#[cfg(target_os = "linux")]
fn large_levels_are_not_held_together() {
    let row = ".".repeat(998);
    let large = format!("rollmaze 1\nS{row}G\n{}", format!(".{row}.\n").repeat(999));
    let (pair, pairs) = (format!("{large}rollmaze 1\nG.S\n"), 200);
    let child = command(&["solve", "-", "--threads", "2"]).spawn().unwrap();
    for _ in 0..pairs {
        child.stdin.as_ref().unwrap().write_all(pair.as_bytes()).unwrap();
    }
    // The program has read nearly all of it, and lives until its input is closed.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, "r\nl\n".repeat(pairs).as_bytes());
    assert!(peak.trim().parse::<usize>().unwrap() < 80 << 10, "{peak} kB");
}
