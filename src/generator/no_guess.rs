//! Searching for a board that logic alone clears.
//!
//! Daily boards are stored data, so the board that a seed gives is frozen, plain or hard. That fixes
//! every constant and random draw here and in `candidate`, `repair`, `stages` and `level`. A different
//! search belongs beside this one. `tests/fixtures/` holds the dailies, which must not change.

use super::{candidate::Candidate, repair::Repairer, stages::steps_wanted};
use crate::{Config, FirstClick, Level, rng::Rng};

/// Steps of the solver's budget that make one step here, which is about the work of opening a cell.
pub(super) const COUNT_STEPS_PER_STEP: usize = 40;
const REPAIR_STEPS: usize = 12;

/// On boards up to this area a stuck player first counts the whole position, which spares repairs.
/// Larger boards are made to yield to one or two numbers at a time.
const LARGEST_COUNTED: usize = 2500;
/// Plain draws that are tried before repairs, where those are likely to succeed.
const FAIR_DRAWS: usize = 400;
/// Plays of one layout without a new low in repairs, before it is given up for another.
const PATIENCE: usize = 12;

pub(super) struct NoGuessSearch {
    config: Config,
    /// The board may need the reasoning of this level, and no more.
    level: Option<Level>,
    /// The counts that have helped in this play.
    counts: usize,
    pub rng: Rng,
    pub candidate: Candidate,
    repairer: Repairer,
    fair_draws_left: usize,
    /// The fewest repairs that a play of this layout needed, and the plays since.
    best_play: (usize, usize),
    pub steps: usize,
}

impl NoGuessSearch {
    pub fn new(config: Config, level: Option<Level>, seed: u32, first: usize) -> Self {
        // Logic needs an opening to start from, so the first reveal gets one under either rule.
        let sites = super::sites(config, FirstClick::Opening, first);
        let mut search = Self {
            config,
            level,
            counts: 0,
            rng: Rng::new(seed),
            candidate: Candidate::new(config, first, sites),
            repairer: Repairer::default(),
            fair_draws_left: if level.is_none() && drawing_is_cheap(config) {
                FAIR_DRAWS
            } else {
                0
            },
            best_play: (0, 0),
            steps: 0,
        };
        search.redraw();
        search
    }

    /// Works until `steps` reaches `end`. True if the candidate is then a board that needs no guess.
    pub fn work_until(&mut self, end: usize) -> bool {
        while self.steps < end {
            self.steps += 1;
            let has_moved = match self.level {
                Some(Level::Easy) => {
                    self.candidate.open_next() || self.candidate.player.use_total()
                }
                _ => self.candidate.step(),
            };
            if has_moved {
                continue;
            }
            if !self.candidate.player.has_solved() {
                self.get_unstuck();
            } else if self.repairer.repairs > 0 {
                self.play_again();
            } else {
                return true;
            }
        }
        false
    }

    fn may_count(&self) -> bool {
        let is_small = self.config.grid().area() <= LARGEST_COUNTED;
        match self.level {
            None => is_small,
            Some(Level::Easy | Level::Medium) => false,
            Some(Level::Hard) if self.counts >= steps_wanted(self.config, Level::Hard) => false,
            // On a large board the steps that need a count are the first, before any repair.
            Some(_) => is_small || self.repairer.repairs == 0,
        }
    }

    fn get_unstuck(&mut self) {
        let area = self.config.grid().area();
        if self.may_count() {
            let (found_safe, steps) = self.candidate.player.count();
            self.steps += REPAIR_STEPS + steps / COUNT_STEPS_PER_STEP;
            if found_safe || self.candidate.player.has_solved() {
                self.counts += 1;
                return;
            }
        }
        if self.fair_draws_left > 0 {
            self.fair_draws_left -= 1;
            return self.redraw();
        }
        self.steps += REPAIR_STEPS + std::mem::take(&mut self.repairer.extra_draws) / 2;
        // Repairs can undo each other, so one play gets only so many.
        if self.repairer.repairs > 2 * area
            || !self.repairer.repair(&mut self.candidate, &mut self.rng)
        {
            self.redraw();
        }
    }

    /// Repairs change numbers that earlier deductions used, so only a play without any counts.
    fn play_again(&mut self) {
        let (fewest, plays) = self.best_play;
        self.best_play = if self.repairer.repairs < fewest {
            (self.repairer.repairs, 0)
        } else {
            (fewest, plays + 1)
        };
        if self.best_play.1 > PATIENCE {
            self.redraw();
        } else {
            self.restart();
        }
    }

    pub fn redraw(&mut self) {
        self.steps += self.config.mines() / 2;
        self.best_play = (usize::MAX, 0);
        self.candidate.draw(&mut self.rng);
        self.restart();
    }

    pub fn restart(&mut self) {
        self.counts = 0;
        self.steps += 30 + self.config.grid().area() / 8;
        self.repairer.repairs = 0;
        self.candidate.restart();
    }
}

/// Whether a fair share of random boards need no guess. The guesses in a game grow with the area
/// and about the fifth power of the density; this admits up to twice as many as Expert has.
fn drawing_is_cheap(config: Config) -> bool {
    let area = config.grid().area() as f64;
    let density = config.mines() as f64 / area;
    area <= LARGEST_COUNTED as f64 && area * (0..5).map(|_| density).product::<f64>() < 0.36
}
