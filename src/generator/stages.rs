//! Giving a candidate its hard steps, one stage of the game after another. Frozen: see `no_guess`.
//!
//! Mines that no open number touches can be laid again without changing the game so far. So each
//! stage goes back to the last hard step that was kept, shuffles those mines and plays on, until a
//! try meets its next hard step about where that is due, and gets past it without a guess.

use super::candidate::Candidate;
use super::no_guess::COUNT_STEPS_PER_STEP;
use crate::rng::Rng;
use crate::solver::{Bookmark, PaddedIndex};
use crate::{Config, Level, Logic};

/// The hard steps are spread over at most this many cells. Later in a larger game, so many numbers
/// are open that one of them always gives an easy step.
const LONGEST_COURSE: usize = 600;
/// Only mines within so many rows and columns of the first reveal are shuffled.
const REACH: usize = 30;
/// The tries of one stage, and of playing to the end after the last.
const TRIES_PER_CELL: usize = 3;
const MOST_TRIES: usize = 1000;
const CLOSING_TRIES: usize = 40;
/// An evil board has twice the stages of a hard one, and so gives each less time.
const MOST_EVIL_TRIES: usize = 450;
/// The budget of one count, which is far more than a preset needs.
const COUNT_STEPS: usize = 20_000_000;

/// How many hard steps a board is to have: rounds of pairs on a medium one, and else deep rounds.
pub(super) fn steps_wanted(config: Config, level: Level) -> usize {
    let evil = Logic::evil_rounds(config.grid()) as usize;
    match level {
        Level::Easy => 0,
        Level::Medium => evil - 1,
        Level::Hard => evil.div_ceil(2),
        Level::Evil => evil,
    }
}

/// The game just after a hard step.
struct Stop {
    bookmark: Bookmark,
    /// The cells that were open or proven before it.
    known: usize,
    /// The hard steps so far.
    taken: usize,
}

/// How a try ended.
enum Outcome {
    Failed,
    /// It found the next stop, which is now kept.
    Reached,
    /// The game is cleared, or too far along for more hard steps.
    Finished,
}

pub(super) struct Stages {
    config: Config,
    level: Level,
    /// Where the present stage starts, and the tries that it has had.
    kept: Stop,
    tries: usize,
    /// The cells whose mines it may shuffle.
    unseen: Vec<PaddedIndex>,
}

impl Stages {
    /// The candidate's player must be at the start, `first`.
    pub fn new(config: Config, level: Level, first: usize, candidate: &Candidate) -> Self {
        let (grid, padded) = (config.grid(), candidate.player.padded());
        let (first_row, first_col) = grid.coords(first);
        let mut unseen = Vec::new();
        for &site in &candidate.sites {
            let (row, col) = grid.coords(padded.unpad(site as usize));
            if row.abs_diff(first_row).max(col.abs_diff(first_col)) <= REACH {
                unseen.push(site as usize);
            }
        }
        let kept = Stop {
            bookmark: candidate.player.bookmark(),
            known: 0,
            taken: 0,
        };
        Self {
            config,
            level,
            kept,
            tries: 0,
            unseen,
        }
    }

    /// Makes one try, and adds its work to `steps`. True once no more can be done here: the
    /// candidate may then still need repairs, and may have missed its level.
    pub fn try_once(
        &mut self,
        candidate: &mut Candidate,
        rng: &mut Rng,
        steps: &mut usize,
    ) -> bool {
        candidate.player.go_back(&self.kept.bookmark);
        candidate.frontier.clear();
        if self.tries == 0 {
            self.unseen.retain(|&at| candidate.player.is_interior(at));
        }
        for (place, &at) in self.unseen.iter().enumerate() {
            let other = self.unseen[rng.below(place + 1)];
            if candidate.mined[at] != candidate.mined[other] {
                candidate.flip(at);
                candidate.flip(other);
            }
        }
        *steps += 20 + self.config.grid().area() / 64 + self.unseen.len() / 4;
        let outcome = self.play(candidate, steps);
        self.tries += 1;
        match outcome {
            Outcome::Failed => self.tries >= self.most_tries(),
            Outcome::Reached => {
                self.tries = 0;
                false
            }
            Outcome::Finished => true,
        }
    }

    fn most_tries(&self) -> usize {
        if self.kept.taken >= steps_wanted(self.config, self.level) {
            return CLOSING_TRIES;
        }
        let most = match self.level {
            Level::Evil => MOST_EVIL_TRIES,
            _ => MOST_TRIES,
        };
        most.min(TRIES_PER_CELL * self.config.grid().area())
    }

    fn play(&mut self, candidate: &mut Candidate, steps: &mut usize) -> Outcome {
        let (area, wanted) = (
            self.config.grid().area(),
            steps_wanted(self.config, self.level),
        );
        let (course, mut taken) = (area.min(LONGEST_COURSE), self.kept.taken);
        let to_come = wanted.saturating_sub(taken);
        let gap = course.saturating_sub(self.kept.known) / (to_come + 1) + 1;
        let due = self.kept.known + gap;
        // As a stage uses up its tries, it asks for less. `spent` is in hundredths.
        let spent = 100 * self.tries / self.most_tries();
        let slack = gap * (30 + spent * 3 / 2) / 100;
        let way_on = gap * (100 - spent) / 200;
        // Hard steps come easily among many mines, but that would leave too few for the rest.
        let least_density = (self.config.mines() * 1000 / area) * (210 - spent) / 200;

        let mut found: Option<Stop> = None;
        loop {
            *steps += 1;
            let unknown = candidate.player.unknown();
            let known = area - unknown;
            if let Some(stop) = found.take_if(|stop| known >= stop.known + way_on) {
                self.kept = stop;
                return Outcome::Reached;
            }
            if found.is_none() && taken < wanted && known > due + slack {
                return Outcome::Failed;
            }
            if known > 4 * course {
                return Outcome::Finished;
            }
            if candidate.open_next() {
                continue;
            }
            let player = &mut candidate.player;
            if player.is_as_good_as_done() {
                return if taken < wanted {
                    Outcome::Failed
                } else {
                    Outcome::Finished
                };
            }
            *steps += 10;
            match (player.try_pairs(), self.level) {
                (true, Level::Medium) => {}
                (true, _) => continue,
                (false, Level::Medium) => return Outcome::Failed,
                (false, Level::Hard) if taken == wanted => return Outcome::Failed,
                (false, _) => {
                    *steps += area / 64 + player.count_within(COUNT_STEPS) / COUNT_STEPS_PER_STEP;
                    if player.unknown() == unknown {
                        return Outcome::Failed;
                    }
                }
            }
            taken += 1;
            let is_fit =
                known + slack >= due && player.mines_left() * 1000 / unknown >= least_density;
            if to_come > 0 && found.is_none() && is_fit {
                let bookmark = player.bookmark();
                found = Some(Stop {
                    bookmark,
                    known,
                    taken,
                });
            }
        }
    }
}
