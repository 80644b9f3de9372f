//! Longer proofs, and the conflicts of impossible positions, by searching for a contradiction.

use super::budget::Budget;
use super::clue::Clue;
use super::count::{Counter, Problem};
use super::padded::PaddedIndex;
use super::proof::{Evidence, Proof};

/// How many cells are tried for the shortest chain, and for the shortest use of the mine count.
const CHAIN_TRIES: usize = 16;
const COUNT_TRIES: usize = 3;

/// Finds small sets of clues that cannot all hold.
pub(super) struct Refuter<'a> {
    pub evidence: Evidence<'a>,
    pub counter: &'a mut Counter,
    pub budget: Budget,
}

/// What is set against the clues.
#[derive(Clone, Copy, Default)]
struct Claim {
    /// A proven cell, which is supposed to be the opposite.
    denied: Option<PaddedIndex>,
    /// The cells in doubt and the mines among them, if the count takes part.
    count: Option<(usize, isize)>,
}

impl Refuter<'_> {
    /// The simplest proof found for any of the proven `targets`.
    pub fn proof(&mut self, targets: &[PaddedIndex]) -> Option<(PaddedIndex, Proof)> {
        self.evidence
            .short_proof(targets)
            .or_else(|| self.long_proof(targets))
    }

    /// The shortest proof found for any of the proven `targets`, none of which has a short one.
    fn long_proof(&mut self, targets: &[PaddedIndex]) -> Option<(PaddedIndex, Proof)> {
        let mut best: Option<(PaddedIndex, Vec<Clue>)> = None;
        let mut tries = 0;
        for &target in targets {
            if tries == CHAIN_TRIES
                || self.budget.spend(500).is_err()
                || best.as_ref().is_some_and(|(_, clues)| clues.len() <= 3)
            {
                break;
            }
            let claim = Claim {
                denied: Some(target),
                count: None,
            };
            if let Some(clues) = self.grow(self.evidence.clues_around(target).collect(), claim) {
                tries += 1;
                keep_shorter(&mut best, target, self.shrink(clues, claim));
            }
        }
        let uses_mine_count = best.is_none();
        if uses_mine_count {
            self.budget = Budget::new(super::PROOF_STEPS);
            let count = Some(self.evidence.remaining());
            for &target in targets.iter().take(COUNT_TRIES) {
                if best.is_some() && self.budget.left() < super::PROOF_STEPS * 2 / 3 {
                    break;
                }
                let claim = Claim {
                    denied: Some(target),
                    count,
                };
                keep_shorter(
                    &mut best,
                    target,
                    self.shrink(self.evidence.all_clues(), claim),
                );
            }
        }
        best.map(|(target, clues)| (target, self.evidence.proof(&clues, uses_mine_count)))
    }

    /// The numbers of an impossible position that conflict, and whether the count is among them.
    pub fn conflict(&mut self, suspect: Option<PaddedIndex>) -> (Vec<Clue>, bool) {
        let claim = Claim::default();
        let seeds = suspect
            .and_then(|at| self.evidence.clue(at))
            .into_iter()
            .collect();
        if let Some(clues) = self.grow(seeds, claim) {
            return (self.shrink(clues, claim), false);
        }
        self.fewest_in_conflict(self.evidence.all_clues(), self.evidence.remaining())
    }

    /// Those of `clues` that cannot all hold, and whether it takes the cells and mines `remaining`.
    pub fn fewest_in_conflict(
        &mut self,
        clues: Vec<Clue>,
        remaining: (usize, isize),
    ) -> (Vec<Clue>, bool) {
        let mut claim = Claim::default();
        claim.count = (!self.refutes(&clues, claim)).then_some(remaining);
        (self.shrink(clues, claim), claim.count.is_some())
    }

    /// Adds ring after ring of overlapping clues, until they refute the claim.
    fn grow(&mut self, mut clues: Vec<Clue>, claim: Claim) -> Option<Vec<Clue>> {
        let padded = self.evidence.padded();
        let mut ring = 0..clues.len();
        while !ring.is_empty() {
            if self.refutes(&clues, claim) {
                return Some(clues);
            }
            self.budget
                .spend(ring.len() * (400 + 16 * clues.len()))
                .ok()?;
            for inner in ring.clone() {
                for at in padded.select(clues[inner].at, clues[inner].free) {
                    for next in padded.around(at) {
                        if self.evidence.shown[next].is_open()
                            && clues.iter().all(|clue| clue.at != next)
                        {
                            clues.extend(self.evidence.clue(next));
                        }
                    }
                }
            }
            ring = ring.end..clues.len();
        }
        None
    }

    /// Drops every clue that the refutation can do without, last first and in halving runs. Past
    /// the budget the rest are kept, which leaves it valid.
    fn shrink(&mut self, mut clues: Vec<Clue>, claim: Claim) -> Vec<Clue> {
        let mut run = (clues.len() / 4).max(1);
        while run > 0 {
            let mut end = clues.len();
            while end > 0 && self.budget.spend(10 * clues.len()).is_ok() {
                let start = end.saturating_sub(run);
                let fewer = [&clues[..start], &clues[end..]].concat();
                if self.refutes(&fewer, claim) {
                    clues = fewer;
                }
                end = start;
            }
            run /= 2;
        }
        clues
    }

    fn refutes(&mut self, clues: &[Clue], Claim { denied, count }: Claim) -> bool {
        let padded = self.evidence.padded();
        let (mut cells, mut mines) = count.unwrap_or((1, 0));
        let mut clues = clues.to_vec();
        if let Some(target) = denied {
            let as_mine = !self.evidence.is_mine(target);
            (cells, mines) = (cells - 1, mines - isize::from(as_mine));
            for clue in &mut clues {
                if let Some(direction) = padded
                    .around(clue.at)
                    .iter()
                    .position(|&next| next == target)
                {
                    clue.free &= !(1 << direction);
                    clue.need -= i8::from(as_mine);
                }
            }
        }
        let problem = Problem {
            padded,
            clues: &clues,
            cells,
            mines,
        };
        match count {
            Some(_) => self.counter.layouts(&problem, &mut self.budget).is_err(),
            None => self.counter.clues_conflict(&problem, &mut self.budget),
        }
    }
}

fn keep_shorter(
    best: &mut Option<(PaddedIndex, Vec<Clue>)>,
    target: PaddedIndex,
    clues: Vec<Clue>,
) {
    if best
        .as_ref()
        .is_none_or(|(_, shortest)| clues.len() < shortest.len())
    {
        *best = Some((target, clues));
    }
}
