//! Why another program's replay cannot be opened.

use super::ReplayFormat;
use crate::FormatError;

/// The readers' own error, whose words stay out of a build that has no reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    CutShort,
    Header,
    Board,
    Event,
    /// A line of text, counted from one, that is not understood.
    Line(usize),
    Version,
    Mode,
    TooLarge,
    NoMoves,
    Result,
}

impl Fault {
    pub fn in_format(self, format: ReplayFormat) -> FormatError {
        let (cause, words) = match self {
            Self::CutShort => ("cut-short", "is cut short"),
            Self::Header => ("header", "is damaged: its header cannot be read"),
            Self::Board => ("board", "is damaged: its size and its mines do not agree"),
            Self::Event => ("event", "is damaged: one of its events cannot be read"),
            Self::Line(_) => ("line", "is damaged: there is a fault in line "),
            Self::Version => ("version", "is of a version that Minewise cannot read"),
            Self::Mode => ("mode", "is of a game mode that Minewise cannot play back"),
            Self::TooLarge => (
                "too-large",
                "is too large: the limits are 64 MiB and 2,000,000 events",
            ),
            Self::NoMoves => ("no-moves", "has no click that opens a cell"),
            Self::Result => (
                "result",
                "is damaged or cut short: it is marked as won, but its clicks do not win",
            ),
        };
        let line = match self {
            Self::Line(line) => Some(line),
            _ => None,
        };
        let name = format.name().to_ascii_uppercase();
        let number = line.map(|line| line.to_string()).unwrap_or_default();
        FormatError::Replay {
            format: format.name(),
            cause,
            line,
            message: format!("the {name} replay {words}{number}"),
        }
    }
}
