//! One JSON object per report; see docs/formats.md.

use serde::Serialize;
use sudoku_scan::{Cell, Digit, Status, Step};

use crate::arguments::Arguments;
use crate::report::{Answer, Report};

#[derive(Serialize)]
struct Object<'a> {
    source: &'a str,
    status: String,
    index: usize,
    page: Option<usize>,
    line: Option<usize>,
    #[serde(flatten)]
    grid: GridKeys,
    saved: Option<String>,
    overlay: Option<String>,
    error: Option<String>,
}

#[derive(Default, Serialize)]
struct GridKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    solution: Option<String>,
    solutions: Vec<String>,
    solution_count: usize,
    count_is_exact: bool,
    conflicts: Vec<Vec<String>>,
    corrections: Vec<Correction>,
    uncertain: Vec<String>,
    differing: Vec<String>,
    removable: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepKeys>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(flatten)]
    picture: Option<PictureKeys>,
}

#[derive(Serialize)]
struct PictureKeys {
    confidence: Vec<f32>,
    corners: [[f32; 2]; 4],
    other_grids: usize,
    reason: Option<String>,
}

#[derive(Serialize)]
struct Correction {
    cell: String,
    read: String,
    used: String,
}

#[derive(Serialize)]
struct StepKeys {
    technique: String,
    text: String,
    cells: Vec<String>,
    placed: Option<Candidate>,
    eliminated: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    cell: String,
    digit: String,
}

fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn line(source: &str, report: &Report, arguments: &Arguments) -> String {
    let errors = strings(report.errors());
    let object = Object {
        source,
        status: report.status(),
        index: report.place.index,
        page: report.place.page,
        line: report.place.line,
        grid: report.answer().map(|answer| grid_keys(answer, arguments)).unwrap_or_default(),
        saved: report.saved.as_ref().map(|path| path.display().to_string()),
        overlay: report.overlay_saved.as_ref().map(|path| path.display().to_string()),
        error: (!errors.is_empty()).then(|| format!("{source}: {}", errors.join("; "))),
    };
    let json = serde_json::to_string(&object).unwrap_or_default();
    super::escaped(&json, |symbol| format!("\\u{:04x}", u32::from(symbol)))
}

fn grid_keys(answer: &Answer, arguments: &Arguments) -> GridKeys {
    let Answer { puzzle, verdict, scan, progress, explanation } = answer;
    let shows_solution = arguments.shows_solution();
    let is_checked = arguments.check || arguments.hint;
    let suspects_if =
        |status| strings(verdict.suspects.iter().filter(|_| verdict.status == status));
    let symbol = |digit: Option<Digit>| digit.map_or(".".to_owned(), |digit| digit.to_string());
    let steps = explanation.iter().flat_map(|explanation| &explanation.steps);
    GridKeys {
        givens: Some(puzzle.givens.to_string()),
        entries: Some(puzzle.entries.to_string()),
        solution: verdict.solution().filter(|_| shows_solution).map(ToString::to_string),
        solutions: strings(verdict.solutions.iter().filter(|_| shows_solution)),
        solution_count: verdict.solutions.len(),
        count_is_exact: verdict.count_is_exact,
        conflicts: verdict.conflicts.iter().map(|conflict| strings(conflict.cells)).collect(),
        corrections: (answer.corrections().iter())
            .map(|c| Correction {
                cell: c.cell.to_string(),
                read: symbol(c.read),
                used: symbol(c.used),
            })
            .collect(),
        uncertain: strings(answer.doubts()),
        differing: suspects_if(Status::Multiple),
        removable: suspects_if(Status::Unsolvable),
        mistakes: is_checked.then(|| strings(answer.mistakes())),
        remaining: progress.as_ref().filter(|_| is_checked).map(|progress| progress.remaining),
        steps: (arguments.explain || arguments.hint).then(|| steps.map(step_keys).collect()),
        difficulty: explanation
            .as_ref()
            .filter(|_| arguments.explain)
            .map(|e| e.difficulty().to_string()),
        picture: scan.as_ref().map(|scan| PictureKeys {
            confidence: scan.confidence.iter().map(|p| (p * 1e4).round() / 1e4).collect(),
            corners: scan.corners.map(|corner| corner.map(|value| (value * 10.0).round() / 10.0)),
            other_grids: scan.other_grids,
            reason: scan
                .doubt
                .filter(|_| verdict.status == Status::Uncertain)
                .map(|d| d.to_string()),
        }),
    }
}

fn step_keys(step: &Step) -> StepKeys {
    let candidate = |&(cell, digit): &(Cell, Digit)| Candidate {
        cell: cell.to_string(),
        digit: digit.to_string(),
    };
    StepKeys {
        technique: step.technique.to_string().to_lowercase().replace(' ', "-"),
        text: step.to_string(),
        cells: strings(&step.cells),
        placed: step.placed.as_ref().map(candidate),
        eliminated: step.eliminated.iter().map(candidate).collect(),
    }
}
