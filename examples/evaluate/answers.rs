//! Answers a picture's questions truthfully, one by one, as someone at the terminal would.

use sudoku_scan::board::Edit;
use sudoku_scan::{About, Error, Game, Question};

use crate::labels::Label;

/// The product stops long before.
const MOST_ANSWERS: usize = 81;

/// The game after the last question, and how many answers that took.
pub struct Answered {
    pub game: Game,
    pub count: usize,
}

/// On the picture, and on its saved file alone, which is saved again after each answer.
/// `None` if it is not uncertain, or the label can't answer.
pub fn answer_all(game: &Game, label: &Label) -> Option<Result<[Answered; 2], Error>> {
    let fits = label.givens.as_ref()?.len() == game.givens().to_line().len();
    let through_a_file = |game: Game| Ok(Game::new(game.saved(None).to_string().parse()?));
    let both = || Ok([follow(game, label, Ok)?, follow(game, label, through_a_file)?]);
    (game.is_uncertain() && label.solution.is_some() && fits).then(both)
}

fn follow(
    start: &Game,
    label: &Label,
    keep: fn(Game) -> Result<Game, Error>,
) -> Result<Answered, Error> {
    let (mut game, mut count) = (keep(start.clone())?, 0);
    while let Some(question) = game.question().filter(|_| count < MOST_ANSWERS) {
        game.apply(&[truth(&question, label)?])?;
        (game, count) = (keep(game)?, count + 1);
    }
    Ok(Answered { game, count })
}

fn truth(question: &Question, label: &Label) -> Result<Edit, Error> {
    let Some(cell) = question.cell else { return Ok(Edit::Rules { rules: label.rules.parse()? }) };
    if question.about == About::Cage {
        let name = cell.to_string();
        let holds_it = |cage: &&String| cage.split([':', ',']).any(|own| own == name);
        return Ok(Edit::cage(label.cages.iter().find(holds_it).unwrap_or(&format!("?:{name}")))?);
    }
    let at = |grid: &Option<String>| {
        let grid = grid.as_deref().unwrap_or_default();
        let place =
            usize::from(cell.row() - 1) * grid.len().isqrt() + usize::from(cell.column() - 1);
        grid[place..=place].to_owned()
    };
    Ok(match at(&label.digits) {
        digit if digit == "." => Edit::Set { cell, digit },
        digit if digit == at(&label.givens) => Edit::SetGiven { cell, digit },
        digit => Edit::Enter { cell, digit },
    })
}

pub fn print_counts(mut counts: Vec<usize>) {
    counts.sort_unstable();
    if let Some(most) = counts.last() {
        let (median, most_of) = (counts[counts.len() / 2], counts[counts.len() * 9 / 10]);
        println!("\nanswers: {median} at the median, {most_of} for nine in ten, {most} at most");
        let runs = counts.chunk_by(usize::eq).map(|run| format!("{}: {}", run[0], run.len()));
        println!("pictures by answers: {}", Vec::from_iter(runs).join(", "));
    }
}
