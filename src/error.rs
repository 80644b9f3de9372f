use serde::Serialize;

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
    #[error("{name} {value} is off the board: it must be from 0 to {max}")]
    OutOfBounds {
        name: &'static str,
        value: String,
        max: usize,
    },
    #[error(transparent)]
    #[serde(untagged)]
    Format(#[from] FormatError),
}

/// What is wrong with a text or a file. Lines are numbered from one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum FormatError {
    #[error("the text is empty: it needs one line for each row of the board")]
    Empty,
    #[error("the input is too large: the limit is {max} bytes")]
    TooLarge { max: usize },
    #[error("line {line} goes past the largest board, which has {max} rows and {max} columns")]
    BoardTooLarge { line: usize, max: usize },
    #[error("line {line} has \"{found}\" where one of {allowed} belongs")]
    Symbol {
        line: usize,
        found: char,
        allowed: &'static str,
    },
    #[error("line {line} has {found} cells, but the board is {expected} wide")]
    RowLength {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("the layout is all mines: at least one cell must be safe")]
    NoSafeCell,
}

impl Error {
    /// The stable name of this error's family, which JavaScript sees as `error.code`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Range { .. } | Self::Argument { .. } => "invalid-argument",
            Self::OutOfBounds { .. } => "out-of-bounds",
            Self::Format(_) => "invalid-format",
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

    pub(crate) fn unknown_word(name: &'static str, word: &str, allowed: &'static str) -> Self {
        let value = crate::text::quote(word);
        Self::Argument {
            name,
            value,
            allowed,
        }
    }
}
