//! Going back: by one move, to the start, or to any move in a copy.

use super::{Assisted, Game, Help, History, Mines};
use crate::{Error, Guesses, Status, Update};

impl Game {
    /// Takes back the last move that changed something, a fatal one too, which is
    /// [help](Self::is_assisted). Undoing the first reveal takes back the mines that it laid.
    ///
    /// The earlier moves are played again, so this costs about as much as the game so far.
    pub fn undo(&mut self) -> Update {
        let entries = self.history.entries();
        let Some(last) = entries.iter().rposition(|entry| !entry.wasted) else {
            return self.board().update(Vec::new());
        };
        let before = self.view().clone();
        self.rewind(last);
        self.note(Help::SecondTry);
        self.resume();
        self.board().update_since(&before)
    }

    /// Covers the same mines again, which is [help](Self::is_assisted). [`start`](Self::start) then
    /// tells where it began.
    pub fn retry(&mut self) -> Result<(), Error> {
        self.mines.require("retry")?;
        self.mines.keep(self.starting_cell());
        self.rewind(0);
        self.note(Help::SecondTry);
        self.resume();
        Ok(())
    }

    /// Starts over with the same size and rules. A game made from a layout or a position ignores
    /// `seed` and keeps its mines, so starting it over once a cell was opened is [help](Self::is_assisted).
    pub fn restart(&mut self, seed: u32) {
        if self.seed().is_some() {
            (self.mines, self.assisted) = (Mines::awaited(seed), Assisted::default());
        } else if self.history.first_opening().is_some() {
            self.note(Help::SecondTry);
        }
        self.rewind(0);
        self.resume();
    }

    /// Starts over on the same seed or the given mines, under the two rules that any board can be
    /// played by. Once a move has opened something, that is [help](Self::is_assisted).
    pub fn restart_under(&mut self, guesses: Option<Guesses>, auto_singles: bool) {
        if self.history.first_opening().is_some() {
            self.note(Help::SecondTry);
        }
        self.config = self
            .config
            .with_guesses(guesses)
            .with_auto_singles(auto_singles);
        *self.history.edit() = History::on(self.board().anew(self.config));
        self.clock.stop_at(0);
        self.mines.take_back();
        self.resume();
    }

    /// A new game on the same mines and from the same [`start`](Self::start). It marks nothing: to
    /// put one in a player's hands, use [`save_board`](Self::save_board).
    pub fn fresh_copy(&self) -> Result<Self, Error> {
        let layout = self.mines.require("sharing the board")?.clone();
        let mines = Mines::given(layout, self.starting_cell());
        let mut copy = Self::assemble(self.config, mines, History::on(self.history.first_board()));
        copy.clock = self.clock;
        copy.clock.stop_at(0);
        Ok(copy)
    }

    /// A copy to put in a player's hands. Moves can be tried on it, so making one of a game under
    /// way is [help](Self::is_assisted) in both, which `clone` is not.
    pub fn trial_copy(&mut self) -> Self {
        self.note(Help::Copy);
        self.clone()
    }

    /// A paused copy of the game as it was after its first `count` moves. The copy knows the mines,
    /// so making one of a game under way is [help](Self::is_assisted) in both.
    pub fn replay(&mut self, count: usize) -> Result<Self, Error> {
        Error::check_range("count", count, 0, self.moves().len())?;
        let mut copy = self.trial_copy();
        copy.mines.keep(self.mines.start());
        copy.rewind(count);
        copy.clock.stop_at(self.history.time_after(count));
        Ok(copy)
    }

    /// Where this game was meant to begin, or else where it did.
    fn starting_cell(&self) -> Option<usize> {
        self.mines.start().or_else(|| self.history.first_opened())
    }

    /// Keeps the first `count` moves.
    fn rewind(&mut self, count: usize) {
        self.history.edit().rewind(self.mines.layout(), count);
        if count == 0 || self.status() == Status::Ready {
            self.clock.stop_at(0);
            self.mines.take_back();
        }
    }
}
