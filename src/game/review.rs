//! Looking back at a game, which its [`Replay`] does.

use super::{Game, Help};
use crate::{Error, Loss, Metrics, Move, Replay, Reviewed, Status};

impl Game {
    /// The game so far, to be looked at move by move. The replay knows the mines, so making one of
    /// a game under way is [help](Self::is_assisted).
    pub fn to_replay(&mut self) -> Result<Replay, Error> {
        self.note(Help::Copy);
        self.record("a replay")
    }

    /// The [metrics](Replay::metrics) of a finished game.
    pub fn metrics(&self) -> Result<Metrics, Error> {
        Ok(self.finished("metrics")?.metrics())
    }

    /// The [review](Replay::review) of a finished game.
    pub fn review(&self) -> Result<Vec<Reviewed>, Error> {
        self.finished("review")?.review()
    }

    /// Judges only the move that ended the game. `None` if that was the first.
    pub fn judge_last(&self) -> Result<Option<Reviewed>, Error> {
        let mut replay = self.finished("the last move's verdict")?;
        replay.judge(self.moves().len() - 1)
    }

    /// [Why the game was lost](Replay::loss), if it was.
    pub fn loss(&self) -> Option<Loss> {
        if self.status() != Status::Lost {
            return None;
        }
        self.record("a loss").ok()?.loss()
    }

    /// Judges a move without making it, which is [help](Self::is_assisted). `None` unless the game
    /// is under way and the move would open something.
    pub fn judge(&mut self, Move { action, row, col }: Move) -> Result<Option<Reviewed>, Error> {
        let index = self.config.grid().index(row, col)?;
        let judged = Reviewed::of(&mut self.solver, self.history.board(), action, index)?;
        if judged.is_some() {
            self.note(Help::Advice);
        }
        Ok(judged)
    }

    fn finished(&self, call: &'static str) -> Result<Replay, Error> {
        if !self.status().is_over() {
            let status = self.status().name();
            return Err(Error::NotOver { call, status });
        }
        self.record(call)
    }

    fn record(&self, call: &'static str) -> Result<Replay, Error> {
        Replay::from_save(self.to_save(), call)
    }
}
