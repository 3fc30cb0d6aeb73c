//! What is wrong with a file, where, and what would help.

use std::fmt;

/// The option that would get past an error. Each door spells its options in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Give the start.
    Start,
    /// Give the goal.
    Goal,
    /// Say what a character stands for.
    Legend,
}

/// Why a level could not be read. It shows as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// The option that would help, if one would.
    pub remedy: Option<Remedy>,
}

impl ReadError {
    pub(super) fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub fn of_line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// The position that one reaches by reading `text` from here.
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((before, last)) => {
                Self { line: self.line + before.matches('\n').count() + 1, column: last.chars().count() + 1 }
            }
            None => Self { column: self.column + text.chars().count(), ..self },
        }
    }

    pub fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError { line: self.line, column: self.column, message: message.to_string(), remedy: None }
    }
}

/// A line of a file, without its line break.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Where `part`, which is a slice of the line's text, begins.
    pub fn at(self, part: &str) -> Position {
        Position::of_line(self.number).after(&self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()])
    }
}
