use super::serial::PlainLayout;
use crate::{Cell, Config, Error, FormatError, Grid};
use serde::{Deserialize, Serialize};
use std::{fmt, fmt::Write};

/// Where the mines are, and the number that each safe cell hides.
///
/// It reads and prints as rows of `*` and `.`:
///
/// ```
/// let layout: minewise::Layout = "*..\n...".parse()?;
/// assert!(layout.is_mine(0));
/// assert_eq!(layout.to_string(), "*..\n...");
/// # Ok::<(), minewise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "PlainLayout", try_from = "PlainLayout")]
pub struct Layout {
    config: Config,
    /// A number or [`Cell::Mine`] for each cell.
    cells: Vec<Cell>,
}

impl Layout {
    /// Lays a mine at each `(row, col)`. It fails on one that is off the board or listed twice, and
    /// if no cell is left safe.
    ///
    /// ```
    /// use minewise::{Grid, Layout};
    ///
    /// assert_eq!(Layout::from_mines(Grid::new(2, 3)?, [(1, 2)])?.to_string(), "...\n..*");
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn from_mines(
        grid: Grid,
        mines: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        let mut mined = vec![false; grid.area()];
        for (row, col) in mines {
            if std::mem::replace(&mut mined[grid.index(row, col)?], true) {
                return Err(Error::Argument {
                    name: "each mine",
                    value: format!("({row}, {col}) again"),
                    allowed: "in a cell of its own",
                });
            }
        }
        Ok(Self::new(grid, &mined)?)
    }

    /// Lays a mine wherever `mined`, which has one entry for each cell of `grid`, is true.
    pub(crate) fn new(grid: Grid, mined: &[bool]) -> Result<Self, FormatError> {
        let mut counts = vec![0; grid.area()];
        let mut mines = 0;
        for index in (0..grid.area()).filter(|&index| mined[index]) {
            mines += 1;
            grid.neighbours(index).for_each(|next| counts[next] += 1);
        }
        let hidden = |(count, &mine): (u8, &bool)| {
            Cell::from_code(count)
                .filter(|_| !mine)
                .unwrap_or(Cell::Mine)
        };
        Ok(Self {
            config: Config::on(grid, mines).or(Err(FormatError::NoSafeCell))?,
            cells: counts.into_iter().zip(mined).map(hidden).collect(),
        })
    }

    /// The layout's size and mine count, with the default rules.
    pub fn config(&self) -> Config {
        self.config
    }

    /// Whether there is a mine at `index`. There is none off the board.
    pub fn is_mine(&self, index: usize) -> bool {
        self.cells.get(index) == Some(&Cell::Mine)
    }

    /// What lies under each cell: a number or [`Cell::Mine`].
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &cell) in self.cells.iter().enumerate() {
            if index > 0 && index % self.config.grid().cols() == 0 {
                f.write_char('\n')?;
            }
            f.write_char(if cell == Cell::Mine { '*' } else { '.' })?;
        }
        Ok(())
    }
}
