//! A candidate board, and a player who tries it by logic alone.

use crate::rng::Rng;
use crate::solver::budget::Budget;
use crate::solver::clue::Clue;
use crate::solver::count::{Counter, Tally};
use crate::solver::field::Spot;
use crate::solver::knowledge::{Fact, Knowledge, refill};
use crate::{Config, Layout, View};

/// The budget of one count. A position that needs more is treated as a guess.
const COUNT_STEPS: usize = 2_000_000;

pub(super) struct Trial {
    config: Config,
    start: Spot,
    /// The spots that may hold a mine.
    pub sites: Vec<u32>,
    pub mined: Vec<bool>,
    /// The mines around each spot.
    pub numbers: Vec<u8>,
    pub knowledge: Knowledge,
    /// Opened numbers that had unknown neighbours at the time.
    pub frontier: Vec<Spot>,
    blank: View,
    counter: Counter,
    clues: Vec<Clue>,
    tally: Tally,
}

impl Trial {
    /// `sites` are cell indices.
    pub fn new(config: Config, start: usize, mut sites: Vec<u32>) -> Self {
        let (blank, mut knowledge) = (View::covered(config), Knowledge::default());
        knowledge.load(&blank);
        sites
            .iter_mut()
            .for_each(|site| *site = knowledge.field.spot(*site as usize) as u32);
        Self {
            config,
            start: knowledge.field.spot(start),
            sites,
            mined: Vec::new(),
            numbers: Vec::new(),
            knowledge,
            frontier: Vec::new(),
            blank,
            counter: Counter::default(),
            clues: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// Lays the mines afresh, every layout being equally likely.
    pub fn draw(&mut self, rng: &mut Rng) {
        refill(&mut self.mined, self.knowledge.field.len(), false);
        refill(&mut self.numbers, self.knowledge.field.len(), 0);
        for laid in 0..self.config.mines() {
            let pick = laid + rng.below(self.sites.len() - laid);
            self.sites.swap(laid, pick);
            self.flip(self.sites[laid] as usize);
        }
    }

    /// Adds or removes a mine, without telling the player.
    pub fn flip(&mut self, spot: Spot) {
        self.mined[spot] ^= true;
        let change = if self.mined[spot] { 1 } else { -1 };
        for next in self.knowledge.field.around(spot) {
            self.numbers[next] = self.numbers[next].wrapping_add_signed(change);
        }
    }

    /// Covers the board, and starts from the first reveal.
    pub fn restart(&mut self) {
        self.frontier.clear();
        self.knowledge.load(&self.blank);
        self.knowledge.settle(self.start, false);
    }

    /// Opens one safe cell, or tries one number in pairs. False if such local logic is stuck.
    pub fn step(&mut self) -> bool {
        let knowledge = &mut self.knowledge;
        if let Some(spot) = knowledge.newly_safe.pop() {
            if knowledge.facts()[spot] == Fact::Safe {
                knowledge.open(spot, self.numbers[spot]);
                knowledge.deduce_singles();
                self.frontier
                    .extend(knowledge.is_active(spot).then_some(spot));
            }
            return true;
        }
        knowledge.deduce_singles();
        if knowledge.deduce_pair() {
            return true;
        }
        knowledge.deduce_from_total();
        !knowledge.newly_safe.is_empty()
    }

    /// Counts the whole position. Returns whether that proved a cell safe, and the steps it took.
    pub fn think_hard(&mut self) -> (bool, usize) {
        let mut budget = Budget::new(COUNT_STEPS);
        let problem = self.knowledge.problem(&mut self.clues);
        if self
            .counter
            .tally(&problem, &mut budget, &mut self.tally)
            .is_ok()
        {
            self.knowledge.learn(&self.tally);
        }
        (
            !self.knowledge.newly_safe.is_empty(),
            COUNT_STEPS - budget.left(),
        )
    }

    pub fn is_solved(&self) -> bool {
        self.knowledge.unknown == 0
    }

    pub fn layout(&self) -> Layout {
        let field = self.knowledge.field;
        let mines = self.sites.iter().filter(|&&site| self.mined[site as usize]);
        let mines: Vec<u32> = mines
            .map(|&site| field.index(site as usize) as u32)
            .collect();
        super::lay(self.config.grid(), &mines)
    }
}
