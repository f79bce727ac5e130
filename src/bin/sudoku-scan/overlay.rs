//! Chooses what `--overlay` draws, and encodes it.

use sudoku_scan::{Canvas, Cell, Overlay};

use crate::arguments::Arguments;
use crate::report::Answer;

type Encoded = Option<Result<Vec<u8>, String>>;

pub fn on_clean_grid(answer: &Answer, arguments: &Arguments) -> Encoded {
    arguments.overlay.as_ref()?;
    Some(encode(&Canvas::grid(&answer.puzzle, &marks(answer, arguments)), arguments))
}

pub fn on_photo<'a>(
    bytes: &[u8],
    answers: impl Iterator<Item = &'a Answer>,
    arguments: &Arguments,
) -> Encoded {
    arguments.overlay.as_ref()?;
    let drawn: Vec<_> =
        answers.filter_map(|a| Some((a.scan.as_deref()?, marks(a, arguments)))).collect();
    let borrowed: Vec<_> = drawn.iter().map(|(scan, marks)| (*scan, marks)).collect();
    borrowed.first()?;
    let canvas = Canvas::photo(bytes, &borrowed).map_err(|error| error.to_string());
    Some(canvas.and_then(|canvas| encode(&canvas, arguments)))
}

fn encode(canvas: &Canvas, arguments: &Arguments) -> Result<Vec<u8>, String> {
    let ending =
        arguments.overlay.as_ref().filter(|path| !path.is_dir()).and_then(|path| path.extension());
    let is_png = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    if is_png { canvas.to_png() } else { canvas.to_jpeg() }.map_err(|error| error.to_string())
}

fn marks(answer: &Answer, arguments: &Arguments) -> Overlay {
    let (puzzle, mut overlay) = (&answer.puzzle, Overlay::default());
    overlay.mistakes = answer.mistakes().to_vec();
    overlay.mistakes.extend(answer.verdict.conflicts.iter().flat_map(|conflict| conflict.cells));
    overlay.doubts = answer.doubts().into_iter().collect();
    if !(arguments.check || arguments.hint) {
        for correction in answer.corrections() {
            overlay.corrections.push(correction.cell);
            overlay.digits[correction.cell] = correction.used;
        }
    }
    if let Some(solution) = answer.verdict.solution().filter(|_| arguments.shows_solution()) {
        let written = puzzle.givens.filled_from(&puzzle.entries);
        for cell in Cell::all().filter(|&cell| written[cell] != solution[cell]) {
            overlay.digits[cell] = solution[cell];
        }
    }
    let steps = answer.explanation.iter().flat_map(|explanation| &explanation.steps);
    for (cell, digit) in steps.filter(|_| arguments.hint).filter_map(|step| step.placed) {
        overlay.digits[cell] = Some(digit);
    }
    overlay
}
