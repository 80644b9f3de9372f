//! Counting the paths through a component's graph, by the number of mines along them.
//!
//! Only sums and products of positive numbers occur, so a total is zero only if no path exists.

use super::big_float::BigFloat;
use super::draw::{Lottery, Share};
use super::graph::{Graph, Layer};
use crate::rng::Rng;
use crate::solver::budget::{Budget, OverBudget};
use crate::solver::buffer::refill;
use std::ops::Range;

const MOST_ENTRIES: usize = 1 << 20;
/// Caps what one edge is charged, so that the sum fits in 32 bits.
const LONGEST_CHARGED: usize = 2048;

/// `WAYS[n][k]`: the ways to put `k` mines in a group of `n` cells.
const WAYS: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut entry = 9;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

/// A node's row of the table: one entry for each number of mines in `fewest..end`.
#[derive(Clone, Copy, Default)]
struct Row {
    start: u32,
    fewest: u16,
    /// Zero for a node that no complete path crosses.
    end: u16,
}

impl Row {
    fn entries(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.end.saturating_sub(self.fewest))
    }

    /// Where this row's entries land in the row `to`, after `mines` more mines.
    fn landing(self, to: Row, mines: usize) -> usize {
        to.start as usize + usize::from(self.fewest) + mines - usize::from(to.fewest)
    }
}

/// One independent part of the frontier.
pub(super) struct Component {
    layers: Range<usize>,
    /// The fewest mines that it can hold.
    pub fewest: usize,
    /// Where the table holds its layouts by mine count, from `fewest` up.
    pub totals: Range<usize>,
}

#[derive(Default)]
pub(super) struct Paths {
    /// Going forward, the ways to reach each node; going back, the weight of what follows it.
    pub table: Vec<f64>,
    rows: Vec<Row>,
    layer_weights: Vec<f64>,
}

impl Paths {
    pub fn reset(&mut self) {
        self.table.clear();
        self.rows.clear();
    }

    /// Counts the layouts of the graph's newest component, which begins at `first_layer`.
    pub fn forward(
        &mut self,
        graph: &Graph,
        first_layer: usize,
        budget: &mut Budget,
    ) -> Result<Component, OverBudget> {
        let layers = &graph.layers[first_layer..];
        if layers.len() * 8 >= usize::from(u16::MAX) {
            return Err(OverBudget);
        }
        let (source, sink) = (layers[0].nodes.start, graph.nodes - 1);
        let (entries, work) = self.lay_out_rows(graph, &layers[0]);
        if entries > MOST_ENTRIES {
            return Err(OverBudget);
        }
        budget.spend(2 * work)?;
        if entries > MOST_ENTRIES / 16 {
            // In one step: wasm memory never shrinks, so each doubling would leave a hole behind.
            self.table.reserve_exact(MOST_ENTRIES - self.table.len());
        }
        self.table.resize(entries, 0.0);
        self.table[self.rows[source].start as usize] = 1.0;
        for layer in layers {
            for edge in &graph.edges[layer.edges.clone()] {
                let (from, to) = (self.rows[edge.from as usize], self.rows[edge.to()]);
                if to.end > 0 {
                    let ways = f64::from(WAYS[layer.size][edge.mines()]);
                    let (earlier, later) = self.table.split_at_mut(from.landing(to, edge.mines()));
                    later
                        .iter_mut()
                        .zip(&earlier[from.entries()])
                        .for_each(|(sum, reach)| *sum += ways * reach);
                }
            }
        }
        let totals = self.rows[sink].entries();
        if self.table[totals.clone()].iter().sum::<f64>() >= BigFloat::MAX_FLOAT {
            return Err(OverBudget);
        }
        Ok(Component {
            layers: first_layer..graph.layers.len(),
            fewest: self.rows[sink].fewest.into(),
            totals,
        })
    }

    /// Gives a row to each node that lies on a complete path. Returns the table's new length, and
    /// the entries that one pass over the edges touches.
    fn lay_out_rows(&mut self, graph: &Graph, first: &Layer) -> (usize, usize) {
        let edges = &graph.edges[first.edges.start..];
        self.rows.resize(
            graph.nodes,
            Row {
                start: 0,
                fewest: u16::MAX,
                end: 0,
            },
        );
        self.rows[graph.nodes - 1].end = 1;
        for edge in edges.iter().rev() {
            self.rows[edge.from as usize].end |= self.rows[edge.to()].end;
        }
        self.rows[first.nodes.start].fewest = 0;
        let mut work = 0;
        for edge in edges {
            let (from, mines) = (self.rows[edge.from as usize], edge.mines() as u16);
            let to = &mut self.rows[edge.to()];
            if to.end > 0 {
                to.fewest = to.fewest.min(from.fewest + mines);
                to.end = to.end.max(from.end + mines);
                work += usize::from(from.end - from.fewest).min(LONGEST_CHARGED);
            }
        }
        let mut entries = self.table.len();
        for row in &mut self.rows[first.nodes.start..] {
            row.start = entries as u32;
            entries = row.entries().end.min(MOST_ENTRIES + 1);
        }
        (entries, work)
    }

    /// After [`forward`](Self::forward), draws a path with this many mines, from the sink back, and
    /// gives each of the component's groups its share.
    pub fn draw(
        &self,
        graph: &Graph,
        component: &Component,
        mut mines: usize,
        rng: &mut Rng,
        shares: &mut [Share],
    ) {
        let layers = &graph.layers[component.layers.clone()];
        let mut node = layers.last().map_or(0, |last| last.nodes.end);
        for layer in layers.iter().rev() {
            let (mut lottery, to, mut placed) = (Lottery::default(), node, 0);
            for edge in &graph.edges[layer.edges.clone()] {
                let from = self.rows[edge.from as usize];
                let entry = mines.wrapping_sub(edge.mines() + usize::from(from.fewest));
                if edge.to() == to && entry < from.entries().len() {
                    let ways = f64::from(WAYS[layer.size][edge.mines()]);
                    let reach = self.table[from.start as usize + entry];
                    if lottery.enter(BigFloat::new(ways * reach), rng) {
                        (node, placed) = (edge.from as usize, edge.mines());
                    }
                }
            }
            mines -= placed;
            shares[layer.group] = Share {
                mines: placed,
                cells: layer.size,
            };
        }
    }

    /// Sets the chance that a cell of each group is a mine. The component's `totals` must by now
    /// have been replaced by the weight that the rest of the board gives each mine count.
    pub fn backward(&mut self, graph: &Graph, component: &Component, chances: &mut [f64]) {
        for layer in graph.layers[component.layers.clone()].iter().rev() {
            let span = self.rows[layer.nodes.start].start as usize
                ..self.rows[layer.nodes.end].start as usize;
            refill(&mut self.layer_weights, span.len(), 0.0);
            let (mut mined, mut clear) = (0.0, 0.0);
            for edge in &graph.edges[layer.edges.clone()] {
                let (from, to) = (self.rows[edge.from as usize], self.rows[edge.to()]);
                if to.end == 0 {
                    continue;
                }
                let ways = f64::from(WAYS[layer.size][edge.mines()]);
                let onward = self.table[from.landing(to, edge.mines())..].iter();
                let weights = self.layer_weights[from.start as usize - span.start..].iter_mut();
                let mut through = 0.0;
                for ((reach, onward), weight) in
                    self.table[from.entries()].iter().zip(onward).zip(weights)
                {
                    through += reach * onward;
                    *weight += ways * onward;
                }
                mined += through * ways * edge.mines() as f64;
                clear += through * ways * (layer.size - edge.mines()) as f64;
            }
            self.table[span].copy_from_slice(&self.layer_weights);
            chances[layer.group] = chance(mined, clear);
        }
    }
}

/// `mined / (mined + clear)`, which rounding is not allowed to turn into a certainty.
pub(super) fn chance(mined: f64, clear: f64) -> f64 {
    let share = mined / (mined + clear);
    if mined == 0.0 || clear == 0.0 {
        share
    } else {
        share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}
