//! Whether opening some cells is a guess, and whether it has to be.

use super::Solver;
use super::count::Impossible;
use super::knowledge::Fact;
use super::padded::PaddedIndex;
use crate::{Error, View};
use serde::{Deserialize, Serialize};

/// What kind of move it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every cell that it opened was provably safe.
    Proven,
    /// It took a risk when no cell was provably safe.
    ForcedGuess,
    /// It took a risk although some cell was provably safe, or it was sure to open a mine.
    NeedlessGuess,
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The chance of at least one mine.
    pub risk: f64,
    /// False if the count outran its budget.
    pub exact: bool,
}

impl Solver {
    /// Judges opening the covered cells at `indices` together.
    pub(crate) fn judge(&mut self, view: &View, indices: &[usize]) -> Result<Judgement, Error> {
        self.follow(view)
            .and_then(|()| self.weigh_move(indices))
            .map_err(|impossible| self.conflict(view, impossible))
    }

    fn weigh_move(&mut self, indices: &[usize]) -> Result<Judgement, Impossible> {
        let cells: Vec<PaddedIndex> = indices
            .iter()
            .map(|&index| self.knowledge.padded.pad(index))
            .collect();
        let all_safe = |facts: &[Fact]| cells.iter().all(|&at| facts[at] == Fact::Safe);
        let mut judgement = Judgement {
            verdict: Verdict::Proven,
            risk: 0.0,
            exact: true,
        };
        if !all_safe(self.knowledge.facts()) {
            self.count_and_learn()?;
            judgement.exact = self.is_exact();
        }
        if !all_safe(self.knowledge.facts()) {
            let known = self.knowledge.clone();
            judgement.risk = self.joint_risk(&cells);
            self.knowledge = known;
            let had_choice = judgement.risk == 1.0 || self.knowledge.facts().contains(&Fact::Safe);
            judgement.verdict = if had_choice {
                Verdict::NeedlessGuess
            } else {
                Verdict::ForcedGuess
            };
        }
        Ok(judgement)
    }

    /// Adds up each cell's risk given that those before it were safe. This spoils `knowledge`.
    fn joint_risk(&mut self, cells: &[PaddedIndex]) -> f64 {
        let mut risk = 0.0;
        for (done, &at) in cells.iter().enumerate() {
            let fact = self.knowledge.facts()[at];
            let chance = match fact {
                Fact::Safe => continue,
                Fact::Unknown if done == 0 || self.count().is_ok() => self.tally.chance(at),
                _ => 1.0,
            };
            if chance == 1.0 {
                return 1.0;
            }
            risk += (1.0 - risk) * chance;
            self.knowledge.settle(at, false);
        }
        risk
    }
}
