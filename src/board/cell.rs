use serde::{Deserialize, Serialize};

/// What the player sees in one cell. The discriminants are the public cell codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cell {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Covered,
    Flag,
    /// An unflagged mine, shown after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
}

impl Cell {
    /// The cell with this code, if there is one. Codes 0 to 8 are the open numbers.
    pub fn from_code(code: u8) -> Option<Self> {
        use Cell::*;
        const ALL: [Cell; 14] = [
            Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Covered, Flag, Mine, Exploded,
            WrongFlag,
        ];
        ALL.get(usize::from(code)).copied()
    }

    /// The cell's public code, 0 to 13.
    pub fn code(self) -> u8 {
        self as u8
    }

    /// The number shown, for an open safe cell.
    pub fn number(self) -> Option<u8> {
        self.is_open().then_some(self.code())
    }

    /// Whether this is an open safe cell.
    pub fn is_open(self) -> bool {
        self.code() <= 8
    }

    /// The cell as it was before a loss showed what it holds: a mine covered, a wrong flag a flag.
    pub fn in_play(self) -> Self {
        match self {
            Self::Mine | Self::Exploded => Self::Covered,
            Self::WrongFlag => Self::Flag,
            cell => cell,
        }
    }

    /// The character that stands for this cell in printed boards.
    pub fn symbol(self) -> char {
        char::from(b"012345678.F*X!"[usize::from(self.code())])
    }
}
