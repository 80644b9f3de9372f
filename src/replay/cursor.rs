use crate::rules::{Board, Entry, History};
use crate::{Layout, Update};

/// The board after some of a game's moves.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    board: Board,
    played: usize,
}

impl Cursor {
    pub fn new(history: &History) -> Self {
        Self {
            board: history.first_board(),
            played: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// Goes to the end of `moves`, which are the game's first.
    pub fn seek(&mut self, layout: &Layout, moves: &[Entry]) {
        if moves.len() < self.played {
            self.board.cover();
            self.played = 0;
        }
        self.board.apply_all(Some(layout), &moves[self.played..]);
        self.played = moves.len();
    }

    /// [`seek`](Self::seek), and what it changed. A single move knows that without a search.
    pub fn seek_and_compare(&mut self, layout: &Layout, moves: &[Entry]) -> Update {
        if let Some([next]) = moves.get(self.played..) {
            self.played += 1;
            let changed = (self.board).apply(Some(layout), next.action, next.index as usize);
            return self.board.update(changed);
        }
        let before = self.board.view().clone();
        self.seek(layout, moves);
        self.board.update_since(&before)
    }
}
