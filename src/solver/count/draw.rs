//! Drawing one of the counted layouts, each as likely as any other.
//!
//! A draw retraces the count from its end. It shares the mines among the components, follows one
//! path back through each component's graph, and leaves each group with a number of mines. Every
//! choice is weighed by the layouts that it leaves open.

use super::{BigFloat, Counter};
use crate::rng::Rng;
use crate::solver::padded::PaddedIndex;

/// Picks one of several options in a single pass, each with a chance in proportion to its weight.
#[derive(Default)]
pub(in crate::solver) struct Lottery {
    total: BigFloat,
}

impl Lottery {
    /// Whether this option takes the place of the one picked so far.
    #[inline(never)]
    pub fn enter(&mut self, weight: BigFloat, rng: &mut Rng) -> bool {
        self.total += weight;
        f64::from(rng.next_u32()) < weight.over(self.total) * (1u64 << 32) as f64
    }
}

/// What a group has yet to be given.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub mines: usize,
    pub cells: usize,
}

/// A draw whose last step is left: which cells of each group hold its mines.
pub(in crate::solver) struct Draw<'a> {
    counter: &'a Counter,
    /// By group. Group 0 is the interior.
    shares: Vec<Share>,
}

impl Counter {
    /// Draws a layout of `mines` mines among `cells` cells, right after [`layouts`](Self::layouts)
    /// has counted them.
    pub fn draw(&self, cells: usize, mines: usize, rng: &mut Rng) -> Draw<'_> {
        let mut shares = vec![Share::default(); self.groups.all.len()];
        let mut interior = Share { mines, cells };
        let mut sharing = self.combiner.share_out(rng);
        for component in self.components.iter().rev() {
            let totals = &self.paths.table[component.totals.clone()];
            let mines = component.fewest + sharing.take(totals, rng);
            self.paths
                .draw(&self.graph, component, mines, rng, &mut shares);
            interior.mines -= mines;
        }
        interior.cells -= self.groups.cells.len();
        shares[0] = interior;
        Draw {
            counter: self,
            shares,
        }
    }
}

impl Draw<'_> {
    /// Whether one of the counted cells is a mine. Ask once for each.
    pub fn is_mine(&mut self, at: PaddedIndex, rng: &mut Rng) -> bool {
        let share = &mut self.shares[self.counter.groups.of_cell(at)];
        let is_mine = rng.below(share.cells) < share.mines;
        share.cells -= 1;
        share.mines -= usize::from(is_mine);
        is_mine
    }
}
