//! Perfect play, by searching the whole game tree of a few layouts.

use super::region::Region;
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::padded::{PaddedIndex, bits};
use std::ops::Range;

/// The cell that wins in the most layouts, or `None` if no cell's number could tell any two apart.
pub(super) fn best_cell(
    region: Region,
    budget: &mut Budget,
) -> Result<Option<PaddedIndex>, OverBudget> {
    let count = region.layouts.len();
    let memory = vec![(0, 0); (count * 8).next_power_of_two()];
    let mut search = Search {
        around: &region.around,
        stack: region.layouts,
        memory,
        budget,
    };
    Ok(search
        .best_guess(0..count)?
        .1
        .map(|cell| region.cells[cell]))
}

struct Search<'a> {
    around: &'a [u64],
    /// The sets of layouts on the current line of play. A set is a range of this.
    stack: Vec<u64>,
    /// The wins of sets that were met before, by their hash.
    memory: Vec<(u64, usize)>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of these layouts perfect play wins.
    fn wins(&mut self, set: Range<usize>) -> Result<usize, OverBudget> {
        if set.len() == 1 {
            return Ok(1);
        }
        let (some, all) = self.mined(&set);
        let doubtful = some & !all;
        let may_tell = bits(doubtful).fold(0, |cells, cell| cells | self.around[cell]) & !some;
        self.budget
            .spend(40 + set.len() * (4 + may_tell.count_ones() as usize))?;
        if let Some(free) = bits(may_tell).find(|&cell| self.tells(&set, cell)) {
            return self.open(set, free, 0);
        }
        if set.len() == 2 {
            return Ok(1);
        }
        let key = self.stack[set.clone()]
            .iter()
            .fold(1, |hash: u64, &layout| {
                let mixed = (hash ^ layout).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                mixed ^ mixed >> 29
            });
        let slot = key as usize & (self.memory.len() - 1);
        if self.memory[slot].0 != key {
            self.memory[slot] = (key, self.best_guess(set)?.0);
        }
        Ok(self.memory[slot].1)
    }

    /// The cells that are mines in some of the layouts, and in all of them.
    fn mined(&self, set: &Range<usize>) -> (u64, u64) {
        self.stack[set.clone()]
            .iter()
            .fold((0, u64::MAX), |(some, all), layout| {
                (some | layout, all & layout)
            })
    }

    /// Whether the cell can show more than one number. One that cannot is never worth a risk.
    fn tells(&self, set: &Range<usize>, cell: usize) -> bool {
        let safe = self.stack[set.clone()]
            .iter()
            .filter(|&layout| layout >> cell & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & self.around[cell]).count_ones());
        numbers
            .next()
            .is_some_and(|first| numbers.any(|number| number != first))
    }

    /// Tries the safest cells first, and stops at one that is safe in no more layouts than are won.
    fn best_guess(&mut self, set: Range<usize>) -> Result<(usize, Option<usize>), OverBudget> {
        let (some, all) = self.mined(&set);
        let mut untried = some & !all;
        self.budget
            .spend(100 + set.len() * untried.count_ones() as usize)?;
        let mut safe = [0u32; 64];
        for layout in &self.stack[set.clone()] {
            bits(!layout & untried).for_each(|cell| safe[cell & 63] += 1);
        }
        let mut best = (1, None);
        while let Some(cell) = bits(untried)
            .max_by_key(|&cell| safe[cell & 63])
            .filter(|&cell| safe[cell] as usize > best.0)
        {
            untried &= !(1 << cell);
            if self.tells(&set, cell) {
                let wins = self.open(set.clone(), cell, best.0)?;
                best = if wins > best.0 {
                    (wins, Some(cell))
                } else {
                    best
                };
            }
        }
        Ok(best)
    }

    /// The wins after opening `cell`, or any number up to `to_beat` once they cannot exceed it.
    fn open(
        &mut self,
        set: Range<usize>,
        cell: usize,
        to_beat: usize,
    ) -> Result<usize, OverBudget> {
        self.budget.spend(60 + 6 * set.len())?;
        const MINE: usize = 9;
        let around = self.around[cell];
        let shows = |layout: u64| {
            if layout >> cell & 1 == 1 {
                MINE
            } else {
                (layout & around).count_ones() as usize
            }
        };
        let mut sizes = [0; MINE + 1];
        self.stack[set.clone()]
            .iter()
            .for_each(|&layout| sizes[shows(layout)] += 1);
        let base = self.stack.len();
        let mut ends = [base; MINE + 1];
        (0..MINE).for_each(|number| ends[number + 1] = ends[number] + sizes[number]);
        self.stack.resize(base + set.len(), 0);
        for place in set.clone() {
            let layout = self.stack[place];
            self.stack[ends[shows(layout)]] = layout;
            ends[shows(layout)] += 1;
        }

        let mut at_most = set.len() - sizes[MINE];
        for number in (0..MINE).filter(|&number| sizes[number] > 1) {
            if at_most > to_beat {
                at_most -= sizes[number] - self.wins(ends[number] - sizes[number]..ends[number])?;
            }
        }
        self.stack.truncate(base);
        Ok(at_most)
    }
}
