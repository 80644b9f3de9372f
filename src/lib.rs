//! A Minesweeper engine with no I/O, clock or entropy: callers pass in seeds and the time.
//!
//! Coordinates are `(row, col)` from zero, and a cell's index is `row * cols + col`.
//!
//! # A game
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
//! # A position
//!
//! A [`Solver`] sees only a [`View`]: a game's, one from [codes](View::from_codes), or one from text.
//!
//! ```
//! use minewise::{Pattern, Solver, View};
//!
//! let view = View::parse(
//!     ". . .
//!      . . .
//!      1 2 1",
//!     Some(3),
//! )?;
//! let mut solver = Solver::default();
//!
//! // What is certain, by index.
//! let certain = solver.deduce(&view)?;
//! assert_eq!((certain.safe, certain.mines), (vec![4], vec![3, 5]));
//!
//! // The odds of the rest: the third mine is somewhere in the top row.
//! let odds = solver.analyze(&view)?.probabilities;
//! assert!((odds[0] - 1.0 / 3.0).abs() < 1e-9);
//!
//! // And why, in steps that a person can follow.
//! let why = solver.explain_cell(&view, 1, 1)?.expect("the cell is proven");
//! assert_eq!(why.pattern, Some(Pattern::OneTwoOne));
//! # Ok::<(), minewise::Error>(())
//! ```
//!
//! # A bot
//!
//! This one opens all that is provably safe, and otherwise the cell least likely to be a mine.
//!
//! ```
//! use minewise::{Error, Game, Preset, Solver, Status};
//!
//! fn play(mut game: Game, solver: &mut Solver) -> Result<Status, Error> {
//!     let grid = game.view().grid();
//!     while !game.status().is_over() {
//!         let view = game.view();
//!         let analysis = solver.analyze(view)?;
//!         let safe = analysis.deductions(view).safe;
//!         let mut cells: Vec<usize> = safe.iter().map(|&index| index as usize).collect();
//!         if cells.is_empty() {
//!             let odds = &analysis.probabilities;
//!             let covered = (0..grid.area()).filter(|&index| !view.cells()[index].is_open());
//!             cells.extend(covered.min_by(|&a, &b| odds[a].total_cmp(&odds[b])));
//!         }
//!         for index in cells {
//!             let (row, col) = grid.coords(index);
//!             game.reveal(row, col)?;
//!         }
//!     }
//!     Ok(game.status())
//! }
//!
//! // One solver serves every game, and the same seeds give the same boards to the next bot.
//! let (expert, mut solver) = (Preset::Expert.config(), Solver::default());
//! let mut wins = 0;
//! for seed in 0..100 {
//!     wins += usize::from(play(Game::new(expert, seed), &mut solver)? == Status::Won);
//! }
//! assert!((25..60).contains(&wins));
//!
//! // On a no-guess board it cannot lose.
//! let game = Game::new(expert.with_no_guess(true), 42);
//! assert_eq!(play(game, &mut solver)?, Status::Won);
//! # Ok::<(), Error>(())
//! ```
//!
//! [`Solver::hint`] guesses better, by looking ahead, and [`Game::play_out`] is the bot to beat. To
//! search for yourself, try moves on [`Game::from_position`], which draws mines that fit a position.
//!
//! # Values and features
//!
//! The value types implement `Hash` where they hold no float, and serde's `Serialize` and
//! `Deserialize` in the shapes that JavaScript sees. Reading one checks it as its constructor does.
//!
//! All features are on by default, and the library needs none.
//!
//! | Feature | Gives |
//! |---|---|
//! | `cli` | The `minewise` program. It implies `gbk` |
//! | `gbk` | Players' names in that encoding, in other programs' replays |
//! | `js` | The JavaScript exports, on wasm32 |
//! | `study` | Those for replays, puzzles and dailies too. It implies `js` |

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
