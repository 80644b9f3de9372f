use super::serial::PlainView;
use crate::{Cell, Config, Error, Grid};
use serde::{Deserialize, Serialize};
use std::{fmt, fmt::Write};

/// All that a player knows: the board as drawn, and how many mines it holds.
///
/// It prints as one line a row, with a space between the cells' [symbols](Cell::symbol).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "PlainView", try_from = "PlainView")]
pub struct View {
    grid: Grid,
    mines: usize,
    cells: Vec<Cell>,
}

impl View {
    /// A position of the caller's own, from one code for each cell: 0 to 8 open, 9 covered, 10 flag,
    /// and up to 13 for [what a loss shows](Cell::in_play).
    pub fn from_codes(config: Config, codes: &[u8]) -> Result<Self, Error> {
        Self::check_length(config, codes.len())?;
        let highest = codes.iter().fold(0, |highest, &code| code.max(highest));
        Error::check_range(
            "each of cells",
            highest.into(),
            0,
            Cell::WrongFlag.code().into(),
        )?;
        let cells = codes
            .iter()
            .map(|&code| Cell::from_code(code).unwrap_or(Cell::Covered))
            .collect();
        Self::from_cells(config, cells)
    }

    pub(crate) fn from_cells(config: Config, cells: Vec<Cell>) -> Result<Self, Error> {
        Self::check_length(config, cells.len())?;
        Ok(Self {
            grid: config.grid(),
            mines: config.mines(),
            cells,
        })
    }

    pub(crate) fn check_length(config: Config, found: usize) -> Result<(), Error> {
        let expected = config.grid().area();
        if found == expected {
            Ok(())
        } else {
            Err(Error::CellCount { found, expected })
        }
    }

    /// A board on which nothing is open yet.
    pub fn covered(config: Config) -> Self {
        Self {
            grid: config.grid(),
            mines: config.mines(),
            cells: vec![Cell::Covered; config.grid().area()],
        }
    }

    /// The board's dimensions.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Every cell, by index.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// One cell, or `None` off the board.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        self.grid
            .index(row, col)
            .ok()
            .map(|index| self.cells[index])
    }

    /// Whether a cell is a number with as many flags around it, as a chord needs. False off the board.
    pub fn is_satisfied(&self, row: usize, col: usize) -> bool {
        let index = self.grid.index(row, col);
        index.is_ok_and(|index| self.is_satisfied_at(index))
    }

    pub(crate) fn is_satisfied_at(&self, index: usize) -> bool {
        let number = self.cells[index].number();
        number.is_some_and(|number| self.around(index, Cell::Flag).count() == usize::from(number))
    }

    /// The neighbours of `index` that show `cell`.
    pub(crate) fn around(&self, index: usize, cell: Cell) -> impl Iterator<Item = usize> {
        self.grid
            .neighbours(index)
            .filter(move |&next| self.cells[next] == cell)
    }

    pub(crate) fn cover(&mut self) {
        self.cells.fill(Cell::Covered);
    }

    pub(crate) fn set(&mut self, index: usize, cell: Cell) {
        self.cells[index] = cell;
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.cells.iter().enumerate() {
            if index > 0 {
                f.write_char(if index % self.grid.cols() == 0 {
                    '\n'
                } else {
                    ' '
                })?;
            }
            f.write_char(cell.symbol())?;
        }
        Ok(())
    }
}
