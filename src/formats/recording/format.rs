//! Telling the replay formats apart.

use crate::formats::{ContentKind, kind};
use serde::{Deserialize, Serialize};

/// The format of a replay's file. It serialises as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReplayFormat {
    /// Our own save.
    #[default]
    Minewise,
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's.
    Rmv,
    /// Metasweeper's, which other programs write too.
    Evf,
    /// Minesweeper Clone's.
    Mvf,
    /// The text that the others can be converted to.
    Rawvf,
}

impl ReplayFormat {
    /// The name that JavaScript sees, which is also the usual extension of its files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Minewise => "minewise",
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Evf => "evf",
            Self::Mvf => "mvf",
            Self::Rawvf => "rawvf",
        }
    }

    /// The format of another program's replay, from the start of its file.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        let is_replay = matches!(kind::free_text(bytes), Err(ContentKind::Replay));
        is_replay.then(|| Self::of_binary(bytes).unwrap_or(Self::Rawvf))
    }

    /// Only RMV and the later MVF have a signature. The others have a header that is plausible.
    pub(in crate::formats) fn of_binary(bytes: &[u8]) -> Option<Self> {
        // The rows, columns, mines, cell size and mode of EVF.
        let is_evf = |at: usize| {
            matches!(
                bytes.get(at..),
                Some(&[rows @ 1..=255, cols @ 1..=255, high, low, 1..=255, 0 | 255, ..])
                    if u16::from_be_bytes([high, low]) < u16::from(rows) * u16::from(cols)
            )
        };
        Some(match *bytes {
            [b'*', b'r', b'm', b'v', 0, ..] => Self::Rmv,
            _ if bytes.starts_with(b"\x11Minesweeper") => Self::Mvf,
            // A patched Clone 0.97 has zeros for a signature, and then the month, day and year.
            [0, 0, _, _, _, _, _, 1..=12, 0..=31, 7, 0xD0..=0xFF, ..] => Self::Mvf,
            // Before 0.97 it starts as an MBF layout of a standard size does, but goes on.
            [8, 8, 0, mines @ 10, ..]
            | [16, 16, 0, mines @ 40, ..]
            | [30, 16, 0, mines @ 99, ..]
                if bytes.len() > 2 * usize::from(mines) + 100 =>
            {
                Self::Mvf
            }
            // Arbiter's version from 0.35 on, four bytes of any value, and the level.
            [35..=52, _, _, _, _, 3..=6, ..] => Self::Avf,
            // The version and the summary, which the settings follow from version 3.
            [0..=2, summary, ..] if summary & 0xF == 0 && is_evf(2) => Self::Evf,
            [3..=8, summary, settings, ..] if (summary | settings) & 7 == 0 && is_evf(3) => {
                Self::Evf
            }
            _ => return None,
        })
    }
}
