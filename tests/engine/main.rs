//! The engine through its public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;

mod model;
mod reading;
mod rules;
mod seeds;

use minewise::Game;
use proptest::test_runner::{Config, RngSeed};

/// A game on a layout whose rows are separated by `/`.
fn game(rows: &str) -> Game {
    Game::from_layout(rows.replace('/', "\n").parse().unwrap())
}

/// What the player sees, in the same compact form.
fn shown(game: &Game) -> String {
    game.to_string().replace(' ', "").replace('\n', "/")
}

/// Settings for a property test that runs the same cases every time.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
