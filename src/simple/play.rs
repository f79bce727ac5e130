//! A game's digits, mistakes and hints, and the answers to its questions.

use std::fmt;
use std::str::FromStr;

use super::{Error, Grid};
use crate::game::{Edit, Game, Help, HintLevel, Question};
use crate::sudoku::explain::Difficulty;
use crate::sudoku::text;
use crate::sudoku::{Cell, Digit, Puzzle, Shape, Status, Variant, listed};

/// What the picture really shows. It settles only what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The cell holds this clue.
    Clue(Cell, Digit),
    /// The cell holds this digit, which the player wrote.
    Entry(Cell, Digit),
    /// The cell is empty, or has only pencil marks.
    Empty(Cell),
    /// These cells are one cage, with this sum. One cell without a sum is in no cage.
    Cage(Vec<Cell>, Option<usize>),
    /// These are the puzzle's rules.
    Rules(Variant),
}

/// What a player should do next. It prints as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These entries are wrong, or these cells have lost the right pencil mark.
    Fix(Vec<Cell>),
    /// The next digit.
    #[non_exhaustive]
    Place {
        /// Where it goes.
        cell: Cell,
        /// What goes there.
        digit: Digit,
        /// The steps that lead to it, in sentences.
        steps: Vec<String>,
    },
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Hint::Fix(cells) => write!(f, "Look again at {}.", listed(cells)),
            Hint::Place { steps, .. } => f.write_str(&steps.join("\n")),
        }
    }
}

impl Puzzle {
    /// Its size, and that of its boxes.
    pub fn shape(&self) -> Shape {
        self.layout.shape()
    }

    /// The clues.
    pub fn givens(&self) -> Grid {
        Grid::new(&self.givens, &self.layout)
    }

    /// The digits that the player has written in.
    pub fn entries(&self) -> Grid {
        Grid::new(&self.entries, &self.layout)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// From text in any form that is read, if it holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Puzzle, Error> {
        Ok(text::only_puzzle(text.as_bytes())?)
    }
}

impl fmt::Display for Puzzle {
    /// As its saved file, which parses as the same puzzle.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_file().trim_end())
    }
}

impl Game {
    /// The clues.
    pub fn givens(&self) -> Grid {
        self.puzzle().givens()
    }

    /// The digits that the player has written in.
    pub fn entries(&self) -> Grid {
        self.puzzle().entries()
    }

    /// Writes in the player's own digit. `None` erases the cell.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Error> {
        let digit = digit.map_or(Ok(".".to_owned()), |digit| self.puzzle().spelled(digit))?;
        Ok(self.apply(&[Edit::Enter { cell, digit }])?)
    }

    /// The entries that are clearly read and wrong. `None` unless there is one sure solution.
    ///
    /// ```
    /// use sudoku_scan::{Digit, Game};
    ///
    /// let (mut game, cell) = (Game::new("..14...31...23..".parse()?), "r1c1".parse()?);
    /// game.enter(cell, Digit::new(4))?;
    /// assert_eq!(game.mistakes(), Some(vec![cell]));
    /// # Ok::<(), sudoku_scan::Error>(())
    /// ```
    pub fn mistakes(&self) -> Option<Vec<Cell>> {
        let view = self.view(Help::check());
        (view.status == Status::Unique).then(|| view.mistakes.iter().collect())
    }

    /// The next digit, or what to fix first. `None` unless there is one sure solution with a cell left.
    ///
    /// ```
    /// use sudoku_scan::{Game, Hint};
    ///
    /// let mut game = Game::new("..14...31...23..".parse()?);
    /// while let Some(Hint::Place { cell, digit, steps, .. }) = game.hint() {
    ///     println!("{}", steps.join(" "));
    ///     game.enter(cell, Some(digit))?;
    /// }
    /// assert_eq!(game.entries().to_line(), "32..412..432..41");
    /// # Ok::<(), sudoku_scan::Error>(())
    /// ```
    pub fn hint(&self) -> Option<Hint> {
        let view = self.view(Help::hint(HintLevel::Digit));
        if let Some(wrong) = (view.mistakes | view.lost_marks).unless_empty() {
            return Some(Hint::Fix(wrong.iter().collect()));
        }
        let (cell, digit) = view.steps.last()?.placed()?;
        let steps = view.steps.iter().map(|step| step.text().to_owned()).collect();
        Some(Hint::Place { cell, digit, steps })
    }

    /// How hard the puzzle is for a person. `None` unless there is one sure solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.view(Help::default().with_difficulty()).difficulty()
    }

    /// What to ask the user, if the puzzle is uncertain and an answer can help.
    pub fn question(&self) -> Option<Question> {
        self.is_uncertain().then(|| self.view(Help::default()).question())?
    }

    /// Takes an answer to a [question](Game::question), or corrects a misreading. A picture's other
    /// cells are then read again.
    ///
    /// ```
    /// use sudoku_scan::{Answer, Digit, Game, Status};
    ///
    /// let mut game = Game::new("#C uncertain r1c3\n...4...31...23..".parse()?);
    /// let question = game.question().unwrap();
    /// assert_eq!(question.text, "What is in row 1, column 3?");
    /// game.answer(Answer::Clue(question.cell.unwrap(), Digit::new(1).unwrap()))?;
    /// assert_eq!(game.solve().status(), Status::Unique);
    /// # Ok::<(), sudoku_scan::Error>(())
    /// ```
    pub fn answer(&mut self, answer: Answer) -> Result<(), Error> {
        let spelled = |digit| self.puzzle().spelled(digit);
        let edit = match answer {
            Answer::Clue(cell, digit) => Edit::SetGiven { cell, digit: spelled(digit)? },
            Answer::Entry(cell, digit) => Edit::SetEntry { cell, digit: spelled(digit)? },
            Answer::Empty(cell) => Edit::Set { cell, digit: ".".to_owned() },
            Answer::Cage(cells, sum) => Edit::Cage { cells, sum },
            Answer::Rules(rules) => Edit::Rules { rules },
        };
        Ok(self.apply(&[edit])?)
    }
}
