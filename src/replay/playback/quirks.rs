//! Where other programs' rules differ from ours.

use super::Playback;
use crate::formats::{BoardEvent, Button, Input, Look};
use crate::{Action, Cell, Status};

/// One way of playing a recording. A file seldom says which is its program's, so
/// [`Playback::of`] tries them until one ends as the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    /// Whatever the recorded board shows.
    AsShown,
    /// Our own.
    Ours,
    /// Ours, with question marks although the file does not say so.
    QuestionMarks,
    /// A chord on a zero works whatever flags stand around it.
    ZerosAlwaysChord,
    /// An opening goes on beyond a flag.
    FloodPassesFlags,
    /// An opening takes the flags in it off.
    FloodClearsFlags,
    /// The left button, released after the right one has chorded, reveals. Arbiter did so up to 0.44.
    LeftAfterChord,
    /// A left click on a number chords.
    LeftChords,
    /// After a left click on a flag before the start, the button counts as down, as in Metasweeper.
    LeftSticks,
}

impl Rules {
    pub const OTHERS: [Self; 7] = [
        Self::ZerosAlwaysChord,
        Self::FloodPassesFlags,
        Self::FloodClearsFlags,
        Self::LeftAfterChord,
        Self::LeftChords,
        Self::LeftSticks,
        Self::QuestionMarks,
    ];
}

impl Playback<'_> {
    /// Adds what a move, which changed `changed`, did besides under these rules.
    pub(super) fn apply_quirks(&mut self, action: Action, index: usize, changed: &[u32]) {
        let grid = self.history.board().view().grid();
        match self.rules {
            Rules::ZerosAlwaysChord
                if action == Action::Chord && self.cell(index) == Cell::Zero =>
            {
                for next in grid.neighbours(index) {
                    if self.cell(next) == Cell::Covered {
                        self.imply_open(next);
                    }
                }
            }
            Rules::FloodPassesFlags | Rules::FloodClearsFlags => {
                let mut pending: Vec<usize> = changed.iter().map(|&cell| cell as usize).collect();
                pending.retain(|&cell| self.cell(cell) == Cell::Zero);
                while let Some(cell) = pending.pop() {
                    if std::mem::replace(&mut self.flooded[cell], true) {
                        continue;
                    }
                    if self.cell(cell) != Cell::Flag || self.rules == Rules::FloodClearsFlags {
                        self.imply_open(cell);
                    }
                    if self.recording.layout.cells()[cell] == Cell::Zero {
                        pending.extend(grid.neighbours(cell));
                    }
                }
            }
            Rules::LeftSticks if action == Action::Reveal && self.status() == Status::Ready => {
                self.mouse.follow(Input::Press(Button::Left), None, false);
            }
            _ => {}
        }
    }

    /// Makes the board what the player saw after a mouse event on `cell`.
    pub(super) fn match_board(&mut self, shown: &[BoardEvent], cell: Option<usize>) {
        for &BoardEvent { index, look, .. } in shown {
            let is_flag = self.cell(index) == Cell::Flag;
            match look {
                Look::Open => self.imply_open(index),
                Look::Flag if self.cell(index) == Cell::Covered => self.imply(Action::Flag, index),
                Look::QuestionMark if is_flag => self.imply(Action::Flag, index),
                // Programs draw the cells around a chord as covered, whatever stands on them.
                Look::Covered if cell == Some(index) && !is_flag => self.unmark(index),
                _ => {}
            }
            if look == Look::QuestionMark && self.cell(index) == Cell::Covered {
                self.mark(index);
            }
        }
    }

    fn imply_open(&mut self, index: usize) {
        if self.cell(index) == Cell::Flag {
            self.imply(Action::Flag, index);
        }
        if self.cell(index) == Cell::Covered {
            self.imply(Action::Reveal, index);
        }
    }

    /// Makes a move that the player did not make, but saw the effect of.
    fn imply(&mut self, action: Action, index: usize) {
        if !self.status().is_over() {
            self.implied.push(self.history.entries().len());
            self.play(action, index);
        }
    }
}
