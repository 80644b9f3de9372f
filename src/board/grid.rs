use super::serial::PlainGrid;
use crate::Error;
use serde::{Deserialize, Serialize};

/// The dimensions of a board, and which of its cells touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "PlainGrid")]
pub struct Grid {
    rows: usize,
    cols: usize,
}

impl Grid {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: usize = 1000;

    /// A grid of 1 to [`MAX_SIDE`](Self::MAX_SIDE) rows and columns.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        Ok(Self {
            rows: Error::check_range("rows", rows, 1, Self::MAX_SIDE)?,
            cols: Error::check_range("cols", cols, 1, Self::MAX_SIDE)?,
        })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The index of a cell, or an error that says which coordinate is off the board.
    pub fn index(self, row: usize, col: usize) -> Result<usize, Error> {
        for (name, value, size) in [("row", row, self.rows), ("col", col, self.cols)] {
            if value >= size {
                let (value, max) = (value.to_string(), size - 1);
                return Err(Error::OutOfBounds { name, value, max });
            }
        }
        Ok(row * self.cols + col)
    }

    /// The `(row, col)` of an index.
    pub fn coords(self, index: usize) -> (usize, usize) {
        (index / self.cols, index % self.cols)
    }

    /// The up to eight cells that touch `index`, in ascending order.
    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (row, col) = self.coords(index);
        let mut found = [0; 8];
        let mut count = 0;
        for r in row.saturating_sub(1)..(row + 2).min(self.rows) {
            for c in col.saturating_sub(1)..(col + 2).min(self.cols) {
                if (r, c) != (row, col) {
                    found[count] = r * self.cols + c;
                    count += 1;
                }
            }
        }
        (0..count).map(move |i| found[i])
    }
}
