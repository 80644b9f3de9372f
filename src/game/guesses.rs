//! Laying the mines again, so that a risk costs what the game's rule for [`Guesses`] says.

use super::Game;
use crate::{Action, Guesses, Layout, Verdict, rng::Rng};

/// Past the count's budget, a guess is forgiven by moving only the mines within so many rows and
/// columns of it.
const NEARBY: usize = 6;

impl Game {
    /// Lays the mines again if this move would otherwise end as the rule forbids. Returns whether
    /// that saves the player.
    pub(super) fn apply_rule_for_guesses(&mut self, action: Action, index: usize) -> bool {
        let (Some(rule), Some(layout)) = (self.config.guesses(), self.mines.layout()) else {
            return false;
        };
        let (view, solver) = (self.history.board().view(), &mut self.solver);
        let targets = self.history.board().targets(action, index);
        let would_lose = targets.iter().any(|&target| layout.is_mine(target));
        if targets.is_empty() || !(would_lose || rule == Guesses::Strict) {
            return false;
        }
        // A position that was reached by play is never inconsistent.
        let Ok(judged) = solver.judge(view, &targets) else {
            return false;
        };
        if judged.verdict == Verdict::Proven {
            return false;
        }
        let rng = &mut generator_for(self.mines.seed(), layout);
        let laid = match judged.verdict {
            Verdict::ForcedGuess if would_lose => {
                let reach = if judged.exact { usize::MAX } else { NEARBY };
                let (row, col) = view.grid().coords(index);
                let condition = |cell| {
                    let (r, c) = view.grid().coords(cell);
                    if r.abs_diff(row).max(c.abs_diff(col)) > reach {
                        return Some(layout.is_mine(cell));
                    }
                    targets
                        .iter()
                        .position(|&target| target == cell)
                        .map(|_| false)
                };
                solver.sample_where(view, &condition, rng)
            }
            Verdict::NeedlessGuess if !would_lose && judged.exact => {
                solver.sample_with_mine_among(view, &targets, rng)
            }
            _ => None,
        };
        laid.is_some_and(|layout| {
            self.mines.replace(layout);
            would_lose
        })
    }
}

/// Depends only on what a save holds, so that the same moves make the same game, saved or not.
fn generator_for(seed: Option<u32>, layout: &Layout) -> Rng {
    let mut state = seed.unwrap_or_default();
    for cell in layout.cells() {
        state = Rng::new(state).next_u32() ^ u32::from(cell.code());
    }
    Rng::new(state)
}
