//! What is proven about each cell, kept up to date as cells open.

use super::clue::{Clue, within_reach};
use super::count::{Problem, Tally};
use super::field::{Field, Spot, for_each_where};
use crate::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Fact {
    Unknown,
    Open,
    /// Covered, and proven safe.
    Safe,
    Mine,
    Margin,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Knowledge {
    pub field: Field,
    facts: Vec<Fact>,
    /// For every spot, the directions of its unknown neighbours.
    free: Vec<u8>,
    /// For every spot, its number (zero while covered) less its proven mines.
    need: Vec<i8>,
    /// The number of unknown cells.
    pub unknown: usize,
    /// The mines among them.
    pub mines_left: isize,
    /// Cells proven safe, for the caller to take.
    pub newly_safe: Vec<Spot>,
    /// A number that turned out to be impossible.
    pub contradiction: Option<Spot>,
    /// Numbers that have changed since they were last tried alone.
    for_singles: Vec<Spot>,
    /// Numbers that have changed since they were last tried in pairs, each listed once.
    for_pairs: Vec<Spot>,
    listed: Vec<bool>,
}

impl Knowledge {
    /// Forgets everything, and reads the open numbers of `view`.
    pub fn load(&mut self, view: &View) {
        let field = Field::new(view.grid());
        self.field = field;
        refill(&mut self.facts, field.len(), Fact::Margin);
        refill(&mut self.need, field.len(), 0);
        refill(&mut self.free, field.len(), 0);
        refill(&mut self.listed, field.len(), false);
        // Whole rows and whole shifted boards at a time, which the compiler turns into SIMD.
        for (row, cells) in view.cells().chunks_exact(view.grid().cols()).enumerate() {
            let start = field.row_start(row);
            let spots = self.facts[start..].iter_mut().zip(&mut self.need[start..]);
            for ((fact, need), cell) in spots.zip(cells) {
                *fact = if cell.is_open() {
                    Fact::Open
                } else {
                    Fact::Unknown
                };
                *need = if cell.is_open() { cell.code() as i8 } else { 0 };
            }
        }
        let (first, end) = (field.row_start(0), field.row_start(view.grid().rows()));
        for (direction, neighbour) in field.around(first).into_iter().enumerate() {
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
        self.mines_left = view.mines() as isize;
        self.contradiction = None;
        self.newly_safe.clear();
        self.for_pairs.clear();
        self.for_singles.clear();
        for (spot, ((&fact, &free), &need)) in self
            .facts
            .iter()
            .zip(&self.free)
            .zip(&self.need)
            .enumerate()
        {
            if (fact == Fact::Open) & ((free | need as u8) != 0) {
                self.for_singles.push(spot);
            }
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The equation at an open cell.
    pub fn clue(&self, spot: Spot) -> Clue {
        Clue {
            spot,
            free: self.free[spot],
            need: self.need[spot],
        }
    }

    /// Whether `spot` is an open number with unknown neighbours.
    pub fn is_active(&self, spot: Spot) -> bool {
        (self.facts[spot] == Fact::Open) & (self.free[spot] != 0)
    }

    /// All that is still in doubt, with `clues` as its storage.
    pub fn problem<'a>(&self, clues: &'a mut Vec<Clue>) -> Problem<'a> {
        clues.clear();
        let is_active = |fact, free| (fact == Fact::Open) & (free != 0);
        for_each_where(&self.facts, &self.free, is_active, |spot| {
            clues.push(self.clue(spot))
        });
        Problem {
            field: self.field,
            clues,
            cells: self.unknown,
            mines: self.mines_left,
        }
    }

    /// Takes in a cell's number.
    pub fn open(&mut self, spot: Spot, number: u8) {
        self.settle(spot, false);
        if self.facts[spot] == Fact::Mine {
            self.contradiction = Some(spot);
        }
        self.facts[spot] = Fact::Open;
        self.need[spot] += number as i8;
        self.for_singles.push(spot);
    }

    /// Records what an unknown cell is. Any other cell is left as it is.
    pub fn settle(&mut self, spot: Spot, mine: bool) {
        if self.facts[spot] != Fact::Unknown {
            return;
        }
        self.facts[spot] = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.newly_safe.push(spot);
        }
        for (direction, next) in self.field.around(spot).into_iter().enumerate() {
            self.free[next] &= !(0x80 >> direction);
            self.need[next] -= i8::from(mine);
            if self.facts[next] == Fact::Open {
                self.for_singles.push(next);
            }
        }
    }

    /// Settles all that single numbers force.
    pub fn deduce_singles(&mut self) {
        while let Some(spot) = self.for_singles.pop() {
            let (field, clue) = (self.field, self.clue(spot));
            if !clue.is_possible() {
                self.contradiction = Some(spot);
            } else if let Some(mine) = clue.alone() {
                field
                    .select(spot, clue.free)
                    .for_each(|next| self.settle(next, mine));
            } else if !std::mem::replace(&mut self.listed[spot], true) {
                self.for_pairs.push(spot);
            }
        }
    }

    /// Tries one changed number with each of its neighbours. False if none is waiting.
    pub fn deduce_pair(&mut self) -> bool {
        let Some(spot) = self.for_pairs.pop() else {
            return false;
        };
        self.listed[spot] = false;
        let field = self.field;
        for (rows, cols) in within_reach() {
            if !self.is_active(spot) {
                break;
            }
            let other = field.shift(spot, rows, cols);
            if self.is_active(other)
                && let Some((mines, safe)) = self.clue(spot).with(self.clue(other), rows, cols)
            {
                mines
                    .spots(field, spot)
                    .for_each(|next| self.settle(next, true));
                safe.spots(field, spot)
                    .for_each(|next| self.settle(next, false));
                self.deduce_singles();
            }
        }
        true
    }

    /// Settles every unknown cell, if no mine is left or nothing but mines.
    pub fn deduce_from_total(&mut self) {
        let mine = self.mines_left > 0;
        if self.unknown > 0 && (self.mines_left == 0 || self.mines_left == self.unknown as isize) {
            (0..self.facts.len()).for_each(|spot| self.settle(spot, mine));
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
        let certain = |chance: f64| (chance == 0.0 || chance == 1.0).then_some(chance == 1.0);
        if let Some(mine) = certain(tally.interior) {
            for spot in 0..self.facts.len() {
                if self.is_interior(spot) {
                    self.settle(spot, mine);
                }
            }
        }
        for &(spot, chance) in &tally.frontier {
            if let Some(mine) = certain(chance) {
                self.settle(spot, mine);
            }
        }
        self.deduce_singles();
    }

    /// Whether `spot` is unknown and touches no open number.
    pub fn is_interior(&self, spot: Spot) -> bool {
        self.facts[spot] == Fact::Unknown
            && self
                .field
                .around(spot)
                .iter()
                .all(|&next| self.facts[next] != Fact::Open)
    }

    /// Follows the generator as it adds or removes a mine. A proven cell stays proven, which is
    /// more than a player would know: the changed board must be solved again from the start.
    pub fn rewrite(&mut self, spot: Spot, mine: bool) {
        let change = if mine { 1 } else { -1 };
        let proven = self.facts[spot] != Fact::Unknown;
        let around = self.field.around(spot);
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
            self.facts[spot] = if mine { Fact::Mine } else { Fact::Safe };
            self.need[spot] = -(around
                .iter()
                .filter(|&&next| self.facts[next] == Fact::Mine)
                .count() as i8);
            self.mines_left -= isize::from(change);
            self.newly_safe.extend((!mine).then_some(spot));
        }
    }
}

pub(crate) fn refill<T: Clone>(items: &mut Vec<T>, len: usize, value: T) {
    items.clear();
    items.resize(len, value);
}
