//! Grids, cells and rules from what Python programs have.

use numpy::{PyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyBool, PyInt, PyList};
use rollmaze::{Cell, Layout, Rules};

use crate::errors::{LevelError, OrRaise};
use crate::{memory, objects, shared};

/// Lists are read with a look for Ctrl-C after this many rows.
const ROWS_A_LOOK: usize = 64;

/// A copy of the caller's grid, which nothing else can change.
pub struct GridCopy {
    pub bytes: Vec<u8>,
    pub layout: Layout,
}

impl GridCopy {
    /// In a maze any value but 0 is a wall. Otherwise each value must be a tile byte.
    pub fn new(grid: &Bound<'_, PyAny>, is_maze: bool) -> PyResult<Self> {
        if let Ok(rows) = grid.cast::<PyList>()
            && rows.iter().all(|row| row.is_instance_of::<PyList>())
        {
            return Self::of_lists(rows, is_maze);
        }
        if let Ok(array) = grid.cast::<PyArray2<u8>>()
            && array.is_c_contiguous()
        {
            return Self::of_array(array);
        }
        static AS_BYTES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = grid.py();
        let arguments = [grid.clone(), objects::int(py, 2)?, PyBool::new(py, is_maze).to_owned().into_any()];
        Self::of_array(
            objects::call(AS_BYTES.import(py, "rollmaze._arrays", "as_bytes")?, arguments)?.cast()?,
        )
    }

    fn blank(rows: usize, cols: usize) -> PyResult<Self> {
        let layout = Layout::new(rows, cols).or_raise()?;
        Ok(Self { bytes: memory::filled(layout.cells(), 0).or_raise()?, layout })
    }

    fn of_array(array: &Bound<'_, PyArray2<u8>>) -> PyResult<Self> {
        let &[rows, cols] = array.shape() else { return Err(changed()) };
        let mut grid = Self::blank(rows, cols)?;
        let source = shared::bytes(array).filter(|source| source.len() == rows * cols).ok_or_else(changed)?;
        shared::copy(source, &mut grid.bytes);
        Ok(grid)
    }

    fn of_lists(rows: &Bound<'_, PyList>, is_maze: bool) -> PyResult<Self> {
        let mut grid = Self::blank(rows.len(), rows.iter().next().map_or(Ok(0), |row| row.len())?)?;
        let zero_and_one = [0, 1].map(|number| PyInt::new(rows.py(), number));
        for (row, bytes) in grid.bytes.chunks_exact_mut(grid.layout.cols()).enumerate() {
            let cells =
                rows.get_item(row).ok().and_then(|cells| cells.cast_into().ok()).ok_or_else(changed)?;
            copy_row(&cells, row, bytes, &zero_and_one, is_maze)?;
            if (row + 1) % ROWS_A_LOOK == 0 {
                rows.py().check_signals()?;
            }
        }
        Ok(grid)
    }
}

fn changed() -> PyErr {
    LevelError::new_err("the grid changed its shape while it was being read")
}

/// Most cells are the very objects `zero` and `one`, and need no conversion.
fn copy_row(
    cells: &Bound<'_, PyList>,
    row: usize,
    bytes: &mut [u8],
    [zero, one]: &[Bound<'_, PyInt>; 2],
    is_maze: bool,
) -> PyResult<()> {
    with_critical_section(cells, || {
        if cells.len() != bytes.len() {
            return Err(LevelError::new_err(format!(
                "the grid is ragged: row {row} has {} cells, and row 0 has {}",
                cells.len(),
                bytes.len()
            )));
        }
        for (col, byte) in bytes.iter_mut().enumerate() {
            // SAFETY: the GIL or the list's lock keeps other threads out, and the call checks the index.
            // The item is only compared, by address; taking a reference to each would double the time
            // of a whole small solve.
            let item = unsafe { pyo3::ffi::PyList_GetItem(cells.as_ptr(), col as isize) };
            *byte = u8::from(item == one.as_ptr());
            // One test, since a branch on wall or ice would be a coin toss.
            if std::hint::black_box(*byte | u8::from(item == zero.as_ptr())) == 0 {
                let value = cells.get_item(col).map_err(|_| changed())?;
                *byte = any_value(&value, Cell::new(row, col), is_maze)?;
            }
        }
        Ok(())
    })
}

fn any_value(value: &Bound<'_, PyAny>, cell: Cell, is_maze: bool) -> PyResult<u8> {
    let py = value.py();
    let number = match value.is_instance_of::<PyInt>() {
        true => value.extract::<i64>(),
        // NumPy's bools are not integers.
        false => value.extract::<bool>().map(i64::from).or_else(|_| value.extract()),
    };
    let byte = match number {
        Ok(number) => u8::try_from(number).ok(),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => None,
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            let kind = value.get_type().name()?;
            return Err(PyTypeError::new_err(format!("cell {cell} is of type {kind}, not an integer")));
        }
        Err(error) => return Err(error),
    };
    byte.or(is_maze.then_some(1))
        .ok_or_else(|| LevelError::new_err(format!("cell {cell} is not a tile: tiles are 0 to 255")))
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
