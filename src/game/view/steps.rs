//! The coach's steps, cut down to what was asked for.

use super::{HintLevel, View};
use crate::sudoku::explain::{self, Coach, Difficulty, Notes, Technique};
use crate::sudoku::{
    Cell, Cells, Digit, Digits, Grid, House, HouseName, Layout, PerCell, Puzzle, listed,
};

/// One step of a hint or an explanation. A lower level of a hint holds only its own part.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub(crate) text: String,
    /// The houses in which the pattern lies.
    pub(crate) houses: Vec<HouseName>,
    /// The cells to light up.
    pub(crate) focus: Vec<Cell>,
    /// From the middle level on: for a sum, all cells that it is about, and those of the cages that
    /// are subtracted.
    pub(crate) area: Cells,
    pub(crate) counted: Cells,
    /// From the middle level on.
    pub(crate) technique: Option<Technique>,
    pub(crate) start: Option<Position>,
    /// On the last level.
    pub(crate) whole: Option<explain::Step>,
}

/// A grid with its candidates.
#[derive(Clone, Debug)]
pub struct Position {
    pub digits: Grid,
    pub candidates: PerCell<Digits>,
}

impl Step {
    /// What to tell the player.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The kind of reasoning, from the middle level on.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// Whether all of it is shown.
    pub fn is_whole(&self) -> bool {
        self.whole.is_some()
    }

    /// Whether it is shown to place a digit.
    pub fn places_a_digit(&self) -> bool {
        self.placed().is_some()
    }

    pub(crate) fn placed(&self) -> Option<(Cell, Digit)> {
        self.whole.as_ref()?.placed
    }

    /// The cells that it rests on, from the middle level on.
    pub(crate) fn cells(&self) -> &[Cell] {
        if self.technique.is_some() { &self.focus } else { &[] }
    }
}

/// What the board shows, and is right: the digits, and the marks if they are the player's candidates.
fn notes_on_the_board<'a>(puzzle: &'a Puzzle, solution: &Grid) -> Notes<'a> {
    let mut digits = puzzle.correct_digits(solution);
    puzzle.unclear_entries.iter().for_each(|cell| digits[cell] = puzzle.givens[cell]);
    let mut notes = Notes::new(&digits, &puzzle.layout);
    if puzzle.keeps_candidates() {
        // An explanation goes on past wrong entries, and past the marks that are wrong with them.
        let mut marks = puzzle.marks.clone();
        marks.clear(puzzle.lost_marks(solution));
        notes.keep_to(&marks);
    }
    notes
}

/// `None` while there is something to fix first.
fn hinting<'a>(puzzle: &'a Puzzle, solution: &'a Grid) -> Option<(Notes<'a>, Coach<'a>)> {
    let is_sound = (puzzle.mistakes(solution) | puzzle.lost_marks(solution)).is_empty();
    let notes = is_sound.then(|| notes_on_the_board(puzzle, solution))?;
    let coach = Coach::new(notes.clone(), solution);
    // Any other step might be about a hard-to-read entry, or be needless once that is read.
    Some(match puzzle.unclear_entries.unless_empty() {
        Some(unclear) => (notes, coach.with_singles_outside(unclear)),
        None => (notes, coach),
    })
}

/// The one step of a hint.
pub fn next_step(puzzle: &Puzzle, solution: &Grid) -> Option<explain::Step> {
    hinting(puzzle, solution)?.1.ahead().into_iter().next()
}

impl View {
    pub(super) fn add_steps(&mut self, solution: &Grid) {
        let (puzzle, help) = (&*self.puzzle, self.help);
        let from_the_givens = || Notes::new(&puzzle.givens, &puzzle.layout);
        if help.explain {
            let notes = if help.from_here {
                notes_on_the_board(puzzle, solution)
            } else {
                from_the_givens()
            };
            self.steps = shown(
                Coach::new(notes.clone(), solution).explanation().into_iter(),
                notes,
                HintLevel::Digit,
            );
        }
        if help.explain && !help.from_here {
            let hardest = self.steps.iter().filter_map(|step| step.technique).max();
            self.difficulty = Some((Difficulty::of(hardest), hardest));
        } else if help.difficulty {
            self.difficulty = Some(Coach::new(from_the_givens(), solution).rating());
        }
        if let Some((level, (notes, mut coach))) =
            help.hint.and_then(|level| Some((level, hinting(puzzle, solution)?)))
        {
            let is_one = help.one_step || level == HintLevel::Step;
            let mut steps = if is_one { coach.ahead() } else { coach.up_to_a_digit() };
            steps.truncate(if is_one { 1 } else { usize::MAX });
            self.steps = shown(steps.into_iter(), notes, level);
        }
    }
}

pub(super) fn shown(
    mut steps: impl Iterator<Item = explain::Step>,
    mut notes: Notes,
    level: HintLevel,
) -> Vec<Step> {
    if level == HintLevel::Where {
        return Vec::from_iter(steps.next().and_then(|step| place_to_look(&step, notes.layout)));
    }
    let show = |mut step: explain::Step| {
        let start = Position { digits: notes.grid.clone(), candidates: notes.candidates().clone() };
        notes.apply(&step);
        let text = if level == HintLevel::How {
            outline(&step, notes.layout)
        } else {
            std::mem::take(&mut step.text)
        };
        let (houses, focus, technique) =
            (step.houses.clone(), step.cells.clone(), Some(step.technique));
        Step {
            text,
            houses,
            focus,
            area: step.area,
            counted: step.counted,
            technique,
            start: Some(start),
            whole: (level != HintLevel::How).then_some(step),
        }
    };
    steps.map(show).collect()
}

fn outline(step: &explain::Step, layout: &Layout) -> String {
    let gain = if step.placed.is_some() {
        "A digit can be placed"
    } else {
        "A candidate can be ruled out"
    };
    let holds_all = |house: &&House| step.cells.iter().all(|&cell| house.cells.has(cell));
    let own = layout.houses().iter().find(|house| step.houses == [house.name]).filter(holds_all);
    let within = own.map_or(String::new(), |house| format!(" in {house}"));
    format!("{gain}: look at {}{within}.", listed(&step.cells))
}

/// The step's one house, or else the box or region that holds most of its cells.
fn place_to_look(step: &explain::Step, layout: &Layout) -> Option<Step> {
    let cells = Cells::from_iter(step.cells.iter().copied());
    let own = layout.houses().iter().find(|house| step.houses == [house.name]);
    let house =
        own.or_else(|| layout.blocks().iter().max_by_key(|house| (house.cells & cells).len()))?;
    let (text, houses) = (format!("Look at {house}."), vec![house.name]);
    Some(Step { text, houses, focus: house.members.clone(), ..Step::default() })
}
