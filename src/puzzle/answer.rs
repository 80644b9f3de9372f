//! Judging an answer, and showing why a wrong one is wrong.

use super::{Puzzle, ROUNDING};
use crate::rng::Rng;
use crate::{Cell, Error, Explanation, ExplanationKind, Solver};
use serde::{Deserialize, Serialize};

/// The verdict on an answer to a [`Puzzle`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// Whether the answer is provable or, in a guess, opens one of the safest cells.
    pub right: bool,
    /// The steps, if the cell is certain. Those of a wrong answer prove the opposite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// If the cell is not certain, the mines of a layout that fits the puzzle and contradicts the
    /// answer. Opening a cell in a guess has its risk instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Vec<usize>>,
    /// In a guess, the cell's chance of being a mine.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk: Option<f64>,
    /// In a guess, that of the safest cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_risk: Option<f64>,
}

impl Puzzle {
    /// Judges the claim that a covered cell without a flag is safe, or a mine.
    pub fn check(&self, row: usize, col: usize, claim: ExplanationKind) -> Result<Answer, Error> {
        let cell = self.view.grid().index(row, col)?;
        if self.view.cells()[cell] != Cell::Covered {
            return Err(Error::Argument {
                name: "the cell",
                value: format!("({row}, {col})"),
                allowed: "covered and without a flag",
            });
        }
        let claims_safe = claim == ExplanationKind::Safe;
        let mut answer = Answer {
            risk: self.probabilities.get(cell).copied(),
            best_risk: self.probabilities().map(|_| self.least_risk()),
            explanation: self.explain(cell),
            ..Answer::default()
        };
        match (&answer.explanation, answer.risk) {
            (Some(why), _) => answer.right = why.kind == claim,
            (_, Some(risk)) if claims_safe => answer.right = risk < self.least_risk() + ROUNDING,
            _ => answer.layout = self.layout_where(cell, claims_safe),
        }
        Ok(answer)
    }

    /// The mines of a layout that fits, in which `cell` is a mine or is not.
    fn layout_where(&self, cell: usize, mine: bool) -> Option<Vec<usize>> {
        let forced = |index| (index == cell).then_some(mine);
        let layout = Solver::default().sample_where(&self.view, &forced, &mut Rng::new(0))?;
        let cells = 0..self.view.grid().area();
        Some(cells.filter(|&index| layout.is_mine(index)).collect())
    }
}
