//! A Minesweeper engine with no I/O, clock or entropy: callers pass in seeds and the time.
//!
//! ```
//! use minewise::{Cell, Config, Game, Status};
//!
//! // A `Config` that exists is valid. The seed and the first reveal decide the board.
//! let mut game = Game::new(Config::new(9, 9, 10)?, 42);
//! let update = game.reveal(0, 0)?;
//! assert_eq!((update.status, update.changed.len()), (Status::Playing, 65));
//!
//! // A `View` is all that the player knows.
//! game.flag(0, 6)?;
//! assert_eq!(game.view().cell(0, 6), Some(Cell::Flag));
//! assert_eq!(game.mines_left(), 9);
//! println!("{game}");
//! # Ok::<(), minewise::Error>(())
//! ```
//!
//! Coordinates are `(row, col)` from zero, and a cell's index is `row * cols + col`.
//!
//! The value types implement `Hash` where they hold no float, and serde's `Serialize` and
//! `Deserialize` in the shapes that JavaScript sees. Reading one checks it as its constructor does.
//!
//! All features are on by default, and the library needs none: `cli` builds the `minewise` program,
//! `js` and `study` the JavaScript exports on wasm32, and `gbk` reads replays' names in that encoding.

mod board;
mod error;
mod formats;
mod game;
mod generator;
mod measure;
mod puzzle;
mod replay;
mod rng;
mod rules;
mod solver;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub mod wasm;

// Each part's `mod.rs` lists what it makes public.
pub use board::*;
pub use error::{Conflict, ConflictingNumber, Error};
pub use formats::*;
pub use game::*;
pub use measure::*;
pub use puzzle::*;
pub use replay::*;
pub use rules::*;
pub use solver::*;
