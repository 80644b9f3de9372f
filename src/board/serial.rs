//! The plain forms in which serde writes and reads the values. Reading checks what a constructor
//! checks, so a value that exists is still valid.

use super::{Cell, Config, FirstClick, Grid, Guesses, Layout, Level, View};
use crate::{Error, FormatError};
use serde::{Deserialize, Serialize};

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.code()
    }
}

impl TryFrom<u8> for Cell {
    type Error = Error;

    fn try_from(code: u8) -> Result<Self, Error> {
        let highest = Self::WrongFlag;
        Error::check_range("a cell's code", code.into(), 0, highest.code().into())?;
        Ok(Self::from_code(code).unwrap_or(highest))
    }
}

#[derive(Deserialize)]
pub(super) struct PlainGrid {
    rows: usize,
    cols: usize,
}

impl TryFrom<PlainGrid> for Grid {
    type Error = Error;

    fn try_from(plain: PlainGrid) -> Result<Self, Error> {
        Self::new(plain.rows, plain.cols)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct PlainConfig {
    rows: usize,
    cols: usize,
    mines: usize,
    #[serde(default)]
    first_click: FirstClick,
    #[serde(default)]
    no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    guesses: Option<Guesses>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto_singles: bool,
}

impl From<Config> for PlainConfig {
    fn from(config: Config) -> Self {
        Self {
            rows: config.grid().rows(),
            cols: config.grid().cols(),
            mines: config.mines(),
            first_click: config.first_click(),
            no_guess: config.no_guess(),
            level: config.level(),
            guesses: config.guesses(),
            auto_singles: config.auto_singles(),
        }
    }
}

impl TryFrom<PlainConfig> for Config {
    type Error = Error;

    fn try_from(plain: PlainConfig) -> Result<Self, Error> {
        Ok(Self::new(plain.rows, plain.cols, plain.mines)?
            .with_first_click(plain.first_click)
            .with_no_guess(plain.no_guess)
            .with_level(plain.level)
            .with_guesses(plain.guesses)
            .with_auto_singles(plain.auto_singles))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlainView {
    rows: usize,
    cols: usize,
    mines: usize,
    cells: Vec<Cell>,
}

impl From<View> for PlainView {
    fn from(view: View) -> Self {
        Self {
            rows: view.grid().rows(),
            cols: view.grid().cols(),
            mines: view.mines(),
            cells: view.cells().to_vec(),
        }
    }
}

impl TryFrom<PlainView> for View {
    type Error = Error;

    fn try_from(plain: PlainView) -> Result<Self, Error> {
        let config = Config::new(plain.rows, plain.cols, plain.mines)?;
        Self::from_cells(config, plain.cells)
    }
}

/// Rows of `*` and `.`, and nothing else.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct PlainLayout(Vec<String>);

impl From<Layout> for PlainLayout {
    fn from(layout: Layout) -> Self {
        Self(layout.to_string().lines().map(String::from).collect())
    }
}

impl TryFrom<PlainLayout> for Layout {
    type Error = Error;

    fn try_from(PlainLayout(rows): PlainLayout) -> Result<Self, Error> {
        let width = |row: &String| row.chars().count();
        let grid = Grid::new(rows.len(), rows.first().map_or(0, width))?;
        let mut mined = Vec::new();
        for (line, row) in (1..).zip(&rows) {
            let (found, expected) = (width(row), grid.cols());
            if found != expected {
                return Err(FormatError::RowLength {
                    line,
                    found,
                    expected,
                }
                .into());
            }
            if let Some(found) = row.chars().find(|mark| !matches!(mark, '*' | '.')) {
                return Err(FormatError::Symbol {
                    line,
                    found,
                    allowed: "* .",
                }
                .into());
            }
            mined.extend(row.chars().map(|mark| mark == '*'));
        }
        Ok(Self::new(grid, &mined)?)
    }
}
