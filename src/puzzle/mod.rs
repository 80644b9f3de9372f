//! Small positions in which to find what is certain, cut from games.

mod answer;
mod code;
mod cut;
mod make;
mod mistakes;
mod playthrough;
mod rating;

pub use answer::Answer;
pub use mistakes::{Mistake, MistakeKind};

use crate::solver::{Finding, Means, Notes};
use crate::{Cell, Error, Explanation, Pattern, Solver, View};

/// Two chances that differ by less than this are equal, but for rounding.
const ROUNDING: f64 = 1e-9;

/// A whole small board, in which to find every cell that is certain, or else the safest.
///
/// Its edges are real edges and its flags are provable, so nothing rests on what is not shown. All
/// that it says of itself follows from its position, which its [code](Self::code) carries.
///
/// ```
/// use minewise::{ExplanationKind, Pattern, Puzzle};
///
/// let puzzle = Puzzle::make(7, Some(Pattern::OneTwoOne), None)?;
/// let (row, col) = puzzle.view().grid().coords(puzzle.safe()[0]);
/// assert!(puzzle.check(row, col, ExplanationKind::Safe)?.right);
/// assert_eq!(Puzzle::from_code(&puzzle.code())?, puzzle);
/// # Ok::<(), minewise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    view: View,
    pattern: Pattern,
    shows_count: bool,
    safe: Vec<usize>,
    mines: Vec<usize>,
    explanation: Option<Explanation>,
    /// By cell, where nothing is certain. Otherwise empty.
    probabilities: Vec<f64>,
}

impl Puzzle {
    /// The most rows, and the most columns: what a phone shows whole.
    pub const MAX_SIDE: usize = 9;

    /// The puzzle that a position poses. It fails if the position is too large or impossible, has a
    /// flag that is not provably right, or has no covered cell left.
    pub fn new(mut view: View) -> Result<Self, Error> {
        Error::check_range("rows", view.grid().rows(), 1, Self::MAX_SIDE)?;
        Error::check_range("cols", view.grid().cols(), 1, Self::MAX_SIDE)?;
        for index in 0..view.grid().area() {
            view.set(index, view.cells()[index].in_play());
        }
        let mut probabilities = Solver::default().analyze(&view)?.probabilities;
        let refuse = |value: &str| Error::Argument {
            name: "a puzzle",
            value: value.into(),
            allowed: "a position with a covered cell, whose flags are all provable",
        };
        let cells = view.cells();
        if !cells.contains(&Cell::Covered) {
            return Err(refuse("one with nothing to find"));
        }
        let is_unproven = |(cell, &chance): (&Cell, &f64)| *cell == Cell::Flag && chance < 1.0;
        if cells.iter().zip(&probabilities).any(is_unproven) {
            return Err(refuse("one with an unproven flag"));
        }

        let mut notes = Notes::new(&view);
        let certain = notes.provable(Means::NumbersAndCount);
        let count_matters = notes.provable(Means::Numbers) != certain;
        let unflagged = |mine: bool| {
            let is_wanted = |found: &&Finding| found.1 == mine && cells[found.0] == Cell::Covered;
            certain
                .iter()
                .filter(is_wanted)
                .map(|found| found.0)
                .collect()
        };
        let (safe, mines): (Vec<usize>, Vec<usize>) = (unflagged(false), unflagged(true));

        let mut notes = Notes::believing(&view);
        let explanation = notes.explain(&|(_, mine)| !mine || safe.is_empty());
        let pattern = notes.simplest_pattern();
        if pattern != Pattern::Guess {
            probabilities.clear();
        }
        Ok(Self {
            view,
            pattern,
            shows_count: count_matters || pattern == Pattern::Guess,
            safe,
            mines,
            explanation,
            probabilities,
        })
    }

    /// The position. Its mine count is for the player only if [`mines_left`](Self::mines_left) is.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The simplest pattern that settles any cell.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// The mines less the flags, if the player needs that. Otherwise it would prove nothing more.
    pub fn mines_left(&self) -> Option<usize> {
        let flags = self.view.cells().iter().filter(|&&cell| cell == Cell::Flag);
        self.shows_count.then(|| self.view.mines() - flags.count())
    }

    /// Every cell that is provably safe.
    pub fn safe(&self) -> &[usize] {
        &self.safe
    }

    /// Every provable mine that has no flag.
    pub fn mines(&self) -> &[usize] {
        &self.mines
    }

    /// The steps to the simplest safe cell, or failing that to the simplest mine.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// Each cell's chance of being a mine, if the pattern is [`Pattern::Guess`].
    pub fn probabilities(&self) -> Option<&[f64]> {
        (self.pattern == Pattern::Guess).then_some(&self.probabilities)
    }

    /// The safest covered cells, if the pattern is [`Pattern::Guess`].
    pub fn best(&self) -> Vec<usize> {
        let least = self.least_risk();
        let safest = self.risks().filter(|&(_, risk)| risk < least + ROUNDING);
        safest.map(|(index, _)| index).collect()
    }

    fn least_risk(&self) -> f64 {
        self.risks().map(|(_, risk)| risk).fold(1.0, f64::min)
    }

    /// The covered cells of a guess, with their chances.
    fn risks(&self) -> impl Iterator<Item = (usize, f64)> {
        let cells = self.probabilities.iter().copied().enumerate();
        cells.filter(|&(index, _)| self.view.cells()[index] == Cell::Covered)
    }

    /// The steps to one cell, if it is certain and has no flag.
    fn explain(&self, cell: usize) -> Option<Explanation> {
        Notes::believing(&self.view).explain(&|(index, _)| index == cell)
    }
}
