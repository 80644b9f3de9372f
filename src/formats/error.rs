use super::ContentKind;
use serde::Serialize;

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
    #[error("the header promises {expected} rows, but {found} follow")]
    RowCount { found: usize, expected: usize },
    #[error("the position has no WIDTHxHEIGHTxMINES line, so its mine count must be given")]
    NoMineCount,
    #[error("this is not a Minewise save, which starts with \"minewise.\"")]
    NotASave,
    #[error(
        "this save has version {found}, and needs a newer Minewise: this one reads up to version {supported}"
    )]
    NewerVersion { found: usize, supported: usize },
    #[error("the save is too large: it has {moves} moves, and the limit is {max}")]
    #[serde(rename = "too-large")]
    TooManyMoves { moves: usize, max: usize },
    #[error("the save is damaged or cut short: there is a fault in its {part}")]
    Damaged { part: &'static str },
    #[error("the puzzle's code is damaged or cut short: there is a fault in its {part}")]
    DamagedPuzzle { part: &'static str },
    #[error("this puzzle has version {found}, and needs a newer Minewise")]
    NewerPuzzle { found: usize },
    #[error(
        "the file is neither text nor a whole MBF layout: it has {found} bytes, where MBF would have {expected}"
    )]
    MbfLength { found: usize, expected: usize },
    #[error("the MBF layout has no rows or no columns")]
    MbfEmpty,
    #[error("the MBF layout's mine at ({row}, {col}) is off the board or listed twice")]
    MbfMine { row: usize, col: usize },
    /// `wanted` is "game" (a save or a layout), "layout", "position" or "replay".
    #[error("this is {}, not a {wanted}", found.words().1)]
    WrongKind {
        found: ContentKind,
        wanted: &'static str,
    },
    #[error(
        "line {line} has \"{found}\", but the board also has \"{other}\": use one mark for covered cells, and 0 for empty ones"
    )]
    MixedMarks {
        line: usize,
        found: char,
        other: char,
    },
    #[error("line {line} has a {found} where the mines around it make {expected}")]
    WrongNumber {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("the header promises {expected} mines, but the board shows {found}")]
    MineCount { found: usize, expected: usize },
    /// Another program's replay cannot be opened. `format` is a [`ReplayFormat`](crate::ReplayFormat)'s
    /// name, and `cause` is "cut-short", "header", "board", "event", "line", "version", "mode",
    /// "too-large", "no-moves" or "result".
    #[error("{message}")]
    Replay {
        format: &'static str,
        cause: &'static str,
        line: Option<usize>,
        #[serde(skip)]
        message: String,
    },
    /// `what` is "size", "length", "position", "rules" or "no-moves".
    #[error("{message}")]
    EvfCannotHold {
        what: &'static str,
        #[serde(skip)]
        message: String,
    },
}
