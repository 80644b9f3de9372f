//! Reading text as people really type and save it.

use crate::{FormatError, Grid};

/// The longest text or file, in bytes, that any reader accepts.
pub const MAX_INPUT: usize = 64 << 20;

/// Lower case, with full-width forms made ASCII and every blank or invisible mark made a space.
///
/// ```
/// assert_eq!(minewise::text::fold("Ｏ\t１２，3"), "o 12,3");
/// ```
pub fn fold(text: &str) -> String {
    text.chars().map(fold_char).collect()
}

fn fold_char(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8).to_ascii_lowercase(),
        '。' => '.',
        '、' => ',',
        '×' => 'x',
        '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{1A}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

/// The value of one or more digits. Any too large to be of use count as 99,999,999.
pub(crate) fn number(mut digits: impl Iterator<Item = char>) -> Option<usize> {
    let first = digits.next()?.to_digit(10)?;
    digits.try_fold(first as usize, |number, c| {
        Some((number * 10 + c.to_digit(10)? as usize).min(99_999_999))
    })
}

pub(crate) fn is_blank(c: char) -> bool {
    fold_char(c) == ' '
}

/// A file's text: UTF-16 if it starts with that byte order mark, and otherwise UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    check_size(bytes.len())?;
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8_lossy(bytes).into_owned()),
    };
    // No format has a use for characters beyond 16 bits, so surrogates need no pairing.
    let read = |pair: &[u8]| {
        char::from_u32(unit([pair[0], pair[1]]).into()).unwrap_or(char::REPLACEMENT_CHARACTER)
    };
    Ok(bytes.chunks_exact(2).map(read).collect())
}

/// A user's text in quotes, shortened and free of control characters, for use in a message.
pub fn quote(text: &str) -> String {
    let mut chars = text.chars().map(printable);
    let mut quoted = String::from('"');
    quoted.extend(chars.by_ref().take(40));
    quoted.push_str(if chars.next().is_some() {
        "…\""
    } else {
        "\""
    });
    quoted
}

fn printable(c: char) -> char {
    if c.is_control() {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}

/// The folded characters of `text` that are not blank.
pub(crate) fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(fold_char).filter(|&c| c != ' ')
}

pub(crate) fn check_size(bytes: usize) -> Result<(), FormatError> {
    if bytes > MAX_INPUT {
        return Err(FormatError::TooLarge { max: MAX_INPUT });
    }
    Ok(())
}

/// The lines of a text that are not blank, each with its number. LF, CRLF and CR all end a line.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Result<Self, FormatError> {
        check_size(text.len())?;
        Ok(Self {
            rest: text,
            number: 0,
        })
    }

    /// Reads the remaining lines as a rectangle of cells, one character each. The first line sets
    /// the width, unless `cols` is given.
    pub fn board<T>(
        self,
        mut cols: Option<usize>,
        allowed: &'static str,
        read: fn(char) -> Option<T>,
    ) -> Result<(Grid, Vec<T>), FormatError> {
        let mut cells = Vec::new();
        let mut grid = Err(FormatError::Empty);
        for (row, (line, text)) in self.enumerate() {
            let before = cells.len();
            for found in marks(text).take(Grid::MAX_SIDE + 1).map(printable) {
                cells.push(read(found).ok_or(FormatError::Symbol {
                    line,
                    found,
                    allowed,
                })?);
            }
            let found = cells.len() - before;
            let too_large = FormatError::BoardTooLarge {
                line,
                max: Grid::MAX_SIDE,
            };
            grid = Ok(Grid::new(row + 1, found).or(Err(too_large))?);
            let expected = *cols.get_or_insert(found);
            if found != expected {
                return Err(FormatError::RowLength {
                    line,
                    found,
                    expected,
                });
            }
        }
        Ok((grid?, cells))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|b| matches!(b, b'\r' | b'\n'));
            let (line, rest) = self.rest.split_at_checked(end.unwrap_or(self.rest.len()))?;
            let line_end = if rest.starts_with("\r\n") { 2 } else { 1 };
            self.rest = rest.get(line_end..).unwrap_or_default();
            self.number += 1;
            if marks(line).next().is_some() {
                return Some((self.number, line));
            }
        }
        None
    }
}
