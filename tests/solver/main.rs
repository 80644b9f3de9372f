//! The solver and the generator through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/brute.rs"]
mod brute;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/games.rs"]
mod games;
#[path = "../common/uniform.rs"]
mod uniform;

mod checker;
mod deductions;
mod explanations;
mod finished;
mod grader;
mod guessing;
mod hints;
mod lessons;
mod levels;
mod measuring;
mod no_guess;
mod past_budget;
mod probabilities;
mod sampling;

use games::{follow, game, position, seeded};
