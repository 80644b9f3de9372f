//! A game that the engine plays one pattern at a time, so that it can stop where one is needed.

use crate::solver::{Finding, Notes};
use crate::{Layout, View};

pub(super) struct Playthrough {
    pub layout: Layout,
    pub notes: Notes,
}

impl Playthrough {
    /// The game on `layout` with nothing open.
    pub fn new(layout: Layout) -> Self {
        Self {
            notes: Notes::new(&View::covered(layout.config())),
            layout,
        }
    }

    /// Opens a safe cell, and floods from it if it is a zero.
    pub fn open(&mut self, index: usize) {
        let (grid, hidden) = (self.layout.config().grid(), self.layout.cells());
        let mut waiting = vec![index];
        while let Some(index) = waiting.pop() {
            if !self.notes.is_open(index) {
                self.notes.open(index, hidden[index]);
                if hidden[index].number() == Some(0) {
                    waiting.extend(grid.neighbours(index));
                }
            }
        }
    }

    /// Opens the cells that are noted as safe, or that single numbers now show to be. False if
    /// there are none.
    pub fn play_round(&mut self) -> bool {
        self.notes.read_singles();
        let safe = self.notes.take_safe();
        safe.iter().for_each(|&index| self.open(index));
        !safe.is_empty()
    }

    /// Acts on `findings`, and plays on until single numbers give no more.
    pub fn play(&mut self, findings: &[Finding]) {
        self.notes.settle(findings);
        while self.play_round() {}
    }
}
