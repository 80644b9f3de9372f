//! The search for the no-guess board that a game asks for, a slice at a time and within a budget.
//!
//! Slices and budgets decide when the search pauses and when it gives up, never which board it finds.

use super::level::LevelSearch;
use crate::{Config, Error, Layout, Level};

/// A step is about the work of opening one cell.
const SLICE_STEPS: usize = 20_000;
const BASE_STEPS: usize = 2_000_000;
const STEPS_PER_CELL: usize = 40;
/// The base for a level is this times the square of the area, which counts up to Beginner's. Tiny
/// boards have few layouts, and those soon run out.
const LEVEL_STEPS: usize = 3000;
const LEVEL_AREA: usize = 81;

pub(crate) struct Search {
    config: Config,
    seed: u32,
    pub first: usize,
    current: LevelSearch,
    /// How many levels were given up. After the first, it only looks for the nearest to name.
    given_up: usize,
    /// Whether it has failed, and knows all that its error tells.
    is_over: bool,
}

impl Search {
    pub fn new(config: Config, seed: u32, first: usize) -> Self {
        Self {
            config,
            seed,
            first,
            current: LevelSearch::new(config, config.level(), seed, first),
            given_up: 0,
            is_over: false,
        }
    }

    fn budget(&self) -> usize {
        let area = self.config.grid().area();
        let base = match (self.config.level(), self.given_up) {
            (Some(_), 0) => LEVEL_STEPS * area.min(LEVEL_AREA).pow(2),
            (Some(_), _) => LEVEL_STEPS * area.min(LEVEL_AREA).pow(2) / 8,
            (None, _) => BASE_STEPS,
        };
        base + STEPS_PER_CELL * area
    }

    /// The share of the step budget that is spent, below 1.
    pub fn progress(&self) -> f64 {
        (self.given_up as f64 + self.current.steps() as f64 / self.budget() as f64).min(0.99)
    }

    /// Works for one slice, and returns the board once it is found.
    pub fn advance(&mut self) -> Result<Option<Layout>, Error> {
        if !self.is_over && self.current.steps() >= self.budget() {
            self.give_up_level();
        }
        if !self.is_over {
            let found = self.current.work_until(self.current.steps() + SLICE_STEPS);
            if found.is_none() || self.given_up == 0 {
                return Ok(found);
            }
            self.is_over = true;
        }
        let (grid, mines) = (self.config.grid(), self.config.mines());
        let (rows, cols) = (grid.rows(), grid.cols());
        Err(match self.config.level() {
            None => Error::NoGuessFailed { rows, cols, mines },
            Some(level) => Error::LevelFailed {
                rows,
                cols,
                mines,
                level,
                nearest: self.current.level,
            },
        })
    }

    /// Goes on to the next nearest level, if one is left.
    fn give_up_level(&mut self) {
        use Level::{Easy, Evil, Hard, Medium};
        let others: &[Level] = match self.config.level() {
            None => &[],
            Some(Easy) => &[Medium, Hard, Evil],
            Some(Medium) => &[Easy, Hard, Evil],
            Some(Hard) => &[Medium, Evil, Easy],
            Some(Evil) => &[Hard, Medium, Easy],
        };
        match others.get(self.given_up) {
            Some(&level) => {
                self.current = LevelSearch::new(self.config, Some(level), self.seed, self.first);
            }
            None => (self.current.level, self.is_over) = (None, true),
        }
        self.given_up += 1;
    }
}
