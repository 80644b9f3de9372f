//! Reading texts and files through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/games.rs"]
mod games;

mod kinds;
mod reading;
mod written;

use games::{position, seeded};
