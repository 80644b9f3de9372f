//! What nearby numbers prove, for positions that are too large to count as a whole.

use super::Solver;
use super::budget::Budget;
use super::count::{Impossible, Problem};

/// The sides of the squares that are counted. Each overlaps the next by half, so numbers within
/// half a side of each other always share one.
const SIDES: [usize; 2] = [8, 16];
/// The budget of all squares together, and of one.
const STEPS: usize = 80_000_000;
const SQUARE_STEPS: usize = 2_000_000;

impl Solver {
    /// Counts each square's numbers by themselves, and settles what they force. This spoils `tally`.
    pub(super) fn search_nearby(&mut self) -> Result<(), Impossible> {
        let padded = self.knowledge.padded;
        let (rows, cols) = padded.size();
        let mut steps_left = STEPS;
        for side in SIDES {
            for top in (0..rows).step_by(side / 2) {
                for left in (0..cols).step_by(side / 2) {
                    self.clues.clear();
                    for row in top..rows.min(top + side) {
                        let start = padded.row_start(row);
                        for at in start + left..start + cols.min(left + side) {
                            if self.knowledge.is_active(at) {
                                self.clues.push(self.knowledge.clue(at));
                            }
                        }
                    }
                    // One or two numbers have been tried everywhere.
                    if self.clues.len() > 2 && steps_left >= SQUARE_STEPS {
                        steps_left -= self.count_square()?;
                    }
                }
            }
        }
        self.knowledge.deduce();
        Ok(())
    }

    /// Settles what `clues` force, and returns the steps that it took.
    fn count_square(&mut self) -> Result<usize, Impossible> {
        let problem = Problem::without_total(self.knowledge.padded, &self.clues);
        let mut budget = Budget::new(SQUARE_STEPS);
        self.counter.tally(&problem, &mut budget, &mut self.tally)?;
        self.knowledge.learn_frontier(&self.tally);
        Ok(SQUARE_STEPS - budget.left())
    }
}
