//! The moves of a game, together with the board that they led to.

use super::{Action, Board, TimedMove};
use crate::{Cell, Config, Error, Layout};

/// A move as it is kept, in twelve bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub index: u32,
    pub time_ms: u32,
    pub action: Action,
    pub wasted: bool,
    pub forgiven: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    board: Board,
    entries: Vec<Entry>,
}

impl History {
    pub const MAX_MOVES: usize = 4_000_000;

    pub fn new(config: Config) -> Self {
        Self::on(Board::new(config))
    }

    /// A history that begins with this board, on which no move has been made.
    pub fn on(board: Board) -> Self {
        let entries = Vec::new();
        Self { board, entries }
    }

    /// The board as it was before the first move, on which the moves can be made again.
    pub fn first_board(&self) -> Board {
        self.board.anew(self.board.config())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = TimedMove> + DoubleEndedIterator {
        self.entries.iter().map(|entry| {
            let (row, col) = self.board.view().grid().coords(entry.index as usize);
            TimedMove {
                action: entry.action,
                row,
                col,
                time_ms: entry.time_ms,
                wasted: entry.wasted,
                forgiven: entry.forgiven,
            }
        })
    }

    /// The clock's reading at the last of the first `count` moves.
    pub fn time_after(&self, count: usize) -> u32 {
        self.entries[..count].last().map_or(0, |last| last.time_ms)
    }

    /// The first move that opened something.
    pub fn first_opening(&self) -> Option<&Entry> {
        let mut entries = self.entries.iter();
        entries.find(|entry| entry.action != Action::Flag && !entry.wasted)
    }

    /// The cell of the first reveal, unless that was a mine or the game began from a position.
    pub fn first_opened(&self) -> Option<usize> {
        let index = self.first_opening()?.index as usize;
        let is_safe = self.board.view().cells()[index] != Cell::Exploded;
        (is_safe && self.board.first_position().is_empty()).then_some(index)
    }

    /// Whether another move can be recorded.
    pub fn check_room(&self) -> Result<(), Error> {
        if self.entries.len() < Self::MAX_MOVES {
            return Ok(());
        }
        Err(Error::TooManyMoves {
            max: Self::MAX_MOVES,
        })
    }

    /// Makes and records a move in an unfinished game, and returns the cells that changed.
    pub fn play(
        &mut self,
        layout: Option<&Layout>,
        action: Action,
        index: usize,
        time_ms: u32,
    ) -> Vec<u32> {
        let changed = self.board.apply(layout, action, index);
        self.entries.push(Entry {
            index: index as u32,
            time_ms,
            action,
            wasted: changed.is_empty(),
            forgiven: false,
        });
        changed
    }

    /// Records whether the latest move was a guess that was forgiven.
    pub fn set_forgiven(&mut self, forgiven: bool) {
        if let Some(last) = self.entries.last_mut() {
            last.forgiven = forgiven;
        }
    }

    /// Keeps only the first `count` moves, by playing them again.
    pub fn rewind(&mut self, layout: Option<&Layout>, count: usize) {
        self.entries.truncate(count);
        self.board.cover();
        self.board.apply_all(layout, &self.entries);
    }
}
