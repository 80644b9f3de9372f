use super::Replay;
use crate::measure::Bbbv;
use serde::{Deserialize, Serialize};

/// How hard a board was, and how well it was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Metrics {
    /// 3BV, the fewest reveals that clear the board: its openings, and the numbers beside none.
    pub bbbv: u32,
    /// How much of the 3BV was done.
    pub bbbv_solved: u32,
    /// Connected regions of zeros.
    pub openings: u32,
    /// Connected groups of the numbers that touch no zero.
    pub islands: u32,
    /// All moves, wasted ones included.
    pub clicks: u32,
    /// Solved 3BV per click.
    pub efficiency: f64,
    /// Solved 3BV per second, or 0 for a game that took no time.
    pub bbbv_per_second: f64,
}

impl Replay {
    /// How hard the board was, and how well it was played.
    pub fn metrics(&self) -> Metrics {
        let bbbv = Bbbv::of(&self.layout, self.history.board().view().cells());
        let clicks = self.moves().len() as u32;
        let per = |amount: f64| {
            if amount > 0.0 {
                f64::from(bbbv.solved) / amount
            } else {
                0.0
            }
        };
        Metrics {
            bbbv: bbbv.total,
            bbbv_solved: bbbv.solved,
            openings: bbbv.openings,
            islands: bbbv.islands,
            clicks,
            efficiency: per(clicks.into()),
            bbbv_per_second: per(f64::from(self.elapsed_ms()) / 1000.0),
        }
    }
}
