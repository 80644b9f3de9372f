use crate::{Error, Game, Move, Status, Verdict};
use serde::Serialize;

/// A move that opens something, judged by what the player could know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reviewed {
    /// The row of the cell that was revealed or chorded.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// Whether it was a guess, and had to be.
    pub verdict: Verdict,
    /// The chance that it opened at least one mine.
    pub mine_probability: f64,
}

impl Game {
    /// Judges every reveal and chord of a finished game that opened something, except the first.
    pub fn review(&self) -> Result<Vec<Reviewed>, Error> {
        self.require_over("review")?;
        let mut past = self.as_it_was(0);
        let mut reviewed = Vec::new();
        for made in self.moves() {
            reviewed.extend(past.judge(made.into())?);
            past.apply(made.into())?;
        }
        Ok(reviewed)
    }

    /// Judges only the move that ended the game. `None` if that was the first.
    pub fn judge_last(&self) -> Result<Option<Reviewed>, Error> {
        self.require_over("the last move's verdict")?;
        let count = self.history.len() - 1;
        self.moves()
            .nth(count)
            .map_or(Ok(None), |last| self.as_it_was(count).judge(last.into()))
    }

    /// Judges a move without making it, and marks the game as assisted. `None` unless the game is
    /// under way and the move would open something.
    pub fn judge(&mut self, Move { action, row, col }: Move) -> Result<Option<Reviewed>, Error> {
        let targets = self
            .board
            .targets(action, self.config().grid().index(row, col)?);
        if targets.is_empty() || self.status() != Status::Playing {
            return Ok(None);
        }
        self.assisted = true;
        let (verdict, mine_probability) = self.solver.judge(&self.board.view, &targets)?;
        Ok(Some(Reviewed {
            row,
            col,
            verdict,
            mine_probability,
        }))
    }
}
