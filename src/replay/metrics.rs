use super::Replay;
use crate::{Cell, Grid};
use serde::{Deserialize, Serialize};

/// How hard a board was, and how well it was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Metrics {
    /// 3BV, the fewest reveals that clear the board: its openings, and the numbers beside none.
    pub bbbv: u32,
    /// How much of the 3BV was done.
    pub bbbv_solved: u32,
    /// Connected regions of zeros.
    pub openings: u32,
    /// Connected groups of the numbers that touch no zero.
    pub islands: u32,
    /// All moves, wasted ones included.
    pub clicks: u32,
    /// Solved 3BV per click.
    pub efficiency: f64,
    /// Solved 3BV per second, or 0 for a game that took no time.
    pub bbbv_per_second: f64,
}

impl Replay {
    /// How hard the board was, and how well it was played.
    pub fn metrics(&self) -> Metrics {
        let (grid, hidden) = (self.layout.config().grid(), self.layout.cells());
        let shown = self.history.board().view().cells();
        let zeros: Vec<bool> = hidden.iter().map(|&cell| cell == Cell::Zero).collect();
        let is_lone = |index: usize| {
            hidden[index].is_open()
                && !zeros[index]
                && !grid.neighbours(index).any(|next| zeros[next])
        };
        let lone: Vec<bool> = (0..grid.area()).map(is_lone).collect();
        let (lone, openings) = (
            Regions::of(grid, lone, shown),
            Regions::of(grid, zeros, shown),
        );

        let (bbbv_solved, clicks) = (
            openings.wholly_open + lone.open_cells,
            self.moves().len() as u32,
        );
        let per = |amount: f64| {
            if amount > 0.0 {
                f64::from(bbbv_solved) / amount
            } else {
                0.0
            }
        };
        Metrics {
            bbbv: openings.count + lone.cells,
            bbbv_solved,
            openings: openings.count,
            islands: lone.count,
            clicks,
            efficiency: per(clicks.into()),
            bbbv_per_second: per(f64::from(self.elapsed_ms()) / 1000.0),
        }
    }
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
