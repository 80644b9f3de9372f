//! Sharing the mines among the components and the interior, the cells that touch no clue.

use super::big_float::BigFloat;
use super::draw::Lottery;
use super::paths::{Component, chance};
use crate::rng::Rng;
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::buffer::refill;

const MOST_ENTRIES: usize = 1 << 18;

/// Throughout, a component's "extra" mines are those beyond its fewest.
#[derive(Default)]
pub(super) struct Combiner {
    /// Rows of growing length, one after another: the ways for the first so many components to
    /// hold each number of extra mines.
    prefixes: Vec<BigFloat>,
    /// The ways to complete the board, by the extra mines spent so far.
    onward: Vec<BigFloat>,
    weights: Vec<BigFloat>,
    total: BigFloat,
    /// The chance that an interior cell is a mine.
    pub interior: f64,
}

/// Extra mines that are being dealt to the components, from the last to the first.
pub(super) struct Sharing<'a> {
    /// The prefixes before the row of all components that are left, and that row's length.
    earlier: &'a [BigFloat],
    row_len: usize,
    extra: usize,
}

impl Sharing<'_> {
    /// Draws the extra mines of the last component that is left, given its totals.
    pub fn take(&mut self, totals: &[f64], rng: &mut Rng) -> usize {
        if totals.len() == 1 {
            return 0;
        }
        self.row_len -= totals.len() - 1;
        let (earlier, row) = self.earlier.split_at(self.earlier.len() - self.row_len);
        let (mut lottery, mut taken) = (Lottery::default(), 0);
        for (extra, &ways) in totals.iter().enumerate() {
            if let Some(&before) = row.get(self.extra.wrapping_sub(extra))
                && lottery.enter(before * BigFloat::new(ways), rng)
            {
                taken = extra;
            }
        }
        (self.earlier, self.extra) = (earlier, self.extra - taken);
        taken
    }
}

impl Combiner {
    /// The number of layouts with `mines` mines in all.
    pub fn total(
        &mut self,
        components: &[Component],
        table: &[f64],
        interior: usize,
        mines: usize,
        budget: &mut Budget,
    ) -> Result<BigFloat, OverBudget> {
        let Some(spare) =
            mines.checked_sub(components.iter().map(|component| component.fewest).sum())
        else {
            return Ok(BigFloat::ZERO);
        };
        refill(&mut self.prefixes, 1, BigFloat::ONE);
        let mut row = 0..1;
        for component in components {
            let totals = &table[component.totals.clone()];
            // A component with one mine count multiplies every entry alike, so it can wait.
            if totals.len() == 1 {
                continue;
            }
            let next = row.end..row.end + row.len() + totals.len() - 1;
            if next.end > MOST_ENTRIES {
                return Err(OverBudget);
            }
            budget.spend(12 * row.len() * totals.len())?;
            self.prefixes.resize(next.end, BigFloat::ZERO);
            let (earlier, sums) = self.prefixes.split_at_mut(next.start);
            for (extra, &ways) in totals.iter().enumerate() {
                let ways = BigFloat::new(ways);
                sums[extra..]
                    .iter_mut()
                    .zip(&earlier[row.clone()])
                    .for_each(|(sum, &before)| *sum += before * ways);
            }
            row = next;
        }

        refill(&mut self.onward, row.len(), BigFloat::ZERO);
        let fewest_inside = spare.saturating_sub(row.len() - 1);
        if fewest_inside > interior {
            return Ok(BigFloat::ZERO);
        }
        budget.spend(4 * fewest_inside)?;
        let mut ways = BigFloat::choose(interior, fewest_inside);
        let (mut mined, mut clear) = (BigFloat::ZERO, BigFloat::ZERO);
        self.total = BigFloat::ZERO;
        for inside in fewest_inside..=spare.min(interior) {
            self.onward[spare - inside] = ways;
            let layouts = ways * self.prefixes[row.start + spare - inside];
            self.total += layouts;
            mined += layouts * BigFloat::new(inside as f64);
            clear += layouts * BigFloat::new((interior - inside) as f64);
            ways = ways * BigFloat::new((interior - inside) as f64 / (inside + 1) as f64);
        }
        self.interior = chance(mined.over(self.total), clear.over(self.total));
        let fixed = components
            .iter()
            .filter(|component| component.totals.len() == 1);
        Ok(fixed.fold(self.total, |total, component| {
            total * BigFloat::new(table[component.totals.start])
        }))
    }

    /// After [`total`](Self::total), draws how many extra mines the components hold in all.
    pub fn share_out(&self, rng: &mut Rng) -> Sharing<'_> {
        let (earlier, row) = self
            .prefixes
            .split_at(self.prefixes.len() - self.onward.len());
        let (mut lottery, mut extra) = (Lottery::default(), 0);
        for (spent, (&before, &after)) in row.iter().zip(&self.onward).enumerate() {
            if lottery.enter(before * after, rng) {
                extra = spent;
            }
        }
        Sharing {
            earlier,
            row_len: row.len(),
            extra,
        }
    }

    /// After [`total`](Self::total), replaces each component's totals by the weight of one of its
    /// layouts with that many mines.
    pub fn weigh(&mut self, components: &[Component], table: &mut [f64]) {
        let mut row_end = self.prefixes.len() - self.onward.len();
        for component in components.iter().rev() {
            let totals = &mut table[component.totals.clone()];
            if totals.len() == 1 {
                totals[0] = 1.0;
                continue;
            }
            let len = self.onward.len() + 1 - totals.len();
            let prefix = &self.prefixes[row_end - len..row_end];
            row_end -= len;
            refill(&mut self.weights, len, BigFloat::ZERO);
            for (extra, entry) in totals.iter_mut().enumerate() {
                let (ways, mut weight) = (BigFloat::new(*entry), BigFloat::ZERO);
                for ((sum, &before), &after) in self
                    .weights
                    .iter_mut()
                    .zip(prefix)
                    .zip(&self.onward[extra..])
                {
                    weight += before * after;
                    *sum += ways * after;
                }
                *entry = if ways.is_zero() {
                    0.0
                } else {
                    weight.over(self.total)
                };
            }
            std::mem::swap(&mut self.onward, &mut self.weights);
        }
    }
}
