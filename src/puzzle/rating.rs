//! How hard a puzzle is. The weights are judgement, and are not fitted to players' results.

use super::Puzzle;
use crate::Pattern;
use crate::solver::Notes;
use std::ops::RangeInclusive;

/// What each step of the explanation adds, each cell to find, and each number to look through.
const PER_STEP: usize = 40;
const PER_ANSWER: usize = 20;
const PER_NUMBER: usize = 15;
/// What those come to in a typical puzzle.
const TYPICAL_EXTRA: u32 = 250;

impl Puzzle {
    /// The ratings that puzzles have.
    pub const RATINGS: RangeInclusive<u32> = 400..=2400;

    /// How hard it is, on a scale like a chess rating.
    pub fn rating(&self) -> u32 {
        let steps = self.explanation().map_or(0, |why| why.steps.len());
        let answers = self.safe.len() + self.mines.len() + self.risks().count();
        let numbers = Notes::believing(&self.view).frontier().len();
        let extra = PER_STEP * steps + PER_ANSWER * answers + PER_NUMBER * numbers;
        (base(self.pattern) + extra as u32).clamp(*Self::RATINGS.start(), *Self::RATINGS.end())
    }
}

/// The rating of a typical puzzle of this pattern.
pub(super) fn typical(pattern: Pattern) -> u32 {
    base(pattern) + TYPICAL_EXTRA
}

fn base(pattern: Pattern) -> u32 {
    match pattern {
        Pattern::Single => 250,
        Pattern::OneOne => 550,
        Pattern::OneTwo => 700,
        Pattern::OneTwoOne => 750,
        Pattern::OneTwoTwoOne => 850,
        Pattern::Reduction => 1100,
        Pattern::Hole => 1200,
        Pattern::Pair => 1350,
        Pattern::Corner => 1550,
        Pattern::Counting | Pattern::Guess => 1800,
        Pattern::Chain => 2000,
    }
}
