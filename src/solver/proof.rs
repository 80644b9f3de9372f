//! Why a cell is what it is: what a proof may cite, and the proofs that take one look.

use super::clue::{Clue, within_reach};
use super::knowledge::{Fact, Knowledge};
use super::padded::{PaddedGrid, PaddedIndex};
use crate::Cell;
use serde::{Deserialize, Serialize};

/// The pattern of a [`Proof`], simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub knowledge: &'a Knowledge,
    /// Each cell as the player sees it. The margin is not covered.
    pub shown: &'a [Cell],
}

impl<'a> Evidence<'a> {
    pub fn new(knowledge: &'a Knowledge, shown: &'a [Cell]) -> Self {
        Self { knowledge, shown }
    }

    pub fn padded(&self) -> PaddedGrid {
        self.knowledge.padded
    }

    pub fn is_mine(&self, at: PaddedIndex) -> bool {
        self.knowledge.facts()[at] == Fact::Mine
    }

    pub fn is_cited(&self, at: PaddedIndex) -> bool {
        Self::cites(self.shown[at], self.knowledge.facts()[at])
    }

    #[inline]
    fn cites(cell: Cell, fact: Fact) -> bool {
        (cell == Cell::Flag) & (fact == Fact::Mine)
    }

    /// The equation at `at`, if that is an open number.
    pub fn clue(&self, at: PaddedIndex) -> Option<Clue> {
        (self.knowledge.facts()[at] == Fact::Open).then(|| {
            let mut clue = Clue {
                at,
                free: 0,
                need: self.shown[at].code() as i8,
            };
            for (direction, next) in self.padded().around(at).into_iter().enumerate() {
                let cell = self.shown[next];
                let cited = Self::cites(cell, self.knowledge.facts()[next]);
                clue.free |= u8::from(!cell.is_open() & !cited) << direction;
                clue.need -= i8::from(cited);
            }
            clue
        })
    }

    pub fn clues_around(&self, at: PaddedIndex) -> impl Iterator<Item = Clue> {
        self.padded()
            .around(at)
            .into_iter()
            .filter_map(|next| self.clue(next))
    }

    pub fn all_clues(&self) -> Vec<Clue> {
        (0..self.shown.len())
            .filter_map(|at| self.clue(at))
            .filter(|clue| clue.free != 0)
            .collect()
    }

    /// The cells in doubt, and the mines among them.
    pub fn remaining(&self) -> (usize, isize) {
        let (mut covered, mut cited) = (0, 0);
        for (&cell, &fact) in self.shown.iter().zip(self.knowledge.facts()) {
            covered += usize::from(!cell.is_open());
            cited += usize::from(Self::cites(cell, fact));
        }
        (
            covered - cited,
            self.knowledge.mines as isize - cited as isize,
        )
    }

    pub fn proof(&self, clues: &[Clue], uses_mine_count: bool) -> Proof {
        let padded = self.padded();
        let mut known_mines = Vec::new();
        let mut cite = |at: PaddedIndex| {
            known_mines.extend(self.is_cited(at).then(|| padded.unpad(at) as u32))
        };
        if uses_mine_count {
            (0..self.shown.len()).for_each(cite);
        } else {
            for (done, clue) in clues.iter().enumerate() {
                let is_new = |at: &PaddedIndex| {
                    !clues[..done]
                        .iter()
                        .any(|other| padded.around(other.at).contains(at))
                };
                padded
                    .around(clue.at)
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
            .map(|clue| padded.unpad(clue.at) as u32)
            .collect();
        Proof {
            rule,
            clues,
            known_mines,
            uses_mine_count,
        }
    }

    /// The first of the proven `targets` that one number, the bare count or two numbers force.
    pub fn short_proof(&self, targets: &[PaddedIndex]) -> Option<(PaddedIndex, Proof)> {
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

    fn pair(&self, target: PaddedIndex) -> Option<[Clue; 2]> {
        let padded = self.padded();
        self.clues_around(target).find_map(|near| {
            within_reach().find_map(|(rows, cols)| {
                let far = self.clue(padded.shift(near.at, rows, cols))?;
                let (mines, safe) = near.with(far, rows, cols)?;
                let forced = if self.is_mine(target) { mines } else { safe };
                forced
                    .cells(padded, near.at)
                    .any(|at| at == target)
                    .then_some([near, far])
            })
        })
    }
}
