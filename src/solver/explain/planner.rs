//! Finding a plan that settles a wanted cell, and cutting it down to what that needs.

use super::packing::disjoint_groups;
use super::pattern::recognise;
use super::search::Search;
use super::writer::{Inference, Source, Writer};
use crate::solver::budget::OverBudget;
use crate::solver::padded::PaddedIndex;
use crate::solver::refute::Refuter;

/// How many of the wanted cells are tried for the shortest supposition.
const SUPPOSITION_TRIES: usize = 4;
/// With more mines left than this, counting is not tried where the numbers alone will do.
const FEW_MINES: u32 = 6;

pub(super) struct Planner<'a> {
    pub writer: Writer<'a>,
    /// Its budget is that of the whole explanation.
    pub refuter: Refuter<'a>,
    /// The numbers that may be cited.
    numbers: &'a [PaddedIndex],
    /// By cell, whether proving it will do.
    wanted: &'a [bool],
    /// Whether the mine total may be cited.
    pub may_count: bool,
    plan: Vec<Inference>,
    /// Whether the part of the plan that the writer has carried out proves a wanted cell.
    proven: bool,
    /// The easiest plan so far, and what it asks of its reader.
    best: Vec<Inference>,
    least_effort: usize,
}

impl<'a> Planner<'a> {
    pub fn new(refuter: Refuter<'a>, numbers: &'a [PaddedIndex], wanted: &'a [bool]) -> Self {
        Self {
            writer: Writer::new(refuter.evidence),
            refuter,
            numbers,
            wanted,
            may_count: true,
            plan: Vec::new(),
            proven: false,
            best: Vec::new(),
            least_effort: usize::MAX,
        }
    }

    /// Has the writer write the easiest steps found that settle any of `targets`, the wanted cells.
    /// If the budget runs out before any are found, it writes none.
    pub fn write_easiest(&mut self, targets: &[PaddedIndex]) {
        // The best plan so far stands when the budget runs out.
        let _ = self.compare_plans(targets);
        self.writer.restart();
        for &inference in &self.best {
            self.writer.infer(inference);
        }
    }

    fn compare_plans(&mut self, targets: &[PaddedIndex]) -> Result<(), OverBudget> {
        for &target in targets.iter().take(SUPPOSITION_TRIES) {
            self.derive(target)?;
            self.trim()?;
            self.keep_if_easier();
            if !self.writer.steps.iter().any(|step| step.suppose) {
                break;
            }
        }
        // One step or a known pattern is easier to see than any count.
        if self.writer.steps.len() > 1 && recognise(&mut self.writer, &mut Vec::new()).is_none() {
            self.plan.clear();
            self.start();
            let mut search = Search::new(&self.writer, self.numbers);
            if self.writer.total().min <= FEW_MINES {
                search.take_numbers_as_they_are();
                if self.count(&mut search)? && self.proven {
                    self.trim()?;
                    self.keep_if_easier();
                }
            }
        }
        Ok(())
    }

    fn keep_if_easier(&mut self) {
        let mut effort = 0;
        for step in &self.writer.steps {
            effort += 1 + step.premises.len() + 2 * usize::from(step.total);
        }
        if effort < self.least_effort {
            self.plan.truncate(self.writer.carried_out());
            self.least_effort = effort;
            std::mem::swap(&mut self.best, &mut self.plan);
        }
    }

    /// Goes back to before the first inference.
    fn start(&mut self) {
        self.writer.restart();
        self.proven = false;
    }

    /// Carries out the rest of the plan, and stops with true as soon as a wanted cell is proven.
    fn carry_out(&mut self) -> Result<bool, OverBudget> {
        while !self.proven
            && let Some(&inference) = self.plan.get(self.writer.carried_out())
        {
            for &at in self.writer.infer(inference) {
                self.proven |= self.wanted[at as usize];
            }
            self.refuter
                .budget
                .spend(5 + 5 * std::mem::take(&mut self.writer.work))?;
        }
        Ok(self.proven)
    }

    /// Plans with the numbers while they give anything, then with the count, and only then
    /// supposes: first that `target` is what it is not, and within that whatever is needed.
    fn derive(&mut self, target: PaddedIndex) -> Result<(), OverBudget> {
        self.plan.clear();
        self.start();
        while !self.carry_out()? {
            let mut search = Search::new(&self.writer, self.numbers);
            let supposing = self.writer.is_supposing();
            let wanted = if supposing { &[] } else { self.wanted };
            let goals = search.run(wanted, &mut self.refuter.budget)?;
            if !goals.is_empty() {
                search.plan(&goals, &mut self.plan);
            } else if !self.count(&mut search)? {
                let (at, mine) = if supposing {
                    (self.crux()?, true)
                } else {
                    (target, !self.writer.evidence.is_mine(target))
                };
                self.plan.push(Inference::Suppose { at, mine });
            }
        }
        Ok(())
    }

    /// Sets the search's open groups against the mines left, and failing that against the safe
    /// cells left. True if that settles any cell.
    fn count(&mut self, search: &mut Search) -> Result<bool, OverBudget> {
        if !self.may_count {
            return Ok(false);
        }
        let total = self.writer.total();
        for fewest in [true, false] {
            let needed = if fewest {
                total.min
            } else {
                (total.cells.len() as u32).saturating_sub(total.min)
            };
            let budget = &mut self.refuter.budget;
            let Some(groups) = disjoint_groups(search, fewest, needed, self.wanted, budget)? else {
                continue;
            };
            let sources = search.plan(&groups, &mut self.plan);
            // Groups that cover every cell leave none to settle. Then what all but one of them
            // leave may settle the cells that this one shares with them.
            for apart in (0..groups.len() + 1).rev() {
                for (place, &group) in groups.iter().enumerate() {
                    if place != apart {
                        self.plan.push(Inference::Counted(sources[group as usize]));
                    }
                }
                let b = Source::Planned(self.plan.len());
                self.plan.push(Inference::Count { fewest });
                if let Some(&group) = groups.get(apart) {
                    let a = sources[group as usize];
                    self.plan.push(Inference::Difference { a, b, fewest });
                }
                let written = self.writer.steps.len();
                self.carry_out()?;
                if self
                    .writer
                    .steps
                    .iter()
                    .skip(written)
                    .any(|step| step.settles())
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// In a supposition that cannot hold, the cell that does most to show it: among the fewest
    /// numbers that conflict, the one in the most and the tightest.
    fn crux(&mut self) -> Result<PaddedIndex, OverBudget> {
        let (total, padded) = (self.writer.total(), self.writer.evidence.padded());
        let mut clues = Vec::new();
        for &at in self.numbers {
            let clue = self.writer.clue(at);
            if clue.free != 0 {
                clues.push(clue);
            }
        }
        let remaining = (total.cells.len(), total.min as isize);
        let (mut pulls, mut most, mut crux) = (vec![0; padded.len()], 0, Err(OverBudget));
        for clue in self.refuter.fewest_in_conflict(clues, remaining).0 {
            for at in padded.select(clue.at, clue.free) {
                pulls[at] += 10 - clue.free.count_ones();
                if pulls[at] > most {
                    (most, crux) = (pulls[at], Ok(at));
                }
            }
        }
        crux
    }

    /// Drops every inference that the plan can do without, last first and in halving runs, and
    /// simplifies those that it can.
    fn trim(&mut self) -> Result<(), OverBudget> {
        self.plan.truncate(self.writer.carried_out());
        let mut steps = self.writer.steps.len();
        let mut run = (self.plan.len() / 4).max(1);
        while run > 0 {
            let (mut end, mut changed) = (self.plan.len(), false);
            while end > 0 {
                let start = end.saturating_sub(run);
                changed |= self.replace(start..end, Inference::Dropped, &mut steps)?
                    || match self.plan[start] {
                        // A count can cite a number in place of the step that only reads it.
                        Inference::Alone(source) if run == 1 => {
                            self.replace(start..end, Inference::Counted(source), &mut steps)?
                        }
                        Inference::Difference { a, .. } if run == 1 => {
                            self.replace(start..end, Inference::Alone(a), &mut steps)?
                        }
                        _ => false,
                    };
                end = start;
            }
            run = (run / 2).max(usize::from(changed || run > 1));
        }
        self.start();
        self.carry_out().map(drop)
    }

    /// Changes part of the plan, if it then still proves a wanted cell in no more than `steps`.
    fn replace(
        &mut self,
        places: std::ops::Range<usize>,
        new: Inference,
        steps: &mut usize,
    ) -> Result<bool, OverBudget> {
        let part = &mut self.plan[places.clone()];
        if part.iter().all(|old| matches!(old, Inference::Dropped)) {
            return Ok(false);
        }
        let old = part.to_vec();
        part.fill(new);
        self.start();
        let saves = usize::from(matches!(new, Inference::Counted(_)));
        let works = self.carry_out()? && self.writer.steps.len() + saves <= *steps;
        if works {
            *steps = self.writer.steps.len();
        } else {
            self.plan[places].copy_from_slice(&old);
        }
        Ok(works)
    }
}
