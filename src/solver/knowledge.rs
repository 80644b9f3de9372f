//! What is proven about each cell, kept up to date as cells open.
//!
//! The order of its deductions is frozen, because daily boards depend on it: see `player`.

use super::buffer::refill;
use super::clue::{Clue, within_reach};
use super::count::{Problem, Tally};
use super::padded::{PaddedGrid, PaddedIndex, for_each_where};
use crate::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Fact {
    Unknown,
    Open,
    /// Covered, and proven safe.
    Safe,
    Mine,
    Margin,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    pub padded: PaddedGrid,
    facts: Vec<Fact>,
    /// For every cell, the directions of its unknown neighbours.
    free: Vec<u8>,
    /// For every cell, its number (zero while covered) less its proven mines.
    need: Vec<i8>,
    /// The mines on the whole board.
    pub mines: usize,
    /// The number of unknown cells.
    pub unknown: usize,
    /// The mines among them.
    pub mines_left: isize,
    /// Cells proven safe, for the caller to take.
    pub newly_safe: Vec<PaddedIndex>,
    /// A number that turned out to be impossible.
    pub contradiction: Option<PaddedIndex>,
    /// Numbers that have changed since they were last tried alone.
    for_singles: Vec<PaddedIndex>,
    /// Numbers that have changed since they were last tried in pairs, each listed once.
    for_pairs: Vec<PaddedIndex>,
    listed: Vec<bool>,
}

impl Knowledge {
    /// Forgets everything, and reads the open numbers of `view`.
    pub fn load(&mut self, view: &View) {
        let padded = PaddedGrid::new(view.grid());
        self.padded = padded;
        refill(&mut self.facts, padded.len(), Fact::Margin);
        refill(&mut self.need, padded.len(), 0);
        refill(&mut self.free, padded.len(), 0);
        refill(&mut self.listed, padded.len(), false);
        // Whole rows and whole shifted boards at a time, which the compiler turns into SIMD.
        for (row, cells) in view.cells().chunks_exact(view.grid().cols()).enumerate() {
            let start = padded.row_start(row);
            let entries = self.facts[start..].iter_mut().zip(&mut self.need[start..]);
            for ((fact, need), cell) in entries.zip(cells) {
                *fact = if cell.is_open() {
                    Fact::Open
                } else {
                    Fact::Unknown
                };
                *need = if cell.is_open() { cell.code() as i8 } else { 0 };
            }
        }
        let (first, end) = (padded.row_start(0), padded.row_start(view.grid().rows()));
        for (direction, neighbour) in padded.around(first).into_iter().enumerate() {
            for (free, &fact) in self.free[first..end]
                .iter_mut()
                .zip(&self.facts[neighbour..])
            {
                *free |= if fact == Fact::Unknown {
                    1 << direction
                } else {
                    0
                };
            }
        }
        self.unknown = self
            .facts
            .iter()
            .filter(|&&fact| fact == Fact::Unknown)
            .count();
        self.mines = view.mines();
        self.mines_left = view.mines() as isize;
        self.contradiction = None;
        self.newly_safe.clear();
        self.for_pairs.clear();
        self.for_singles.clear();
        for (at, ((&fact, &free), &need)) in self
            .facts
            .iter()
            .zip(&self.free)
            .zip(&self.need)
            .enumerate()
        {
            if (fact == Fact::Open) & ((free | need as u8) != 0) {
                self.for_singles.push(at);
            }
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The equation at an open cell.
    pub fn clue(&self, at: PaddedIndex) -> Clue {
        Clue {
            at,
            free: self.free[at],
            need: self.need[at],
        }
    }

    /// Whether `at` is an open number with unknown neighbours.
    pub fn is_active(&self, at: PaddedIndex) -> bool {
        (self.facts[at] == Fact::Open) & (self.free[at] != 0)
    }

    /// All that is still in doubt, with `clues` as its storage.
    pub fn problem<'a>(&self, clues: &'a mut Vec<Clue>) -> Problem<'a> {
        clues.clear();
        let is_active = |fact, free| (fact == Fact::Open) & (free != 0);
        for_each_where(&self.facts, &self.free, is_active, |at| {
            clues.push(self.clue(at))
        });
        Problem {
            padded: self.padded,
            clues,
            cells: self.unknown,
            mines: self.mines_left,
        }
    }

    /// Takes in a cell's number.
    pub fn open(&mut self, at: PaddedIndex, number: u8) {
        self.settle(at, false);
        if self.facts[at] == Fact::Mine {
            self.contradiction = Some(at);
        }
        self.facts[at] = Fact::Open;
        self.need[at] += number as i8;
        self.for_singles.push(at);
    }

    /// Records what an unknown cell is. Any other cell is left as it is.
    pub fn settle(&mut self, at: PaddedIndex, mine: bool) {
        if self.facts[at] != Fact::Unknown {
            return;
        }
        self.facts[at] = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.newly_safe.push(at);
        }
        for (direction, next) in self.padded.around(at).into_iter().enumerate() {
            self.free[next] &= !(0x80 >> direction);
            self.need[next] -= i8::from(mine);
            if self.facts[next] == Fact::Open {
                self.for_singles.push(next);
            }
        }
    }

    /// Settles all that single numbers force.
    pub fn deduce_singles(&mut self) {
        while let Some(at) = self.for_singles.pop() {
            let (padded, clue) = (self.padded, self.clue(at));
            if !clue.is_possible() {
                self.contradiction = Some(at);
            } else if let Some(mine) = clue.alone() {
                padded
                    .select(at, clue.free)
                    .for_each(|next| self.settle(next, mine));
            } else if !std::mem::replace(&mut self.listed[at], true) {
                self.for_pairs.push(at);
            }
        }
    }

    /// Tries one changed number with each of its neighbours. False if none is waiting.
    pub fn deduce_pair(&mut self) -> bool {
        let Some(at) = self.for_pairs.pop() else {
            return false;
        };
        self.listed[at] = false;
        let padded = self.padded;
        for (rows, cols) in within_reach() {
            if !self.is_active(at) {
                break;
            }
            let other = padded.shift(at, rows, cols);
            if self.is_active(other)
                && let Some((mines, safe)) = self.clue(at).with(self.clue(other), rows, cols)
            {
                mines
                    .cells(padded, at)
                    .for_each(|next| self.settle(next, true));
                safe.cells(padded, at)
                    .for_each(|next| self.settle(next, false));
                self.deduce_singles();
            }
        }
        true
    }

    /// Settles all that any two numbers force as they stand, and nothing that follows from that.
    /// Single numbers must have been tried.
    pub fn deduce_pairs_at_once(&mut self) {
        let padded = self.padded;
        // A cell's index, doubled, and 1 more for a mine.
        let mut forced: Vec<usize> = Vec::new();
        while let Some(at) = self.for_pairs.pop() {
            self.listed[at] = false;
            if !self.is_active(at) {
                continue;
            }
            for (rows, cols) in within_reach() {
                let other = padded.shift(at, rows, cols);
                if self.is_active(other)
                    && let Some((mines, safe)) = self.clue(at).with(self.clue(other), rows, cols)
                {
                    mines
                        .cells(padded, at)
                        .for_each(|next| forced.push(2 * next + 1));
                    safe.cells(padded, at)
                        .for_each(|next| forced.push(2 * next));
                }
            }
        }
        for cell in forced {
            self.settle(cell / 2, cell % 2 == 1);
        }
    }

    /// Settles every unknown cell, if no mine is left or nothing but mines.
    pub fn deduce_from_total(&mut self) {
        let mine = self.mines_left > 0;
        if self.unknown > 0 && (self.mines_left == 0 || self.mines_left == self.unknown as isize) {
            (0..self.facts.len()).for_each(|at| self.settle(at, mine));
            self.deduce_singles();
        }
    }

    /// Settles all that follows from one number, two numbers or the total alone.
    pub fn deduce(&mut self) {
        self.deduce_singles();
        while self.deduce_pair() {}
        self.deduce_from_total();
    }

    /// Settles the cells that a count of [`problem`](Self::problem) found certain.
    pub fn learn(&mut self, tally: &Tally) {
        if let Some(mine) = certain(tally.interior) {
            for at in 0..self.facts.len() {
                if self.is_interior(at) {
                    self.settle(at, mine);
                }
            }
        }
        self.learn_frontier(tally);
    }

    /// Settles the certain cells among those that touch a count's clues.
    pub fn learn_frontier(&mut self, tally: &Tally) {
        for &(at, chance) in &tally.frontier {
            if let Some(mine) = certain(chance) {
                self.settle(at, mine);
            }
        }
        self.deduce_singles();
    }

    /// Whether `at` is unknown and touches no open number.
    pub fn is_interior(&self, at: PaddedIndex) -> bool {
        self.facts[at] == Fact::Unknown
            && self
                .padded
                .around(at)
                .iter()
                .all(|&next| self.facts[next] != Fact::Open)
    }

    /// Adds or removes a mine at `at`, and adjusts what is known to match.
    pub fn rewrite(&mut self, at: PaddedIndex, mine: bool) {
        let change = if mine { 1 } else { -1 };
        let proven = self.facts[at] != Fact::Unknown;
        let around = self.padded.around(at);
        for next in around {
            match (self.facts[next] == Fact::Open, proven) {
                (true, false) => {
                    self.need[next] += change;
                    self.for_singles.push(next);
                }
                (false, true) => self.need[next] -= change,
                _ => {}
            }
        }
        if proven {
            self.facts[at] = if mine { Fact::Mine } else { Fact::Safe };
            self.need[at] = -(around
                .iter()
                .filter(|&&next| self.facts[next] == Fact::Mine)
                .count() as i8);
            self.mines_left -= isize::from(change);
            self.newly_safe.extend((!mine).then_some(at));
        }
    }
}

/// Whether a cell with this chance is a mine, if that is certain.
fn certain(chance: f64) -> Option<bool> {
    (chance == 0.0 || chance == 1.0).then_some(chance == 1.0)
}
