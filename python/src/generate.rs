//! The generator.

use std::hint::black_box;
use std::num::NonZero;
use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rollmaze::{Error, Generator, LevelBuf, Progress, Requirements, Rules, Settings};

use crate::batch::Paths;
use crate::board::Board;
use crate::errors::{OrRaise, SettingsError};
use crate::memory;
use crate::objects::{self, Made};
use crate::threads::{self, IsCancelled, Threads};

/// The attributes of a `rollmaze.Settings`.
#[derive(FromPyObject)]
struct Wanted {
    size: [usize; 2],
    walls: Option<usize>,
    floors: usize,
    pits: usize,
    rules: u32,
    min_moves: u32,
    max_moves: Option<u32>,
    hardest: bool,
    unique: bool,
    traps: Option<bool>,
    seed: u64,
    effort: Option<NonZero<u64>>,
    version: u32,
}

/// The defaults of those attributes for which `None` does not stand for the default.
pub fn defaults(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let (settings, defaults) = (Settings::default(), PyDict::new(py));
    defaults.set_item("size", (settings.rows, settings.cols))?;
    defaults.set_item("floors", settings.floors)?;
    defaults.set_item("pits", settings.pits)?;
    defaults.set_item("rules", settings.rules.bits())?;
    defaults.set_item("min_moves", settings.min_moves)?;
    defaults.set_item("hardest", settings.hardest)?;
    defaults.set_item("unique", settings.requirements.unique)?;
    defaults.set_item("seed", settings.seed)?;
    defaults.set_item("version", settings.version)?;
    Ok(defaults)
}

fn generator(settings: &Bound<'_, PyAny>) -> PyResult<(Generator, usize)> {
    let wanted: Wanted = settings.extract().map_err(|error: PyErr| {
        let cause = error.cause(settings.py()).map_or(String::new(), |cause| format!(": {cause}"));
        SettingsError::new_err(
            error.value(settings.py()).to_string().replace("failed to extract field Wanted.", "bad ")
                + &cause,
        )
    })?;
    let Wanted {
        size: [rows, cols],
        floors,
        pits,
        min_moves,
        hardest,
        unique,
        traps,
        seed,
        effort,
        version,
        ..
    } = wanted;
    let generator = Rules::from_bits(wanted.rules).and_then(|rules| {
        let defaults = Settings::of_size(rows, cols);
        let walls = wanted.walls.unwrap_or(defaults.walls);
        let max_moves = wanted.max_moves.unwrap_or(defaults.max_moves);
        let requirements = Requirements { unique, no_traps: traps == Some(false), trap: traps == Some(true) };
        Generator::new(Settings {
            version,
            seed,
            rows,
            cols,
            walls,
            floors,
            pits,
            rules,
            min_moves,
            max_moves,
            hardest,
            requirements,
            effort: effort.map(NonZero::get).or(defaults.effort),
        })
    });
    Ok((generator.map_err(|error| SettingsError::new_err(error.to_string()))?, rows * cols))
}

#[pyfunction]
pub fn generate(
    py: Python<'_>,
    settings: &Bound<'_, PyAny>,
    index: u64,
    progress: Option<Py<PyAny>>,
) -> PyResult<Board> {
    let (generator, _) = generator(settings)?;
    let mut heard = Ok(());
    let generated = py.detach(|| {
        generator.level_with_progress(index, &mut |done| {
            heard = Python::attach(|py| report(py, done, progress.as_ref()));
            go_on_unless(heard.is_err())
        })
    });
    heard?;
    Ok(generated.or_raise()?.level.into())
}

fn report(py: Python<'_>, done: Progress, listener: Option<&Py<PyAny>>) -> PyResult<()> {
    py.check_signals()?;
    let Some(listener) = listener else { return Ok(()) };
    let int = |value| objects::int(py, value);
    objects::call(listener.bind(py), [int(done.tries)?, int(done.effort)?, int(done.best_moves.into())?])
        .map(drop)
}

fn go_on_unless(is_cancelled: bool) -> ControlFlow<()> {
    if is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[derive(Clone, Default)]
struct Block {
    tiles: Vec<u8>,
    /// The start and the goal of each level, as four numbers.
    cells: Vec<i32>,
    paths: Paths,
}

/// The tiles, the starts and goals, and the best paths.
#[pyfunction]
pub fn generate_batch<'py>(
    settings: &Bound<'py, PyAny>,
    count: usize,
    first: u64,
    threads: Threads,
) -> Made<'py> {
    let (py, (generator, cells)) = (settings.py(), generator(settings)?);
    first
        .checked_add(count.saturating_sub(1) as u64)
        .ok_or_else(|| SettingsError::new_err("first and count go past the last index"))?;
    // A batch that can never fit fails now, and not after hours of work.
    black_box(&mut Vec::<u8>::new())
        .try_reserve_exact(count.saturating_mul(cells))
        .map_err(Error::from)
        .or_raise()?;
    let add = |block: &mut Block, index: u64, is_cancelled: IsCancelled<'_>| {
        let level = generator.level_with_progress(index, &mut |_| go_on_unless(is_cancelled()))?.level;
        block.paths.solve(&level.as_level()?.cancelled_by(is_cancelled))?;
        let LevelBuf { tiles, start, goal, .. } = level;
        memory::append(&mut block.tiles, &tiles)?;
        memory::append(
            &mut block.cells,
            &[start.row, start.col, goal.row, goal.col].map(|value| value as i32),
        )
    };
    let blocks = threads::in_blocks(py, (first, count), (count / 256).clamp(1, 256), threads, || add)?;
    let tiles = objects::joined(py, blocks.iter().map(|block| &block.tiles[..]))?;
    let cells = objects::joined(py, blocks.iter().map(|block| &block.cells[..]))?;
    objects::tuple(py, [tiles, cells, Paths::joined(py, blocks.iter().map(|block| &block.paths))?])
}
