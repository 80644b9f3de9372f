//! Why a cell is what it is: the fewest numbers that force it.

use super::budget::Budget;
use super::clue::{Clue, within_reach};
use super::count::{Counter, Problem};
use super::field::{Field, Spot};
use super::knowledge::{Fact, Knowledge};
use crate::Cell;
use serde::Serialize;

/// How many cells are tried for the shortest chain, and for the shortest use of the mine count.
const CHAIN_TRIES: usize = 16;
const COUNT_TRIES: usize = 3;

/// The pattern of a [`Proof`], simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// One number.
    Single,
    /// Two overlapping numbers, of which the first touches the cell.
    Pair,
    /// Three or more numbers.
    Chain,
    /// The mine count, with any number of numbers.
    MineCount,
}

/// Facts that force a cell, from which no clue can be dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Proof {
    /// The pattern.
    pub rule: Rule,
    /// The indices of open numbers.
    pub clues: Vec<u32>,
    /// The indices of flagged cells that it takes as mines. Each is itself provable.
    pub known_mines: Vec<u32>,
    /// Whether it needs the total number of mines.
    pub uses_mine_count: bool,
}

/// What a proof may cite: the numbers as shown, and the flags that are proven right.
pub(super) struct Evidence<'a> {
    pub knowledge: &'a Knowledge,
    /// Each spot as the player sees it. The margin is not covered.
    pub shown: &'a [Cell],
    pub mines: usize,
    /// Without this, flags are just covered cells.
    pub cite_flags: bool,
}

impl Evidence<'_> {
    fn field(&self) -> Field {
        self.knowledge.field
    }

    fn is_mine(&self, spot: Spot) -> bool {
        self.knowledge.facts()[spot] == Fact::Mine
    }

    fn is_cited(&self, spot: Spot) -> bool {
        self.cites(self.shown[spot], self.knowledge.facts()[spot])
    }

    #[inline]
    fn cites(&self, cell: Cell, fact: Fact) -> bool {
        self.cite_flags & (cell == Cell::Flag) & (fact == Fact::Mine)
    }

    /// The equation at `spot`, if that is an open number.
    fn clue(&self, spot: Spot) -> Option<Clue> {
        (self.knowledge.facts()[spot] == Fact::Open).then(|| {
            let mut clue = Clue {
                spot,
                free: 0,
                need: self.shown[spot].code() as i8,
            };
            for (direction, next) in self.field().around(spot).into_iter().enumerate() {
                let cell = self.shown[next];
                let cited = self.cites(cell, self.knowledge.facts()[next]);
                clue.free |= u8::from(!cell.is_open() & !cited) << direction;
                clue.need -= i8::from(cited);
            }
            clue
        })
    }

    fn clues_around(&self, spot: Spot) -> impl Iterator<Item = Clue> {
        self.field()
            .around(spot)
            .into_iter()
            .filter_map(|next| self.clue(next))
    }

    fn all_clues(&self) -> Vec<Clue> {
        (0..self.shown.len())
            .filter_map(|spot| self.clue(spot))
            .filter(|clue| clue.free != 0)
            .collect()
    }

    /// The cells in doubt, and the mines among them.
    fn remaining(&self) -> (usize, isize) {
        let (mut covered, mut cited) = (0, 0);
        for (&cell, &fact) in self.shown.iter().zip(self.knowledge.facts()) {
            covered += usize::from(!cell.is_open());
            cited += usize::from(self.cites(cell, fact));
        }
        (covered - cited, self.mines as isize - cited as isize)
    }

    fn proof(&self, clues: &[Clue], uses_mine_count: bool) -> Proof {
        let field = self.field();
        let mut known_mines = Vec::new();
        let mut cite =
            |spot: Spot| known_mines.extend(self.is_cited(spot).then(|| field.index(spot) as u32));
        if uses_mine_count {
            (0..self.shown.len()).for_each(cite);
        } else {
            for (done, clue) in clues.iter().enumerate() {
                let is_new = |spot: &Spot| {
                    !clues[..done]
                        .iter()
                        .any(|other| field.around(other.spot).contains(spot))
                };
                field
                    .around(clue.spot)
                    .into_iter()
                    .filter(is_new)
                    .for_each(&mut cite);
            }
        }
        let rule = match clues.len() {
            _ if uses_mine_count => Rule::MineCount,
            1 => Rule::Single,
            2 => Rule::Pair,
            _ => Rule::Chain,
        };
        let clues = clues
            .iter()
            .map(|clue| field.index(clue.spot) as u32)
            .collect();
        Proof {
            rule,
            clues,
            known_mines,
            uses_mine_count,
        }
    }

    /// The first of the proven `targets` that one number, the bare count or two numbers force.
    pub fn short_proof(&self, targets: &[Spot]) -> Option<(Spot, Proof)> {
        for &target in targets {
            if let Some(clue) = self
                .clues_around(target)
                .find(|clue| clue.alone().is_some())
            {
                return Some((target, self.proof(&[clue], false)));
            }
        }
        let &first = targets.first()?;
        let (cells, mines) = self.remaining();
        if mines == 0 || mines == cells as isize {
            return Some((first, self.proof(&[], true)));
        }
        targets
            .iter()
            .find_map(|&target| Some((target, self.proof(&self.pair(target)?, false))))
    }

    fn pair(&self, target: Spot) -> Option<[Clue; 2]> {
        let field = self.field();
        self.clues_around(target).find_map(|near| {
            within_reach().find_map(|(rows, cols)| {
                let far = self.clue(field.shift(near.spot, rows, cols))?;
                let (mines, safe) = near.with(far, rows, cols)?;
                let forced = if self.is_mine(target) { mines } else { safe };
                forced
                    .spots(field, near.spot)
                    .any(|spot| spot == target)
                    .then_some([near, far])
            })
        })
    }
}

/// Finds small sets of clues that cannot all hold.
pub(super) struct Refuter<'a> {
    pub evidence: &'a Evidence<'a>,
    pub counter: &'a mut Counter,
    pub budget: Budget,
}

/// What is set against the clues.
#[derive(Clone, Copy)]
struct Claim {
    /// A proven cell, which is supposed to be the opposite.
    denied: Option<Spot>,
    /// The cells in doubt and the mines among them, if the count takes part.
    count: Option<(usize, isize)>,
}

impl Refuter<'_> {
    /// The shortest proof found for any of the proven `targets`, none of which has a short one.
    pub fn long_proof(&mut self, targets: &[Spot]) -> Option<(Spot, Proof)> {
        let mut best: Option<(Spot, Vec<Clue>)> = None;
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
    pub fn conflict(&mut self, suspect: Option<Spot>) -> (Vec<Clue>, bool) {
        let claim = Claim {
            denied: None,
            count: None,
        };
        let seeds = suspect
            .and_then(|spot| self.evidence.clue(spot))
            .into_iter()
            .collect();
        if let Some(clues) = self.grow(seeds, claim) {
            return (self.shrink(clues, claim), false);
        }
        let clues = self.evidence.all_clues();
        let count = (!self.refutes(&clues, claim)).then(|| self.evidence.remaining());
        (
            self.shrink(clues, Claim { count, ..claim }),
            count.is_some(),
        )
    }

    /// Adds ring after ring of overlapping clues, until they refute the claim.
    fn grow(&mut self, mut clues: Vec<Clue>, claim: Claim) -> Option<Vec<Clue>> {
        let field = self.evidence.field();
        let mut ring = 0..clues.len();
        while !ring.is_empty() {
            if self.refutes(&clues, claim) {
                return Some(clues);
            }
            self.budget
                .spend(ring.len() * (400 + 16 * clues.len()))
                .ok()?;
            for inner in ring.clone() {
                for spot in field.select(clues[inner].spot, clues[inner].free) {
                    for next in field.around(spot) {
                        if self.evidence.shown[next].is_open()
                            && clues.iter().all(|clue| clue.spot != next)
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
        let field = self.evidence.field();
        let (mut cells, mut mines) = count.unwrap_or((1, 0));
        let mut clues = clues.to_vec();
        if let Some(target) = denied {
            let as_mine = !self.evidence.is_mine(target);
            (cells, mines) = (cells - 1, mines - isize::from(as_mine));
            for clue in &mut clues {
                if let Some(direction) = field
                    .around(clue.spot)
                    .iter()
                    .position(|&next| next == target)
                {
                    clue.free &= !(1 << direction);
                    clue.need -= i8::from(as_mine);
                }
            }
        }
        let problem = Problem {
            field,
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

fn keep_shorter(best: &mut Option<(Spot, Vec<Clue>)>, target: Spot, clues: Vec<Clue>) {
    if best
        .as_ref()
        .is_none_or(|(_, shortest)| clues.len() < shortest.len())
    {
        *best = Some((target, clues));
    }
}
