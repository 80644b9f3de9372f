//! What a move does to a board. Games, saves and replays all play their moves here.

mod board;
mod history;
mod moves;
mod singles;

pub(crate) use board::Board;
pub(crate) use history::{Entry, History};
pub use moves::{Action, Move, Status, TimedMove, Update};
