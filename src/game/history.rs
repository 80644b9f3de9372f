//! The moves of a game, and going back through them.

use super::{Action, Board, Game, Move, Status, Update};
use crate::{Cell, Error, Layout};
use serde::Serialize;

/// A move as it is kept.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub index: u32,
    pub time_ms: u32,
    pub action: Action,
    pub wasted: bool,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TimedMove {
    /// What was done.
    pub action: Action,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// The clock's reading at the time.
    pub time_ms: u32,
    /// Whether it changed nothing.
    pub wasted: bool,
}

impl From<TimedMove> for Move {
    fn from(made: TimedMove) -> Self {
        made.action.at(made.row, made.col)
    }
}

impl Game {
    /// The most moves that one game records.
    pub const MAX_MOVES: usize = 4_000_000;

    /// Every move so far, wasted ones included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = TimedMove> {
        self.history.iter().map(
            |&Entry {
                 index,
                 time_ms,
                 action,
                 wasted,
             }| {
                let (row, col) = self.config.grid().coords(index as usize);
                TimedMove {
                    action,
                    row,
                    col,
                    time_ms,
                    wasted,
                }
            },
        )
    }

    /// Takes back the last move that changed something, a fatal one too, and marks the game as
    /// assisted. Undoing the first reveal takes back the mines that it laid.
    ///
    /// The earlier moves are played again, so this costs about as much as the game so far.
    pub fn undo(&mut self) -> Update {
        let Some(last) = self.history.iter().rposition(|entry| !entry.wasted) else {
            return self.update(Vec::new());
        };
        let before = self.rewind(last);
        self.assisted = true;
        self.resume();
        let cells = before.view.cells().iter().zip(self.view().cells());
        self.update(
            (0..)
                .zip(cells)
                .filter(|(_, (was, is))| was != is)
                .map(|(index, _)| index)
                .collect(),
        )
    }

    /// Covers the same mines again, and marks the game as assisted. [`start`](Self::start) then
    /// tells where it began.
    pub fn retry(&mut self) -> Result<(), Error> {
        self.fix_layout("retry")?;
        self.rewind(0);
        self.assisted = true;
        Ok(())
    }

    /// A new game on the same mines and from the same [`start`](Self::start), to give to someone.
    pub fn fresh_copy(&self) -> Result<Self, Error> {
        let mut copy = self.clone();
        copy.fix_layout("sharing the board")?;
        copy.rewind(0);
        Ok(Self {
            seed: None,
            assisted: false,
            ..copy
        })
    }

    /// A paused copy of the game as it was after its first `count` moves. Since the copy knows the
    /// mines, making one before the end marks both as assisted.
    pub fn replay(&mut self, count: usize) -> Result<Self, Error> {
        Error::check_range("count", count, 0, self.history.len())?;
        self.assisted |= self.status() == Status::Playing;
        Ok(self.as_it_was(count))
    }

    pub(crate) fn as_it_was(&self, count: usize) -> Self {
        let mut copy = self.clone();
        copy.fixed = copy.layout.is_some();
        copy.rewind(count);
        copy.clock
            .set(copy.history.last().map_or(0, |entry| entry.time_ms));
        copy
    }

    /// The cell from which a shared or retried board is meant to be played.
    pub fn start(&self) -> Option<(usize, usize)> {
        self.start.map(|index| self.config.grid().coords(index))
    }

    pub(crate) fn require_layout(&self, call: &'static str) -> Result<&Layout, Error> {
        self.layout.as_ref().ok_or(Error::NoMinesYet { call })
    }

    fn fix_layout(&mut self, call: &'static str) -> Result<(), Error> {
        self.require_layout(call)?;
        let first = self
            .history
            .iter()
            .find(|entry| entry.action == Action::Reveal && !entry.wasted);
        let first = first.map(|entry| entry.index as usize);
        self.start = self
            .start
            .or(first.filter(|&index| self.view().cells()[index] != Cell::Exploded));
        self.fixed = true;
        Ok(())
    }

    /// Keeps the first `count` moves, and returns the board as it was before.
    fn rewind(&mut self, count: usize) -> Board {
        self.history.truncate(count);
        self.revise(None);
        let before = std::mem::replace(&mut self.board, Board::new(self.config));
        for entry in &self.history {
            self.board
                .apply(self.layout.as_ref(), entry.action, entry.index as usize);
        }
        if self.status() == Status::Ready {
            self.clock.set(0);
            self.layout = self.layout.take().filter(|_| self.fixed);
        }
        before
    }
}
