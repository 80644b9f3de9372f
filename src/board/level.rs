use serde::{Deserialize, Serialize};

/// How much reasoning a no-guess board takes. Levels compare from easy up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Single numbers clear it.
    Easy,
    /// It needs two numbers together, and never more.
    Medium,
    /// A few times it needs more than two numbers, or the mine count.
    Hard,
    /// It needs those many times.
    Evil,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The name that [`str::parse`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}
