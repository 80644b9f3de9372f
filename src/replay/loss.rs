//! The verdict on a lost game.

use super::{Replay, Reviewer};
use crate::{Status, Verdict};
use serde::Serialize;

/// What kind of move lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Loss {
    /// Whether it was a mistake or bad luck.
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
}

impl Replay {
    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        if self.outcome() != Status::Lost {
            return None;
        }
        let (move_index, fatal) = self.history.moves().enumerate().next_back()?;
        let (config, moves) = (self.layout.config(), self.history.entries());
        let judged = Reviewer::new(&self.layout).judge(&self.layout, moves, move_index);
        // A position that was reached by play is never inconsistent.
        let (kind, mine_probability) = match judged.ok()? {
            None => (
                LossKind::FirstMove,
                config.mines() as f64 / config.grid().area() as f64,
            ),
            Some(judged) if judged.mine_probability == 1.0 => (LossKind::ProvenMine, 1.0),
            Some(judged) if judged.verdict == Verdict::ForcedGuess => {
                (LossKind::ForcedGuess, judged.mine_probability)
            }
            Some(judged) => (LossKind::NeedlessGuess, judged.mine_probability),
        };
        Some(Loss {
            kind,
            move_index,
            row: fatal.row,
            col: fatal.col,
            mine_probability,
        })
    }
}
