use super::Replay;
use crate::Action;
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
    /// All clicks, wasted ones included.
    pub clicks: u32,
    /// Solved 3BV per click.
    pub efficiency: f64,
    /// Solved 3BV per second, or 0 for a game that took no time.
    pub bbbv_per_second: f64,
    /// Greedy ZiNi: the clicks that clear the board with flags and chords, for one who sees the mines.
    pub zini: u32,
    /// Left clicks, which reveal.
    pub left: u32,
    /// Right clicks, on open cells too, but not those that were half of a chord.
    pub right: u32,
    /// Chords.
    pub double: u32,
    /// Whether a flag was ever set.
    pub flagged: bool,
}

/// Clicks by kind, wasted ones included.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clicks {
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl Clicks {
    pub fn count(&mut self, action: Action) {
        *match action {
            Action::Reveal => &mut self.left,
            Action::Flag => &mut self.right,
            Action::Chord => &mut self.double,
        } += 1;
    }
}

impl Replay {
    /// How hard the board was, and how well it was played.
    pub fn metrics(&self) -> Metrics {
        let bbbv = Bbbv::of(&self.layout, self.history.board().view().cells());
        let Clicks {
            left,
            right,
            double,
        } = self.clicks();
        let clicks = left + right + double;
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
            zini: self.layout.measure().zini,
            left,
            right,
            double,
            flagged: (self.history.entries().iter())
                .any(|entry| entry.action == Action::Flag && !entry.wasted),
        }
    }

    /// In our own games every click is a move.
    pub(super) fn clicks(&self) -> Clicks {
        self.recorded.clicks.unwrap_or_else(|| {
            let mut clicks = Clicks::default();
            (self.history.entries().iter()).for_each(|entry| clicks.count(entry.action));
            clicks
        })
    }
}
