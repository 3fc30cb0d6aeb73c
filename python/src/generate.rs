//! The generator.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use numpy::PyArray1;
use pyo3::prelude::*;
use rollmaze::{Error, Generator, LevelBuf, Requirements, Rules, Settings};

use crate::batch::{PathArrays, Paths};
use crate::board::Board;
use crate::errors::{OrRaise, SettingsError, exception};
use crate::work;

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
        let walls = wanted.walls.unwrap_or(Settings::of_size(rows, cols).walls);
        let max_moves = wanted.max_moves.unwrap_or(u32::MAX);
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
            effort: effort.map(NonZero::get),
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
            heard = Python::attach(|py| {
                py.check_signals()?;
                progress.iter().try_for_each(|progress| {
                    progress.call1(py, (done.tries, done.effort, done.best_moves)).map(drop)
                })
            });
            if heard.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    heard?;
    Ok(generated.or_raise()?.level.into())
}

#[derive(Default)]
struct Block {
    tiles: Vec<u8>,
    /// The start and the goal of each level, as four numbers.
    cells: Vec<i32>,
    paths: Paths,
}

type LevelArrays<'py> = (Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<i32>>, PathArrays<'py>);

#[pyfunction]
pub fn generate_batch<'py>(
    settings: &Bound<'py, PyAny>,
    count: usize,
    first: u64,
    threads: Option<NonZero<usize>>,
) -> PyResult<LevelArrays<'py>> {
    let (py, (generator, cells)) = (settings.py(), generator(settings)?);
    first
        .checked_add(count.saturating_sub(1) as u64)
        .ok_or_else(|| SettingsError::new_err("first and count go past the last index"))?;
    let mut tiles = Vec::new();
    tiles.try_reserve_exact(count.saturating_mul(cells)).map_err(Error::from).or_raise()?;
    let blocks =
        work::in_blocks(py, (count, (count / 256).clamp(1, 256)), threads, |offsets, is_interrupted| {
            let mut block = Block::default();
            let mut add = |index: u64| {
                let go_on = || {
                    if is_interrupted.load(Ordering::Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                };
                let level = generator.level_with_progress(index, &mut |_| go_on())?.level;
                block.paths.solve(&level.as_level()?)?;
                let LevelBuf { tiles, start, goal, .. } = level;
                block.tiles.extend(tiles);
                block.cells.extend([start.row, start.col, goal.row, goal.col].map(|value| value as i32));
                if go_on().is_break() { Err(Error::Cancelled) } else { Ok(()) }
            };
            offsets.map(|offset| first + offset as u64).try_for_each(|index| {
                add(index).map_err(|error| exception(error, &format!("level {index}: ")))
            })?;
            Ok(block)
        })?;
    blocks.iter().for_each(|block| tiles.extend(&block.tiles));
    let cells = blocks.iter().flat_map(|block| block.cells.iter().copied()).collect();
    Ok((
        PyArray1::from_vec(py, tiles),
        PyArray1::from_vec(py, cells),
        Paths::joined(py, blocks.iter().map(|block| &block.paths)),
    ))
}
