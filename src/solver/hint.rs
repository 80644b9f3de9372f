//! Choosing what to tell the player.

use super::count::Impossible;
use super::knowledge::Fact;
use super::padded::{PaddedIndex, for_each_where};
use super::proof::Proof;
use super::{Reason, Solver};
use crate::{Cell, Error, View};
use serde::{Deserialize, Serialize};

/// What a [`Hint`] says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    /// Proven safe.
    Safe,
    /// Proven to be a mine, and not yet flagged.
    Mine,
    /// Flagged, yet proven safe.
    WrongFlag,
    /// The best cell to open when none is provably safe.
    Guess,
}

/// The next thing to do, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hint {
    /// What the cell is.
    pub kind: HintKind,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// The cell's chance of being a mine.
    pub mine_probability: f64,
    /// False if the count outran its budget. A guess then means that no safe cell was found. A
    /// proof holds either way, and one that needs no count is always exact.
    pub exact: bool,
    /// Present on all but guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// Present on guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// The cells that there is something to say about.
struct Targets {
    wrong_flags: Vec<PaddedIndex>,
    /// Safe cells, and then unflagged mines.
    others: Vec<PaddedIndex>,
    /// Whether some flag is neither proven right nor wrong.
    doubtful_flag: bool,
}

impl Solver {
    /// A flag that is provably wrong; otherwise the simplest deduction; otherwise the best guess.
    /// `None` if only flagged mines are left.
    ///
    /// It is quickest when `view` continues the position of the previous call, whose newly opened
    /// numbers it takes on trust. Any other position is first checked as by [`analyze`](Self::analyze).
    pub fn hint(&mut self, view: &View) -> Result<Option<Hint>, Error> {
        self.follow(view)
            .and_then(|()| self.choose(view))
            .map_err(|impossible| self.conflict(view, impossible))
    }

    /// Why one covered cell is safe or a mine, or `None` if that is not proven.
    pub fn prove(&mut self, view: &View, row: usize, col: usize) -> Result<Option<Hint>, Error> {
        let index = view.grid().index(row, col)?;
        self.learn_all(view)?;
        let at = self.knowledge.padded.pad(index);
        if !matches!(self.knowledge.facts()[at], Fact::Safe | Fact::Mine) {
            return Ok(None);
        }
        // A flag must not be cited in its own proof.
        let shown = std::mem::replace(&mut self.shown[at], Cell::Covered);
        let found = self.any_proof(&[at]);
        self.shown[at] = shown;
        Ok(found.map(|(found, _)| self.proven(view, found)))
    }

    fn choose(&mut self, view: &View) -> Result<Option<Hint>, Impossible> {
        let targets = self.targets();
        let first = if targets.wrong_flags.is_empty() {
            &targets.others
        } else {
            &targets.wrong_flags
        };
        if !targets.doubtful_flag
            && let Some(found) = self.evidence().short_proof(first)
        {
            return Ok(Some(Hint {
                exact: true,
                ..self.proven(view, found)
            }));
        }
        self.count_and_learn()?;
        let Targets {
            wrong_flags,
            others,
            ..
        } = self.targets();
        // Proving a flag wrong can take too many numbers until the easier cells are dealt with.
        let found = match self.any_proof(&wrong_flags) {
            Some((found, true)) => Some(found),
            unwieldy => self.any_proof(&others).or(unwieldy).map(|(found, _)| found),
        };
        match found {
            Some(found) => Ok(Some(self.proven(view, found))),
            None => self.guess(view),
        }
    }

    /// The simplest proof for any of `targets`, and whether the budget sufficed to make it minimal.
    fn any_proof(&mut self, targets: &[PaddedIndex]) -> Option<((PaddedIndex, Proof), bool)> {
        targets.first()?;
        let mut refuter = self.refuter();
        let found = refuter.proof(targets)?;
        Some((found, !refuter.budget.fell_short))
    }

    fn targets(&self) -> Targets {
        let (mut safe, mut mines, mut wrong) = (Vec::new(), Vec::new(), Vec::new());
        let mut doubtful_flag = false;
        let facts = self.knowledge.facts();
        // Anything but a flagged mine, an unflagged unknown, an open cell or the margin.
        let stands_out =
            |fact, cell| (fact == Fact::Safe) | ((fact == Fact::Mine) ^ (cell == Cell::Flag));
        for_each_where(facts, &self.shown, stands_out, |at| {
            match (facts[at], self.shown[at]) {
                (Fact::Safe, Cell::Flag) => wrong.push(at),
                (Fact::Safe, _) => safe.push(at),
                (Fact::Mine, _) => mines.push(at),
                _ => doubtful_flag = true,
            }
        });
        safe.append(&mut mines);
        Targets {
            wrong_flags: wrong,
            others: safe,
            doubtful_flag,
        }
    }

    fn proven(&self, view: &View, (at, proof): (PaddedIndex, Proof)) -> Hint {
        let (kind, mine_probability) = match (self.knowledge.facts()[at], self.shown[at]) {
            (Fact::Mine, _) => (HintKind::Mine, 1.0),
            (_, Cell::Flag) => (HintKind::WrongFlag, 0.0),
            _ => (HintKind::Safe, 0.0),
        };
        let (row, col) = view.grid().coords(self.knowledge.padded.unpad(at));
        Hint {
            kind,
            row,
            col,
            mine_probability,
            exact: self.is_exact(),
            proof: Some(proof),
            reason: None,
        }
    }

    /// To be called after [`count_and_learn`](Self::count_and_learn) has found no safe cell.
    pub(super) fn guess(&mut self, view: &View) -> Result<Option<Hint>, Impossible> {
        if self.tally.frontier.iter().any(|&(_, chance)| chance == 1.0) {
            // The search wants a count that leaves out the mines just learned.
            self.count()?;
        }
        let started = view.cells().iter().any(|cell| cell.is_open());
        Ok(self.best_guess().map(|(at, reason)| {
            let (row, col) = view.grid().coords(self.knowledge.padded.unpad(at));
            let reason = Some(if started { reason } else { Reason::Start });
            Hint {
                kind: HintKind::Guess,
                row,
                col,
                mine_probability: self.tally.chance(at),
                exact: self.is_exact(),
                proof: None,
                reason,
            }
        }))
    }

    /// The cells that following the hints would open next, without the cost of their proofs: safe
    /// ones, or else the best guess.
    pub(crate) fn cells_to_open(&mut self, view: &View) -> Result<Vec<(usize, usize)>, Error> {
        let mut attempt = || {
            self.follow(view)?;
            if !self.knowledge.facts().contains(&Fact::Safe) {
                self.count_and_learn()?;
            }
            let safe = self
                .knowledge
                .facts()
                .iter()
                .enumerate()
                .filter(|&(_, &fact)| fact == Fact::Safe);
            let mut cells: Vec<_> = safe
                .map(|(at, _)| view.grid().coords(self.knowledge.padded.unpad(at)))
                .collect();
            if cells.is_empty() {
                cells.extend(self.guess(view)?.map(|hint| (hint.row, hint.col)));
            }
            Ok(cells)
        };
        attempt().map_err(|impossible| self.conflict(view, impossible))
    }
}
