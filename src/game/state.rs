//! Works out where a game stands from its start and its moves.

use serde::{Deserialize, Serialize};

use super::edit::Move;
use crate::reconcile::{Pins, Reconciled, reconcile};
use crate::sudoku::{Cell, Cells, Digits, Puzzle};
use crate::vision::evidence::Evidence;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Text(Box<Puzzle>),
    Picture(Box<Evidence>),
}

#[derive(Clone, Debug)]
pub struct State {
    pub puzzle: Puzzle,
    pub marks: [Digits; 81],
    /// The cells that the user has mended or written in.
    pub touched: Cells,
    /// For a picture: what was said about it, and what it shows in the light of that.
    pub reading: Option<Box<(Pins, Reconciled)>>,
}

impl State {
    /// `earlier` spares a second reconciling when nothing new was said about the picture.
    pub fn after(start: &Start, turns: &[Vec<Move>], earlier: Option<&State>) -> State {
        let moves = || turns.iter().flatten().copied();
        let (puzzle, reading) = match start {
            Start::Text(puzzle) => ((**puzzle).clone(), None),
            Start::Picture(evidence) => {
                let pins = pins(moves());
                let known = earlier.and_then(|state| state.reading.clone()).filter(|r| r.0 == pins);
                let reading =
                    known.unwrap_or_else(|| Box::new((pins.clone(), reconcile(evidence, &pins))));
                (reading.1.puzzle.clone(), Some(reading))
            }
        };
        let mut state = State { puzzle, marks: [Digits::NONE; 81], touched: Cells::NONE, reading };
        moves().for_each(|made| state.play(made));
        state
    }

    fn play(&mut self, made: Move) {
        // A picture's rules are reconciled along with its digits.
        if self.reading.is_none() || !matches!(made, Move::Rules(_) | Move::Regions(_)) {
            made.write_on(&mut self.puzzle);
        }
        if let Move::Pin(cell, _) | Move::Enter(cell, _) = made {
            self.touched |= Cells::of(cell);
            self.marks[cell.index()] = Digits::NONE;
        }
        match made {
            Move::Enter(cell, Some(digit)) => {
                let peers = self.puzzle.rules.houses().peers(cell);
                peers.for_each(|peer: Cell| self.marks[peer.index()] -= Digits::of(digit));
            }
            Move::Mark(cell, digit) => {
                let (marks, mark) = (self.marks[cell.index()], Digits::of(digit));
                self.marks[cell.index()] = (marks | mark) - (marks & mark);
            }
            _ => {}
        }
    }
}

fn pins(moves: impl Iterator<Item = Move>) -> Pins {
    let mut pins = Pins::default();
    for made in moves {
        match made {
            Move::Pin(cell, pin) => drop(pins.cells.insert(cell, pin)),
            Move::Rules(variant) => pins.variant = Some(variant),
            Move::Regions(regions) => {
                pins.regions = Some(regions);
                pins.variant.iter_mut().for_each(|variant| variant.jigsaw = true);
            }
            Move::Enter(..) | Move::Mark(..) => {}
        }
    }
    pins
}
