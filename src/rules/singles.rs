//! Playing all that single numbers force, for a game with [`Config::auto_singles`](crate::Config::auto_singles).
//!
//! It is part of the move that set it off. So the history holds only the player's moves, and undo,
//! saves, replays and the review need know nothing of it.

use super::Board;
use crate::{Cell, Layout};

impl Board {
    /// Whether single numbers have shown this cell to be a mine. Its flag is then there to stay.
    pub(super) fn is_proven_mine(&self, index: usize) -> bool {
        self.proven_mines.get(index) == Some(&true)
    }

    /// Goes on from the cells that `changed`, until no number forces anything by itself.
    pub(super) fn play_singles(&mut self, layout: &Layout, changed: &mut Vec<u32>) {
        let grid = self.view.grid();
        let mut settled = changed.clone();
        if self.proven_mines.is_empty() {
            // A game may have begun with numbers on show.
            self.proven_mines.resize(grid.area(), false);
            settled.extend(0..self.first_position().len() as u32);
        }
        while let Some(index) = settled.pop() {
            self.play_number(layout, index as usize, &mut settled, changed);
            for next in grid.neighbours(index as usize) {
                self.play_number(layout, next, &mut settled, changed);
            }
        }
    }

    /// Opens or flags the cells in doubt around `index`, if it shows a number that decides them.
    fn play_number(
        &mut self,
        layout: &Layout,
        index: usize,
        settled: &mut Vec<u32>,
        changed: &mut Vec<u32>,
    ) {
        let Some(mut need) = self.view.cells()[index].number().map(usize::from) else {
            return;
        };
        let (mut in_doubt, mut count) = ([0; 8], 0);
        for next in self.view.grid().neighbours(index) {
            if self.is_proven_mine(next) {
                need -= 1;
            } else if !self.view.cells()[next].is_open() {
                in_doubt[count] = next;
                count += 1;
            }
        }
        if need != 0 && need != count {
            return;
        }
        for &next in &in_doubt[..count] {
            settled.push(next as u32);
            let is_flagged = self.view.cells()[next] == Cell::Flag;
            if need == 0 {
                self.flags -= usize::from(is_flagged);
                self.revealed += 1;
                self.show(next, layout.cells()[next], changed);
            } else {
                if !is_flagged {
                    self.toggle_flag(next, changed);
                }
                self.proven_mines[next] = true;
            }
        }
    }
}
