//! Starts the program, and holds the levels that several tests give it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const MAZE: &str = ".G...\n##..#\n.....\n.#..#\n.#.S.\n";
pub const TRAPPED: &str = ".....\n.....\n..S..\n..G..\n.....\n";
pub const LINE: &str = "{\"maze\":[[0,0],[0,0]],\"ball\":[0,0],\"hole\":[1,1]}\n";

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollmaze"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, the output and the complaints.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (mut child, input) = (command.spawn().unwrap(), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn run_with(arguments: &[&str], input: &str) -> (i32, String, String) {
    finish(&mut command(arguments), input)
}

pub fn run(arguments: &str, input: &str) -> (i32, String, String) {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

pub fn says(status: i32, output: &str) -> (i32, String, String) {
    (status, output.to_owned(), String::new())
}

pub fn json_lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A temporary folder for the program to work in.
pub struct Folder(TempDir);

impl Folder {
    /// `files` are names and contents.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        Self(folder)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(&arguments.split(' ').collect::<Vec<_>>());
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        finish(&mut self.command(arguments), "")
    }

    /// Runs a line of the shell, in which `rollmaze` is the program.
    #[cfg(target_os = "linux")]
    pub fn shell(&self, line: &str) -> (i32, String, String) {
        let script = format!(r#"rollmaze() {{ "$0" "$@"; }}; {line}"#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_rollmaze")]).current_dir(&self.0);
        finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
    }
}
