//! Games through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/brute.rs"]
mod brute;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/games.rs"]
mod games;

mod assisted;
mod dailies;
mod history;
mod model;
mod replays;
mod review;
mod rules;
mod saves;
mod seeds;
mod structure;
mod values;

use games::{game, seeded, shown};
