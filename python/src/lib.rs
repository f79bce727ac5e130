//! The compiled part of the Python package. It only converts values for the library.

mod game;

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use sudoku_scan::{Error, Pixels};

use game::{Game, Question};

pyo3::create_exception!(sudoku_scan, ReadError, PyValueError, "The source holds no puzzle.");

/// The width, the height and the number of channels, if the bytes are samples and not a file.
type Size = Option<(u32, u32, u8)>;

/// Does the work on this process's threads, while other Python threads run.
fn detached<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    // A child of `multiprocessing` inherits a pool without its threads, and would wait for ever.
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let pool = match &mut *POOL.lock().unwrap_or_else(PoisonError::into_inner) {
        Some((process, pool)) if *process == std::process::id() => *pool,
        other => {
            let pool = ThreadPoolBuilder::new().build();
            let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
            other.insert((std::process::id(), Box::leak(Box::new(pool)))).1
        }
    };
    Ok(py.detach(|| pool.install(work)))
}

fn unread(error: impl ToString) -> PyErr {
    ReadError::new_err(error.to_string())
}

fn pixels(samples: &[u8], size: Size) -> PyResult<Option<Pixels<'_>>> {
    let pixels = size.map(|(width, height, channels)| match channels {
        4 => Pixels::rgba(width, height, samples),
        _ => Pixels::rgb(width, height, samples),
    });
    pixels.transpose().map_err(unread)
}

#[pyfunction]
fn read(py: Python, data: &[u8], size: Size) -> PyResult<Game> {
    let pixels = pixels(data, size)?;
    let read = || pixels.map_or_else(|| sudoku_scan::read(data), sudoku_scan::read_pixels);
    detached(py, read)?.map(Game::from).map_err(unread)
}

#[pyfunction]
fn read_all(py: Python, data: &[u8], size: Size) -> PyResult<(Vec<Game>, Vec<String>)> {
    let pixels = pixels(data, size)?;
    let read = || pixels.map_or_else(|| sudoku_scan::read_all(data), sudoku_scan::read_all_pixels);
    let results = detached(py, read)?;
    let failures = results.iter().filter_map(|result| result.as_ref().err()).map(Error::to_string);
    let failures = failures.collect();
    Ok((results.into_iter().flatten().map(Game::from).collect(), failures))
}

#[pyfunction]
fn parse(text: &str) -> PyResult<Game> {
    Ok(sudoku_scan::Game::new(text.parse().map_err(unread)?).into())
}

#[pyfunction]
fn run_command(py: Python, words: Vec<OsString>) -> u8 {
    py.detach(|| sudoku_scan::command::main(words))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_FILE_BYTES", sudoku_scan::board::MAX_FILE_BYTES)?;
    module.add("ReadError", module.py().get_type::<ReadError>())?;
    module.add_class::<Game>()?;
    module.add_class::<Question>()?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(read_all, module)?)?;
    module.add_function(wrap_pyfunction!(parse, module)?)?;
    module.add_function(wrap_pyfunction!(game::restore, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
