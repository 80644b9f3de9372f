//! Moving a few mines so that a stuck player can go on. Frozen: see `no_guess`.

use super::candidate::Candidate;
use crate::rng::Rng;
use crate::solver::PaddedIndex;

/// How many stuck numbers, and how many other places for a mine, are compared.
const CLUE_SAMPLES: usize = 4;
const PLACE_SAMPLES: usize = 24;
/// The most draws spent on finding one sample.
const MOST_DRAWS: usize = 4096;

#[derive(Default)]
pub(super) struct Repairer {
    /// Every unknown cell, and some that no longer are.
    unknown: Vec<PaddedIndex>,
    /// Repairs since the player last started.
    pub repairs: usize,
    /// Draws spent looking beyond the usual samples, for the search to charge and reset.
    pub extra_draws: usize,
}

impl Repairer {
    /// Makes one stuck number decisive, by clearing or filling its unknown cells. False if the
    /// mines have nowhere to go.
    pub fn repair(&mut self, candidate: &mut Candidate, rng: &mut Rng) -> bool {
        if self.repairs == 0 {
            self.unknown.clear();
            self.unknown
                .extend((0..candidate.mined.len()).filter(|&at| candidate.player.is_unknown(at)));
        }
        self.repairs += 1;
        let mut best: Option<(i8, PaddedIndex, bool)> = None;
        for _ in 0..CLUE_SAMPLES {
            let Some(at) = sample(&mut candidate.frontier, rng, |at| {
                candidate.player.is_undecided(at)
            }) else {
                return self.breach(candidate, rng);
            };
            let (mines, safe) = candidate.player.mines_and_safe_around(at);
            let fill = safe < mines;
            if best.is_none_or(|(fewest, ..)| mines.min(safe) < fewest) {
                best = Some((mines.min(safe), at, fill));
            }
        }
        best.is_some_and(|(_, at, fill)| {
            let cells = candidate.player.unknown_around(at);
            cells.iter().all(|&cell| {
                candidate.mined[cell] == fill || self.swap(candidate, rng, cell, &cells)
            })
        })
    }

    /// Takes a mine out of a wall that seals unknown cells off from every number.
    fn breach(&mut self, candidate: &mut Candidate, rng: &mut Rng) -> bool {
        let player = &candidate.player;
        let wall = (0..MOST_DRAWS).find_map(|_| {
            self.extra_draws += 1;
            let sealed = sample(&mut self.unknown, rng, |at| player.is_unknown(at))?;
            Some(player.padded().around(sealed)[rng.below(8)])
                .filter(|&next| player.is_proven_mine(next))
        });
        wall.is_some_and(|wall| self.swap(candidate, rng, wall, &[]))
    }

    /// Exchanges `at` with a cell of the other kind outside `keep`. The best partner is one that
    /// no number has seen yet, since changing that spoils no earlier deduction.
    fn swap(
        &mut self,
        candidate: &mut Candidate,
        rng: &mut Rng,
        at: PaddedIndex,
        keep: &[PaddedIndex],
    ) -> bool {
        let player = &candidate.player;
        let fits = |other: &PaddedIndex| {
            candidate.mined[*other] != candidate.mined[at] && !keep.contains(other)
        };
        let mut partner = None;
        for _ in 0..PLACE_SAMPLES {
            let other = sample(&mut self.unknown, rng, |at| player.is_unknown(at)).filter(fits);
            partner = other.or(partner);
            if other.is_some_and(|other| player.is_interior(other)) {
                break;
            }
        }
        let anywhere = || {
            (0..MOST_DRAWS)
                .inspect(|_| self.extra_draws += 1)
                .map(|_| candidate.sites[rng.below(candidate.sites.len())] as usize)
                .find(fits)
        };
        let Some(partner) = partner.or_else(anywhere) else {
            return false;
        };
        for changed in [at, partner] {
            candidate.flip(changed);
            candidate.player.rewrite(changed, candidate.mined[changed]);
        }
        true
    }
}

/// A random cell that is still `wanted`. Those that are not leave the list for good.
fn sample(
    cells: &mut Vec<PaddedIndex>,
    rng: &mut Rng,
    wanted: impl Fn(PaddedIndex) -> bool,
) -> Option<PaddedIndex> {
    while !cells.is_empty() {
        let pick = rng.below(cells.len());
        if wanted(cells[pick]) {
            return Some(cells[pick]);
        }
        cells.swap_remove(pick);
    }
    None
}
