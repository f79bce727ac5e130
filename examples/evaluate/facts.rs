//! What the product says of a picture, read from its JSON as a script would.

use std::collections::BTreeMap;

use serde::Deserialize;
use sudoku_scan::Help;
use sudoku_scan::board::Game;

#[derive(Deserialize)]
pub struct Facts {
    pub status: String,
    pub shape: String,
    pub givens: String,
    pub entries: String,
    pub marks: BTreeMap<String, String>,
    pub rules: Vec<String>,
    pub cages: Option<Vec<Cage>>,
    pub suggested_rules: Option<Vec<String>>,
    pub solution: Option<String>,
    pub corrections: Vec<Correction>,
    pub unclear: Vec<String>,
    pub confidence: Vec<f32>,
    pub reason: Option<String>,
    #[serde(default)]
    pub mistakes: Vec<String>,
    #[serde(default)]
    pub lost_marks: Vec<String>,
}

#[derive(Deserialize)]
pub struct Cage {
    sum: Option<usize>,
    cells: Vec<String>,
}

#[derive(Deserialize)]
pub struct Correction {
    pub cell: String,
    pub read: char,
}

impl Facts {
    pub fn of(game: &Game) -> Facts {
        let with = |help: Help| -> Facts {
            serde_json::to_value(game.view(help))
                .and_then(serde_json::from_value)
                .expect("a view has these")
        };
        let Facts { mistakes, lost_marks, .. } = with(Help::check());
        Facts { mistakes, lost_marks, ..with(Help::solution()) }
    }

    pub fn side(&self) -> usize {
        self.givens.len().isqrt()
    }

    pub fn name(&self, place: usize) -> String {
        format!("r{}c{}", place / self.side() + 1, place % self.side() + 1)
    }

    pub fn place(&self, name: &str) -> usize {
        (0..self.givens.len()).position(|place| self.name(place) == name).expect("it names a cell")
    }

    /// The givens and the entries.
    pub fn written(&self) -> Vec<u8> {
        self.givens
            .bytes()
            .zip(self.entries.bytes())
            .map(|(g, e)| if g == b'.' { e } else { g })
            .collect()
    }

    /// As a saved file spells them.
    pub fn spelled_cages(&self) -> Vec<String> {
        let spelled = |cage: &Cage| format!("{}:{}", cage.sum.unwrap_or(0), cage.cells.join(","));
        self.cages.iter().flatten().map(spelled).collect()
    }
}
