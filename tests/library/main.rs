//! Tests of the library through its public interface.

mod coach;
mod continuing;
mod damage;
mod drawing;
mod explain;
mod files;
mod front_door;
mod game;
mod imports;
mod layouts;
mod marks;
mod no_sudoku;
mod other_kinds;
mod other_pictures;
mod other_programs;
mod parts;
mod pictures;
mod questions;
mod released_games;
mod shapes_as_text;
mod solver;
mod stored;
#[path = "../support/mod.rs"]
mod support;
mod text_forms;
mod text_in_full;
mod variants;
mod views;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
