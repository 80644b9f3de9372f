//! Reasoning about a position. Everything here starts from a [`View`], so it cannot see a mine.

mod budget;
mod buffer;
mod clue;
mod count;
mod deduce;
mod explain;
mod guess;
mod hint;
mod judge;
mod knowledge;
mod lesson;
mod nearby;
mod notes;
mod padded;
mod player;
mod proof;
mod refute;
mod sample;

pub use deduce::Deductions;
pub use explain::{Explanation, ExplanationKind, Group, Pattern, Premise, Step, StepRule};
pub use guess::Reason;
pub use hint::{Hint, HintKind};
pub use judge::Verdict;
pub use lesson::Lesson;
pub use proof::{Proof, Rule};

// All that measuring and the generator use.
pub(crate) use padded::PaddedIndex;
pub(crate) use player::{Bookmark, SimulatedPlayer};

// All that puzzles and the timing of a replay use.
pub(crate) use notes::{Finding, Means, Notes};

use crate::{Cell, Conflict, ConflictingNumber, Error, Grid, View};
use budget::Budget;
use buffer::refill;
use count::{Counter, Impossible, Tally};
use knowledge::{Fact, Knowledge};
use proof::Evidence;
use refute::Refuter;
use serde::{Deserialize, Serialize};

/// The budget of one count, and of finding one proof.
const COUNT_STEPS: usize = 80_000_000;
const PROOF_STEPS: usize = 60_000_000;

/// Each cell's chance of being a mine, over all layouts that fit a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// False if the position outran the step budget, and some values are estimates.
    pub exact: bool,
    /// By index. Open cells have 0, and a covered cell has 0 or 1 only if that is proven.
    pub probabilities: Vec<f64>,
}

/// Works out probabilities and hints from what a player sees. Flags are never trusted, and
/// what a loss has shown is [hidden again](Cell::in_play).
///
/// A solver keeps its buffers between calls, so reuse one where speed matters.
///
/// ```
/// use minewise::{Game, HintKind, Solver};
///
/// let mut game = Game::from_layout("*..*".parse()?);
/// game.reveal(0, 1)?;
/// let mut solver = Solver::default();
/// assert_eq!(solver.analyze(game.view())?.probabilities, [0.5, 0.0, 0.5, 1.0]);
/// assert_eq!(solver.hint(game.view())?.map(|hint| (hint.kind, hint.col)), Some((HintKind::Mine, 3)));
/// # Ok::<(), minewise::Error>(())
/// ```
pub struct Solver {
    knowledge: Knowledge,
    /// The board whose position `knowledge` and `shown` hold, if they hold one.
    following: Option<(Grid, usize)>,
    /// The position, by cell.
    shown: Vec<Cell>,
    counter: Counter,
    clues: Vec<clue::Clue>,
    tally: Tally,
}

impl Solver {
    /// The chance of a mine in each cell, or an error that names the numbers in conflict.
    pub fn analyze(&mut self, view: &View) -> Result<Analysis, Error> {
        self.following = None;
        self.knowledge.load(view);
        self.knowledge.deduce_singles();
        self.count_or_search()
            .map_err(|impossible| self.conflict(view, impossible))?;
        Ok(Analysis {
            exact: self.is_exact(),
            probabilities: self.chances(view),
        })
    }

    fn check(&self) -> Result<(), Impossible> {
        self.knowledge
            .contradiction
            .map_or(Ok(()), |at| Err(Impossible(Some(at))))
    }

    /// Counts what `knowledge` leaves in doubt, into `tally`.
    fn count(&mut self) -> Result<(), Impossible> {
        self.check()?;
        let problem = self.knowledge.problem(&mut self.clues);
        self.counter
            .tally(&problem, &mut Budget::new(COUNT_STEPS), &mut self.tally)
    }

    /// Counts, and past the budget first settles all that can be found without counting the whole.
    fn count_or_search(&mut self) -> Result<(), Impossible> {
        self.count()?;
        if self.is_exact() {
            return Ok(());
        }
        // Pairs rarely repay their cost, but they may cut a tangled frontier down to size.
        let unknown = self.knowledge.unknown;
        self.knowledge.deduce();
        if self.knowledge.unknown < unknown {
            self.count()?;
        }
        if !self.is_exact() {
            let (unknown, estimates) = (self.knowledge.unknown, std::mem::take(&mut self.tally));
            self.search_nearby()?;
            self.tally = estimates;
            if self.knowledge.unknown < unknown {
                self.count()?;
            }
        }
        Ok(())
    }

    /// Whether the latest count kept within its budget.
    fn is_exact(&self) -> bool {
        self.tally.layouts.is_some()
    }

    fn count_and_learn(&mut self) -> Result<(), Impossible> {
        self.count_or_search()?;
        self.knowledge.learn(&self.tally);
        Ok(())
    }

    /// Follows `view`, and settles every cell that can be proven.
    fn learn_all(&mut self, view: &View) -> Result<(), Error> {
        self.follow(view)
            .and_then(|()| self.count_and_learn())
            .map_err(|impossible| self.conflict(view, impossible))
    }

    /// The latest count, by index.
    fn chances(&self, view: &View) -> Vec<f64> {
        let (padded, grid) = (self.knowledge.padded, view.grid());
        let mut by_fact = [0.0; 8];
        by_fact[Fact::Unknown as usize] = self.tally.interior;
        by_fact[Fact::Mine as usize] = 1.0;
        let mut chances = Vec::with_capacity(grid.area());
        for row in 0..grid.rows() {
            let facts = &self.knowledge.facts()[padded.row_start(row)..][..grid.cols()];
            chances.extend(facts.iter().map(|&fact| by_fact[fact as usize]));
        }
        for &(at, chance) in &self.tally.frontier {
            chances[padded.unpad(at)] = chance;
        }
        chances
    }

    /// Brings `knowledge` up to `view`, keeping what is proven if cells have only opened since.
    fn follow(&mut self, view: &View) -> Result<(), Impossible> {
        let is_new = self.following != Some((view.grid(), view.mines())) || !self.catch_up(view);
        if is_new {
            self.start_over(view);
        }
        self.knowledge.deduce();
        self.knowledge.newly_safe.clear();
        if is_new { self.count() } else { self.check() }
    }

    /// False if a cell that was open has changed.
    fn catch_up(&mut self, view: &View) -> bool {
        for (row, cells) in view.cells().chunks_exact(view.grid().cols()).enumerate() {
            let start = self.knowledge.padded.row_start(row);
            let shown = &mut self.shown[start..][..cells.len()];
            // Without an early exit, this comparison becomes SIMD.
            if shown
                .iter()
                .zip(cells)
                .fold(0, |differs, (a, b)| differs | (a.code() ^ b.code()))
                == 0
            {
                continue;
            }
            for ((at, shown), &cell) in (start..)
                .zip(shown)
                .zip(cells)
                .filter(|((_, shown), cell)| **shown != **cell)
            {
                if std::mem::replace(shown, cell.in_play()).is_open() {
                    return false;
                }
                if let Some(number) = cell.number() {
                    self.knowledge.open(at, number);
                }
            }
        }
        true
    }

    fn start_over(&mut self, view: &View) {
        self.knowledge.load(view);
        self.following = Some((view.grid(), view.mines()));
        let padded = self.knowledge.padded;
        refill(&mut self.shown, padded.len(), Cell::Zero);
        for (row, cells) in view.cells().chunks_exact(view.grid().cols()).enumerate() {
            for (shown, cell) in self.shown[padded.row_start(row)..].iter_mut().zip(cells) {
                *shown = cell.in_play();
            }
        }
    }

    /// What a proof may cite in the position that is being followed.
    fn evidence(&self) -> Evidence<'_> {
        Evidence::new(&self.knowledge, &self.shown)
    }

    fn refuter(&mut self) -> Refuter<'_> {
        Refuter {
            evidence: Evidence::new(&self.knowledge, &self.shown),
            counter: &mut self.counter,
            budget: Budget::new(PROOF_STEPS),
        }
    }

    /// Names the numbers that make a position impossible.
    fn conflict(&mut self, view: &View, Impossible(suspect): Impossible) -> Error {
        self.start_over(view);
        self.following = None;
        // Nothing is proven in a position just loaded, so no flag is cited.
        let (clues, uses_mine_count) = self.refuter().conflict(suspect);
        let numbers = clues.iter().map(|clue| {
            let (row, col) = view.grid().coords(self.knowledge.padded.unpad(clue.at));
            ConflictingNumber {
                row,
                col,
                number: clue.need as u8,
            }
        });
        Error::Inconsistent(Conflict {
            numbers: numbers.collect(),
            mines: uses_mine_count.then_some(view.mines()),
        })
    }
}

impl Default for Solver {
    // Setting up the buffers takes much code, which each caller would otherwise get a copy of.
    #[inline(never)]
    fn default() -> Self {
        Self {
            knowledge: Knowledge::default(),
            following: None,
            shown: Vec::new(),
            counter: Counter::default(),
            clues: Vec::new(),
            tally: Tally::default(),
        }
    }
}

/// A clone starts with empty buffers, and gives the same answers.
impl Clone for Solver {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
