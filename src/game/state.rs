//! Works out where a game stands from its start and its turns. It never reads a picture anew.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::{Move, in_last_symbols};
use crate::reconcile::Reconciled;
use crate::sudoku::{Cells, Puzzle};
use crate::vision::evidence::Evidence;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Text(Arc<Puzzle>),
    Picture { evidence: Arc<Evidence>, reading: Arc<Reconciled> },
}

impl Start {
    pub fn evidence(&self) -> Option<&Evidence> {
        if let Start::Picture { evidence, .. } = self { Some(evidence) } else { None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Start::Text(puzzle) => puzzle,
            Start::Picture { reading, .. } => &reading.puzzle,
        }
    }
}

/// What is undone as one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub moves: Vec<Move>,
    /// If they correct a picture, what that was taken to show from then on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Arc<Reconciled>>,
    /// If they came from a new photo, what the paper holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub photo: Option<Arc<Puzzle>>,
    /// If a further photo was added to settle a doubt, what all of them show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Arc<Evidence>>,
}

#[derive(Clone, Debug)]
pub struct State {
    pub puzzle: Arc<Puzzle>,
    /// The cells that the user has corrected or written in.
    pub touched: Cells,
    /// Those that they have corrected, saying what the picture shows there.
    pub pinned: Cells,
    pub reading: Option<Arc<Reconciled>>,
    /// How many turns in a row have left the picture in doubt.
    pub answers: usize,
}

impl State {
    /// The puzzle as it was typed or last read, and the moves to make on it.
    pub fn replay<'a>(start: &'a Start, turns: &'a [Turn]) -> (&'a Puzzle, Vec<Move>) {
        let all = turns.iter().flat_map(|turn| &turn.moves);
        let mut moves = in_last_symbols(all, start.puzzle().layout.symbols()).0;
        let reading = latest_reading(start, turns);
        // A picture's rules are in its reading already.
        moves.retain(|made| reading.is_none() || !made.is_ruling());
        (reading.map_or(start.puzzle(), |reading| &reading.puzzle), moves)
    }

    pub fn after(start: &Start, turns: &[Turn]) -> State {
        let ((first, moves), reading) =
            (State::replay(start, turns), latest_reading(start, turns).cloned());
        let mut puzzle = match start {
            Start::Text(typed) => typed.clone(),
            Start::Picture { .. } => Arc::new(first.clone()),
        };
        let (mut touched, mut pinned) = (Cells::NONE, Cells::NONE);
        for made in &moves {
            match made {
                Move::Pin(cell, _) => pinned.insert(*cell),
                Move::Enter(cell, _) => touched.insert(*cell),
                _ => {}
            }
            made.write_on(Arc::make_mut(&mut puzzle));
        }
        let readings = turns.iter().rev().filter_map(|turn| turn.reading.as_ref());
        let answers = readings.take_while(|reading| reading.doubt.is_some()).count();
        State { puzzle, touched: touched | pinned, pinned, reading, answers }
    }
}

fn latest_reading<'a>(start: &'a Start, turns: &'a [Turn]) -> Option<&'a Arc<Reconciled>> {
    let Start::Picture { reading, .. } = start else { return None };
    turns.iter().rev().find_map(|turn| turn.reading.as_ref()).or(Some(reading))
}
