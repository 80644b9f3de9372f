//! All that is certain in a position, without the reasons.

use super::{Analysis, Solver};
use crate::{Error, View};
use serde::{Deserialize, Serialize};

/// The covered cells that are the same in every layout that fits, by index and in ascending order.
/// A flagged cell is listed like any other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deductions {
    /// False if the position outran the step budget. Each cell listed is still proven, but others
    /// may be missing.
    pub exact: bool,
    /// The cells that are proven safe.
    pub safe: Vec<u32>,
    /// The cells that are proven to be mines.
    pub mines: Vec<u32>,
}

impl Solver {
    /// Every provably safe cell and mine, for the cost of one [analysis](Self::analyze).
    pub fn deduce(&mut self, view: &View) -> Result<Deductions, Error> {
        Ok(self.analyze(view)?.deductions(view))
    }
}

impl Analysis {
    /// What [`Solver::deduce`] gives, for a caller who has this analysis of `view` already.
    pub fn deductions(&self, view: &View) -> Deductions {
        let (mut safe, mut mines) = (Vec::new(), Vec::new());
        for (index, (cell, &chance)) in (0..).zip(view.cells().iter().zip(&self.probabilities)) {
            if chance == 1.0 {
                mines.push(index);
            } else if chance == 0.0 && !cell.is_open() {
                safe.push(index);
            }
        }
        let exact = self.exact;
        Deductions { exact, safe, mines }
    }
}
