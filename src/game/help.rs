//! The solver, applied to a game in progress.

use super::{Game, Status};
use crate::{Analysis, Error, Hint};

impl Game {
    /// Each cell's chance of being a mine. While playing, this marks the game as assisted.
    pub fn probabilities(&mut self) -> Result<Analysis, Error> {
        self.assisted |= self.status() == Status::Playing;
        self.solver.analyze(&self.board.view)
    }

    /// What [`Solver::hint`](crate::Solver::hint) says, or `None` once the game is over. While
    /// playing, this marks the game as assisted.
    pub fn hint(&mut self) -> Option<Hint> {
        if self.status().is_over() {
            return None;
        }
        self.assisted |= self.status() == Status::Playing;
        // A position that was reached by play is never inconsistent.
        self.solver.hint(&self.board.view).ok()?
    }
}
