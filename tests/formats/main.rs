//! Reading texts and files through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/games.rs"]
mod games;

mod reading;

use games::{position, seeded};
