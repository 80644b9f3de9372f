//! Moving a few mines so that a stuck player can go on.

use super::trial::Trial;
use crate::rng::Rng;
use crate::solver::field::Spot;
use crate::solver::knowledge::Fact;

/// How many stuck numbers, and how many other places for a mine, are compared.
const CLUE_SAMPLES: usize = 4;
const PLACE_SAMPLES: usize = 24;
/// The most draws spent on finding one sample.
const MOST_DRAWS: usize = 4096;

#[derive(Default)]
pub(super) struct Repairer {
    /// Every unknown spot, and some that no longer are.
    unknown: Vec<Spot>,
    /// Repairs since the player last started.
    pub repairs: usize,
    /// Draws spent looking beyond the usual samples, for the search to charge and reset.
    pub extra_draws: usize,
}

impl Repairer {
    /// Makes one stuck number decisive, by clearing or filling its unknown cells. False if the
    /// mines have nowhere to go.
    pub fn repair(&mut self, trial: &mut Trial, rng: &mut Rng) -> bool {
        if self.repairs == 0 {
            self.unknown.clear();
            self.unknown.extend(
                (0..trial.mined.len())
                    .filter(|&spot| trial.knowledge.facts()[spot] == Fact::Unknown),
            );
        }
        self.repairs += 1;
        let field = trial.knowledge.field;
        let mut best: Option<(i8, Spot, bool)> = None;
        for _ in 0..CLUE_SAMPLES {
            let Some(spot) = sample(&mut trial.frontier, rng, |spot| {
                trial.knowledge.is_active(spot)
            }) else {
                return self.breach(trial, rng);
            };
            let clue = trial.knowledge.clue(spot);
            let (mines, safe) = (clue.need, clue.size() - clue.need);
            let fill = safe < mines;
            if best.is_none_or(|(fewest, ..)| mines.min(safe) < fewest) {
                best = Some((mines.min(safe), spot, fill));
            }
        }
        best.is_some_and(|(_, spot, fill)| {
            let cells: Vec<Spot> = field
                .select(spot, trial.knowledge.clue(spot).free)
                .collect();
            cells
                .iter()
                .all(|&cell| trial.mined[cell] == fill || self.swap(trial, rng, cell, &cells))
        })
    }

    /// Takes a mine out of a wall that seals unknown cells off from every number.
    fn breach(&mut self, trial: &mut Trial, rng: &mut Rng) -> bool {
        let knowledge = &trial.knowledge;
        let wall = (0..MOST_DRAWS).find_map(|_| {
            self.extra_draws += 1;
            let sealed = sample(&mut self.unknown, rng, |spot| {
                knowledge.facts()[spot] == Fact::Unknown
            })?;
            Some(knowledge.field.around(sealed)[rng.below(8)])
                .filter(|&next| knowledge.facts()[next] == Fact::Mine)
        });
        wall.is_some_and(|wall| self.swap(trial, rng, wall, &[]))
    }

    /// Exchanges `spot` with a cell of the other kind outside `keep`. The best partner is one that
    /// no number has seen yet, since changing that spoils no earlier deduction.
    fn swap(&mut self, trial: &mut Trial, rng: &mut Rng, spot: Spot, keep: &[Spot]) -> bool {
        let knowledge = &trial.knowledge;
        let fits = |other: &Spot| trial.mined[*other] != trial.mined[spot] && !keep.contains(other);
        let mut partner = None;
        for _ in 0..PLACE_SAMPLES {
            let other = sample(&mut self.unknown, rng, |spot| {
                knowledge.facts()[spot] == Fact::Unknown
            })
            .filter(fits);
            partner = other.or(partner);
            if other.is_some_and(|other| knowledge.is_interior(other)) {
                break;
            }
        }
        let anywhere = || {
            (0..MOST_DRAWS)
                .inspect(|_| self.extra_draws += 1)
                .map(|_| trial.sites[rng.below(trial.sites.len())] as usize)
                .find(fits)
        };
        let Some(partner) = partner.or_else(anywhere) else {
            return false;
        };
        for changed in [spot, partner] {
            trial.flip(changed);
            trial.knowledge.rewrite(changed, trial.mined[changed]);
        }
        true
    }
}

/// A random spot that is still `wanted`. Those that are not leave the list for good.
fn sample(spots: &mut Vec<Spot>, rng: &mut Rng, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
    while !spots.is_empty() {
        let pick = rng.below(spots.len());
        if wanted(spots[pick]) {
            return Some(spots[pick]);
        }
        spots.swap_remove(pick);
    }
    None
}
