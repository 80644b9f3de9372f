//! Choosing what to tell the player.

use super::budget::Budget;
use super::count::Impossible;
use super::field::Spot;
use super::knowledge::Fact;
use super::proof::{Evidence, Proof, Refuter};
use super::{PROOF_STEPS, Solver};
use crate::{Cell, Error, View};
use serde::Serialize;

/// What a [`Hint`] says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Present on all but guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
}

/// The cells that there is something to say about.
struct Targets {
    /// Wrong flags if there are any; otherwise safe cells, and then unflagged mines.
    spots: Vec<Spot>,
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
            .map_err(|impossible| self.explain(view, impossible))
    }

    fn choose(&mut self, view: &View) -> Result<Option<Hint>, Impossible> {
        let targets = self.targets();
        if !targets.doubtful_flag
            && let Some(found) = self.evidence(view).short_proof(&targets.spots)
        {
            return Ok(Some(self.proven(view, found)));
        }
        self.count()?;
        self.knowledge.learn(&self.tally);
        let targets = self.targets().spots;
        let evidence = Evidence {
            knowledge: &self.knowledge,
            shown: &self.shown,
            mines: view.mines(),
            cite_flags: true,
        };
        let found = evidence.short_proof(&targets).or_else(|| {
            let budget = Budget::new(PROOF_STEPS);
            Refuter {
                evidence: &evidence,
                counter: &mut self.counter,
                budget,
            }
            .long_proof(&targets)
        });
        Ok(match found {
            Some(found) => Some(self.proven(view, found)),
            None => self.guess(view),
        })
    }

    fn evidence(&self, view: &View) -> Evidence<'_> {
        Evidence {
            knowledge: &self.knowledge,
            shown: &self.shown,
            mines: view.mines(),
            cite_flags: true,
        }
    }

    fn targets(&self) -> Targets {
        let (mut safe, mut mines, mut wrong) = (Vec::new(), Vec::new(), Vec::new());
        let mut doubtful_flag = false;
        for (spot, (&fact, &cell)) in self.knowledge.facts().iter().zip(&self.shown).enumerate() {
            let flagged = cell == Cell::Flag;
            doubtful_flag |= flagged & (fact == Fact::Unknown);
            if fact == Fact::Safe {
                if flagged { &mut wrong } else { &mut safe }.push(spot);
            } else if (fact == Fact::Mine) & !flagged {
                mines.push(spot);
            }
        }
        safe.append(&mut mines);
        Targets {
            spots: if wrong.is_empty() { safe } else { wrong },
            doubtful_flag,
        }
    }

    fn proven(&self, view: &View, (spot, proof): (Spot, Proof)) -> Hint {
        let (kind, mine_probability) = match (self.knowledge.facts()[spot], self.shown[spot]) {
            (Fact::Mine, _) => (HintKind::Mine, 1.0),
            (_, Cell::Flag) => (HintKind::WrongFlag, 0.0),
            _ => (HintKind::Safe, 0.0),
        };
        let (row, col) = view.grid().coords(self.knowledge.field.index(spot));
        Hint {
            kind,
            row,
            col,
            mine_probability,
            proof: Some(proof),
        }
    }

    fn guess(&mut self, view: &View) -> Option<Hint> {
        let chances = self.chances(view);
        let covered = (0..chances.len())
            .filter(|&index| !view.cells()[index].is_open() && chances[index] < 1.0);
        let index = covered.min_by(|&a, &b| chances[a].total_cmp(&chances[b]))?;
        let (row, col) = view.grid().coords(index);
        Some(Hint {
            kind: HintKind::Guess,
            row,
            col,
            mine_probability: chances[index],
            proof: None,
        })
    }
}
