//! Choosing the guess that is most likely to win the game, which is often not the safest cell.

mod endgame;
mod fifty_fifty;
mod lookahead;
mod region;

use super::Solver;
use super::budget::Budget;
use super::count::BigFloat;
use super::padded::PaddedIndex;
use crate::Cell;
use region::Region;
use serde::{Deserialize, Serialize};

/// The game tree is searched when at most this many layouts remain, for at most this many steps.
const ENDGAME_LAYOUTS: f64 = 1000.5;
const ENDGAME_STEPS: usize = 20_000_000;

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Nothing is open yet.
    Start,
    /// A search of every way that the game could go found none better.
    Endgame,
    /// It is either safe or half of a 50/50 that no later move could settle.
    FiftyFifty,
    /// It has the best chance of surviving two moves and making progress.
    Lookahead,
    /// No cell is safer, and none is known to be more useful.
    Safest,
}

impl Solver {
    /// The best guess, given that `tally` is a count of `knowledge` in which no cell is certain.
    ///
    /// A flag has to be cleared before its cell opens, so if the choice is flagged, an unflagged
    /// cell that is as safe as any stands in for it.
    pub(super) fn best_guess(&mut self) -> Option<(PaddedIndex, Reason)> {
        let best = self.choose_guess()?;
        let is_unflagged = |at: PaddedIndex| self.shown[at] != Cell::Flag;
        if is_unflagged(best.0) {
            return Some(best);
        }
        let least_risk = self.safest(&|_| true)?.1;
        let stand_in = self
            .safest(&is_unflagged)
            .filter(|&(_, risk)| risk <= least_risk * (1.0 + 1e-9));
        Some(stand_in.map_or(best, |(at, _)| (at, Reason::Safest)))
    }

    fn choose_guess(&mut self) -> Option<(PaddedIndex, Reason)> {
        let because = |reason| move |at| (at, reason);
        (self.endgame().map(because(Reason::Endgame)))
            .or_else(|| {
                fifty_fifty::find(&self.knowledge, &self.clues).map(because(Reason::FiftyFifty))
            })
            .or_else(|| {
                lookahead::best_cell(&self.knowledge, &self.tally, &mut self.counter)
                    .map(because(Reason::Lookahead))
            })
            .or_else(|| self.safest(&|_| true).map(|(at, _)| (at, Reason::Safest)))
    }

    fn interior(&self) -> impl Iterator<Item = PaddedIndex> {
        (0..self.knowledge.facts().len()).filter(|&at| self.knowledge.is_interior(at))
    }

    fn endgame(&self) -> Option<PaddedIndex> {
        let few_cells = (1..=Region::MOST_CELLS).contains(&self.knowledge.unknown);
        if !few_cells || self.tally.layouts?.over(BigFloat::ONE) > ENDGAME_LAYOUTS {
            return None;
        }
        let cells = self
            .tally
            .frontier
            .iter()
            .map(|&(at, _)| at)
            .chain(self.interior())
            .collect();
        let mut budget = Budget::new(ENDGAME_STEPS);
        endgame::best_cell(
            Region::list(&self.knowledge, cells, &mut budget).ok()?,
            &mut budget,
        )
        .ok()?
    }

    /// The safest of the allowed cells, with its risk.
    fn safest(&self, allowed: &dyn Fn(PaddedIndex) -> bool) -> Option<(PaddedIndex, f64)> {
        let interior = self
            .interior()
            .find(|&at| allowed(at))
            .map(|at| (at, self.tally.interior));
        let frontier = self
            .tally
            .frontier
            .iter()
            .copied()
            .filter(|&(at, _)| allowed(at));
        frontier
            .chain(interior)
            .reduce(|best, next| if next.1 < best.1 { next } else { best })
    }
}
