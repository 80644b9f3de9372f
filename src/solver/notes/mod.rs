//! What a player has worked out so far, and what it would take to work out more.
//!
//! The [`Solver`] always proves all that it can. Notes go one pattern at a time, as a person does,
//! and so can tell which pattern a cell needs. Every cell is given by its index.

mod shapes;

use super::budget::Budget;
use super::clue::Clue;
use super::count::{Impossible, Problem};
use super::knowledge::{Fact, Knowledge};
use super::{COUNT_STEPS, Explanation, Solver};
use crate::{Cell, View};

/// What looking ahead is charged beside its count: once, and for each cell of the board.
const LOOK_STEPS: usize = 100_000;
const CELL_STEPS: usize = 50;
/// What finding the best guess is charged.
const GUESS_STEPS: usize = 10_000_000;

/// What a proof may use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Means {
    Numbers,
    NumbersAndCount,
}

/// A covered cell, and whether it is a mine.
pub(crate) type Finding = (usize, bool);

pub(crate) struct Notes {
    known: Knowledge,
    /// The open numbers. [`view`](Self::view) flags the known mines.
    view: View,
    /// Looks ahead from the notes, without changing them.
    solver: Solver,
    exact: bool,
    steps: usize,
}

impl Notes {
    /// Notes of the open numbers, with nothing worked out and no flag believed.
    pub fn new(view: &View) -> Self {
        let mut known = Knowledge::default();
        known.load(view);
        Self {
            known,
            view: view.clone(),
            solver: Solver::default(),
            exact: true,
            steps: 0,
        }
    }

    /// The same, but the flags are taken as proven.
    pub fn believing(view: &View) -> Self {
        let mut notes = Self::new(view);
        for index in (0..view.grid().area()).filter(|&index| view.cells()[index] == Cell::Flag) {
            notes.settle(&[(index, true)]);
        }
        notes
    }

    /// Takes in a cell that has opened.
    pub fn open(&mut self, index: usize, cell: Cell) {
        if let Some(number) = cell.number().filter(|_| !self.is_open(index)) {
            self.known.open(self.known.padded.pad(index), number);
            self.view.set(index, cell);
        }
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.view.cells()[index].is_open()
    }

    /// Notes down cells that are proven.
    pub fn settle(&mut self, findings: &[Finding]) {
        for &(index, mine) in findings {
            self.known.settle(self.known.padded.pad(index), mine);
        }
    }

    /// Notes down all that single numbers force. True if that is anything new.
    pub fn read_singles(&mut self) -> bool {
        let before = self.known.unknown;
        self.known.deduce_singles();
        self.known.unknown < before
    }

    /// Whether a covered cell is a mine, if that is noted.
    pub fn is_mine(&self, index: usize) -> Option<bool> {
        is_mine(self.known.facts()[self.known.padded.pad(index)])
    }

    /// The covered cells that were noted as safe since the last call.
    pub fn take_safe(&mut self) -> Vec<usize> {
        let (padded, safe) = (
            self.known.padded,
            std::mem::take(&mut self.known.newly_safe),
        );
        let indices = safe.into_iter().map(|at| padded.unpad(at));
        indices.filter(|&index| !self.is_open(index)).collect()
    }

    /// The number of covered cells of which nothing is noted.
    pub fn in_doubt(&self) -> usize {
        self.known.unknown
    }

    /// The open numbers that touch such cells.
    pub fn frontier(&self) -> Vec<usize> {
        let indices = 0..self.view.grid().area();
        let is_active = |&index: &usize| self.known.is_active(self.known.padded.pad(index));
        indices.filter(is_active).collect()
    }

    /// The position, with a flag on each noted mine and no other.
    pub fn view(&mut self) -> &View {
        for index in 0..self.view.grid().area() {
            if !self.is_open(index) {
                let flagged = self.is_mine(index) == Some(true);
                (self.view).set(index, if flagged { Cell::Flag } else { Cell::Covered });
            }
        }
        &self.view
    }

    /// False once a count has outrun its budget, after which a proof may have been missed.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// About how many steps all the looking ahead has taken.
    pub fn steps_taken(&self) -> usize {
        self.steps
    }

    /// Every cell that can be proven, but for the mines that are noted.
    pub fn provable(&mut self, means: Means) -> Vec<Finding> {
        if self.look_ahead(means).is_err() {
            return Vec::new();
        }
        let (facts, padded) = (self.solver.knowledge.facts(), self.known.padded);
        let finding = |index| Some((index, is_mine(facts[padded.pad(index)])?));
        let cells = self.view.cells().iter().enumerate();
        let unflagged = cells.filter(|&(_, &cell)| cell == Cell::Covered);
        unflagged.filter_map(|(index, _)| finding(index)).collect()
    }

    /// The simplest explanation of any `wanted` finding, in the position of [`view`](Self::view).
    /// It cites the mine count only if the numbers alone prove none of them.
    pub fn explain(&mut self, wanted: &dyn Fn(Finding) -> bool) -> Option<Explanation> {
        let padded = self.known.padded;
        let test = |at, fact, cell| {
            cell == Cell::Covered
                && is_mine(fact).is_some_and(|mine| wanted((padded.unpad(at), mine)))
        };
        [Means::Numbers, Means::NumbersAndCount]
            .into_iter()
            .find_map(|means| {
                self.look_ahead(means).ok()?;
                (self.solver).explain_with(&self.view, &test, means == Means::NumbersAndCount)
            })
    }

    /// The same for one covered cell, whether or not it is noted.
    pub fn explain_cell(&mut self, cell: usize) -> Option<Explanation> {
        let mut view = self.view().clone();
        view.set(cell, Cell::Covered);
        Self::believing(&view).explain(&|(index, _)| index == cell)
    }

    /// The chance that opening `cells` hits a mine, and that of the best move.
    pub fn risks(&mut self, cells: &[usize]) -> Option<(f64, f64)> {
        self.view();
        self.steps = self.steps.saturating_add(GUESS_STEPS);
        let risk = self.solver.judge(&self.view, cells).ok()?.risk;
        Some((
            risk,
            self.solver
                .simplest_move(&self.view)
                .ok()??
                .mine_probability,
        ))
    }

    /// Notes down all that the facts of an explanation force, as whoever has seen it knows that too.
    pub fn take_in(&mut self, why: &Explanation) {
        let findings = if why.steps.iter().any(|step| step.total) {
            self.provable(Means::NumbersAndCount)
        } else {
            let mut numbers = why.pattern_numbers.clone();
            for &number in why.steps.iter().flat_map(|step| &step.numbers) {
                if !numbers.contains(&number) {
                    numbers.push(number);
                }
            }
            let numbers: Vec<usize> = numbers.iter().map(|&index| index as usize).collect();
            self.forced_by(&numbers)
        };
        self.settle(&findings);
    }

    /// The cells in doubt that these open numbers settle by themselves.
    fn forced_by(&mut self, numbers: &[usize]) -> Vec<Finding> {
        let padded = self.known.padded;
        let places = numbers.iter().map(|&index| padded.pad(index));
        let active = places.filter(|&at| self.known.is_active(at));
        let clues: Vec<Clue> = active.map(|at| self.known.clue(at)).collect();
        let (counter, tally) = (&mut self.solver.counter, &mut self.solver.tally);
        let problem = Problem::without_total(padded, &clues);
        if (counter.tally(&problem, &mut Budget::new(COUNT_STEPS), tally)).is_err() {
            return Vec::new();
        }
        let certain =
            (tally.frontier.iter()).filter(|&&(_, chance)| chance == 0.0 || chance == 1.0);
        (certain.map(|&(at, chance)| (padded.unpad(at), chance == 1.0))).collect()
    }

    /// Gives the solver the position, with the noted mines taken as proven.
    fn brief_solver(&mut self) {
        self.view();
        self.solver.start_over(&self.view);
        self.solver.following = None;
        for at in 0..self.solver.shown.len() {
            if self.solver.shown[at] == Cell::Flag {
                self.solver.knowledge.settle(at, true);
            }
        }
    }

    /// Has the solver prove all that it can by these means.
    fn look_ahead(&mut self, means: Means) -> Result<(), Impossible> {
        self.brief_solver();
        let solver = &mut self.solver;
        solver.knowledge.deduce_singles();
        while solver.knowledge.deduce_pair() {}
        solver.check()?;
        let mut problem = solver.knowledge.problem(&mut solver.clues);
        if means == Means::Numbers {
            if problem.clues.is_empty() {
                return Ok(());
            }
            problem = Problem::without_total(problem.padded, problem.clues);
        }
        let mut budget = Budget::new(COUNT_STEPS);
        (solver.counter).tally(&problem, &mut budget, &mut solver.tally)?;
        match means {
            Means::Numbers => solver.knowledge.learn_frontier(&solver.tally),
            Means::NumbersAndCount => solver.knowledge.learn(&solver.tally),
        }
        self.exact &= solver.is_exact();
        let steps = COUNT_STEPS - budget.left() + LOOK_STEPS + CELL_STEPS * solver.shown.len();
        self.steps = self.steps.saturating_add(steps);
        Ok(())
    }
}

fn is_mine(fact: Fact) -> Option<bool> {
    matches!(fact, Fact::Safe | Fact::Mine).then_some(fact == Fact::Mine)
}
