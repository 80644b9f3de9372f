//! Chances for positions that are too large to count. None of them is ever 0 or 1.

use super::big_float::BigFloat;
use super::paths::Component;
use super::{Problem, Tally};

const SWEEPS: usize = 6;
const NEARLY_CERTAIN: f64 = 1e-4;

fn uncertain(chance: f64) -> f64 {
    chance.clamp(NEARLY_CERTAIN, 1.0 - NEARLY_CERTAIN)
}

/// Whether clues that share no cell already need more mines, or more safe cells, than there are.
pub(super) fn exceeds_count(problem: &Problem) -> bool {
    let padded = problem.padded;
    let mut taken = vec![false; padded.len()];
    let (mut mines, mut safe) = (problem.mines, problem.cells as isize - problem.mines);
    for clue in problem.clues {
        if !padded.select(clue.at, clue.free).any(|at| taken[at]) {
            padded
                .select(clue.at, clue.free)
                .for_each(|at| taken[at] = true);
            mines -= isize::from(clue.need);
            safe -= isize::from(clue.size() - clue.need);
        }
    }
    mines < 0 || safe < 0
}

/// Treats cells as independent, and nudges the odds of each clue's cells until they add up to it.
pub(super) fn fit(problem: &Problem, tally: &mut Tally) {
    let padded = problem.padded;
    let density = uncertain(problem.mines as f64 / problem.cells as f64);
    // Zero marks a cell that no clue touches.
    let mut chances = vec![0.0; padded.len()];
    for clue in problem.clues {
        padded
            .select(clue.at, clue.free)
            .for_each(|at| chances[at] = density);
    }
    for _ in 0..SWEEPS {
        for clue in problem.clues {
            let (need, size) = (f64::from(clue.need), f64::from(clue.size()));
            let sum: f64 = padded
                .select(clue.at, clue.free)
                .map(|at| chances[at])
                .sum();
            let (up, down) = (need / sum, (size - need) / (size - sum));
            for at in padded.select(clue.at, clue.free) {
                let mined = chances[at] * up;
                chances[at] = uncertain(mined / (mined + (1.0 - chances[at]) * down));
            }
        }
    }
    tally.frontier.clear();
    tally.frontier.extend(
        chances
            .into_iter()
            .enumerate()
            .filter(|&(_, chance)| chance > 0.0),
    );
    tally.interior = density;
    balance(problem, tally);
}

/// Gives the interior the mines that the frontier is not expected to hold.
pub(super) fn balance(problem: &Problem, tally: &mut Tally) {
    let inside = problem.mines as f64
        - tally
            .frontier
            .iter()
            .map(|&(_, chance)| chance)
            .sum::<f64>();
    let interior = problem.cells - tally.frontier.len();
    if interior > 0 {
        tally.interior = uncertain(inside / interior as f64);
    }
}

/// Replaces a component's totals by weights, as if each mine came from an endless interior.
pub(super) fn weigh(component: &Component, table: &mut [f64], density: f64) {
    let totals = &mut table[component.totals.clone()];
    let odds = BigFloat::new(density / (1.0 - density));
    let powers = || std::iter::successors(Some(BigFloat::ONE), move |&power| Some(power * odds));
    let total = totals
        .iter()
        .zip(powers())
        .fold(BigFloat::ZERO, |sum, (&ways, power)| {
            sum + BigFloat::new(ways) * power
        });
    for (entry, power) in totals
        .iter_mut()
        .zip(powers())
        .filter(|(ways, _)| **ways > 0.0)
    {
        *entry = power.over(total);
    }
}
