use crate::Cell;
use serde::{Deserialize, Serialize};

/// Where a game stands. Moves take it from `Ready` to `Won` or `Lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// The status as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// What a player can do to a cell. The discriminants are part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Open a covered cell.
    Reveal = 0,
    /// Set or clear a flag.
    Flag = 1,
    /// Open the unflagged neighbours of a number that has as many flags around it.
    Chord = 2,
}

/// An action on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// What is done.
    pub action: Action,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
}

impl Action {
    /// This action on the given cell.
    pub fn at(self, row: usize, col: usize) -> Move {
        Move {
            action: self,
            row,
            col,
        }
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TimedMove {
    /// What was done.
    pub action: Action,
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// The clock's reading at the time.
    pub time_ms: u32,
    /// Whether it changed nothing.
    pub wasted: bool,
    /// Whether it was a guess that was [forgiven](Update::forgiven).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forgiven: bool,
}

impl From<TimedMove> for Move {
    fn from(made: TimedMove) -> Self {
        made.action.at(made.row, made.col)
    }
}

/// What a move changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Update {
    /// The status after the move.
    pub status: Status,
    /// Mines minus flags after the move.
    pub mines_left: i32,
    /// The index of each cell that looks different, once.
    pub changed: Vec<u32>,
    /// What each of those cells shows now.
    pub cells: Vec<Cell>,
    /// Whether the move would have opened a mine, had the rule for [`Guesses`](crate::Guesses) not
    /// laid the mines again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forgiven: bool,
}
