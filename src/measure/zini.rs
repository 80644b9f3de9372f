//! Greedy ZiNi, as the community's programs count it.
//!
//! A cell's premium is the clicks saved by chording there: the 3BV that is still to do in its 3×3
//! block, less the chord, the flags that it lacks and the reveal if it is covered. The player chords
//! at the highest premium unless that is negative, and then reveals a part of the 3BV. Ties go to
//! the first cell, column by column.

use super::bbbv::lone_numbers;
use crate::{Cell, Grid, Layout};

/// A rank's low bits hold its cell's place among ties.
const PLACE_BITS: u32 = 20;
const LAST_PLACE: usize = (1 << PLACE_BITS) - 1;
const _: () = assert!(Grid::MAX_SIDE * Grid::MAX_SIDE <= LAST_PLACE);

pub(super) fn greedy(layout: &Layout) -> u32 {
    let grid = layout.config().grid();
    let mut player = Player {
        grid,
        cells: layout.cells(),
        lone: lone_numbers(layout),
        done: Vec::new(),
        reached_from: Vec::new(),
        premiums: vec![0; grid.area()],
        ranks: vec![0; 2 * grid.area()],
        undoing: true,
    };
    // On a finished board every premium is -1, so undoing every move gives those of a covered one.
    player.cover();
    (0..grid.area()).for_each(|index| _ = player.click(index));
    player.undoing = false;
    player.cover();
    (0..grid.area()).for_each(|index| player.credit(index, 0));

    let mut clicks = 0;
    loop {
        let best = player.ranks[1] as usize;
        if best >> PLACE_BITS == 0 {
            return clicks;
        }
        let place = LAST_PLACE - (best & LAST_PLACE);
        let index = place % grid.rows() * grid.cols() + place / grid.rows();
        clicks += player.click(index);
        if best >> PLACE_BITS > 1 {
            clicks += 1;
            for next in grid.neighbours(index) {
                clicks += player.click(next) * u32::from(layout.is_mine(next));
            }
        }
    }
}

struct Player<'a> {
    grid: Grid,
    cells: &'a [Cell],
    lone: Vec<bool>,
    /// Whether each cell is open or flagged.
    done: Vec<bool>,
    /// For each cell, 1 more than the cell whose click last changed its premium.
    reached_from: Vec<u32>,
    /// Each cell's premium, plus 1.
    premiums: Vec<i8>,
    /// A tournament: the cells' ranks fill the second half, and entry `n` is the higher of `2n` and
    /// `2n + 1`. A rank is 0 for no move, 1 for a reveal and more for a chord.
    ranks: Vec<u32>,
    /// Whether clicks change premiums the opposite way.
    undoing: bool,
}

impl Player<'_> {
    fn cover(&mut self) {
        self.done = vec![false; self.grid.area()];
        self.reached_from = vec![0; self.grid.area()];
    }

    /// Flags a mine or reveals a safe cell. Returns 1, or 0 if that was done already.
    fn click(&mut self, first: usize) -> u32 {
        if self.done[first] {
            return 0;
        }
        let is_opening = self.cells[first] == Cell::Zero;
        let change = match self.cells[first] {
            Cell::Mine => 1,
            _ => -i8::from(is_opening || self.lone[first]),
        };
        let mut pending = vec![first];
        while let Some(index) = pending.pop() {
            let was_done = std::mem::replace(&mut self.done[index], true);
            let opened = i8::from(!was_done);
            self.credit(index, opened);
            if was_done || (index != first && self.cells[index] != Cell::Zero) {
                continue;
            }
            for next in self.grid.neighbours(index).chain([index]) {
                let mark = first as u32 + 1;
                if std::mem::replace(&mut self.reached_from[next], mark) != mark {
                    self.credit(next, change);
                    pending.extend(is_opening.then_some(next));
                }
            }
        }
        1
    }

    /// Changes a cell's premium, and ranks it again.
    #[inline(never)]
    fn credit(&mut self, index: usize, change: i8) {
        if self.undoing {
            self.premiums[index] -= change;
            return;
        }
        self.premiums[index] += change;
        let rank = match self.cells[index] {
            Cell::Mine => 0,
            _ if self.premiums[index] > 0 => self.premiums[index] as usize + 1,
            cell => usize::from(!self.done[index] && (cell == Cell::Zero || self.lone[index])),
        };
        let (row, col) = self.grid.coords(index);
        let place = col * self.grid.rows() + row;
        let (mut node, mut best) = (
            self.grid.area() + place,
            (rank << PLACE_BITS | (LAST_PLACE - place)) as u32,
        );
        while node > 0 && std::mem::replace(&mut self.ranks[node], best) != best {
            best = best.max(self.ranks[node ^ 1]);
            node /= 2;
        }
    }
}
