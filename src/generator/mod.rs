//! Laying the mines once the first reveal is known.

mod candidate;
mod level;
mod no_guess;
mod repair;
mod search;
mod stages;

pub(crate) use search::Search;

use crate::{Config, FirstClick, Grid, Layout, rng::Rng};

/// An ordinary board. The recipe is part of the public contract and can never change.
pub(crate) fn ordinary(config: Config, seed: u32, first: usize) -> Layout {
    let mut sites = sites(config, config.first_click(), first);
    Rng::new(seed).shuffle(&mut sites);
    lay(config.grid(), &sites[..config.mines()])
}

/// The cells outside the clear zone around `first`, in ascending order.
fn sites(config: Config, rule: FirstClick, first: usize) -> Vec<u32> {
    let grid = config.grid();
    let mut clear = vec![false; grid.area()];
    clear[first] = true;
    let fits = config.mines() < grid.area() - grid.neighbours(first).count();
    if rule == FirstClick::Opening && fits {
        grid.neighbours(first).for_each(|next| clear[next] = true);
    }
    (0..grid.area() as u32)
        .filter(|&site| !clear[site as usize])
        .collect()
}

fn lay(grid: Grid, mines: &[u32]) -> Layout {
    let mut mined = vec![false; grid.area()];
    mines.iter().for_each(|&site| mined[site as usize] = true);
    // The first cell is never a site, so one cell is always safe.
    Layout::new(grid, &mined).unwrap_or_else(|_| unreachable!())
}
