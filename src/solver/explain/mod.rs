//! Proofs in steps that a person can follow.
//!
//! The [`planner`] asks a [`search`] for the cheapest way to combine the numbers, [`packing`] for
//! groups to set against the mine count, and supposes only where both fail. The [`writer`] turns
//! its plan into [`steps`], in which a [`pattern`] may be recognised.

mod packing;
mod pattern;
mod planner;
mod search;
mod steps;
mod writer;

pub use steps::{Explanation, ExplanationKind, Group, Pattern, Premise, Step, StepRule};

use super::Solver;
use super::knowledge::Fact;
use super::padded::PaddedIndex;
use crate::{Cell, Error, View};
use planner::Planner;
use writer::Writer;

/// Of more numbers than this, only those within `REACH` rows and columns of one cell are cited.
const MOST_NUMBERS: usize = 3000;
const REACH: usize = 30;

impl Solver {
    /// The provably safe cell that is simplest to explain, flagged or not, and its steps.
    ///
    /// ```
    /// use minewise::{Pattern, Solver, View};
    ///
    /// let view = View::parse(". . .\n. . .\n1 2 1", Some(3))?;
    /// let why = Solver::default().explain(&view)?.unwrap();
    /// assert_eq!((why.row, why.col, why.pattern), (1, 1, Some(Pattern::OneTwoOne)));
    /// assert_eq!(why.steps.len(), 2);
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn explain(&mut self, view: &View) -> Result<Option<Explanation>, Error> {
        self.learn_all(view)?;
        Ok(self.explain_any(view, &|_, fact, _| fact == Fact::Safe))
    }

    /// Why one covered cell is safe or a mine, or `None` if that is not proven.
    pub fn explain_cell(
        &mut self,
        view: &View,
        row: usize,
        col: usize,
    ) -> Result<Option<Explanation>, Error> {
        let index = view.grid().index(row, col)?;
        self.learn_all(view)?;
        let target = self.knowledge.padded.pad(index);
        // A flag must not be cited in its own explanation.
        let shown = std::mem::replace(&mut self.shown[target], Cell::Covered);
        let found = self.explain_any(view, &|at, fact, _| {
            at == target && matches!(fact, Fact::Safe | Fact::Mine)
        });
        self.shown[target] = shown;
        Ok(found)
    }

    /// The simplest explanation for any proven cell that passes `test`.
    pub(super) fn explain_any(
        &mut self,
        view: &View,
        test: &dyn Fn(PaddedIndex, Fact, Cell) -> bool,
    ) -> Option<Explanation> {
        let mut targets = Vec::new();
        let mut is_target = vec![false; self.shown.len()];
        for (at, (&fact, &cell)) in self.knowledge.facts().iter().zip(&self.shown).enumerate() {
            if test(at, fact, cell) {
                targets.push(at);
                is_target[at] = true;
            }
        }
        targets.first()?;
        let (numbers, wanted) = (self.numbers_to_cite(view, &mut targets), |at| is_target[at]);
        let mut planner = Planner::new(self.refuter(), numbers, &wanted);
        let steps = planner.easiest_steps(&targets).or_else(|| {
            let ((target, proof), _) = self.any_proof(&targets)?;
            let mut writer = Writer::new(self.evidence());
            writer.every_layout(target, &proof.clues);
            Some(writer.steps)
        })?;
        // A cell without a flag can be opened at once.
        let proven = steps.last()?.cells.iter().map(|&at| at as usize);
        let target = proven
            .filter(|&at| is_target[at])
            .min_by_key(|&at| self.shown[at] == Cell::Flag)?;
        Some(self.explanation(view, target, steps))
    }

    /// All numbers with cells in doubt, or on a vast frontier those around one of the `targets`,
    /// which is then the only one left.
    fn numbers_to_cite(&self, view: &View, targets: &mut Vec<PaddedIndex>) -> Vec<PaddedIndex> {
        let evidence = self.evidence();
        let mut numbers: Vec<_> = evidence.all_clues().iter().map(|clue| clue.at).collect();
        if numbers.len() > MOST_NUMBERS {
            *targets = vec![
                evidence
                    .short_proof(targets)
                    .map_or(targets[0], |(at, _)| at),
            ];
            let coords = |at| view.grid().coords(evidence.padded().unpad(at));
            let centre = coords(targets[0]);
            numbers.retain(|&at| {
                let (row, col) = coords(at);
                row.abs_diff(centre.0).max(col.abs_diff(centre.1)) <= REACH
            });
        }
        numbers
    }

    /// Puts the steps into the caller's indices, with all that goes with them.
    fn explanation(&self, view: &View, target: PaddedIndex, mut steps: Vec<Step>) -> Explanation {
        let (evidence, padded) = (self.evidence(), self.knowledge.padded);
        let unpad = |cells: &mut [u32]| {
            for cell in cells {
                *cell = padded.unpad(*cell as usize) as u32;
            }
        };
        let (pattern, mut pattern_numbers) = match pattern::recognise(evidence, &steps) {
            Some((pattern, numbers)) => (Some(pattern), numbers),
            None => (None, Vec::new()),
        };
        let mut allowed_for = vec![false; padded.len()];
        for step in &mut steps {
            unpad(&mut step.cells);
            unpad(&mut step.numbers);
            if let Some(shared) = &mut step.shared {
                unpad(&mut shared.cells);
            }
            for premise in &mut step.premises {
                premise
                    .mines
                    .iter()
                    .for_each(|&at| allowed_for[at as usize] = true);
                unpad(premise.number.as_mut_slice());
                unpad(&mut premise.cells);
                unpad(&mut premise.mines);
            }
        }
        let mut known_mines = Vec::new();
        for at in (0..padded.len()).filter(|&at| allowed_for[at] && evidence.is_cited(at)) {
            known_mines.push(at as u32);
        }
        unpad(&mut known_mines);
        unpad(&mut pattern_numbers);
        let (row, col) = view.grid().coords(padded.unpad(target));
        Explanation {
            kind: if evidence.is_mine(target) {
                ExplanationKind::Mine
            } else {
                ExplanationKind::Safe
            },
            row,
            col,
            known_mines,
            steps,
            pattern,
            pattern_numbers,
        }
    }
}
