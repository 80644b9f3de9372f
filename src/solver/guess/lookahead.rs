//! Scoring a guess by the chance of surviving it and the move after it.

use crate::solver::budget::{Budget, OverBudget};
use crate::solver::clue::Clue;
use crate::solver::count::{BigFloat, Counter, Tally};
use crate::solver::knowledge::Knowledge;
use crate::solver::padded::PaddedIndex;

const STEPS: usize = 20_000_000;
/// A candidate is at least this share as safe as the safest cell that is worth opening.
const LEAST_SAFETY: f64 = 0.9;
const INTERIOR_CANDIDATES: usize = 6;
/// What it adds to a score to be sure of proving some cell safe.
const PROGRESS_BONUS: f64 = 0.1;
/// The weight of the second-safest next move, since the safest may be of no use.
const SECOND_CHOICE: f64 = 0.2;
/// Smaller differences are rounding.
const EPSILON: f64 = 1e-9;

/// The best of the cells that are nearly as safe as the safest. `tally` must be exact.
pub(super) fn best_cell(
    knowledge: &Knowledge,
    tally: &Tally,
    counter: &mut Counter,
) -> Option<PaddedIndex> {
    let mut lookahead = Lookahead {
        knowledge,
        layouts: tally.layouts?,
        counter,
        budget: Budget::new(STEPS),
        clues: Vec::new(),
        tally: Tally::default(),
    };
    let mut candidates = tally.frontier.clone();
    let mut interior = interior_by_promise(knowledge);
    let chosen = std::iter::from_fn(|| take_least(&mut interior)).take(INTERIOR_CANDIDATES);
    candidates.extend(chosen.map(|(at, _)| (at, tally.interior)));

    let (mut best, mut best_score, mut floor) = (None, 0.0, 0.0);
    while let Some((at, risk)) = take_least(&mut candidates).filter(|(_, risk)| 1.0 - risk >= floor)
    {
        let Ok(score) = lookahead.score(at, 1.0 - risk, best_score) else {
            break;
        };
        if score > best_score + EPSILON {
            floor = f64::max(floor, (1.0 - risk) * LEAST_SAFETY);
            (best, best_score) = (Some(at), score);
        }
    }
    best
}

/// Removes the first of the entries with the least value.
fn take_least(entries: &mut Vec<(PaddedIndex, f64)>) -> Option<(PaddedIndex, f64)> {
    let least = (0..entries.len()).reduce(|a, b| {
        if entries[b].1 < entries[a].1 - EPSILON {
            b
        } else {
            a
        }
    })?;
    Some(entries.remove(least))
}

/// Interior cells, each with a cost: the fewer unknown neighbours, the likelier its number settles
/// them, and frontier neighbours count for less than interior ones.
fn interior_by_promise(knowledge: &Knowledge) -> Vec<(PaddedIndex, f64)> {
    let interior: Vec<bool> = (0..knowledge.facts().len())
        .map(|at| knowledge.is_interior(at))
        .collect();
    let mut cells = Vec::new();
    let mut listed = [false; 9];
    for at in (0..interior.len()).filter(|&at| interior[at]) {
        let clue = knowledge.clue(at);
        let inner = knowledge
            .padded
            .select(at, clue.free)
            .filter(|&next| interior[next])
            .count();
        let frontier = clue.size() as usize - inner;
        // Cells with as many neighbours, all of them interior, are alike.
        if frontier > 0 || !std::mem::replace(&mut listed[inner], true) {
            cells.push((at, (10 * inner + 3 * frontier) as f64));
        }
    }
    cells
}

struct Lookahead<'a> {
    knowledge: &'a Knowledge,
    layouts: BigFloat,
    counter: &'a mut Counter,
    budget: Budget,
    clues: Vec<Clue>,
    tally: Tally,
}

/// What follows if a cell shows a certain number.
struct Outcome {
    chance: f64,
    /// The risk of the next move, or `None` if some cell is then proven safe.
    next_risk: Option<f64>,
}

impl Lookahead<'_> {
    /// Zero for a cell that can show only one number. It stops early once `to_beat` is out of reach.
    fn score(&mut self, at: PaddedIndex, safety: f64, to_beat: f64) -> Result<f64, OverBudget> {
        let clue = self.knowledge.clue(at);
        let (mut unseen, mut survival, mut progress) = (safety, 0.0, 0.0);
        for mines in 0..=clue.size() {
            if unseen < EPSILON
                || (survival + unseen) * (1.0 + PROGRESS_BONUS * (progress + unseen)) <= to_beat
            {
                break;
            }
            let Some(Outcome { chance, next_risk }) =
                self.outcome(at, (mines - clue.need) as u8)?
            else {
                continue;
            };
            if chance > safety * (1.0 - EPSILON) {
                return Ok(0.0);
            }
            unseen -= chance;
            survival += chance * (1.0 - next_risk.unwrap_or(0.0));
            progress += if next_risk.is_none() { chance } else { 0.0 };
        }
        Ok(survival * (1.0 + PROGRESS_BONUS * progress))
    }

    /// `None` if the cell cannot show `number`.
    fn outcome(&mut self, at: PaddedIndex, number: u8) -> Result<Option<Outcome>, OverBudget> {
        self.budget.spend(4 * self.knowledge.facts().len())?;
        let (mut after, tally) = (self.knowledge.clone(), &mut self.tally);
        after.open(at, number);
        after.newly_safe.clear();
        after.deduce_singles();
        if after.contradiction.is_some()
            || self
                .counter
                .tally(&after.problem(&mut self.clues), &mut self.budget, tally)
                .is_err()
        {
            return Ok(None);
        }
        let chance = tally.layouts.ok_or(OverBudget)?.over(self.layouts);
        let interior = std::iter::repeat_n(
            tally.interior,
            (after.unknown - tally.frontier.len()).min(2),
        );
        let (mut first, mut second) = (1.0, 1.0);
        for risk in tally.frontier.iter().map(|&(_, risk)| risk).chain(interior) {
            (first, second) = (risk.min(first), risk.max(first).min(second));
        }
        // With only mines left, the game is won.
        let must_guess = after.newly_safe.is_empty() && first > 0.0 && first < 1.0;
        Ok(Some(Outcome {
            chance,
            next_risk: must_guess.then_some(first + SECOND_CHOICE * (second - first)),
        }))
    }
}
