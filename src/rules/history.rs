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
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    board: Board,
    entries: Vec<Entry>,
}

impl History {
    pub const MAX_MOVES: usize = 4_000_000;

    pub fn new(config: Config) -> Self {
        Self {
            board: Board::new(config),
            entries: Vec::new(),
        }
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
            }
        })
    }

    /// The clock's reading at the last of the first `count` moves.
    pub fn time_after(&self, count: usize) -> u32 {
        self.entries[..count].last().map_or(0, |last| last.time_ms)
    }

    /// The cell of the first reveal, unless that was a mine.
    pub fn first_opened(&self) -> Option<usize> {
        let mut entries = self.entries.iter();
        let first = entries.find(|entry| entry.action == Action::Reveal && !entry.wasted)?;
        Some(first.index as usize)
            .filter(|&index| self.board.view().cells()[index] != Cell::Exploded)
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
        });
        changed
    }

    /// Keeps only the first `count` moves, by playing them again.
    pub fn rewind(&mut self, layout: Option<&Layout>, count: usize) {
        self.entries.truncate(count);
        self.board.cover();
        self.board.apply_all(layout, &self.entries);
    }
}
