//! Layouts that fit a position, drawn uniformly.

use super::budget::Budget;
use super::count::{BigFloat, Impossible, Lottery};
use super::knowledge::Fact;
use super::{COUNT_STEPS, Solver};
use crate::{Error, Layout, View, rng::Rng};

/// Says of a cell's index that it must be a mine, that it must be safe, or nothing.
pub(crate) type Condition<'a> = &'a dyn Fn(usize) -> Option<bool>;

impl Solver {
    /// One of the layouts that fit the open numbers and the mine count, each as likely as any other.
    /// Flags count as covered cells, and the same seed gives the same layout.
    ///
    /// It fails on a position that no layout fits, and with [`Error::TooTangled`] on one whose
    /// [analysis](Self::analyze) is not exact.
    ///
    /// ```
    /// let position = minewise::View::from_codes(minewise::Config::new(1, 4, 1)?, &[1, 9, 9, 9])?;
    /// assert_eq!(minewise::Solver::default().sample(&position, 7)?.to_string(), ".*..");
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn sample(&mut self, view: &View, seed: u32) -> Result<Layout, Error> {
        match self.draw(view, &|_| None, &mut Rng::new(seed)) {
            Ok(drawn) => Ok(drawn.ok_or(Error::TooTangled)?.0),
            Err(impossible) => Err(self.conflict(view, impossible)),
        }
    }

    /// A [`sample`](Self::sample) among the layouts that meet `condition`. `None` if there are none,
    /// and past the budget.
    pub(crate) fn sample_where(
        &mut self,
        view: &View,
        condition: Condition,
        rng: &mut Rng,
    ) -> Option<Layout> {
        Some(self.draw(view, condition, rng).ok()??.0)
    }

    /// The same among the layouts with a mine in at least one of `cells`.
    pub(crate) fn sample_with_mine_among(
        &mut self,
        view: &View,
        cells: &[usize],
        rng: &mut Rng,
    ) -> Option<Layout> {
        let (mut lottery, mut picked) = (Lottery::default(), None);
        // Each such layout has its first mine at just one of the cells.
        for first in 0..cells.len() {
            let condition = |index| {
                let place = cells.iter().position(|&cell| cell == index)?;
                (place <= first).then_some(place == first)
            };
            if let Ok(drawn) = self.draw(view, &condition, rng) {
                let (layout, layouts) = drawn?;
                if lottery.enter(layouts, rng) {
                    picked = Some(layout);
                }
            }
        }
        picked
    }

    /// A layout and the number of those that it was drawn from, or `None` past the budget.
    fn draw(
        &mut self,
        view: &View,
        condition: Condition,
        rng: &mut Rng,
    ) -> Result<Option<(Layout, BigFloat)>, Impossible> {
        self.following = None;
        self.knowledge.load(view);
        let (padded, grid) = (self.knowledge.padded, view.grid());
        for index in 0..grid.area() {
            if let Some(mine) = condition(index) {
                self.knowledge.settle(padded.pad(index), mine);
            }
        }
        self.knowledge.deduce_singles();
        self.count_or_search()?;
        // Working out chances has overwritten the counts that a draw needs.
        let problem = self.knowledge.problem(&mut self.clues);
        let Some(layouts) = self
            .counter
            .layouts(&problem, &mut Budget::new(COUNT_STEPS))?
        else {
            return Ok(None);
        };
        let mut draw = self
            .counter
            .draw(problem.cells, problem.mines as usize, rng);
        let mut mined = vec![false; grid.area()];
        for (index, mined) in mined.iter_mut().enumerate() {
            let at = padded.pad(index);
            *mined = match self.knowledge.facts()[at] {
                Fact::Unknown => draw.is_mine(at, rng),
                fact => fact == Fact::Mine,
            };
        }
        Ok(Layout::new(grid, &mined)
            .ok()
            .map(|layout| (layout, layouts)))
    }
}
