//! Why a cell is what it is: what a proof may cite, and the proofs that take one look.

use super::clue::{Clue, within_reach};
use super::field::{Field, Spot};
use super::knowledge::{Fact, Knowledge};
use crate::Cell;
use serde::Serialize;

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
    pub fn field(&self) -> Field {
        self.knowledge.field
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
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
    pub fn clue(&self, spot: Spot) -> Option<Clue> {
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

    pub fn clues_around(&self, spot: Spot) -> impl Iterator<Item = Clue> {
        self.field()
            .around(spot)
            .into_iter()
            .filter_map(|next| self.clue(next))
    }

    pub fn all_clues(&self) -> Vec<Clue> {
        (0..self.shown.len())
            .filter_map(|spot| self.clue(spot))
            .filter(|clue| clue.free != 0)
            .collect()
    }

    /// The cells in doubt, and the mines among them.
    pub fn remaining(&self) -> (usize, isize) {
        let (mut covered, mut cited) = (0, 0);
        for (&cell, &fact) in self.shown.iter().zip(self.knowledge.facts()) {
            covered += usize::from(!cell.is_open());
            cited += usize::from(self.cites(cell, fact));
        }
        (covered - cited, self.mines as isize - cited as isize)
    }

    pub fn proof(&self, clues: &[Clue], uses_mine_count: bool) -> Proof {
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
