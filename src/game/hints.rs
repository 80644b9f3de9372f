//! The solver, applied to a game in progress.

use super::{Game, Help};
use crate::{Analysis, Cell, Error, FirstClick, Hint, HintKind, Status};

impl Game {
    /// Each cell's chance of being a mine. Under way, this is [help](Self::is_assisted).
    pub fn probabilities(&mut self) -> Result<Analysis, Error> {
        self.note(Help::Advice);
        self.solver.analyze(self.history.board().view())
    }

    /// What [`Solver::hint`](crate::Solver::hint) says, or `None` once the game is over. Under
    /// way, this is [help](Self::is_assisted).
    pub fn hint(&mut self) -> Option<Hint> {
        if self.status().is_over() {
            return None;
        }
        self.note(Help::Advice);
        // A position that was reached by play is never inconsistent.
        let mut hint = self.solver.hint(self.history.board().view()).ok()??;
        if hint.kind == HintKind::Guess
            && let Some((row, col)) = self.best_start()
            && (self.start().is_some() || self.view().cell(row, col) != Some(Cell::Flag))
        {
            (hint.row, hint.col) = (row, col);
        }
        Some(hint)
    }

    /// Plays to the end as the hints would, but sets no flags. This is [help](Self::is_assisted).
    pub fn play_out(&mut self) -> Result<Status, Error> {
        self.note(Help::Answers);
        while !self.status().is_over() {
            let cells = match self.best_start() {
                Some(cell) => vec![cell],
                None => self.solver.cells_to_open(self.history.board().view())?,
            };
            for (row, col) in cells {
                if self.view().cell(row, col) == Some(Cell::Flag) {
                    self.flag(row, col)?;
                }
                self.reveal(row, col)?;
            }
        }
        Ok(self.status())
    }

    /// Where a game that is yet to start does best. That depends on the rules, which the solver is
    /// not told: a promised opening is worth most away from the edges, and luck most in a corner.
    fn best_start(&self) -> Option<(usize, usize)> {
        let (config, grid) = (self.config, self.config.grid());
        let opens = !self.mines.are_given()
            && (config.first_click() == FirstClick::Opening || config.no_guess());
        let inset = |side: usize| if opens { (side / 4).min(3) } else { 0 };
        (self.status() == Status::Ready).then(|| {
            self.start()
                .unwrap_or((inset(grid.rows()), inset(grid.cols())))
        })
    }
}
