//! The last few unknown cells, with every layout that fits them as a bit mask.

use crate::solver::budget::{Budget, OverBudget};
use crate::solver::field::Spot;
use crate::solver::knowledge::{Fact, Knowledge};

pub(super) struct Region {
    pub spots: Vec<Spot>,
    /// For each cell, its neighbours in the region.
    pub around: Vec<u64>,
    /// The cells of each clue, and the mines that it needs.
    clues: Vec<(u64, u32)>,
    pub layouts: Vec<u64>,
}

impl Region {
    pub const MOST_CELLS: usize = 64;

    /// Lists the layouts of `spots`, which are all the unknown cells, the frontier first.
    pub fn list(
        knowledge: &Knowledge,
        spots: Vec<Spot>,
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        let field = knowledge.field;
        let near = |spot: Spot| {
            let place = |next: &Spot| spots.iter().position(|other| other == next);
            field
                .around(spot)
                .iter()
                .filter_map(place)
                .fold(0u64, |mask, bit| mask | 1 << bit)
        };
        let mut clues = Vec::new();
        for (bit, &spot) in spots.iter().enumerate() {
            for next in field
                .around(spot)
                .into_iter()
                .filter(|&next| knowledge.facts()[next] == Fact::Open)
            {
                let cells = near(next);
                if cells.trailing_zeros() as usize == bit {
                    clues.push((cells, knowledge.clue(next).need as u32));
                }
            }
        }
        let around = spots.iter().map(|&spot| near(spot)).collect();
        let everything = u64::MAX >> (64 - spots.len());
        clues.push((everything, knowledge.mines_left as u32));
        let mut region = Self {
            spots,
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
