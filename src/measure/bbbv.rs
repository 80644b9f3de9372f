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
        let zeros = layout.cells().iter().map(|&cell| cell == Cell::Zero);
        let openings = Regions::of(grid, zeros.collect(), shown);
        let islands = Regions::of(grid, lone_numbers(layout), shown);
        Self {
            total: openings.count + islands.cells,
            solved: openings.wholly_open + islands.open_cells,
            openings: openings.count,
            islands: islands.count,
        }
    }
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
    fn of(grid: Grid, mut unvisited: Vec<bool>, shown: &[Cell]) -> Self {
        let mut regions = Self::default();
        let mut stack = Vec::new();
        for first in 0..grid.area() {
            if !std::mem::take(&mut unvisited[first]) {
                continue;
            }
            let covered_before = regions.cells - regions.open_cells;
            stack.push(first);
            while let Some(index) = stack.pop() {
                regions.cells += 1;
                regions.open_cells += u32::from(shown[index].is_open());
                stack.extend(
                    grid.neighbours(index)
                        .filter(|&next| std::mem::take(&mut unvisited[next])),
                );
            }
            regions.count += 1;
            regions.wholly_open += u32::from(regions.cells - regions.open_cells == covered_before);
        }
        regions
    }
}
