//! Games through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/brute.rs"]
mod brute;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/games.rs"]
mod games;
#[path = "../common/uniform.rs"]
mod uniform;

mod assisted;
mod auto_singles;
mod dailies;
mod guesses;
mod history;
mod model;
mod positions;
mod replays;
mod review;
mod rules;
mod saves;
mod seeds;
mod structure;
mod values;

use games::{game, seeded, shown};
