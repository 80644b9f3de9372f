//! What a board asks of a player: how many clicks, and how much reasoning.

mod bbbv;
mod logic;
mod zini;

pub use logic::Logic;

pub(crate) use bbbv::Bbbv;

use crate::Layout;
use serde::{Deserialize, Serialize};

/// How many clicks a board takes. [`Layout::logic`] tells how much reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measure {
    /// 3BV, the fewest reveals that clear the board: its openings, and the numbers beside none.
    pub bbbv: u32,
    /// Connected regions of zeros.
    pub openings: u32,
    /// Connected groups of the numbers that touch no zero.
    pub islands: u32,
    /// Greedy ZiNi: the clicks that clear the board with flags and chords, for one who sees the mines.
    pub zini: u32,
}

impl Layout {
    /// How many clicks this board takes.
    ///
    /// ```
    /// let measure = "...\n.*.\n...".parse::<minewise::Layout>()?.measure();
    /// assert_eq!((measure.bbbv, measure.openings, measure.islands, measure.zini), (8, 0, 1, 5));
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn measure(&self) -> Measure {
        let bbbv = Bbbv::of(self, self.cells());
        Measure {
            bbbv: bbbv.total,
            openings: bbbv.openings,
            islands: bbbv.islands,
            zini: zini::greedy(self),
        }
    }
}
