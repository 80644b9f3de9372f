//! 3BV, the reveals that a board takes without flags or chords.

use crate::{Cell, Grid, Layout};

pub(crate) struct Bbbv {
    pub total: u32,
    /// How much of the total is open.
    pub solved: u32,
    pub openings: u32,
    pub islands: u32,
}

impl Bbbv {
    /// `shown` is a position on `layout`.
    pub fn of(layout: &Layout, shown: &[Cell]) -> Self {
        let grid = layout.config().grid();
        let openings = Regions::of(grid, zeros(layout), shown);
        let islands = Regions::of(grid, lone_numbers(layout), shown);
        Self {
            total: openings.count + islands.cells,
            solved: openings.wholly_open + islands.open_cells,
            openings: openings.count,
            islands: islands.count,
        }
    }

    /// When each opening and each lone number was solved, given when each cell was opened.
    pub fn solved_at(layout: &Layout, opened_at: &[usize]) -> Vec<usize> {
        let mut times = Vec::new();
        for_each_region(layout.config().grid(), zeros(layout), &mut |cells| {
            times.extend(cells.iter().map(|&index| opened_at[index]).max());
        });
        let lone = lone_numbers(layout).into_iter().zip(opened_at);
        times.extend(lone.filter_map(|(is_lone, &time)| is_lone.then_some(time)));
        times
    }
}

fn zeros(layout: &Layout) -> Vec<bool> {
    layout
        .cells()
        .iter()
        .map(|&cell| cell == Cell::Zero)
        .collect()
}

/// For each cell, whether it is a number that touches no zero, so that no opening shows it.
pub(super) fn lone_numbers(layout: &Layout) -> Vec<bool> {
    let (grid, cells) = (layout.config().grid(), layout.cells());
    let is_zero = |index: usize| cells[index] == Cell::Zero;
    (0..grid.area())
        .map(|index| {
            cells[index].is_open() && !is_zero(index) && !grid.neighbours(index).any(is_zero)
        })
        .collect()
}

/// The eight-way connected regions of a set of cells.
#[derive(Default)]
struct Regions {
    count: u32,
    wholly_open: u32,
    cells: u32,
    open_cells: u32,
}

impl Regions {
    fn of(grid: Grid, set: Vec<bool>, shown: &[Cell]) -> Self {
        let mut regions = Self::default();
        for_each_region(grid, set, &mut |cells| {
            let open = cells
                .iter()
                .filter(|&&index| shown[index].is_open())
                .count();
            regions.count += 1;
            regions.wholly_open += u32::from(open == cells.len());
            regions.cells += cells.len() as u32;
            regions.open_cells += open as u32;
        });
        regions
    }
}

fn for_each_region(grid: Grid, mut unvisited: Vec<bool>, visit: &mut dyn FnMut(&[usize])) {
    let mut region = Vec::new();
    for first in 0..grid.area() {
        if !std::mem::take(&mut unvisited[first]) {
            continue;
        }
        region.clear();
        region.push(first);
        let mut reached = 0;
        while let Some(&index) = region.get(reached) {
            reached += 1;
            let around = grid.neighbours(index);
            region.extend(around.filter(|&next| std::mem::take(&mut unvisited[next])));
        }
        visit(&region);
    }
}
