use super::serial::PlainConfig;
use crate::{Error, Grid, Guesses, Level};
use serde::{Deserialize, Serialize};

/// How much room the first reveal is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstClick {
    /// Its 3×3 block holds no mine, provided that the mines fit outside it.
    #[default]
    Opening,
    /// Only the cell itself is kept clear: the classic rule.
    Safe,
}

impl FirstClick {
    /// The name that [`str::parse`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Safe => "safe",
        }
    }
}

/// The three traditional boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 16×30 with 99 mines.
    Expert,
}

impl Preset {
    /// Every preset, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The name that [`str::parse`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    /// This preset's size and mines, with the default rules.
    pub fn config(self) -> Config {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        Config::new(rows, cols, mines).unwrap_or_else(|_| unreachable!())
    }
}

/// The size and rules of a game. One that exists is valid.
///
/// ```
/// use minewise::{Config, FirstClick};
///
/// let classic = Config::new(16, 30, 99)?.with_first_click(FirstClick::Safe);
/// assert_eq!(classic.grid().area(), 480);
/// assert!(Config::new(3, 3, 9).is_err());
/// # Ok::<(), minewise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "PlainConfig", try_from = "PlainConfig")]
pub struct Config {
    grid: Grid,
    mines: usize,
    first_click: FirstClick,
    no_guess: bool,
    level: Option<Level>,
    guesses: Option<Guesses>,
    auto_singles: bool,
}

impl Config {
    /// A board with at least one safe cell.
    pub fn new(rows: usize, cols: usize, mines: usize) -> Result<Self, Error> {
        Self::on(Grid::new(rows, cols)?, mines)
    }

    pub(crate) fn on(grid: Grid, mines: usize) -> Result<Self, Error> {
        Ok(Self {
            grid,
            mines: Error::check_range("mines", mines, 0, grid.area() - 1)?,
            first_click: FirstClick::default(),
            no_guess: false,
            level: None,
            guesses: None,
            auto_singles: false,
        })
    }

    /// The same board under another rule for the first reveal.
    #[must_use]
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        Self {
            first_click,
            ..self
        }
    }

    /// The same board, laid so that logic alone clears it from the first reveal, or at random.
    /// A board with a [`level`](Self::level) needs no guess either way.
    #[must_use]
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self {
            no_guess: no_guess || self.level.is_some(),
            ..self
        }
    }

    /// The same board at exactly this level, which makes it a no-guess board, or at any.
    #[must_use]
    pub fn with_level(self, level: Option<Level>) -> Self {
        Self { level, ..self }.with_no_guess(self.no_guess)
    }

    /// The same board under this rule for guesses, or with luck left to decide.
    #[must_use]
    pub fn with_guesses(self, guesses: Option<Guesses>) -> Self {
        Self { guesses, ..self }
    }

    /// The same board, with or without [`auto_singles`](Self::auto_singles).
    #[must_use]
    pub fn with_auto_singles(self, auto_singles: bool) -> Self {
        Self {
            auto_singles,
            ..self
        }
    }

    /// The level that the board is to have, if one was asked for.
    pub fn level(self) -> Option<Level> {
        self.level
    }

    /// What a risk costs, unless luck decides.
    pub fn guesses(self) -> Option<Guesses> {
        self.guesses
    }

    /// Whether a move also opens and flags all that single numbers then force. The player's own
    /// flags are not trusted, so that never opens a mine.
    pub fn auto_singles(self) -> bool {
        self.auto_singles
    }

    /// Whether the board is to need no guess.
    pub fn no_guess(self) -> bool {
        self.no_guess
    }

    /// The board's dimensions.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// The rule for the first reveal.
    pub fn first_click(self) -> FirstClick {
        self.first_click
    }
}
