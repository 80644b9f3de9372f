//! The longest waits of a game, and what there was to see in each.

use super::walk::{NEAR, Walk};
use crate::replay::Replay;
use crate::{Explanation, Pattern, Solver};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A long wait between two moves that changed the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hesitation {
    /// The move that ended it. Given this, [`Replay::seek`] shows the position during the wait.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// The clock's reading when it began.
    pub start_ms: u32,
    /// How long it lasted.
    pub duration_ms: u32,
    /// The row where the player is taken to have looked.
    pub row: usize,
    /// The column.
    pub col: usize,
    /// Whether that is where the pointer rested longest. Otherwise it is the move's own cell.
    pub pointer: bool,
    /// The pattern of the simplest safe cell near there, or else of the nearest. It is
    /// [`Pattern::Guess`] if no cell was provably safe, and `None` if the search outran its budget.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// Whether that cell is within three rows and columns.
    pub near: bool,
    /// Its steps, in the position during the wait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
}

impl Replay {
    /// The `wait` for the move that `walk` stands before.
    pub(super) fn hesitation(
        &self,
        walk: &mut Walk,
        move_index: usize,
        wait: Range<u32>,
    ) -> Hesitation {
        let (grid, rest) = (walk.view().grid(), self.longest_rest(&wait));
        let centre = rest.unwrap_or(self.history.entries()[move_index].index as usize);
        let (row, col) = grid.coords(centre);
        let found = walk.safe_cell_near(centre);
        let no_safe_cell = walk.notes.is_exact().then_some(Pattern::Guess);
        let is_near = |why: &Explanation| why.row.abs_diff(row).max(why.col.abs_diff(col)) <= NEAR;
        Hesitation {
            move_index,
            start_ms: wait.start,
            duration_ms: wait.end - wait.start,
            row,
            col,
            pointer: rest.is_some(),
            pattern: (found.as_ref().map(|why| why.filed_under(walk.view()))).or(no_safe_cell),
            near: found.as_ref().is_some_and(is_near),
            // The notes' steps take mines as known that the player may not have flagged.
            explanation: found.and_then(|why| {
                (Solver::default().explain_cell(walk.view(), why.row, why.col)).ok()?
            }),
        }
    }

    /// The cell over which the pointer spent most of a wait, if it was on the board at all.
    fn longest_rest(&self, wait: &Range<u32>) -> Option<usize> {
        let (track, grid) = (self.pointer(), self.layout.config().grid());
        let first = track.partition_point(|sample| sample.time_ms <= wait.start);
        let track = &track[first.saturating_sub(1)..];
        let mut spent = vec![0; grid.area()];
        for (place, sample) in track.iter().enumerate() {
            if sample.time_ms >= wait.end {
                break;
            }
            let until = track.get(place + 1).map_or(wait.end, |next| next.time_ms);
            if sample.x >= 0.0
                && sample.y >= 0.0
                && let Ok(index) = grid.index(sample.y as usize, sample.x as usize)
            {
                spent[index] += until.min(wait.end) - sample.time_ms.max(wait.start);
            }
        }
        (0..grid.area())
            .filter(|&index| spent[index] > 0)
            .max_by_key(|&index| spent[index])
    }
}
