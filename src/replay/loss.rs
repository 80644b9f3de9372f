//! The verdict on a lost game.

use super::{Cursor, Replay};
use crate::{Action, Cell, Explanation, Guesses, Lesson, Reviewed, Solver, Status, Verdict, View};
use serde::{Deserialize, Serialize};

/// A guess is about as good as the best if it is at least this share as likely to survive.
const ABOUT_AS_GOOD: f64 = 0.95;

/// What kind of move lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LossKind {
    /// Nothing was open yet, on a board whose first reveal is not protected.
    FirstMove,
    /// The numbers showed that the move would open a mine.
    ProvenMine,
    /// It took a risk although some cell was provably safe.
    NeedlessGuess,
    /// It took a risk when no cell was provably safe.
    ForcedGuess,
}

/// The move that lost a game, judged by what the player could know.
///
/// Its explanations are of the position before that move, which [`Replay::seek`] shows when given
/// [`move_index`](Self::move_index).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Loss {
    /// What the player could know of it.
    pub kind: LossKind,
    /// Its place among the game's moves, from zero.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// The row of the cell that was revealed or chorded.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// The chance that it would open at least one mine.
    pub mine_probability: f64,
    /// False if the count outran its budget. Chances may then be estimates, and a forced guess
    /// means that no safe cell was found.
    pub exact: bool,
    /// Whether it was the first move, or a forced guess about as good as the best.
    pub bad_luck: bool,
    /// Whether it was a needless guess under [`Guesses::Strict`], which loses whatever its chance.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// Why a cell that it opened was a mine, if that was provable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mine: Option<Explanation>,
    /// The flag that misled a chord.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong_flag: Option<WrongFlag>,
    /// The simplest safe cell, or else the best guess. `None` on the first move, and beside `mine`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<Lesson>,
}

/// A flag on a safe cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WrongFlag {
    /// The flag's row.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// Why the cell was safe, if that was provable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
}

impl Replay {
    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        if self.outcome() != Status::Lost {
            return None;
        }
        let (fatal, earlier) = self.history.entries().split_last()?;
        let (mut before, mut solver) = (Cursor::new(&self.history), Solver::default());
        before.seek(&self.layout, earlier);
        let (board, index) = (before.board(), fatal.index as usize);
        let (view, grid) = (board.view(), board.view().grid());
        let (row, col) = grid.coords(index);
        let mut loss = Loss {
            kind: LossKind::FirstMove,
            move_index: earlier.len(),
            row,
            col,
            mine_probability: view.mines() as f64 / grid.area() as f64,
            exact: true,
            bad_luck: true,
            strict: false,
            mine: None,
            wrong_flag: None,
            instead: None,
        };
        // A position that was reached by play is never inconsistent.
        let Some(judged) = Reviewed::of(&mut solver, board, fatal.action, index).ok()? else {
            return Some(loss);
        };
        (loss.mine_probability, loss.exact) = (judged.mine_probability, judged.exact);
        loss.kind = match judged.verdict {
            _ if judged.mine_probability == 1.0 => LossKind::ProvenMine,
            Verdict::ForcedGuess => LossKind::ForcedGuess,
            _ => LossKind::NeedlessGuess,
        };
        loss.strict = loss.kind == LossKind::NeedlessGuess
            && loss.exact
            && self.config().guesses() == Some(Guesses::Strict);
        if loss.kind == LossKind::ProvenMine {
            let mut mines = board.targets(fatal.action, index);
            mines.retain(|&cell| self.layout.is_mine(cell));
            loss.mine = explain_first(&mut solver, view, &mines);
        }
        if fatal.action == Action::Chord {
            let flags = view.around(index, Cell::Flag);
            let wrong: Vec<usize> = flags.filter(|&cell| !self.layout.is_mine(cell)).collect();
            let explanation = explain_first(&mut solver, view, &wrong);
            let (row, col) = match &explanation {
                Some(why) => (why.row, why.col),
                None => grid.coords(*wrong.first()?),
            };
            loss.wrong_flag = Some(WrongFlag {
                row,
                col,
                explanation,
            });
        }
        if loss.mine.is_none() {
            loss.instead = solver.simplest_move(view).ok()?;
        }
        let best_risk = loss
            .instead
            .as_ref()
            .map_or(0.0, |best| best.mine_probability);
        loss.bad_luck = loss.kind == LossKind::ForcedGuess
            && is_about_as_good(loss.mine_probability, best_risk);
        Some(loss)
    }
}

pub(super) fn is_about_as_good(risk: f64, best_risk: f64) -> bool {
    1.0 - risk >= ABOUT_AS_GOOD * (1.0 - best_risk)
}

/// The explanation of the first of `cells` that has one.
fn explain_first(solver: &mut Solver, view: &View, cells: &[usize]) -> Option<Explanation> {
    cells.iter().find_map(|&cell| {
        let (row, col) = view.grid().coords(cell);
        solver.explain_cell(view, row, col).ok()?
    })
}
