//! Finding a plan that settles a wanted cell, and cutting it down to what that needs.

use super::packing::disjoint_groups;
use super::pattern::recognise;
use super::search::Search;
use super::steps::Step;
use super::writer::{Inference, Source, Writer};
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::clue::Clue;
use crate::solver::padded::PaddedIndex;
use crate::solver::refute::Refuter;

/// How many of the wanted cells are tried for the shortest supposition.
const SUPPOSITION_TRIES: usize = 4;
/// With more mines left than this, counting is not tried where the numbers alone will do.
const FEW_MINES: u32 = 6;

pub(super) struct Planner<'a> {
    writer: Writer<'a>,
    /// Its budget is that of the whole explanation.
    refuter: Refuter<'a>,
    /// The numbers that may be cited.
    numbers: Vec<PaddedIndex>,
    wanted: &'a dyn Fn(PaddedIndex) -> bool,
    plan: Vec<Inference>,
    /// How much of the plan the writer has carried out.
    done: usize,
    /// Whether that has proven a wanted cell.
    proven: bool,
}

impl<'a> Planner<'a> {
    pub fn new(
        refuter: Refuter<'a>,
        numbers: Vec<PaddedIndex>,
        wanted: &'a dyn Fn(PaddedIndex) -> bool,
    ) -> Self {
        Self {
            writer: Writer::new(refuter.evidence),
            refuter,
            numbers,
            wanted,
            plan: Vec::new(),
            done: 0,
            proven: false,
        }
    }

    /// The easiest steps found within the budget that settle any of `targets`, the wanted cells.
    pub fn easiest_steps(&mut self, targets: &[PaddedIndex]) -> Option<Vec<Step>> {
        let mut best = None;
        for &target in targets.iter().take(SUPPOSITION_TRIES) {
            if self.derive(target).and_then(|()| self.trim()).is_err() {
                break;
            }
            let supposes = self.writer.steps.iter().any(|step| step.suppose);
            self.keep_easier(&mut best);
            if !supposes {
                break;
            }
        }
        self.plan.clear();
        self.start();
        // A known pattern is easier to see than any count.
        let is_plain = |steps: &Vec<Step>| {
            steps.len() == 1 || recognise(self.writer.evidence, steps).is_some()
        };
        if best.as_ref().is_some_and(|steps| !is_plain(steps))
            && self.writer.total().min <= FEW_MINES
            && self.count_at_once().is_ok_and(|proven| proven)
        {
            self.keep_easier(&mut best);
        }
        best
    }

    fn keep_easier(&mut self, best: &mut Option<Vec<Step>>) {
        let effort = |steps: &[Step]| {
            steps
                .iter()
                .map(|step| 1 + step.premises.len() + 2 * usize::from(step.total))
                .sum::<usize>()
        };
        if best
            .as_ref()
            .is_none_or(|best| effort(&self.writer.steps) < effort(best))
        {
            *best = Some(std::mem::take(&mut self.writer.steps));
        }
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.refuter.budget
    }

    /// Goes back to before the first inference.
    fn start(&mut self) {
        self.writer.restart();
        (self.done, self.proven) = (0, false);
    }

    /// Carries out the rest of the plan, and stops with true as soon as a wanted cell is proven.
    fn carry_out(&mut self) -> Result<bool, OverBudget> {
        while !self.proven
            && let Some(inference) = self.plan.get(self.done)
        {
            self.writer.infer(inference);
            self.done += 1;
            let work = 5 + 5 * std::mem::take(&mut self.writer.work);
            self.budget().spend(work)?;
            self.proven = self
                .writer
                .just_proven()
                .iter()
                .any(|&at| (self.wanted)(at as usize));
        }
        Ok(self.proven)
    }

    /// Plans with the numbers while they give anything, then with the count, and only then
    /// supposes: first that `target` is what it is not, and within that whatever is needed.
    fn derive(&mut self, target: PaddedIndex) -> Result<(), OverBudget> {
        self.plan.clear();
        self.start();
        while !self.carry_out()? {
            let mut search = Search::new(&self.writer, &self.numbers);
            let supposing = self.writer.is_supposing();
            let wanted = |at| !supposing && (self.wanted)(at);
            let goals = match search.run(&wanted, &mut self.refuter.budget)? {
                Some(goal) => vec![goal],
                None => std::mem::take(&mut search.settling),
            };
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
        let total = self.writer.total();
        let safe = (total.cells.len() as u32).saturating_sub(total.min);
        for (fewest, needed) in [(true, total.min), (false, safe)] {
            let budget = &mut self.refuter.budget;
            let groups = match needed {
                0 => Some(Vec::new()),
                _ => disjoint_groups(search, fewest, needed, self.wanted, budget)?,
            };
            let Some(groups) = groups else {
                continue;
            };
            let groups = search.plan(&groups, &mut self.plan);
            // Groups that cover every cell leave none to settle. Then what all but one of them
            // leave may settle the cells that this one shares with them.
            for apart in (0..=groups.len()).rev() {
                let (mut counted, written) = (groups.clone(), self.writer.steps.len());
                let b = Source::Planned(self.plan.len());
                let last = (apart < groups.len()).then(|| counted.remove(apart));
                self.plan.push(Inference::Count {
                    groups: counted,
                    fewest,
                });
                if let Some(a) = last {
                    self.plan.push(Inference::Difference { a, b, fewest });
                }
                self.carry_out()?;
                if self.writer.steps[written..].iter().any(Step::settles) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether the count and the numbers as they stand prove a wanted cell, in one step.
    fn count_at_once(&mut self) -> Result<bool, OverBudget> {
        let mut search = Search::new(&self.writer, &self.numbers);
        search.open.extend(0..search.groups.len() as u32);
        Ok(self.count(&mut search)? && self.proven && self.writer.steps.len() == 1)
    }

    /// In a supposition that cannot hold, the cell that does most to show it: among the fewest
    /// numbers that conflict, the one in the most and the tightest.
    fn crux(&mut self) -> Result<PaddedIndex, OverBudget> {
        let total = self.writer.total();
        let mut clues: Vec<Clue> = Vec::new();
        for &at in &self.numbers {
            clues.extend(Some(self.writer.clue(at)).filter(|clue| clue.free != 0));
        }
        let (clues, _) = self
            .refuter
            .fewest_in_conflict(clues, (total.cells.len(), total.min as isize));
        let padded = self.writer.evidence.padded();
        self.budget().spend(100 * clues.len() * clues.len())?;
        let pull = |&at: &PaddedIndex| -> i32 {
            let touching = clues
                .iter()
                .filter(|clue| padded.around(clue.at).contains(&at));
            touching.map(|clue| 24 / i32::from(clue.size())).sum()
        };
        let cells = clues
            .iter()
            .flat_map(|clue| padded.select(clue.at, clue.free));
        cells.max_by_key(pull).ok_or(OverBudget)
    }

    /// Drops every inference that the plan can do without, last first and in halving runs.
    fn trim(&mut self) -> Result<(), OverBudget> {
        self.plan.truncate(self.done);
        let mut steps = self.writer.steps.len();
        let mut run = (self.done / 4).max(1);
        while run > 0 {
            let mut shorter = false;
            for start in (0..self.plan.len()).step_by(run).rev() {
                let run = start..self.plan.len().min(start + run);
                if self.plan[run.clone()]
                    .iter()
                    .all(|inference| matches!(inference, Inference::Dropped))
                {
                    continue;
                }
                let mut plan = self.plan.clone();
                plan[run.clone()].fill(Inference::Dropped);
                let mut dropped = self.proves(&mut plan, steps)?;
                if !dropped
                    && let [inference] = &self.plan[run]
                    && simplify(inference, &mut plan[start..])
                {
                    let saved = usize::from(matches!(inference, Inference::Alone(_)));
                    dropped = self.proves(&mut plan, steps - saved)?;
                }
                if dropped {
                    (self.plan, steps, shorter) = (plan, self.writer.steps.len(), true);
                }
            }
            run = (run / 2).max(usize::from(shorter || run > 1));
        }
        self.start();
        self.carry_out().map(drop)
    }

    /// Whether another plan proves a wanted cell too, in at most so many steps.
    fn proves(&mut self, plan: &mut Vec<Inference>, steps: usize) -> Result<bool, OverBudget> {
        self.budget().spend(10 * plan.len())?;
        std::mem::swap(&mut self.plan, plan);
        self.start();
        let proven = self.carry_out();
        std::mem::swap(&mut self.plan, plan);
        Ok(proven? && self.writer.steps.len() <= steps)
    }
}

/// Puts a simpler inference in place of one that was dropped from the start of `plan`, if there is
/// one: a count can cite a number in place of the step that only reads it, and a difference may do
/// without its second premise.
fn simplify(dropped: &Inference, plan: &mut [Inference]) -> bool {
    match *dropped {
        Inference::Difference { a, .. } => {
            plan[0] = Inference::Alone(a);
            true
        }
        Inference::Alone(source) => plan.iter_mut().any(|later| match later {
            Inference::Count { groups, .. } => {
                groups.push(source);
                true
            }
            _ => false,
        }),
        _ => false,
    }
}
