//! A game and its question, as Python objects.

use base64::prelude::{BASE64_STANDARD, Engine};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku_scan::{About, Answer, Cell, Digit, Grid, Help};

use crate::{detached, unread};

/// A puzzle, with what the player has written in. `str` gives its saved file.
///
/// A grid is a list of rows, with 0 for a blank. A cell is named like "r5c1", from 1.
#[pyclass(module = "sudoku_scan")]
pub struct Game {
    game: sudoku_scan::Game,
    /// The page of the PDF that it was read from, from 1.
    #[pyo3(get)]
    page: Option<usize>,
}

/// What to ask the user about an uncertain puzzle.
#[pyclass(module = "sudoku_scan", frozen, get_all)]
pub struct Question {
    /// "cell", "cage" or "rules".
    about: &'static str,
    /// The cell, or the first one of the cage.
    cell: Option<String>,
    /// The question in words.
    text: String,
}

impl From<sudoku_scan::Game> for Game {
    fn from(game: sudoku_scan::Game) -> Game {
        Game { page: game.page(), game }
    }
}

/// What `restore` takes.
type Pickled = (String, Option<usize>);

fn rows(grid: Grid) -> Vec<Vec<usize>> {
    let number = |digit: &Option<Digit>| digit.map_or(0, |digit| digit.value().into());
    grid.rows().map(|row| row.iter().map(number).collect()).collect()
}

fn unsuited(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn cell_of(name: &str) -> PyResult<Cell> {
    name.parse().map_err(unsuited)
}

fn digit_of(number: i64) -> PyResult<Option<Digit>> {
    let digit = number.try_into().ok().and_then(Digit::new);
    if digit.is_none() && number != 0 {
        return Err(unsuited(format!("{number} is not a digit of this puzzle")));
    }
    Ok(digit)
}

#[pyfunction]
pub fn restore(stored: &str, page: Option<usize>) -> PyResult<Game> {
    Ok(Game { game: sudoku_scan::Game::restore(stored).map_err(unread)?, page })
}

impl Game {
    fn answer(&mut self, py: Python, answer: Answer) -> PyResult<()> {
        detached(py, || self.game.answer(answer))?.map_err(unsuited)
    }
}

#[pymethods]
impl Game {
    /// "unique", "uncertain", "multiple", "conflict", "unsolvable" or "undecided".
    #[getter]
    fn status(&self, py: Python) -> PyResult<String> {
        detached(py, || self.game.view(Help::default()).status().to_string())
    }

    /// Why it has that status, in the command's words.
    #[getter]
    fn reason(&self, py: Python) -> PyResult<String> {
        detached(py, || self.game.view(Help::default()).reason())
    }

    /// The clues.
    #[getter]
    fn givens(&self) -> Vec<Vec<usize>> {
        rows(self.game.givens())
    }

    /// The digits that the player has written in.
    #[getter]
    fn entries(&self) -> Vec<Vec<usize>> {
        rows(self.game.entries())
    }

    /// The solution, or None unless the status is "unique".
    #[getter]
    fn solution(&self, py: Python) -> PyResult<Option<Vec<Vec<usize>>>> {
        detached(py, || self.game.solve().solution().map(rows))
    }

    /// How the puzzle prints its digits: the digit `n` is `labels[n - 1]`.
    #[getter]
    fn labels(&self) -> Vec<&'static str> {
        self.game.givens().labels()
    }

    /// Such as "9x9" or "samurai".
    #[getter]
    fn shape(&self) -> String {
        self.game.puzzle().shape().to_string()
    }

    /// Such as "classic" or "diagonal,killer".
    #[getter]
    fn rules(&self) -> String {
        self.game.puzzle().variant().to_string()
    }

    /// How hard it is for a person, or None unless the status is "unique".
    #[getter]
    fn difficulty(&self, py: Python) -> PyResult<Option<String>> {
        detached(py, || self.game.difficulty().map(|level| level.to_string()))
    }

    /// The cells whose entries are wrong, or None unless the status is "unique".
    #[getter]
    fn mistakes(&self, py: Python) -> PyResult<Option<Vec<String>>> {
        let cells = detached(py, || self.game.mistakes())?;
        Ok(cells.map(|cells| cells.iter().map(Cell::to_string).collect()))
    }

    /// What to ask the user, if it is uncertain and an answer can help.
    #[getter]
    fn question(&self, py: Python) -> PyResult<Option<Question>> {
        Ok(detached(py, || self.game.question())?.map(|question| Question {
            about: match question.about {
                About::Cell => "cell",
                About::Cage => "cage",
                About::Rules => "rules",
            },
            cell: question.cell.map(|cell| cell.to_string()),
            text: question.text,
        }))
    }

    /// The next digit with its reasons, or what to fix first. None if there is nothing to say.
    fn hint(&self, py: Python) -> PyResult<Option<String>> {
        detached(py, || self.game.hint().map(|hint| hint.to_string()))
    }

    /// Says that a cell holds this clue, or with 0 that it is empty.
    fn set_clue(&mut self, py: Python, cell: &str, digit: i64) -> PyResult<()> {
        let cell = cell_of(cell)?;
        self.answer(py, digit_of(digit)?.map_or(Answer::Empty(cell), |own| Answer::Clue(cell, own)))
    }

    /// Writes in the player's own digit, or with 0 erases it.
    fn enter(&mut self, py: Python, cell: &str, digit: i64) -> PyResult<()> {
        let (cell, digit) = (cell_of(cell)?, digit_of(digit)?);
        detached(py, || self.game.enter(cell, digit))?.map_err(unsuited)
    }

    /// Says that these cells are one cage, with this sum.
    fn set_cage(&mut self, py: Python, cells: Vec<String>, sum: Option<usize>) -> PyResult<()> {
        let cells = cells.iter().map(|name| cell_of(name)).collect::<PyResult<_>>()?;
        self.answer(py, Answer::Cage(cells, sum))
    }

    /// Says which rules it has, such as "classic" or "diagonal".
    fn set_rules(&mut self, py: Python, rules: &str) -> PyResult<()> {
        self.answer(py, Answer::Rules(rules.parse().map_err(unsuited)?))
    }

    fn __str__(&self) -> String {
        self.game.saved(None).to_string()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<Game: {}, {}, {}>", self.shape(), self.rules(), self.status(py)?))
    }

    fn __reduce__(&self, py: Python) -> PyResult<(Py<PyAny>, Pickled)> {
        let restore = py.import("sudoku_scan._native")?.getattr("restore")?;
        Ok((restore.unbind(), (self.game.store(), self.page)))
    }

    /// The puzzle as it stands, without its solution.
    fn _repr_html_(&self, py: Python) -> PyResult<String> {
        let png = detached(py, || self.game.puzzle().draw().to_png())??;
        let (source, shape) = (BASE64_STANDARD.encode(png), self.shape());
        Ok(format!(
            r#"<img alt="A {shape} sudoku" width="400" src="data:image/png;base64,{source}">"#
        ))
    }
}

#[pymethods]
impl Question {
    fn __repr__(&self) -> String {
        format!("<Question: {}>", self.text)
    }

    fn __str__(&self) -> &str {
        &self.text
    }
}
