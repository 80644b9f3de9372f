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

pub use pattern::Pattern;
pub use steps::{Explanation, ExplanationKind, Group, Premise, Step, StepRule};

use super::budget::Budget;
use super::knowledge::Fact;
use super::padded::{PaddedGrid, PaddedIndex};
use super::{PROOF_STEPS, Solver};
use crate::{Cell, Error, View};
use planner::Planner;
use search::Search;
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
        self.explain_with(view, test, true)
    }

    /// The same. Unless it `may_count`, the numbers alone must prove the cells that pass.
    pub(super) fn explain_with(
        &mut self,
        view: &View,
        test: &dyn Fn(PaddedIndex, Fact, Cell) -> bool,
        may_count: bool,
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
        let numbers = self.numbers_to_cite(view, &mut targets);
        let mut planner = Planner::new(self.refuter(), &numbers, &is_target);
        planner.may_count = may_count;
        planner.write_easiest(&targets);
        if planner.writer.steps.is_empty() {
            planner.refuter.budget = Budget::new(PROOF_STEPS);
            let (target, proof) = planner.refuter.proof(&targets)?;
            planner.writer.every_layout(target, &proof.clues);
        }
        let (writer, mut target) = (&mut planner.writer, None);
        for at in writer.steps.last()?.cells.iter().map(|&at| at as usize) {
            // A cell without a flag can be opened at once.
            let is_flagged = |at: PaddedIndex| writer.evidence.shown[at] == Cell::Flag;
            if is_target[at] && target.is_none_or(|first| is_flagged(first) && !is_flagged(at)) {
                target = Some(at);
            }
        }
        Some(explanation(view, target?, writer))
    }

    /// The first thing that two numbers settle together, where neither does alone.
    pub(super) fn explain_pair(&self, view: &View, pair: [PaddedIndex; 2]) -> Option<Explanation> {
        let (mut writer, mut plan) = (Writer::new(self.evidence()), Vec::new());
        let mut search = Search::new(&writer, &pair);
        let any_cell = vec![true; self.shown.len()];
        let goals = search.run(&any_cell, &mut Budget::new(PROOF_STEPS)).ok()?;
        search.plan(&goals, &mut plan);
        for inference in plan {
            writer.infer(inference);
        }
        let target = *writer.steps.last()?.cells.first()? as usize;
        Some(explanation(view, target, &mut writer))
    }

    /// All numbers with cells in doubt, or on a vast frontier those around one of the `targets`,
    /// which is then the only one left.
    fn numbers_to_cite(&self, view: &View, targets: &mut Vec<PaddedIndex>) -> Vec<PaddedIndex> {
        let evidence = self.evidence();
        let clues = evidence.all_clues();
        let reach = if clues.len() > MOST_NUMBERS {
            targets[0] = evidence
                .short_proof(targets)
                .map_or(targets[0], |(at, _)| at);
            targets.truncate(1);
            REACH
        } else {
            usize::MAX
        };
        let coords = |at| view.grid().coords(evidence.padded().unpad(at));
        let (centre, mut numbers) = (coords(targets[0]), Vec::new());
        for clue in clues {
            let (row, col) = coords(clue.at);
            if row.abs_diff(centre.0).max(col.abs_diff(centre.1)) <= reach {
                numbers.push(clue.at);
            }
        }
        numbers
    }
}

/// Takes the writer's steps, and puts them into the caller's indices with all that goes with them.
fn explanation(view: &View, target: PaddedIndex, writer: &mut Writer) -> Explanation {
    let (evidence, padded) = (writer.evidence, writer.evidence.padded());
    let unpad = |cells: &mut [u32]| unpad_all(&padded, cells);
    let mut pattern_numbers = Vec::new();
    let pattern = pattern::recognise(writer, &mut pattern_numbers);
    if pattern.is_none() {
        pattern_numbers.clear();
    }
    let mut steps = std::mem::take(&mut writer.steps);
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

// One copy of this loop serves every list, which keeps the wasm small.
#[inline(never)]
fn unpad_all(padded: &PaddedGrid, cells: &mut [u32]) {
    for cell in cells {
        *cell = padded.unpad(*cell as usize) as u32;
    }
}
