//! The last few unknown cells, with every layout that fits them as a bit mask.

use crate::solver::budget::{Budget, OverBudget};
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::padded::PaddedIndex;

pub(super) struct Region {
    pub cells: Vec<PaddedIndex>,
    /// For each cell, its neighbours in the region.
    pub around: Vec<u64>,
    /// The cells of each clue, and the mines that it needs.
    clues: Vec<(u64, u32)>,
    pub layouts: Vec<u64>,
}

impl Region {
    pub const MOST_CELLS: usize = 64;

    /// Lists the layouts of `cells`, which are all the unknown cells, the frontier first.
    pub fn list(
        knowledge: &Knowledge,
        cells: Vec<PaddedIndex>,
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        let padded = knowledge.padded;
        let near = |at: PaddedIndex| {
            let place = |next: &PaddedIndex| cells.iter().position(|other| other == next);
            padded
                .around(at)
                .iter()
                .filter_map(place)
                .fold(0u64, |mask, bit| mask | 1 << bit)
        };
        let mut clues = Vec::new();
        for (bit, &at) in cells.iter().enumerate() {
            for next in padded
                .around(at)
                .into_iter()
                .filter(|&next| knowledge.facts()[next] == Fact::Open)
            {
                let mask = near(next);
                if mask.trailing_zeros() as usize == bit {
                    clues.push((mask, knowledge.clue(next).need as u32));
                }
            }
        }
        let around = cells.iter().map(|&at| near(at)).collect();
        let everything = u64::MAX >> (64 - cells.len());
        clues.push((everything, knowledge.mines_left as u32));
        let mut region = Self {
            cells,
            around,
            clues,
            layouts: Vec::new(),
        };
        region.extend(0, everything, budget)?;
        Ok(region)
    }

    /// Decides the lowest of the `undecided` cells both ways.
    fn extend(
        &mut self,
        layout: u64,
        undecided: u64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        budget.spend(10 + 2 * self.clues.len())?;
        let can_hold = |&(cells, need): &(u64, u32)| {
            (layout & cells).count_ones() <= need
                && ((layout | undecided) & cells).count_ones() >= need
        };
        if !self.clues.iter().all(can_hold) {
            return Ok(());
        }
        if undecided == 0 {
            self.layouts.push(layout);
            return Ok(());
        }
        let rest = undecided & (undecided - 1);
        self.extend(layout, rest, budget)?;
        self.extend(layout | (undecided ^ rest), rest, budget)
    }
}
