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
    /// If they mend a picture, what that was taken to show from then on.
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
    /// The cells that the user has mended or written in.
    pub touched: Cells,
    pub reading: Option<Arc<Reconciled>>,
    /// How many turns in a row have left the picture in doubt.
    pub answers: usize,
}

impl State {
    pub fn after(start: &Start, turns: &[Turn]) -> State {
        let (mut puzzle, reading) = match start {
            Start::Text(puzzle) => (puzzle.clone(), None),
            Start::Picture { reading, .. } => {
                let latest =
                    turns.iter().rev().find_map(|turn| turn.reading.as_ref()).unwrap_or(reading);
                (Arc::new(latest.puzzle.clone()), Some(latest.clone()))
            }
        };
        let mut touched = Cells::NONE;
        let moves = turns.iter().flat_map(|turn| &turn.moves);
        for made in &in_last_symbols(moves, start.puzzle().layout.symbols()).0 {
            if let Move::Pin(cell, _) | Move::Enter(cell, _) = made {
                touched.insert(*cell);
            }
            // A picture's rules are in its reading already.
            if reading.is_none() || !made.is_ruling() {
                made.write_on(Arc::make_mut(&mut puzzle));
            }
        }
        let readings = turns.iter().rev().filter_map(|turn| turn.reading.as_ref());
        let answers = readings.take_while(|reading| reading.doubt.is_some()).count();
        State { puzzle, touched, reading, answers }
    }
}
