//! Counting the layouts that fit a set of clues, and so each cell's chance of being a mine.
//!
//! The frontier is split into [`groups`] and components, each component is put in [`order`] and
//! becomes a [`graph`] whose [`paths`] are counted, and the counts are [`combine`]d. A [`draw`] goes
//! back the same way, to one of the layouts.
//!
//! The steps charged to the budget and the order of the frontier are frozen, here and in every
//! module below, because daily boards depend on them: see `player`.

mod big_float;
mod combine;
mod draw;
mod estimate;
mod graph;
mod groups;
mod order;
mod paths;

pub(super) use big_float::BigFloat;
pub(super) use draw::Lottery;

use super::budget::{Budget, OverBudget};
use super::buffer::refill;
use super::clue::Clue;
use super::padded::{PaddedGrid, PaddedIndex};

/// Beyond this, even sorting the frontier into groups would outrun the memory limit.
const MOST_CLUES: usize = 20_000;

/// `mines` mines lie among `cells` cells, which include every cell of every clue.
pub(super) struct Problem<'a> {
    pub padded: PaddedGrid,
    pub clues: &'a [Clue],
    pub cells: usize,
    pub mines: isize,
}

impl<'a> Problem<'a> {
    /// The clues by themselves: with this many mines and cells to spare, the total rules out nothing.
    pub fn without_total(padded: PaddedGrid, clues: &'a [Clue]) -> Self {
        let most_cells = 8 * clues.len();
        Self {
            padded,
            clues,
            cells: 3 * most_cells,
            mines: most_cells as isize + 1,
        }
    }
}

/// Each cell's chance of being a mine. Only a proven cell has 0 or 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// The number of layouts, or `None` if the chances are estimates.
    pub layouts: Option<BigFloat>,
    pub frontier: Vec<(PaddedIndex, f64)>,
    /// For the cells that touch no clue. NaN if there are none.
    pub interior: f64,
}

impl Tally {
    /// The chance of one of the problem's cells.
    pub fn chance(&self, at: PaddedIndex) -> f64 {
        self.frontier
            .iter()
            .find(|&&(other, _)| other == at)
            .map_or(self.interior, |&(_, chance)| chance)
    }
}

/// No layout fits. The cell, if any, is a clue of the component at fault.
#[derive(Clone, Copy, Debug)]
pub(super) struct Impossible(pub Option<PaddedIndex>);

/// Holds the buffers, so that counting again allocates nothing.
#[derive(Default)]
pub(super) struct Counter {
    groups: groups::Groups,
    orderer: order::Orderer,
    graph: graph::Graph,
    paths: paths::Paths,
    combiner: combine::Combiner,
    components: Vec<paths::Component>,
    group_chances: Vec<f64>,
}

impl Counter {
    /// Fills `tally`: exactly within the budget, and with estimates past it.
    pub fn tally(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
        tally: &mut Tally,
    ) -> Result<(), Impossible> {
        tally.layouts = self.layouts(problem, budget)?;
        if tally.layouts.is_some() {
            self.combiner.weigh(&self.components, &mut self.paths.table);
            tally.interior = self.combiner.interior;
            tally.frontier.clear();
            tally
                .frontier
                .extend(self.groups.cells.iter().map(|&at| (at, 0.0)));
        } else if estimate::exceeds_count(problem) {
            return Err(Impossible(None));
        } else {
            estimate::fit(problem, tally);
            for component in &self.components {
                estimate::weigh(component, &mut self.paths.table, tally.interior);
            }
        }
        if self.components.is_empty() {
            return Ok(());
        }
        refill(&mut self.group_chances, self.groups.all.len(), f64::NAN);
        for component in &self.components {
            self.paths
                .backward(&self.graph, component, &mut self.group_chances);
        }
        for (at, chance) in &mut tally.frontier {
            let counted = self.group_chances[self.groups.of_cell(*at)];
            *chance = if counted.is_nan() { *chance } else { counted };
        }
        if tally.layouts.is_none() {
            estimate::balance(problem, tally);
        }
        Ok(())
    }

    /// The number of layouts, or `None` past the budget.
    pub fn layouts(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
    ) -> Result<Option<BigFloat>, Impossible> {
        let mines = usize::try_from(problem.mines)
            .ok()
            .filter(|&mines| mines <= problem.cells)
            .ok_or(Impossible(None))?;
        if !self.survey(problem, true, budget)? {
            let fewest: usize = self
                .components
                .iter()
                .map(|component| component.fewest)
                .sum();
            return if fewest > mines {
                Err(Impossible(None))
            } else {
                Ok(None)
            };
        }
        let interior = problem.cells - self.groups.cells.len();
        match self
            .combiner
            .total(&self.components, &self.paths.table, interior, mines, budget)
        {
            Ok(total) if total.is_zero() => Err(Impossible(None)),
            total => Ok(total.ok()),
        }
    }

    /// Whether the clues are proven to contradict each other, whatever the mine count.
    pub fn clues_conflict(&mut self, problem: &Problem, budget: &mut Budget) -> bool {
        self.survey(problem, false, budget).is_err()
    }

    /// Builds each component's graph, and counts its paths if asked. False if any was left out.
    fn survey(
        &mut self,
        problem: &Problem,
        count: bool,
        budget: &mut Budget,
    ) -> Result<bool, Impossible> {
        let clues = problem.clues;
        self.components.clear();
        if let Some(clue) = clues.iter().find(|clue| !clue.is_possible()) {
            return Err(Impossible(Some(clue.at)));
        }
        if clues.len() > MOST_CLUES || budget.spend(200 + 100 * clues.len()).is_err() {
            return Ok(false);
        }
        self.groups.build(problem);
        self.orderer.reset(&self.groups);
        self.graph.reset(clues);
        self.paths.reset();
        let mut complete = true;
        for (start, group) in self.groups.all.iter().enumerate() {
            if group.size == 0 || self.orderer.has_reached(start) {
                continue;
            }
            if self
                .orderer
                .order(start, &self.groups, clues, budget)
                .is_err()
            {
                return Ok(false);
            }
            let first_layer = self.graph.layers.len();
            match self
                .graph
                .add(&self.orderer.order, &self.groups, clues, budget)
            {
                Ok(false) => {
                    return Err(Impossible(
                        group.clues.iter().next().map(|clue| clues[clue].at),
                    ));
                }
                Ok(true) if count => match self.paths.forward(&self.graph, first_layer, budget) {
                    Ok(component) => self.components.push(component),
                    Err(OverBudget) => complete = false,
                },
                Ok(true) => {}
                Err(OverBudget) => complete = false,
            }
        }
        Ok(complete)
    }
}
