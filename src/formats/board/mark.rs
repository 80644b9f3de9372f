//! What each character of a written board can stand for.

/// A set of the classes below. A character of no class is neither a mark nor a letter.
pub type Classes = u16;

/// `0` and `1`, which alone make a grid of bits.
pub const BIT: Classes = 1;
/// Any number of an open cell.
pub const NUMBER: Classes = BIT | 1 << 1;
/// A covered cell that is drawn lightly, such as `.`.
pub const LIGHT: Classes = 1 << 2;
/// A covered cell that is drawn heavily, such as `#`.
pub const SOLID: Classes = 1 << 3;
/// A covered cell that is named by its initial.
pub const HIDDEN: Classes = 1 << 4;
/// `o`, which may also be a mistyped zero.
pub const RING: Classes = 1 << 5;
/// `?`, which is a covered cell, and in some files one with a mine under it.
pub const QUERY: Classes = 1 << 6;
pub const MINE: Classes = 1 << 7;
pub const FLAG: Classes = 1 << 8;
pub const WRONG_FLAG: Classes = 1 << 9;
/// A letter of any script.
pub const LETTER: Classes = 1 << 10;
/// A letter that is more at home in a word than in a row.
pub const PROSE: Classes = 1 << 11;
/// What a horizontal line is drawn with.
pub const RULING: Classes = 1 << 12;
/// A ruling that can also be a covered cell.
pub const DASH: Classes = 1 << 13;

pub const COVERED: Classes = LIGHT | SOLID | HIDDEN | RING;
/// Whatever stands for a cell.
pub const MARK: Classes = LETTER - 1;

/// The classes of a character, given as typed and as [folded](crate::text::fold).
pub fn classes(typed: char, folded: char) -> Classes {
    const SYMBOLS: [(&str, Classes); 5] = [
        ("·•□▢▫◻◽☐⬜░○◯–", LIGHT),
        ("■▪◼◾⬛█▓▒🔲🔳🟦🟩🟫🟨🟪🟧", SOLID),
        ("❓❔", QUERY),
        ("💣💥✱✹☼●❌✖", MINE),
        ("🚩⚑⚐⛳🏁🏴🏳", FLAG),
    ];
    match folded {
        '0' | '1' => BIT,
        '2'..='8' => NUMBER,
        '.' => LIGHT,
        '-' | '_' => LIGHT | RULING | DASH,
        '+' | '=' | '~' => RULING,
        '#' => SOLID,
        '?' => QUERY,
        '*' | '@' => MINE,
        '!' => WRONG_FLAG,
        'h' => LETTER | HIDDEN,
        'f' => LETTER | FLAG,
        // Minesweeper Coach writes a flagged mine as a capital.
        'm' if matches!(typed, 'M' | 'Ｍ') => LETTER | MINE | FLAG,
        'm' | 'x' => LETTER | MINE,
        'b' => LETTER | PROSE | MINE,
        'o' => LETTER | PROSE | RING,
        'u' => LETTER | PROSE | HIDDEN,
        // These ranges stand in for Unicode's tables, which would add to the download. The last is
        // what text in a legacy encoding decodes to.
        'a'..='z' | 'À'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}' | '\u{FFFD}' => LETTER | PROSE,
        '\0'..='\x7F' => 0,
        _ => SYMBOLS
            .iter()
            .find(|(symbols, _)| symbols.chars().any(|symbol| symbol == folded))
            .map_or(0, |&(_, classes)| classes),
    }
}
