//! The one way into the solver for the generator and for measuring: a player who opens only what
//! logic proves safe.
//!
//! Daily boards are stored data, and they depend on the order in which this player settles cells
//! and on the steps that its counts are charged. Neither may change, here or in `knowledge` and
//! `count`. `tests/fixtures/dailies-v1.json` holds boards that must come out the same.

use super::budget::Budget;
use super::clue::Clue;
use super::count::{Counter, Tally};
use super::knowledge::{Fact, Knowledge};
use super::padded::{PaddedGrid, PaddedIndex};
use crate::{Config, View};

/// The budget of one count. A position that needs more is treated as a guess.
const COUNT_STEPS: usize = 2_000_000;

/// What a player knew at one time.
pub(crate) struct Bookmark(Knowledge);

pub(crate) struct SimulatedPlayer {
    covered: View,
    knowledge: Knowledge,
    counter: Counter,
    clues: Vec<Clue>,
    tally: Tally,
}

impl SimulatedPlayer {
    pub fn new(config: Config) -> Self {
        let (covered, mut knowledge) = (View::covered(config), Knowledge::default());
        knowledge.load(&covered);
        Self {
            covered,
            knowledge,
            counter: Counter::default(),
            clues: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// The coordinates of every cell that the player takes or gives.
    pub fn padded(&self) -> &PaddedGrid {
        &self.knowledge.padded
    }

    /// Forgets all but that `start` is safe.
    pub fn restart(&mut self, start: PaddedIndex) {
        self.knowledge.load(&self.covered);
        self.knowledge.settle(start, false);
    }

    /// Opens one safe cell, or tries one number in pairs. False if such local logic is stuck.
    ///
    /// It reads `numbers` only where it opens, and adds the cell to `frontier` if that is undecided.
    #[inline]
    pub fn step(&mut self, numbers: &[u8], frontier: &mut Vec<PaddedIndex>) -> bool {
        if self.open_next(numbers, frontier) {
            return true;
        }
        let knowledge = &mut self.knowledge;
        knowledge.deduce_singles();
        knowledge.deduce_pair() || self.use_total()
    }

    /// Settles what single numbers and the bare mine count force. False if no cell is safe then.
    pub fn use_total(&mut self) -> bool {
        self.knowledge.deduce_singles();
        self.knowledge.deduce_from_total();
        !self.knowledge.newly_safe.is_empty()
    }

    /// Opens one safe cell, as [`step`](Self::step) does, and settles what single numbers then
    /// force. False if none is waiting.
    #[inline]
    pub fn open_next(&mut self, numbers: &[u8], frontier: &mut Vec<PaddedIndex>) -> bool {
        let knowledge = &mut self.knowledge;
        let Some(at) = knowledge.newly_safe.pop() else {
            return false;
        };
        if knowledge.facts()[at] == Fact::Safe {
            knowledge.open(at, numbers[at]);
            knowledge.deduce_singles();
            frontier.extend(knowledge.is_active(at).then_some(at));
        }
        true
    }

    /// Settles all that any two numbers force, as one round. False if that is nothing.
    pub fn try_pairs(&mut self) -> bool {
        let unknown = self.unknown();
        self.knowledge.deduce_pairs_at_once();
        self.knowledge.deduce_singles();
        self.unknown() < unknown
    }

    /// Counts the whole position. Returns whether that proved a cell safe, and the steps it took.
    pub fn count(&mut self) -> (bool, usize) {
        let steps = self.count_within(COUNT_STEPS);
        (!self.knowledge.newly_safe.is_empty(), steps)
    }

    /// Settles all that a count of at most `steps` proves, and returns the steps that it took.
    pub fn count_within(&mut self, steps: usize) -> usize {
        let mut budget = Budget::new(steps);
        let problem = self.knowledge.problem(&mut self.clues);
        if self
            .counter
            .tally(&problem, &mut budget, &mut self.tally)
            .is_ok()
        {
            self.knowledge.learn(&self.tally);
        }
        steps - budget.left()
    }

    /// How many cells are neither open nor proven.
    pub fn unknown(&self) -> usize {
        self.knowledge.unknown
    }

    /// How many mines are among the unknown cells.
    pub fn mines_left(&self) -> usize {
        self.knowledge.mines_left as usize
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.knowledge.clone())
    }

    /// Forgets all that was opened and proven since the bookmark.
    pub fn go_back(&mut self, bookmark: &Bookmark) {
        self.knowledge = bookmark.0.clone();
    }

    /// Whether the unknown cells are all mines or all safe, which leaves nothing to work out.
    pub fn is_as_good_as_done(&self) -> bool {
        [0, self.unknown() as isize].contains(&self.knowledge.mines_left)
    }

    pub fn has_solved(&self) -> bool {
        self.knowledge.unknown == 0
    }

    pub fn is_unknown(&self, at: PaddedIndex) -> bool {
        self.knowledge.facts()[at] == Fact::Unknown
    }

    pub fn is_proven_mine(&self, at: PaddedIndex) -> bool {
        self.knowledge.facts()[at] == Fact::Mine
    }

    /// Whether `at` is unknown and touches no open number.
    pub fn is_interior(&self, at: PaddedIndex) -> bool {
        self.knowledge.is_interior(at)
    }

    /// Whether `at` is an open number with unknown neighbours.
    pub fn is_undecided(&self, at: PaddedIndex) -> bool {
        self.knowledge.is_active(at)
    }

    /// How many of a number's unknown neighbours are mines, and how many are safe.
    pub fn mines_and_safe_around(&self, at: PaddedIndex) -> (i8, i8) {
        let clue = self.knowledge.clue(at);
        (clue.need, clue.size() - clue.need)
    }

    pub fn unknown_around(&self, at: PaddedIndex) -> Vec<PaddedIndex> {
        self.padded()
            .select(at, self.knowledge.clue(at).free)
            .collect()
    }

    /// Takes in that a mine was added or removed. A proven cell stays proven, which is more than a
    /// player would know: the changed board must be solved again from the start.
    pub fn rewrite(&mut self, at: PaddedIndex, mine: bool) {
        self.knowledge.rewrite(at, mine);
    }
}
