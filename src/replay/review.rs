use super::{Cursor, Replay};
use crate::rules::{Board, Entry, History};
use crate::{Action, Error, Layout, Solver, Status, Verdict};
use serde::{Deserialize, Serialize};

/// A move that opens something, judged by what the player could know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reviewed {
    /// The row of the cell that was revealed or chorded.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// Whether it was a guess, and had to be.
    pub verdict: Verdict,
    /// The chance that it opened at least one mine.
    pub mine_probability: f64,
    /// False if the count outran its budget. The chance may then be an estimate, and a forced guess
    /// means that no safe cell was found.
    pub exact: bool,
}

impl Reviewed {
    /// Judges a move on `board`. `None` unless the game is under way and it would open something.
    pub(crate) fn of(
        solver: &mut Solver,
        board: &Board,
        action: Action,
        index: usize,
    ) -> Result<Option<Self>, Error> {
        let targets = board.targets(action, index);
        if targets.is_empty() || board.status() != Status::Playing {
            return Ok(None);
        }
        let judged = solver.judge(board.view(), &targets)?;
        let (row, col) = board.view().grid().coords(index);
        Ok(Some(Self {
            row,
            col,
            verdict: judged.verdict,
            mine_probability: judged.risk,
            exact: judged.exact,
        }))
    }
}

/// Goes through a game with a solver, which keeps what it has proven from one move to the next.
#[derive(Clone, Debug)]
pub(super) struct Reviewer {
    cursor: Cursor,
    solver: Solver,
}

impl Reviewer {
    pub fn new(history: &History) -> Self {
        Self {
            cursor: Cursor::new(history),
            solver: Solver::default(),
        }
    }

    /// Judges `moves[index]`, in the position that the moves before it led to.
    pub fn judge(
        &mut self,
        layout: &Layout,
        moves: &[Entry],
        index: usize,
    ) -> Result<Option<Reviewed>, Error> {
        self.cursor.seek(layout, &moves[..index]);
        let Entry { action, index, .. } = moves[index];
        Reviewed::of(
            &mut self.solver,
            self.cursor.board(),
            action,
            index as usize,
        )
    }
}

impl Replay {
    /// Judges every reveal and chord that opened something, except the first.
    pub fn review(&self) -> Result<Vec<Reviewed>, Error> {
        let (mut reviewer, moves) = (Reviewer::new(&self.history), self.history.entries());
        let mut reviewed = Vec::new();
        for index in (0..moves.len()).filter(|&index| !self.is_implied(index)) {
            reviewed.extend(reviewer.judge(&self.layout, moves, index)?);
        }
        Ok(reviewed)
    }

    /// The [`review`](Self::review)'s verdict on one move, by its index in [`moves`](Self::moves).
    /// Asking in ascending order costs no more than the review. The position on show stays.
    pub fn judge(&mut self, index: usize) -> Result<Option<Reviewed>, Error> {
        let moves = self.history.entries();
        Error::check_range("index", index, 0, moves.len().saturating_sub(1))?;
        if moves.is_empty() || self.is_implied(index) {
            return Ok(None);
        }
        self.reviewer.judge(&self.layout, moves, index)
    }
}
