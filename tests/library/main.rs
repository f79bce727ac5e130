//! Tests of the library through its public interface.

mod drawing;
mod explain;
mod files;
mod pictures;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod text_forms;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
