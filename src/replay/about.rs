//! Where a replay came from.

use super::{Clicks, PointerSample, Replay};
use crate::{ReplayFormat, Status};
use serde::{Deserialize, Serialize};

/// What a list of games shows of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct About {
    /// The format that it was read from.
    pub format: ReplayFormat,
    /// The board's rows.
    pub rows: usize,
    /// Its columns.
    pub cols: usize,
    /// Its mines.
    pub mines: usize,
    /// Whether the game was won.
    pub won: bool,
    /// Where the game stood at the end. A game that was given up is neither won nor lost.
    pub status: Status,
    /// The playing time.
    pub time_ms: u32,
    /// The player's name, without control characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// When the game began, in milliseconds since 1970. AVF and MVF give the player's local time
    /// without its zone, which is taken for UTC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u64>,
}

/// A question mark that another program's player set. It counts for nothing in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct QuestionMark {
    /// The cell's row.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// When the mark appeared.
    pub from_ms: u32,
    /// When it was taken off or its cell was opened, if ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_ms: Option<u32>,
}

/// What is known of a game beyond its layout and moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Recorded {
    pub format: ReplayFormat,
    pub player: Option<String>,
    pub played_at: Option<u64>,
    pub pointer: Vec<PointerSample>,
    pub question_marks: Vec<QuestionMark>,
    /// Another program's clicks, of which not all are moves.
    pub clicks: Option<Clicks>,
    /// The places of the implied moves, in ascending order.
    pub implied: Vec<usize>,
}

impl Replay {
    /// The game's format, size, result, time and player.
    pub fn about(&self) -> About {
        let config = self.layout.config();
        About {
            format: self.recorded.format,
            rows: config.grid().rows(),
            cols: config.grid().cols(),
            mines: config.mines(),
            won: self.outcome() == Status::Won,
            status: self.outcome(),
            time_ms: self.elapsed_ms,
            player: self.recorded.player.clone(),
            played_at: self.recorded.played_at,
        }
    }

    /// Whether the move at this place in [`moves`](Self::moves) was made by no click. It stands for
    /// what another program's rules did and ours do not, such as a flood that went past a flag.
    pub fn is_implied(&self, index: usize) -> bool {
        self.recorded.implied.binary_search(&index).is_ok()
    }

    /// Every question mark, in the order in which they were set.
    pub fn question_marks(&self) -> &[QuestionMark] {
        &self.recorded.question_marks
    }
}
