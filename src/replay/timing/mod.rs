//! Where a game's time went: its longest waits, its wasted clicks, and the cost of each pattern.

mod hesitation;
mod walk;

pub use hesitation::Hesitation;
pub(crate) use walk::{Decision, Walk};

use super::Replay;
use crate::{Action, Cell, Grid, Pattern, Status};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// So many waits are reported, of those that last at least this long.
const HESITATIONS: usize = 5;
const SHORTEST_HESITATION_MS: u32 = 500;
/// A wait counts for no more than this in a pattern's time, as the player may have been away.
const LONGEST_THOUGHT_MS: u32 = 30_000;

/// Where the time of one game went.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// The five longest waits of half a second or more, longest first.
    pub hesitations: Vec<Hesitation>,
    /// The clicks that achieved nothing.
    pub wasted: WastedClicks,
    /// The patterns that the player met, simplest first.
    pub patterns: Vec<PatternTime>,
    /// False if the game outran the budget, and `patterns` covers only its first part.
    pub complete: bool,
}

/// The clicks of a game that achieved nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WastedClicks {
    /// The sum of the other four.
    pub total: u32,
    /// Reveals that changed nothing.
    pub reveals: u32,
    /// Chords that changed nothing.
    pub chords: u32,
    /// Clicks for a flag that changed nothing.
    pub flags: u32,
    /// Two for each flag that was set and lifted again.
    pub undone_flags: u32,
}

/// What one pattern cost in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PatternTime {
    /// The pattern.
    pub pattern: Pattern,
    /// The moves for which it was what the player had to see, errors included.
    pub count: u32,
    /// Those that opened a provable mine, guessed needlessly, or chose a clearly worse guess.
    pub errors: u32,
    /// The sum of the waits before the others, of which each counts for at most 30 seconds.
    pub time_ms: u32,
}

impl Replay {
    /// Where the time went. It is the same for a player who sets no flags.
    pub fn timing(&self) -> Timing {
        let longest = self.longest_waits();
        let mut hesitations = vec![None; longest.len()];
        let mut patterns = Vec::from_iter(Pattern::ALL.iter().map(|&pattern| PatternTime {
            pattern,
            count: 0,
            errors: 0,
            time_ms: 0,
        }));
        let (mut walk, mut wasted, mut complete) = (Walk::new(self), WastedClicks::default(), true);
        for (index, wait) in self.waits().enumerate() {
            let entry = self.history.entries()[index];
            if !self.is_implied(index) {
                wasted.add(
                    entry.action,
                    entry.wasted,
                    walk.view().cells()[entry.index as usize],
                );
            }
            if let Some(wait) = wait {
                if let Some(rank) = longest.iter().position(|&(long, _)| long == index) {
                    hesitations[rank] = Some(self.hesitation(&mut walk, index, wait.clone()));
                }
                complete &= walk.can_judge();
                if complete && let Some(decision) = walk.judge() {
                    let tally = &mut patterns[decision.pattern(walk.view()) as usize];
                    tally.count += 1;
                    match decision {
                        Decision::Right(_) => {
                            tally.time_ms += (wait.end - wait.start).min(LONGEST_THOUGHT_MS)
                        }
                        _ => tally.errors += 1,
                    }
                }
            }
            walk.step();
        }
        patterns.retain(|tally| tally.count > 0);
        Timing {
            hesitations: hesitations.into_iter().flatten().collect(),
            wasted,
            patterns,
            complete: complete && walk.notes.is_exact(),
        }
    }

    /// For each move, if the player changed the board by it, the time since the last such move.
    fn waits(&self) -> impl Iterator<Item = Option<Range<u32>>> {
        let mut since = 0;
        (self.history.entries().iter().enumerate()).map(move |(index, entry)| {
            let counts = !entry.wasted && !self.is_implied(index);
            counts.then(|| std::mem::replace(&mut since, entry.time_ms)..entry.time_ms)
        })
    }

    /// The moves that ended the hesitations, each with its wait's length, longest first.
    fn longest_waits(&self) -> Vec<(usize, u32)> {
        let mut longest: Vec<(usize, u32)> = Vec::new();
        // Before anything is open there is nothing to think about.
        let start = match self.history.first_board().status() {
            Status::Ready => (self.history.entries().iter())
                .position(|entry| entry.action == Action::Reveal && !entry.wasted)
                .map_or(usize::MAX, |first| first + 1),
            _ => 0,
        };
        for (index, wait) in self.waits().enumerate().skip(start) {
            let ms = wait.map_or(0, |wait| wait.end - wait.start);
            if ms >= SHORTEST_HESITATION_MS {
                longest.insert(longest.partition_point(|long| long.1 >= ms), (index, ms));
                longest.truncate(HESITATIONS);
            }
        }
        longest
    }
}

impl WastedClicks {
    /// Counts a click on a cell that showed `before`.
    fn add(&mut self, action: Action, changed_nothing: bool, before: Cell) {
        let (count, clicks) = match (action, changed_nothing) {
            (Action::Reveal, true) => (&mut self.reveals, 1),
            (Action::Chord, true) => (&mut self.chords, 1),
            (Action::Flag, true) => (&mut self.flags, 1),
            (Action::Flag, false) if before == Cell::Flag => (&mut self.undone_flags, 2),
            _ => return,
        };
        *count += clicks;
        self.total += clicks;
    }
}

/// The rows or the columns between two cells, whichever are more.
fn distance(grid: Grid, a: usize, b: usize) -> usize {
    let (a, b) = (grid.coords(a), grid.coords(b));
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
}
