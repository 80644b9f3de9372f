//! The solver, applied to a game in progress.

use super::{Game, Help};
use crate::{Analysis, Cell, Deductions, Error, FirstClick, Hint, HintKind, Lesson, Status};

impl Game {
    /// Each cell's chance of being a mine. Under way, this is [help](Self::is_assisted).
    pub fn probabilities(&mut self) -> Result<Analysis, Error> {
        self.note(Help::Advice);
        self.solver.analyze(self.history.board().view())
    }

    /// Every provably safe cell and mine. Under way, this is [help](Self::is_assisted).
    pub fn deduce(&mut self) -> Result<Deductions, Error> {
        Ok(self.probabilities()?.deductions(self.view()))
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
        if hint.kind == HintKind::Guess {
            self.correct_first_guess(&mut hint.row, &mut hint.col, &mut hint.mine_probability);
        }
        Some(hint)
    }

    /// What [`Solver::lesson`](crate::Solver::lesson) says, or `None` once the game is over. Under
    /// way, this is [help](Self::is_assisted).
    pub fn lesson(&mut self) -> Option<Lesson> {
        if self.status().is_over() {
            return None;
        }
        self.note(Help::Advice);
        let mut lesson = self.solver.lesson(self.history.board().view()).ok()??;
        if lesson.kind == HintKind::Guess {
            self.correct_first_guess(
                &mut lesson.row,
                &mut lesson.col,
                &mut lesson.mine_probability,
            );
        }
        Some(lesson)
    }

    /// Moves a guess to the best start, if the game is yet to start. It has no risk if the mines
    /// are still to be laid, or the board says where to start.
    fn correct_first_guess(&self, row: &mut usize, col: &mut usize, risk: &mut f64) {
        let Some(start) = self.best_start() else {
            return;
        };
        if self.start().is_some() || self.view().cell(start.0, start.1) != Some(Cell::Flag) {
            (*row, *col) = start;
        }
        if self.start().is_some() || !self.has_mines() {
            *risk = 0.0;
        }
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
