//! Answers a picture's questions truthfully, one by one, as someone at the terminal would.

use sudoku_scan::Help;
use sudoku_scan::board::{Edit, Game};

use crate::facts::Facts;
use crate::labels::Label;

/// Whoever is asked more often gives up.
const MOST_ANSWERS: usize = 81;

/// How many answers were given. `None` if nothing was asked, or the label can't answer.
pub fn answer_all(game: &mut Game, label: &Label) -> Option<usize> {
    let digits = label.digits.as_ref().filter(|_| label.solution.is_some())?;
    let givens = label.givens.as_ref()?;
    for count in 0..MOST_ANSWERS {
        let facts = Facts::of(game);
        let Some(name) = facts.ask.as_ref().filter(|_| facts.givens.len() == givens.len()) else {
            return (count > 0).then_some(count);
        };
        let (cell, place) = (name.parse().ok()?, facts.place(name));
        let digit = digits[place..=place].to_owned();
        let cleared = Edit::Set { cell, digit: ".".to_owned() };
        let edits = if game.view(Help::default()).asked_cage().is_some() {
            let holds_it = |cage: &&String| cage.split([':', ',']).any(|own| own == name);
            vec![
                Edit::cage(label.cages.iter().find(holds_it).unwrap_or(&format!("?:{name}")))
                    .ok()?,
            ]
        } else if givens[place..=place] == digit {
            vec![cleared, Edit::Set { cell, digit }]
        } else {
            vec![cleared, Edit::Enter { cell, digit }]
        };
        if game.apply(&edits).is_err() {
            break;
        }
    }
    Some(MOST_ANSWERS)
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
