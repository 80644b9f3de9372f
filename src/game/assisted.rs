//! The one rule for whether a game was played with help.

use super::Game;
use crate::Status;

/// A way of knowing more about the mines than the numbers show.
#[derive(Clone, Copy)]
pub(super) enum Help {
    /// What the solver makes of the position.
    Advice,
    /// A copy of the game, on which moves can be tried.
    Copy,
    /// The mines themselves, or having the game played.
    Answers,
    /// Covering cells again on the same mines.
    SecondTry,
    /// Whatever the caller says was help.
    Declared,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Assisted(bool);

impl Assisted {
    pub fn as_saved(assisted: bool) -> Self {
        Self(assisted)
    }
}

impl Game {
    /// Whether the player has had help: a way of knowing more about these mines than the numbers
    /// showed, while the game could still profit from it.
    ///
    /// | Help | Counts |
    /// |---|---|
    /// | `hint`, `lesson`, `probabilities`, `deduce`, `judge` | Under way |
    /// | `save_board`, `trial_copy`, `replay`, `to_replay` | Under way |
    /// | `layout`, `to_mbf`, `play_out` | Before the end |
    /// | `undo`, `retry`, `restart_under`, `restart` on the same mines once a cell was open | Always |
    ///
    /// The mark stays as long as the mines do. It keeps honest records apart, and cannot stop a
    /// cheat: [`save`](Self::save) holds the mines too, yet marks nothing, because keeping a game
    /// is part of playing it. Nor do `clone` and [`fresh_copy`](Self::fresh_copy).
    pub fn is_assisted(&self) -> bool {
        self.assisted.0
    }

    /// Records help that the game could not see, such as a move that a program made.
    pub fn mark_assisted(&mut self) {
        self.note(Help::Declared);
    }

    pub(super) fn note(&mut self, help: Help) {
        self.assisted.0 |= match help {
            // Before the first reveal there is nothing to advise on, and a copy is the very board
            // that the player was given.
            Help::Advice | Help::Copy => self.status() == Status::Playing,
            Help::Answers => !self.status().is_over(),
            Help::SecondTry | Help::Declared => true,
        };
    }
}
