//! Every row of the table of faults that must stay fixed.

use std::collections::HashMap;

use rayon::prelude::*;
use serde_json::{Value, json};
use sudoku_scan::board::{self, Edit, Game};

use super::{shared, table};

type Row = HashMap<String, String>;

fn games(bytes: &[u8], all_grids: bool) -> Vec<Result<Game, String>> {
    let is_one = board::is_picture(bytes) && !all_grids;
    let all = if is_one { vec![sudoku_scan::read(bytes)] } else { sudoku_scan::read_all(bytes) };
    all.into_iter().map(|game| game.map_err(|error| error.to_string())).collect()
}

fn view(game: &Game, help: Value) -> board::View {
    game.view(serde_json::from_value(help).unwrap())
}

/// As at the terminal, where each run starts from the picture again.
fn answered(start: &Game, truth: &Game) -> Value {
    let mut edits = Vec::new();
    loop {
        let mut game = start.clone();
        let rest = game.take_answers(edits.clone()).unwrap();
        game.apply(&rest).unwrap();
        let seen = json!(view(&game, json!({"solution": true})));
        let Some(name) = seen["ask"].as_str().filter(|_| edits.len() < 2 * 81) else { return seen };
        let cell = name.parse().unwrap();
        edits.push(Edit::Set { cell, digit: ".".into() });
        edits
            .extend(truth.givens()[cell].map(|d| Edit::Set { cell, digit: d.value().to_string() }));
        edits.extend(
            truth.entries()[cell].map(|d| Edit::Enter { cell, digit: d.value().to_string() }),
        );
    }
}

fn holds_for(game: &Game, row: &Row) -> bool {
    let grid = |key: &str| format!("{:0<81}", row[key]);
    let truth = Game::new(
        format!("#givens={}&entries={}", grid("givens"), grid("entries")).parse().unwrap(),
    );
    let outcome = truth.solve();
    let is_true = |seen: &Value| {
        seen["status"] == outcome.status().to_string()
            && seen["solution"] == json!(outcome.clone().solution().map(|all| all.to_line()))
    };
    let solved = view(game, json!({"solution": true}));
    let seen = json!(solved);
    let is_named = seen["uncertain"].to_string().contains(&format!("\"{}", row["names"]));
    let has_givens = seen["givens"] == truth.givens().to_line();
    match row["outcome"].as_str() {
        "read" | "read-or-refuse" => {
            is_true(&seen) && has_givens && seen["entries"] == truth.entries().to_line()
        }
        "read-or-doubt" => is_true(&seen) || is_named,
        "doubt" => is_named,
        "no-wrong-answer" => is_true(&seen) || seen["status"] != "unique",
        "rules-or-refuse" => has_givens && seen["status"] == "unique" && !is_true(&seen),
        "mend" => is_true(&answered(game, &truth)),
        "no-accusing" => {
            is_true(&seen) && has_givens && !view(game, json!({"check": true})).has_mistakes()
        }
        "other-rules" => {
            seen["status"] != "unique"
                && (solved.reason() + &solved.leads().concat()).contains("rules")
        }
        _ => false,
    }
}

fn failure(row: &Row) -> Option<String> {
    let outcome = row["outcome"].as_str();
    let results = games(&shared(&format!("faults/{}", row["file"])), outcome == "all-grids");
    let seen = |game: &Game| json!(view(game, json!({})));
    let holds = match &results[..] {
        [Err(error)] => {
            outcome.contains("refuse")
                && error.contains(&row["names"])
                && (outcome == "refuse" || !error.contains("damaged"))
        }
        all if outcome == "all-grids" => all
            .iter()
            .flatten()
            .map(|game| seen(game)["givens"].clone())
            .eq(row["givens"].split(';')),
        [Ok(game)] => holds_for(game, row),
        _ => false,
    };
    let got = results.iter().map(|result| result.as_ref().map(|game| seen(game).to_string()));
    (!holds).then(|| format!("{}: {:.400?}\n", row["file"], Vec::from_iter(got)))
}

#[test]
#[ignore = "needs ../shared"]
fn every_fault_has_its_outcome() {
    let failures: String = table("faults/expected.tsv").par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}
