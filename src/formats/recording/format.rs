//! Telling the replay formats apart.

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
}
