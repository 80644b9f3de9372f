//! Reading text as people really type and save it.

use crate::FormatError;
use std::{borrow::Cow, iter, str::Chars};

/// The longest text or file, in bytes, that any reader accepts.
pub const MAX_INPUT: usize = 64 << 20;

/// Larger than any size or count, and small enough to take another digit.
pub(crate) const MAX_NUMBER: usize = 99_999_999;

/// Lower case, with full-width forms made ASCII and every blank or invisible mark made a space.
///
/// ```
/// assert_eq!(minewise::text::fold("Ｏ\t１２，3"), "o 12,3");
/// ```
pub fn fold(text: &str) -> String {
    text.chars().map(fold_char).collect()
}

#[inline(never)]
pub(crate) fn fold_char(c: char) -> char {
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

/// The value of one or more digits. Any too large to be of use count as [`MAX_NUMBER`].
pub(crate) fn number(mut digits: impl Iterator<Item = char>) -> Option<usize> {
    let first = digits.next()?.to_digit(10)?;
    digits.try_fold(first as usize, |number, c| {
        Some((number * 10 + c.to_digit(10)? as usize).min(MAX_NUMBER))
    })
}

pub(crate) fn is_blank(c: char) -> bool {
    fold_char(c) == ' '
}

/// A file's text: UTF-16 if it starts with that byte order mark or with two such characters of
/// ASCII, and otherwise UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    check_size(bytes.len())?;
    Ok(utf16(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned()))
}

/// As [`decode`], but with no copy of plain UTF-8, and `None` for a file that is not text.
pub(crate) fn readable(bytes: &[u8]) -> Option<Cow<'_, str>> {
    /// Enough for a title and notes in a legacy encoding.
    const MOST_FAULTS: usize = 1000;
    let has_controls = |bytes: &[u8]| bytes.iter().any(|&byte| byte < b'\t');
    if let Some(text) = utf16(bytes) {
        return (!has_controls(text.as_bytes())).then_some(text.into());
    }
    if has_controls(bytes) {
        return None;
    }
    let mut text = String::new();
    for (faults, chunk) in bytes.utf8_chunks().enumerate() {
        if chunk.valid().len() == bytes.len() {
            return Some(chunk.valid().into());
        } else if faults == MOST_FAULTS {
            return None;
        }
        text += chunk.valid();
        text += if chunk.invalid().is_empty() {
            ""
        } else {
            "\u{FFFD}"
        };
    }
    Some(text.into())
}

pub(super) fn utf16(bytes: &[u8]) -> Option<String> {
    let low = match bytes {
        [0xFF, 0xFE, ..] | [9..=126, 0, 9..=126, 0, ..] => 0,
        [0xFE, 0xFF, ..] | [0, 9..=126, 0, 9..=126, ..] => 1,
        _ => return None,
    };
    let units = bytes
        .chunks_exact(2)
        .map(|pair| u16::from_le_bytes([pair[low], pair[1 - low]]));
    let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    Some(chars.collect())
}

/// How far into a text a link or a save may start, in bytes.
const SEARCHED: usize = 256 << 10;

/// The first place where `part` stands in a text, whatever its case and the blanks within it, as
/// the text from there on. `part` is in lower case, and a `9` in it stands for any digit.
#[inline(never)]
pub(crate) fn find<'a>(text: &'a str, part: &[u8]) -> Option<&'a str> {
    let starts = text.bytes().enumerate().take(SEARCHED);
    starts
        .filter(|(_, byte)| Some(&byte.to_ascii_lowercase()) == part.first())
        .filter_map(|(start, _)| text.get(start..))
        .find(|rest| {
            let mut marks = marks(rest).map(|c| if c.is_ascii_digit() { '9' } else { c });
            part.iter().all(|&byte| marks.next() == Some(byte.into()))
        })
}

/// The next character. One copy of UTF-8's decoding keeps the download small.
#[inline(never)]
pub(crate) fn next_char(chars: &mut Chars) -> Option<char> {
    chars.next()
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

pub(crate) fn printable(c: char) -> char {
    if c.is_control() {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}

/// The folded characters of `text` that are not blank.
pub(crate) fn marks(text: &str) -> impl Iterator<Item = char> {
    let mut chars = text.chars();
    iter::from_fn(move || next_char(&mut chars))
        .map(fold_char)
        .filter(|&c| c != ' ')
}

pub(crate) fn check_size(bytes: usize) -> Result<(), FormatError> {
    if bytes > MAX_INPUT {
        return Err(FormatError::TooLarge { max: MAX_INPUT });
    }
    Ok(())
}
