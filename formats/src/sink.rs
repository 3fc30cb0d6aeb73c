//! Text that grows without ending the process when memory runs out.

use std::fmt::{self, Write};

use rollmaze::{Error, Result};

/// A target for `write!`. It keeps its first failure for [`Sink::finish`], so writers need no `?`.
pub(crate) struct Sink(Result<String>);

impl Default for Sink {
    fn default() -> Self {
        Self(Ok(String::new()))
    }
}

impl Sink {
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        if let Ok(text) = &mut self.0
            && Growing(text).write_fmt(arguments).is_err()
        {
            self.0 = Err(Error::OutOfMemory);
        }
    }

    #[inline]
    pub fn push(&mut self, character: char) {
        if let Ok(text) = &mut self.0 {
            match text.try_reserve(character.len_utf8()) {
                Ok(()) => text.push(character),
                Err(error) => self.0 = Err(error.into()),
            }
        }
    }

    pub fn finish(self) -> Result<String> {
        self.0
    }
}

struct Growing<'a>(&'a mut String);

impl Write for Growing<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0.try_reserve(piece.len()).map_err(|_| fmt::Error)?;
        self.0.push_str(piece);
        Ok(())
    }
}
