use serde::{Deserialize, Serialize};

/// What a risk costs, where luck is not left to decide.
///
/// | | No cell is provably safe | Some cell is provably safe |
/// |---|---|---|
/// | `Forgiven` | Opening a cell that could be safe never loses | Luck decides |
/// | `Strict` | The same | Opening a cell that could be a mine always loses |
///
/// Where need be the mines are laid again, uniformly among the layouts that fit the open numbers,
/// the total and that outcome. Flags play no part, and a chord is judged by all its cells together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Guesses {
    /// A guess that had to be made never loses.
    Forgiven,
    /// Nor does it here, but a needless guess always does.
    Strict,
}

impl Guesses {
    /// Both rules, the milder first.
    pub const ALL: [Self; 2] = [Self::Forgiven, Self::Strict];

    /// The name that [`str::parse`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forgiven => "forgiven",
            Self::Strict => "strict",
        }
    }
}
