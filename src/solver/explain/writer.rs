//! Carrying out a plan of inferences, and writing each down as a step.
//!
//! A plan only says what to combine. Every conclusion is worked out here, from the cells settled so
//! far, so that any plan, however it was cut, gives true steps.

use super::steps::{Group, Premise, Step, StepRule};
use crate::solver::clue::Clue;
use crate::solver::padded::PaddedIndex;
use crate::solver::proof::Evidence;

/// Where a premise comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Number(PaddedIndex),
    /// What the inference at this place in the plan concluded.
    Planned(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Inference {
    /// What one premise settles, or else that premise itself.
    Alone(Source),
    /// The fewest mines in the cells of `a` that `b` lacks, or else the most.
    Difference {
        a: Source,
        b: Source,
        fewest: bool,
    },
    /// Sets a group aside for the next count.
    Counted(Source),
    /// What the total leaves outside those groups, by the fewest mines in them or else the most.
    Count {
        fewest: bool,
    },
    Suppose {
        at: PaddedIndex,
        mine: bool,
    },
    /// It keeps the places of the others.
    Dropped,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    InDoubt,
    /// Open, settled as safe, or off the board.
    Clear,
    Mine,
}

/// An [`Inference`]'s conclusion, or a number.
#[derive(Clone, Copy)]
enum Cited {
    Number(PaddedIndex),
    Step(usize),
    Total,
}

/// How long the lists were when a supposition began.
struct Supposition {
    steps: usize,
    settled: usize,
    conclusions: usize,
}

/// Its steps give cells by padded index.
pub(super) struct Writer<'a> {
    pub evidence: Evidence<'a>,
    pub steps: Vec<Step>,
    /// The cells that steps have settled, in order.
    settled: Vec<u32>,
    /// The cells that were looked at since the caller last took this, for its budget.
    pub work: usize,
    marks: Vec<Mark>,
    covered: Vec<u32>,
    /// By cell, the latest call of `without` that was to leave it out.
    listed: Vec<u32>,
    listings: u32,
    /// By place in the plan. `None` where nothing followed, or the supposition is over.
    conclusions: Vec<Option<Cited>>,
    /// The groups for the next count.
    counted: Vec<Source>,
    suppositions: Vec<Supposition>,
}

impl<'a> Writer<'a> {
    pub fn new(evidence: Evidence<'a>) -> Self {
        let mut marks = vec![Mark::Clear; evidence.shown.len()];
        let mut covered = Vec::new();
        for (at, cell) in evidence.shown.iter().enumerate() {
            if !cell.is_open() {
                covered.push(at as u32);
                marks[at] = if evidence.is_cited(at) {
                    Mark::Mine
                } else {
                    Mark::InDoubt
                };
            }
        }
        Self {
            evidence,
            steps: Vec::new(),
            settled: Vec::new(),
            work: 0,
            marks,
            covered,
            listed: vec![0; evidence.shown.len()],
            listings: 0,
            conclusions: Vec::new(),
            counted: Vec::new(),
            suppositions: Vec::new(),
        }
    }

    /// Goes back to before the first step.
    pub fn restart(&mut self) {
        self.unsettle(0);
        self.steps.clear();
        self.conclusions.clear();
        self.counted.clear();
        self.suppositions.clear();
    }

    pub fn is_supposing(&self) -> bool {
        !self.suppositions.is_empty()
    }

    /// How many inferences have been carried out.
    pub fn carried_out(&self) -> usize {
        self.conclusions.len()
    }

    /// The equation at an open number, without settled cells.
    pub fn clue(&self, at: PaddedIndex) -> Clue {
        let (mut free, mut need) = (0, self.evidence.shown[at].code() as i8);
        for (direction, next) in self.evidence.padded().around(at).into_iter().enumerate() {
            free |= u8::from(self.marks[next] == Mark::InDoubt) << direction;
            need -= i8::from(self.marks[next] == Mark::Mine);
        }
        Clue { at, free, need }
    }

    /// The mine total, without settled cells.
    pub fn total(&mut self) -> Premise {
        self.premise(Cited::Total).0
    }

    /// Carries out the next inference of the plan, and returns the cells that it settles for good.
    pub fn infer(&mut self, inference: Inference) -> &[u32] {
        let written = self.steps.len();
        let conclusion = self.conclude(inference);
        self.conclusions.push(conclusion);
        match &self.steps[written..] {
            [.., step] if step.settles() && !self.is_supposing() => &step.cells,
            _ => &[],
        }
    }

    fn conclude(&mut self, inference: Inference) -> Option<Cited> {
        match inference {
            Inference::Alone(source) => {
                let cited = self.cite(source)?;
                self.alone(cited).map(|_| cited)
            }
            Inference::Difference { a, b, fewest } => {
                self.difference(self.cite(a)?, self.cite(b)?, fewest)
            }
            Inference::Counted(source) => {
                self.counted.push(source);
                None
            }
            Inference::Count { fewest } => self.count(fewest),
            Inference::Suppose { at, mine } if self.marks[at] == Mark::InDoubt => {
                self.suppositions.push(Supposition {
                    steps: self.steps.len(),
                    settled: self.settled.len(),
                    conclusions: self.conclusions.len(),
                });
                let claim = exactly(vec![at as u32], mine.into());
                self.write(StepRule::Suppose, claim, Vec::new(), None)
            }
            _ => None,
        }
    }

    fn cite(&self, source: Source) -> Option<Cited> {
        match source {
            Source::Number(at) => Some(Cited::Number(at)),
            Source::Planned(place) => self.conclusions[place],
        }
    }

    /// The premise as it stands, and whether it has more settled mines than it allows.
    fn premise(&mut self, cited: Cited) -> (Premise, bool) {
        let mut premise = Premise::default();
        let around;
        let (cells, min, max) = match cited {
            Cited::Number(at) => {
                premise.number = Some(at as u32);
                around = self.evidence.padded().around(at).map(|next| next as u32);
                let number = self.evidence.shown[at].code().into();
                (&around[..], number, number)
            }
            Cited::Step(index) => {
                premise.step = Some(index as u32);
                let step = &self.steps[index];
                (&step.cells[..], step.min, step.max)
            }
            Cited::Total => {
                let mines = self.evidence.knowledge.mines as u32;
                (&self.covered[..], mines, mines)
            }
        };
        self.work += 20 + cells.len();
        for &cell in cells {
            match self.marks[cell as usize] {
                Mark::InDoubt => premise.cells.push(cell),
                Mark::Mine => premise.mines.push(cell),
                Mark::Clear => {}
            }
        }
        let found = premise.mines.len() as u32;
        premise.min = min.saturating_sub(found);
        premise.max = (max.saturating_sub(found).min(size(&premise.cells))).max(premise.min);
        (premise, found > max)
    }

    /// Writes what a premise settles or contradicts by itself. Failing that, it returns the premise.
    fn alone(&mut self, cited: Cited) -> Option<Premise> {
        let (premise, overfull) = self.premise(cited);
        let (cells, min) = (size(&premise.cells), premise.min);
        let rule = if overfull {
            StepRule::TooMany
        } else if min > cells {
            StepRule::TooFew
        } else if cells > 0 && premise.max == 0 {
            StepRule::AllSafe
        } else if cells > 0 && min == cells {
            StepRule::AllMines
        } else {
            return Some(premise);
        };
        self.write(
            rule,
            exactly(premise.cells.clone(), min),
            vec![premise],
            None,
        );
        None
    }

    fn difference(&mut self, first: Cited, second: Cited, fewest: bool) -> Option<Cited> {
        // Cells settled for other reasons may have left one premise enough by itself.
        let a = self.alone(first)?;
        let Some(b) = self.alone(second) else {
            // After a contradiction, the first may belong to a supposition that is over.
            return self
                .steps
                .last()
                .filter(|step| !step.impossible)
                .map(|_| first);
        };
        let mut rest = exactly(self.without(&a.cells, &b.cells), 0);
        let mut shared = exactly(self.without(&a.cells, &rest.cells), 0);
        let (inside, outside) = (size(&shared.cells), size(&rest.cells));
        shared.min = b.min.saturating_sub(size(&b.cells) - inside);
        shared.max = b.max.min(inside);
        let (mut rule, mut premises) = (StepRule::Clash, vec![a, b]);
        let (min, max) = (premises[0].min, premises[0].max);
        if min > shared.max + outside {
            shared.min = min - outside;
        } else if max < shared.min {
            shared.max = max;
            premises.swap(0, 1);
        } else {
            rest.min = min.saturating_sub(shared.max);
            rest.max = outside.min(max - shared.min);
            // The plan's choice of bound yields to one that settles, or is the only one to be had.
            let fewest = shared.min == 0 || rest.min == outside || (fewest && rest.max > 0);
            if shared.min == shared.max && inside > 0 {
                rule = StepRule::Subset;
            } else if fewest && shared.max < inside {
                (rule, shared.min, rest.max) = (StepRule::AtLeast, 0, outside);
            } else if shared.min > 0 {
                (rule, shared.max, rest.min) = (StepRule::AtMost, inside, 0);
            }
            if rule == StepRule::Clash || outside == 0 {
                // The second premise adds nothing.
                return Some(first);
            }
        }
        self.write(rule, rest, premises, Some(shared))
    }

    fn count(&mut self, fewest: bool) -> Option<Cited> {
        let groups = std::mem::take(&mut self.counted);
        let mut premises = vec![self.alone(Cited::Total)?];
        let mut shared = Group::default();
        for source in groups {
            let Some(cited) = self.cite(source) else {
                continue;
            };
            let (mut group, overfull) = self.premise(cited);
            if overfull || group.min > size(&group.cells) {
                return None;
            }
            let own = self.without(&group.cells, &shared.cells);
            if own.len() < group.cells.len() {
                let Some(part) = self.part(group, own, fewest) else {
                    continue;
                };
                group = self.premise(part).0;
            }
            shared.cells.extend_from_slice(&group.cells);
            (shared.min, shared.max) = (shared.min + group.min, shared.max + group.max);
            if !group.cells.is_empty() {
                premises.push(group);
            }
        }
        let rest = self.without(&premises[0].cells, &shared.cells);
        let (left, outside) = (premises[0].min, size(&rest));
        let (rule, min, max) = if shared.min > left {
            (StepRule::CountTooMany, 0, 0)
        } else if shared.max + outside < left {
            (StepRule::CountTooFew, 0, 0)
        } else if fewest && left - shared.min < outside {
            (StepRule::CountAtMost, 0, left - shared.min)
        } else if !fewest && left > shared.max {
            (StepRule::CountAtLeast, left - shared.max, outside)
        } else {
            return None;
        };
        self.write(
            rule,
            Group {
                cells: rest,
                min,
                max,
            },
            premises,
            Some(shared),
        )
    }

    /// The fewest mines in some of a premise's cells, or else the most, if that says anything.
    fn part(&mut self, whole: Premise, cells: Vec<u32>, fewest: bool) -> Option<Cited> {
        let (inside, outside) = (size(&cells), size(&whole.cells) - size(&cells));
        let (rule, min, max) = if fewest {
            (
                StepRule::PartAtLeast,
                whole.min.saturating_sub(outside),
                inside,
            )
        } else {
            (StepRule::PartAtMost, 0, whole.max)
        };
        (min < max && max - min < inside)
            .then(|| self.write(rule, Group { cells, min, max }, vec![whole], None))?
    }

    /// One step that cites all the numbers of a proof, and the total.
    pub fn every_layout(&mut self, at: PaddedIndex, numbers: &[u32]) {
        let mut premises = vec![self.total()];
        for &number in numbers {
            let number = self.evidence.padded().pad(number as usize);
            premises.push(self.premise(Cited::Number(number)).0);
        }
        let claim = exactly(vec![at as u32], self.evidence.is_mine(at).into());
        self.write(StepRule::EveryLayout, claim, premises, None);
    }

    /// Adds a step, and settles what it settles. A contradiction's `claim` is not used.
    fn write(
        &mut self,
        rule: StepRule,
        mut claim: Group,
        premises: Vec<Premise>,
        shared: Option<Group>,
    ) -> Option<Cited> {
        use StepRule::*;
        let impossible = matches!(rule, TooMany | TooFew | Clash | CountTooMany | CountTooFew);
        if impossible {
            let supposition = self.suppositions.pop()?;
            self.unsettle(supposition.settled);
            self.conclusions[supposition.conclusions..].fill(None);
            let supposed = &self.steps[supposition.steps];
            claim = exactly(supposed.cells.clone(), 1 - supposed.min);
        }
        let mut step = Step {
            rule,
            cells: claim.cells,
            min: claim.min,
            max: claim.max,
            numbers: Vec::new(),
            total: false,
            from: Vec::new(),
            suppose: rule == Suppose,
            impossible,
            premises,
            shared,
        };
        for premise in &step.premises {
            match (premise.number, premise.step) {
                (Some(number), _) => step.numbers.push(number),
                (_, Some(earlier)) => step.from.push(earlier),
                _ => step.total = true,
            }
        }
        let settles = step.settles();
        if settles {
            for &cell in &step.cells {
                self.marks[cell as usize] = if step.max == 0 {
                    Mark::Clear
                } else {
                    Mark::Mine
                };
                self.settled.push(cell);
            }
        }
        self.steps.push(step);
        (!settles).then_some(Cited::Step(self.steps.len() - 1))
    }

    fn without(&mut self, cells: &[u32], others: &[u32]) -> Vec<u32> {
        self.work += cells.len() + others.len() / 4;
        self.listings += 1;
        for &cell in others {
            self.listed[cell as usize] = self.listings;
        }
        let mut rest = Vec::new();
        for &cell in cells {
            if self.listed[cell as usize] != self.listings {
                rest.push(cell);
            }
        }
        rest
    }

    /// Forgets all but the first so many cells that steps settled.
    pub fn unsettle(&mut self, keep: usize) {
        for &cell in &self.settled[keep..] {
            self.marks[cell as usize] = Mark::InDoubt;
        }
        self.settled.truncate(keep);
    }
}

fn size(cells: &[u32]) -> u32 {
    cells.len() as u32
}

fn exactly(cells: Vec<u32>, mines: u32) -> Group {
    Group {
        cells,
        min: mines,
        max: mines,
    }
}
