//! The next move for a player who wants to know why.

use super::knowledge::Fact;
use super::{Explanation, HintKind, Reason, Solver};
use crate::{Cell, Error, View};
use serde::{Deserialize, Serialize};

/// A cell to open, with the steps that show it safe if there are any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Lesson {
    /// What the cell is. Never [`HintKind::Mine`]: mines are explained on the way to a safe cell.
    pub kind: HintKind,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// The cell's chance of being a mine.
    pub mine_probability: f64,
    /// False if the count outran its budget. A guess then means that no safe cell was found.
    pub exact: bool,
    /// Present on all but guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// Present on guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

impl Solver {
    /// A flag that is provably wrong; otherwise the safe cell that is simplest to explain;
    /// otherwise the best guess. `None` if only mines are left.
    pub fn lesson(&mut self, view: &View) -> Result<Option<Lesson>, Error> {
        self.learn_all(view)?;
        let wrong_flag = self.explain_any(view, &|_, fact, cell| {
            fact == Fact::Safe && cell == Cell::Flag
        });
        match wrong_flag {
            Some(explanation) => Ok(Some(self.explained(view, explanation))),
            None => self.safe_cell_or_guess(view),
        }
    }

    /// As [`lesson`](Self::lesson), but a wrong flag does not come first.
    pub(crate) fn simplest_move(&mut self, view: &View) -> Result<Option<Lesson>, Error> {
        self.learn_all(view)?;
        self.safe_cell_or_guess(view)
    }

    fn safe_cell_or_guess(&mut self, view: &View) -> Result<Option<Lesson>, Error> {
        if let Some(explanation) = self.explain_any(view, &|_, fact, _| fact == Fact::Safe) {
            return Ok(Some(self.explained(view, explanation)));
        }
        let guess = self
            .guess(view)
            .map_err(|impossible| self.conflict(view, impossible))?;
        Ok(guess.map(|hint| Lesson {
            kind: hint.kind,
            row: hint.row,
            col: hint.col,
            mine_probability: hint.mine_probability,
            exact: hint.exact,
            explanation: None,
            reason: hint.reason,
        }))
    }

    fn explained(&self, view: &View, explanation: Explanation) -> Lesson {
        let (row, col) = (explanation.row, explanation.col);
        let flagged = view.cell(row, col).map(Cell::in_play) == Some(Cell::Flag);
        Lesson {
            kind: if flagged {
                HintKind::WrongFlag
            } else {
                HintKind::Safe
            },
            row,
            col,
            mine_probability: 0.0,
            exact: self.is_exact(),
            explanation: Some(explanation),
            reason: None,
        }
    }
}
