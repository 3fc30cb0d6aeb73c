//! Grids, cells and rules from what Python programs have.

use numpy::{PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList};
use rollmaze::{Cell, Encoding, Grid, Layout, Rules};

use crate::errors::{LevelError, OrRaise};

/// A grid's bytes: those of the caller's array if it has the right form, and else a copy.
pub enum Bytes<'py> {
    Array(PyReadonlyArray2<'py, u8>),
    Copy(Vec<u8>, Layout),
}

impl<'py> Bytes<'py> {
    /// In a maze any value but 0 is a wall. Otherwise each value must be a tile byte.
    pub fn new(grid: &Bound<'py, PyAny>, is_maze: bool) -> PyResult<Self> {
        if let Ok(rows) = grid.cast::<PyList>()
            && rows.iter().all(|row| row.is_instance_of::<PyList>())
        {
            return from_lists(rows, is_maze);
        }
        if let Ok(array) = grid.cast::<PyArray2<u8>>()
            && array.is_c_contiguous()
        {
            return Ok(Self::Array(array.try_readonly()?));
        }
        static AS_BYTES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        Ok(Self::Array(
            AS_BYTES
                .import(grid.py(), "rollmaze._arrays", "as_bytes")?
                .call1((grid, 2, is_maze))?
                .extract()?,
        ))
    }

    pub fn parts(&self) -> PyResult<(&[u8], Layout)> {
        match self {
            Self::Array(array) => {
                Ok((array.as_slice()?, Layout::new(array.shape()[0], array.shape()[1]).or_raise()?))
            }
            Self::Copy(bytes, layout) => Ok((bytes, *layout)),
        }
    }

    pub fn walls(&self) -> PyResult<Grid<'_>> {
        let (bytes, layout) = self.parts()?;
        Grid::new(bytes, layout, Encoding::Walls).or_raise()
    }
}

fn from_lists<'py>(rows: &Bound<'py, PyList>, is_maze: bool) -> PyResult<Bytes<'py>> {
    let layout = Layout::new(rows.len(), rows.iter().next().map_or(Ok(0), |row| row.len())?).or_raise()?;
    let (zero, one) = (PyInt::new(rows.py(), 0), PyInt::new(rows.py(), 1));
    let mut bytes = vec![0; layout.cells()];
    for (row, bytes) in bytes.chunks_exact_mut(layout.cols()).enumerate() {
        let cells = rows.get_item(row)?.cast_into::<PyList>()?;
        if cells.len() != bytes.len() {
            return Err(LevelError::new_err(format!(
                "the grid is ragged: row {row} has {} cells, and row 0 has {}",
                cells.len(),
                bytes.len()
            )));
        }
        for (col, byte) in bytes.iter_mut().enumerate() {
            // SAFETY: the list is alive and the GIL is held. The item is only compared, by address;
            // taking a reference to each would double the time of a whole small solve.
            let item = unsafe { pyo3::ffi::PyList_GetItem(cells.as_ptr(), col as isize) };
            *byte = u8::from(item == one.as_ptr());
            // One test, since a branch on wall or ice would be a coin toss.
            if std::hint::black_box(*byte | u8::from(item == zero.as_ptr())) == 0 {
                *byte = any_value(&cells.get_item(col)?, Cell::new(row, col), is_maze)?;
            }
        }
    }
    Ok(Bytes::Copy(bytes, layout))
}

fn any_value(value: &Bound<'_, PyAny>, cell: Cell, is_maze: bool) -> PyResult<u8> {
    match value.extract::<bool>().map(u8::from).or_else(|_| value.extract()) {
        Ok(byte) => Ok(byte),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => Err(PyTypeError::new_err(
            format!("cell {cell} is of type {}, not an integer", value.get_type().name()?),
        )),
        Err(_) if is_maze => Ok(1),
        Err(_) => Err(LevelError::new_err(format!("cell {cell} is not a tile: tiles are 0 to 255"))),
    }
}

/// Any pair of integers. A negative or huge one is outside every grid, and is refused as that.
pub struct Pair(pub Cell);

impl<'py> FromPyObject<'_, 'py> for Pair {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if pair.len().ok() != Some(2) {
            return Err(PyTypeError::new_err("a cell is a pair: (row, col)"));
        }
        let coordinate = |index: usize| match pair.get_item(index)?.extract::<usize>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(pair.py()) => Ok(usize::MAX),
            coordinate => coordinate,
        };
        Ok(Self(Cell::new(coordinate(0)?, coordinate(1)?)))
    }
}

/// A sum of rule flags. A negative or huge one is refused as holding an unknown flag.
pub struct Flags(pub Rules);

impl<'py> FromPyObject<'_, 'py> for Flags {
    type Error = PyErr;

    fn extract(flags: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Rules::from_bits(flags.extract::<i64>()?.try_into().unwrap_or(u32::MAX)).map(Self).or_raise()
    }
}
