//! Finding each component, and an order of its groups that keeps few clues half done.

use super::groups::Groups;
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::{buffer::refill, clue::Clue};

/// Four times the base-2 logarithm of each number of values that a clue's remainder can take.
const DOUBT: [i32; 8] = [0, 4, 6, 8, 9, 10, 11, 12];
/// Another start is tried while the expected states outnumber the groups placed so far this much.
const STATES_PER_PLACEMENT: u64 = 100;
const MOST_STARTS: usize = 48;

#[derive(Default)]
pub(super) struct Orderer {
    /// The best order for the latest component.
    pub order: Vec<usize>,
    candidate: Vec<usize>,
    candidates: Vec<usize>,
    /// For each group, the latest walk that reached it, or 0.
    reached: Vec<u32>,
    walks: u32,
    /// For each clue, how many of its cells the current walk has placed.
    placed: Vec<i8>,
}

/// How uncertain a clue's remainder is once `placed` of its cells are decided.
#[inline]
fn doubt(clue: Clue, placed: i8) -> i32 {
    let spread = clue.need.min(clue.size() - placed) - (clue.need - placed).max(0);
    DOUBT[spread as usize & 7]
}

impl Orderer {
    pub fn reset(&mut self, groups: &Groups) {
        refill(&mut self.reached, groups.all.len(), 0);
        refill(&mut self.placed, groups.of_clue.len(), 0);
        self.walks = 0;
    }

    pub fn has_reached(&self, group: usize) -> bool {
        self.reached[group] != 0
    }

    /// Orders the component of `start`. The harder it looks, the more starts are tried.
    pub fn order(
        &mut self,
        start: usize,
        groups: &Groups,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        let mut best = self.walk(start, groups, clues, u64::MAX, budget)?;
        std::mem::swap(&mut self.order, &mut self.candidate);
        let len = self.order.len();
        for attempt in 1..MOST_STARTS {
            if best < (attempt * len) as u64 * STATES_PER_PLACEMENT {
                break;
            }
            // Where the best walk ended is an extremity, so it comes first; then a scatter of others.
            let start = self.order[len - 1 - (attempt - 1) * 37 % len];
            let cost = self.walk(start, groups, clues, best, budget)?;
            if cost < best {
                best = cost;
                std::mem::swap(&mut self.order, &mut self.candidate);
            }
        }
        Ok(())
    }

    /// Places groups greedily into `trial`, and returns a bound on the states that this order
    /// makes. It gives up once that passes `limit`.
    fn walk(
        &mut self,
        start: usize,
        groups: &Groups,
        clues: &[Clue],
        limit: u64,
        budget: &mut Budget,
    ) -> Result<u64, OverBudget> {
        self.walks += 1;
        self.reached[start] = self.walks;
        self.candidate.clear();
        refill(&mut self.candidates, 1, start);
        let (mut width, mut cost) = (0, 0);
        while !self.candidates.is_empty() && cost < limit {
            budget.spend(12 * self.candidates.len())?;
            let (position, growth) = self.best_candidate(groups, clues);
            let id = self.candidates.remove(position);
            self.candidate.push(id);
            width += growth;
            cost += (4 + (width as u64 & 3)) << (width / 4).min(36) >> 2;
            for clue in groups.all[id].clues.iter() {
                if self.placed[clue] == 0 {
                    for next in groups.of_clue[clue].iter() {
                        if std::mem::replace(&mut self.reached[next], self.walks) != self.walks {
                            self.candidates.push(next);
                        }
                    }
                }
                self.placed[clue] += groups.all[id].size as i8;
            }
        }
        for &id in &self.candidate {
            groups.all[id]
                .clues
                .iter()
                .for_each(|clue| self.placed[clue] = 0);
        }
        Ok(cost)
    }

    /// The position of the candidate that adds least doubt, and how much it adds.
    fn best_candidate(&self, groups: &Groups, clues: &[Clue]) -> (usize, i32) {
        let (mut best, mut least) = ((0, 0), i32::MAX);
        for (position, &id) in self.candidates.iter().enumerate() {
            let group = &groups.all[id];
            let (mut growth, mut opened) = (0, 0);
            for clue in group.clues.iter() {
                let placed = self.placed[clue];
                growth +=
                    doubt(clues[clue], placed + group.size as i8) - doubt(clues[clue], placed);
                opened += if placed == 0 { 8 } else { -1 };
            }
            if growth + opened < least {
                (best, least) = ((position, growth), growth + opened);
            }
        }
        best
    }
}
