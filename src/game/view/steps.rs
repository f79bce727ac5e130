//! The coach's steps, cut down to what was asked for.

use super::{Hint, View};
use crate::sudoku::{
    Cell, Cells, Digit, Digits, Grid, House, Link, Notes, Rules, Step, Technique, listed,
};

/// One step of a hint or an explanation. A lower rung of a hint leaves the later fields empty.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ShownStep {
    /// What to tell the player.
    pub text: String,
    /// The houses in which the pattern lies.
    pub houses: Vec<House>,
    /// The cells to light up.
    pub focus: Vec<Cell>,
    /// The kind of reasoning.
    pub technique: Option<Technique>,
    /// The cells that it rests on.
    pub cells: Vec<Cell>,
    /// The digit to write.
    pub placed: Option<(Cell, Digit)>,
    /// The candidates that it rules out.
    pub eliminated: Vec<(Cell, Digit)>,
    /// The candidates that make up the pattern.
    pub pattern: Vec<(Cell, Digit)>,
    /// The links of a chain or a trial.
    pub links: Vec<Link>,
    /// What the step starts from.
    pub position: Option<Position>,
    /// For the JSON, which has the candidates on the middle rung too.
    pub(super) start: Option<Position>,
}

/// A grid with its candidates.
#[derive(Clone, Debug)]
pub struct Position {
    digits: Grid,
    candidates: [Digits; 81],
}

impl Position {
    fn of(notes: &Notes, hidden: Cells) -> Position {
        Position {
            digits: Grid::from_fn(|cell| notes.grid[cell].filter(|_| !hidden.has(cell))),
            candidates: std::array::from_fn(|index| notes.digits(Cell::at(index))),
        }
    }

    /// The digit that stands in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell]
    }

    /// The digits that an empty cell may still take.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        self.candidates[cell.index()]
    }
}

impl View {
    pub(super) fn add_steps(&mut self, solution: &Grid) {
        let (givens, rules) = (self.puzzle.givens, self.puzzle.rules);
        if self.help.explain
            && let Some(explanation) = rules.explain(&givens)
        {
            self.difficulty = Some(explanation.difficulty());
            self.steps = shown(explanation.steps, &givens, &rules, Cells::NONE, Hint::Digit);
        } else if self.help.difficulty {
            self.difficulty = rules.difficulty(&givens);
        }
        if let Some(rung) = self.help.hint.filter(|_| self.mistakes.is_empty()) {
            // Unclear entries count as done, so that no hint is about them.
            let unclear: Cells = self.puzzle.unclear_entries.iter().copied().collect();
            let written = self.puzzle.written();
            let done =
                Grid::from_fn(|c| solution[c].filter(|_| written[c].is_some() || unclear.has(c)));
            let steps = rules.hint(&done).map_or(Vec::new(), |hint| hint.steps);
            self.steps = shown(steps, &done, &rules, unclear, rung);
        }
    }
}

fn shown(
    steps: Vec<Step>,
    grid: &Grid,
    rules: &Rules,
    hidden: Cells,
    rung: Hint,
) -> Vec<ShownStep> {
    if rung == Hint::Where {
        return steps.first().and_then(|step| place_to_look(step, rules)).into_iter().collect();
    }
    let mut notes = Notes::new(grid, rules);
    let show = |step: Step| {
        let position = Position::of(&notes, hidden);
        notes.apply(&step);
        let (sentence, outline) = (step.to_string(), outline(&step));
        let Step { technique, cells, placed, eliminated, pattern, houses, links, .. } = step;
        let (technique, start) = (Some(technique), Some(position.clone()));
        let how = ShownStep {
            text: outline,
            houses,
            focus: cells.clone(),
            technique,
            cells,
            start,
            ..ShownStep::default()
        };
        if rung == Hint::How {
            return how;
        }
        ShownStep {
            text: sentence,
            placed,
            eliminated,
            pattern,
            links,
            position: Some(position),
            ..how
        }
    };
    steps.into_iter().map(show).collect()
}

fn outline(step: &Step) -> String {
    let gain = if step.placed.is_some() {
        "A digit can be placed"
    } else {
        "A candidate can be ruled out"
    };
    let within = if let [house] = step.houses[..] { format!(" in {house}") } else { String::new() };
    format!("{gain}: look at {}{within}.", listed(&step.cells))
}

/// The step's one house, or else the box or region that holds most of its cells.
fn place_to_look(step: &Step, rules: &Rules) -> Option<ShownStep> {
    let (houses, cells) = (rules.houses(), Cells::from_iter(step.cells.iter().copied()));
    let own = houses.all.iter().find(|area| step.houses == [area.house]);
    let area =
        own.or_else(|| houses.blocks().iter().max_by_key(|area| (area.cells & cells).len()))?;
    let text = format!("Look at {}.", in_words(area.house));
    Some(ShownStep {
        text,
        houses: vec![area.house],
        focus: area.cells.collect(),
        ..ShownStep::default()
    })
}

/// Without a numeral, which could be taken for the digit to write.
fn in_words(house: House) -> String {
    const ORDINALS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    const BOXES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    let pick = |words: [&'static str; 9], number: u8| words[usize::from(number - 1)];
    match house {
        House::Row(n) => format!("the {} row", pick(ORDINALS, n)),
        House::Column(n) => format!("the {} column", pick(ORDINALS, n)),
        House::Box(n) => format!("the {} box", pick(BOXES, n)),
        House::Window(n) => format!("the {} window", pick(BOXES, [1, 3, 7, 9][usize::from(n - 1)])),
        House::Region(first) => format!(
            "the region that starts in the {} row and the {} column",
            pick(ORDINALS, first.row()),
            pick(ORDINALS, first.column())
        ),
        diagonal => diagonal.to_string(),
    }
}
