//! The mistakes of a game, each cut into a puzzle.

use super::Puzzle;
use super::cut::Frame;
use super::make::play_all_but;
use crate::replay::{Decision, Walk};
use crate::solver::Notes;
use crate::{Cell, Explanation, Layout, Pattern, Replay, Status, View};
use serde::{Deserialize, Serialize};

const MOST_MISTAKES: usize = 20;
/// The sides of the frames that are tried.
const SIDES: [usize; 3] = [7, Puzzle::MAX_SIDE, 5];

/// What a [`Mistake`] was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// The move took a risk although some cell was provably safe.
    NeedlessGuess,
    /// The numbers showed that the move would open a mine.
    ProvenMine,
}

/// A move that the player could have known better than to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// What was wrong with it.
    pub kind: MistakeKind,
    /// Its place among the game's moves, from zero.
    pub move_index: usize,
    /// The row of the cell that was revealed or chorded.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// Whether it lost the game.
    pub fatal: bool,
    /// The pattern that the player missed.
    pub pattern: Pattern,
    /// That part of the board, unless no piece that fits a phone proves the cell by that pattern.
    pub puzzle: Option<Puzzle>,
    /// The puzzle's index of the cell that was missed: the mine, or the safe cell that was at hand.
    pub cell: Option<usize>,
    /// The puzzle's index of the move's cell, if that is covered there.
    pub clicked: Option<usize>,
}

impl Replay {
    /// The needless guesses and the opening of a provable mine, in order. Of more than 20, and in
    /// a game that outruns the budget, it gives the first ones and the last move's. Guesses that
    /// passed over the same safe cell count once.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let (mut walk, count) = (Walk::new(self), self.moves().len());
        // Each with the row and column of the cell that it missed.
        let mut found: Vec<((usize, usize), Mistake)> = Vec::new();
        for (move_index, made) in self.moves().enumerate() {
            let is_last = move_index + 1 == count;
            let has_room = found.len() + 1 < MOST_MISTAKES && walk.can_judge();
            let slip = match (is_last || has_room).then(|| walk.judge()).flatten() {
                Some(Decision::ProvenMine(why)) => Some((MistakeKind::ProvenMine, why)),
                Some(Decision::NeedlessGuess(why)) => Some((MistakeKind::NeedlessGuess, why)),
                _ => None,
            };
            let fatal = is_last && self.outcome() == Status::Lost;
            if let Some((kind, why)) = slip
                && (fatal || found.iter().all(|(cell, _)| *cell != (why.row, why.col)))
            {
                let mut view = walk.notes.view().clone();
                view.set(why.row * view.grid().cols() + why.col, Cell::Covered);
                let mut mistake = Mistake {
                    kind,
                    move_index,
                    row: made.row,
                    col: made.col,
                    fatal,
                    pattern: why.filed_under(&view),
                    puzzle: None,
                    cell: None,
                    clicked: None,
                };
                mistake.cut_from(self.layout(), &view, &why);
                found.retain(|(cell, _)| *cell != (why.row, why.col));
                found.push(((why.row, why.col), mistake));
            }
            walk.step();
        }
        found.into_iter().map(|(_, mistake)| mistake).collect()
    }
}

impl Mistake {
    /// Finds the puzzle, if there is one. It prefers a piece in which nothing simpler is left to
    /// do, and only then takes one as it stood.
    fn cut_from(&mut self, layout: &Layout, view: &View, why: &Explanation) -> Option<()> {
        let grid = view.grid();
        let [missed, clicked] =
            [(why.row, why.col), (self.row, self.col)].map(|(row, col)| row * grid.cols() + col);
        let proof = Frame::around(grid, cells_of(why))?;
        let mut frames = Vec::new();
        for side in SIDES {
            let mut of_this_size = proof.widened(side, side);
            of_this_size
                .sort_by_key(|frame| (frame.find(clicked).is_none(), frame.off_centre(&proof)));
            frames.append(&mut of_this_size);
        }
        let attempt = |frame: &Frame, tidy: bool| {
            let (mut piece, cell) = (frame.cut(layout, view)?, frame.find(missed)?);
            if tidy {
                play_all_but(&mut piece, self.pattern);
            }
            let view = piece.notes.view().clone();
            let why = Notes::believing(&view).explain(&|found| found.0 == cell)?;
            (why.filed_under(&view) == self.pattern).then_some(())?;
            let puzzle = Puzzle::new(view).ok()?;
            let is_plain = puzzle.pattern == self.pattern
                && puzzle.shows_count == (self.pattern == Pattern::Counting);
            let clicked =
                (frame.find(clicked)).filter(|&index| puzzle.view.cells()[index] == Cell::Covered);
            (is_plain || !tidy).then_some((Some(puzzle), Some(cell), clicked))
        };
        let with = |tidy| frames.iter().find_map(|frame| attempt(frame, tidy));
        (self.puzzle, self.cell, self.clicked) = with(true).or_else(|| with(false))?;
        Some(())
    }
}

/// The numbers that an explanation cites, with their mines and their cells in doubt.
fn cells_of(why: &Explanation) -> impl Iterator<Item = usize> {
    let premises = why.steps.iter().flat_map(|step| &step.premises);
    let cells = premises.flat_map(|premise| {
        // The mines that the total allows for lie all over the board, and the piece has its own.
        let mines = premise.mines.iter().filter(|_| premise.number.is_some());
        premise.number.iter().chain(&premise.cells).chain(mines)
    });
    cells.map(|&index| index as usize)
}
