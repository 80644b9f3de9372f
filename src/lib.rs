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

mod cell;
mod config;
mod error;
mod game;
mod generator;
mod grid;
mod layout;
mod record;
mod rng;
mod solver;
pub mod text;
mod view;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use cell::Cell;
pub use config::{Config, FirstClick, Preset};
pub use error::{Conflict, ConflictingNumber, Error, FormatError};
pub use game::{Action, Game, Move, Status, TimedMove, Update};
pub use grid::Grid;
pub use layout::Layout;
pub use record::{Metrics, Reviewed};
pub use solver::{Analysis, Hint, HintKind, Proof, Reason, Rule, Solver, Verdict};
pub use view::View;
