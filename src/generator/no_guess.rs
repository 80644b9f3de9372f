//! Searching for a board that logic alone clears, a slice at a time.
//!
//! Daily boards are stored data, so the board that a seed gives is frozen. That fixes every
//! constant, step count and random draw here and in `candidate` and `repair`. A different search
//! belongs beside this one. `tests/fixtures/dailies-v1.json` holds boards that must not change.

use super::{candidate::Candidate, repair::Repairer};
use crate::{Config, Error, FirstClick, Layout, rng::Rng};

/// A step is about the work of opening one cell.
const SLICE_STEPS: usize = 20_000;
const BASE_STEPS: usize = 2_000_000;
const STEPS_PER_CELL: usize = 40;
/// Steps of the solver's budget that make one step here.
const COUNT_STEPS_PER_STEP: usize = 40;
const REPAIR_STEPS: usize = 12;

/// On boards up to this area a stuck player first counts the whole position, which spares repairs.
/// Larger boards are made to yield to one or two numbers at a time.
const LARGEST_COUNTED: usize = 2500;
/// Plain draws that are tried before repairs, where those are likely to succeed.
const FAIR_DRAWS: usize = 400;
/// Plays of one layout without a new low in repairs, before it is given up for another.
const PATIENCE: usize = 12;

pub(crate) struct Search {
    config: Config,
    pub first: usize,
    rng: Rng,
    candidate: Candidate,
    repairer: Repairer,
    fair_draws_left: usize,
    /// The fewest repairs that a play of this layout needed, and the plays since.
    best_play: (usize, usize),
    steps: usize,
}

impl Search {
    pub fn new(config: Config, seed: u32, first: usize) -> Self {
        // Logic needs an opening to start from, so the first reveal gets one under either rule.
        let sites = super::sites(config, FirstClick::Opening, first);
        let mut search = Self {
            config,
            first,
            rng: Rng::new(seed),
            candidate: Candidate::new(config, first, sites),
            repairer: Repairer::default(),
            fair_draws_left: if drawing_is_cheap(config) {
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

    fn budget(&self) -> usize {
        BASE_STEPS + STEPS_PER_CELL * self.config.grid().area()
    }

    /// The share of the step budget that is spent, below 1.
    pub fn progress(&self) -> f64 {
        (self.steps as f64 / self.budget() as f64).min(0.99)
    }

    /// Works for one slice, and returns the board once it is found.
    pub fn advance(&mut self) -> Result<Option<Layout>, Error> {
        if self.steps >= self.budget() {
            let (grid, mines) = (self.config.grid(), self.config.mines());
            return Err(Error::NoGuessFailed {
                rows: grid.rows(),
                cols: grid.cols(),
                mines,
            });
        }
        let end = self.steps + SLICE_STEPS;
        while self.steps < end {
            self.steps += 1;
            if self.candidate.step() {
                continue;
            }
            if !self.candidate.player.has_solved() {
                self.get_unstuck();
            } else if self.repairer.repairs > 0 {
                self.play_again();
            } else {
                return Ok(Some(self.candidate.layout()));
            }
        }
        Ok(None)
    }

    fn get_unstuck(&mut self) {
        let area = self.config.grid().area();
        if area <= LARGEST_COUNTED {
            let (found_safe, steps) = self.candidate.player.count();
            self.steps += REPAIR_STEPS + steps / COUNT_STEPS_PER_STEP;
            if found_safe || self.candidate.player.has_solved() {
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

    fn redraw(&mut self) {
        self.steps += self.config.mines() / 2;
        self.best_play = (usize::MAX, 0);
        self.candidate.draw(&mut self.rng);
        self.restart();
    }

    fn restart(&mut self) {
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
