//! Searching for a no-guess board of one level, or of any. Frozen: see `no_guess`.

use super::no_guess::NoGuessSearch;
use super::stages::{Stages, steps_wanted};
use crate::{Config, Layout, Level};

/// A hard board must be near the middle of its range, until the candidates that have missed add up
/// to this many cells.
const CHOOSY_CELLS: usize = 5000;

pub(super) struct LevelSearch {
    config: Config,
    pub level: Option<Level>,
    first: usize,
    /// First gives a candidate its hard steps, if it is to have any.
    stages: Option<Stages>,
    /// Then repairs it, if it needs a guess.
    no_guess: NoGuessSearch,
    /// The area of all the candidates that came out at another level.
    missed_cells: usize,
}

impl LevelSearch {
    #[inline(never)]
    pub fn new(config: Config, level: Option<Level>, seed: u32, first: usize) -> Self {
        let mut search = Self {
            config,
            level,
            first,
            stages: None,
            no_guess: NoGuessSearch::new(config, level, seed, first),
            missed_cells: 0,
        };
        search.plan_stages();
        search
    }

    /// The work so far.
    pub fn steps(&self) -> usize {
        self.no_guess.steps
    }

    /// Works until the steps reach `end`, or the board is found.
    pub fn work_until(&mut self, end: usize) -> Option<Layout> {
        while self.steps() < end {
            let search = &mut self.no_guess;
            if let Some(stages) = &mut self.stages {
                if stages.try_once(&mut search.candidate, &mut search.rng, &mut search.steps) {
                    self.stages = None;
                    search.restart();
                }
            } else if search.work_until(end) {
                let layout = search.candidate.layout();
                if self.is_wanted(&layout) {
                    return Some(layout);
                }
                self.missed_cells += self.config.grid().area();
                self.no_guess.steps += 4 * self.config.grid().area();
                self.no_guess.redraw();
                self.plan_stages();
            }
        }
        None
    }

    fn plan_stages(&mut self) {
        if let Some(level) = self.level.filter(|&level| level > Level::Easy) {
            let candidate = &self.no_guess.candidate;
            self.stages = Some(Stages::new(self.config, level, self.first, candidate));
        }
    }

    /// The last word is with the grader that everyone uses.
    fn is_wanted(&self, layout: &Layout) -> bool {
        let Some(level) = self.level else {
            return true;
        };
        let (row, col) = self.config.grid().coords(self.first);
        let Ok(Some(logic)) = layout.logic(row, col) else {
            return false;
        };
        let is_low =
            level == Level::Hard && logic.deep as usize + 1 < steps_wanted(self.config, level);
        logic.level == level && !(is_low && self.missed_cells < CHOOSY_CELLS)
    }
}
