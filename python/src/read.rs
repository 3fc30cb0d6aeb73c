//! Reads level files.

use std::collections::HashMap;
use std::fs::File;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rollmaze_formats::{Legend, Options, Records, Remedy, names_json_lines};

use crate::board::Board;
use crate::errors::ReadError;
use crate::grids::{Flags, Pair};

#[derive(FromPyObject)]
pub enum Source<'py> {
    Contents(Bound<'py, pyo3::types::PyBytes>),
    File(PathBuf),
}

#[pyfunction]
pub fn read_all(
    py: Python<'_>,
    source: Source<'_>,
    start: Option<Pair>,
    goal: Option<Pair>,
    rules: Flags,
    meanings: HashMap<char, String>,
) -> PyResult<Vec<Board>> {
    let mut legend = Legend::default();
    meanings
        .iter()
        .try_for_each(|(&character, name)| legend.insert(character, name))
        .map_err(PyValueError::new_err)?;
    let options =
        Options { start: start.map(|pair| pair.0), goal: goal.map(|pair| pair.0), rules: rules.0, legend };
    let (name, levels) = match &source {
        Source::Contents(bytes) => ("<text>".into(), rollmaze_formats::read_all(bytes.as_bytes(), &options)),
        Source::File(path) => {
            let file = File::open(path)
                .map_err(|error| std::io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
            (
                path.to_string_lossy(),
                py.detach(|| Records::new(file, names_json_lines(path))?.parse_all(&options)),
            )
        }
    };
    Ok(levels.map_err(|error| unreadable(&name, &error))?.into_iter().map(Board::from).collect())
}

fn unreadable(name: &str, error: &rollmaze_formats::ReadError) -> PyErr {
    let remedy = match error.remedy {
        Some(Remedy::Start) => "; give one with start=(row, col)",
        Some(Remedy::Goal) => "; give one with goal=(row, col)",
        Some(Remedy::Legend) => "; say what it stands for, as in legend={'W': 'wall', ' ': 'ice'}",
        None => "",
    };
    ReadError::new_err((format!("{name}:{error}{remedy}"), error.line, error.column))
}
