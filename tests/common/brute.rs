//! Small random positions, and answers found by trying every layout.
#![allow(dead_code, reason = "each test program uses some of these")]

use minewise::{Cell, Config, Grid, View};
use proptest::{collection::vec, prelude::*};

/// A position of up to 20 cells. Its flags may be wrong, but its numbers are true.
pub fn positions() -> impl Strategy<Value = View> {
    let size = prop::sample::select(vec![
        (4, 5),
        (3, 6),
        (2, 9),
        (4, 4),
        (5, 3),
        (1, 9),
        (9, 1),
        (7, 2),
    ]);
    (size, vec((prop::bool::weighted(0.28), 0..10u8), 20)).prop_map(|((rows, cols), mut draws)| {
        draws.truncate(rows * cols);
        draws[rows / 2].0 = false;
        let config = Config::new(rows, cols, draws.iter().filter(|draw| draw.0).count()).unwrap();
        let code = |(index, &(mine, look)): (usize, &(bool, u8))| match (mine, look) {
            (false, 0..=4) => config
                .grid()
                .neighbours(index)
                .filter(|&next| draws[next].0)
                .count() as u8,
            (true, 6..) => Cell::Flag.code(),
            (false, 9) if index % 3 == 0 => Cell::Flag.code(),
            _ => Cell::Covered.code(),
        };
        View::from_codes(
            config,
            &draws.iter().enumerate().map(code).collect::<Vec<_>>(),
        )
        .unwrap()
    })
}

pub fn mask(cells: impl IntoIterator<Item = usize>) -> u32 {
    cells.into_iter().fold(0, |mask, index| mask | 1 << index)
}

pub fn number_at(grid: Grid, layout: u32, index: usize) -> u8 {
    (layout & mask(grid.neighbours(index))).count_ones() as u8
}

pub fn open_cells(view: &View) -> Vec<usize> {
    (0..view.cells().len())
        .filter(|&index| view.cells()[index].is_open())
        .collect()
}

/// Every layout, as a bit mask, that fits these clues and known mines, and the count if asked.
pub fn fitting(view: &View, clues: &[usize], known_mines: u32, use_count: bool) -> Vec<u32> {
    let free = mask(0..view.cells().len()) & !mask(open_cells(view)) & !known_mines;
    let clues: Vec<(u32, u8)> = clues
        .iter()
        .map(|&clue| {
            (
                mask(view.grid().neighbours(clue)),
                view.cells()[clue].code(),
            )
        })
        .collect();
    std::iter::successors(Some(free), |&subset| {
        (subset != 0).then(|| (subset - 1) & free)
    })
    .map(|subset| subset | known_mines)
    .filter(|layout| !use_count || layout.count_ones() as usize == view.mines())
    .filter(|layout| {
        clues
            .iter()
            .all(|&(around, number)| (layout & around).count_ones() == u32::from(number))
    })
    .collect()
}

pub fn layouts(view: &View) -> Vec<u32> {
    fitting(view, &open_cells(view), 0, true)
}

pub fn chance(layouts: &[u32], index: usize) -> f64 {
    layouts
        .iter()
        .filter(|&layout| layout >> index & 1 == 1)
        .count() as f64
        / layouts.len() as f64
}

/// Every cell's chance of being a mine.
pub fn chances(view: &View) -> Vec<f64> {
    let layouts = layouts(view);
    (0..view.cells().len())
        .map(|index| chance(&layouts, index))
        .collect()
}
