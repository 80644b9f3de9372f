use crate::{FormatError, Level};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a call was refused. Whatever was called is unchanged and stays usable.
///
/// An error serialises as its `kind` and fields, so that a page can word it in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum Error {
    #[error("{name} must be a whole number from {min} to {max}, not {value}")]
    Range {
        name: &'static str,
        value: String,
        min: usize,
        max: usize,
    },
    #[error("{name} must be {allowed}, not {value}")]
    Argument {
        name: &'static str,
        value: String,
        allowed: &'static str,
    },
    #[error("cells must hold rows × cols = {expected} codes, not {found}")]
    CellCount { found: usize, expected: usize },
    #[error("{name} {value} is off the board: it must be from 0 to {max}")]
    OutOfBounds {
        name: &'static str,
        value: String,
        max: usize,
    },
    #[error("{0}")]
    Inconsistent(Conflict),
    #[error(
        "found no board of {rows}×{cols} with {mines} mines that needs no guess: try fewer mines, or an ordinary board"
    )]
    NoGuessFailed {
        rows: usize,
        cols: usize,
        mines: usize,
    },
    #[error("found no {} board of {rows}×{cols} with {mines} mines: try {}", level.name(), nearest.map_or("fewer mines", Level::name))]
    LevelFailed {
        rows: usize,
        cols: usize,
        mines: usize,
        level: Level,
        nearest: Option<Level>,
    },
    #[error("the position is too tangled to count its layouts")]
    TooTangled,
    #[error("{call} needs a game that is won or lost, but this one is {status}")]
    NotOver {
        call: &'static str,
        status: &'static str,
    },
    #[error("{call} needs the mines, which are laid at the first reveal")]
    NoMinesYet { call: &'static str },
    #[error("this game has reached the limit of {max} moves")]
    TooManyMoves { max: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Format(#[from] FormatError),
}

/// Facts of a position that cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Conflict {
    /// The open numbers that take part.
    pub numbers: Vec<ConflictingNumber>,
    /// The mine count, if it takes part.
    pub mines: Option<usize>,
}

/// An open number, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct ConflictingNumber {
    pub row: usize,
    pub col: usize,
    pub number: u8,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 12;
        f.write_str("no layout")?;
        if let Some(mines) = self.mines {
            write!(f, " with a mine count of {mines}")?;
        }
        f.write_str(if self.numbers.is_empty() {
            " fits the covered cells"
        } else {
            " fits"
        })?;
        for (named, ConflictingNumber { row, col, number }) in
            self.numbers.iter().take(MOST_NAMED).enumerate()
        {
            let joint = if named == 0 {
                ""
            } else if named + 1 == self.numbers.len() {
                " and"
            } else {
                ","
            };
            write!(f, "{joint} the {number} at ({row}, {col})")?;
        }
        match self.numbers.len().saturating_sub(MOST_NAMED) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

impl Error {
    /// The stable name of this error's family, which JavaScript sees as `error.code`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Range { .. } | Self::Argument { .. } | Self::CellCount { .. } => {
                "invalid-argument"
            }
            Self::OutOfBounds { .. } => "out-of-bounds",
            Self::Format(_) => "invalid-format",
            Self::Inconsistent(_) => "inconsistent-position",
            Self::NoGuessFailed { .. } | Self::LevelFailed { .. } => "no-guess-failed",
            Self::TooTangled => "over-budget",
            Self::NotOver { .. } | Self::NoMinesYet { .. } | Self::TooManyMoves { .. } => {
                "wrong-status"
            }
        }
    }

    pub(crate) fn check_range(
        name: &'static str,
        value: usize,
        min: usize,
        max: usize,
    ) -> Result<usize, Self> {
        if (min..=max).contains(&value) {
            return Ok(value);
        }
        let value = value.to_string();
        Err(Self::Range {
            name,
            value,
            min,
            max,
        })
    }
}
