//! The characters of a text, without the separators between them.

use super::mark::{self, Classes};
use crate::{Grid, text};

/// Room for the largest board, with the numbers, rules and notes around it.
const MAX_GLYPHS: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// A character that is no separator.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// The number of its line.
    pub line: u32,
    pub typed: char,
    pub classes: Classes,
    /// The folded character, if it is ASCII, or else zero.
    pub ascii: u8,
    /// How many separators come before it, or [`Self::FIRST`].
    pub gap: u8,
    /// Whether a comma, semicolon or bar is among them.
    pub delimited: bool,
}

impl Glyph {
    /// The gap before the first glyph of a line, or of a row in an array.
    pub const FIRST: u8 = u8::MAX;

    pub fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }
}

/// Reads a text. LF, CRLF and CR end a line.
#[inline(never)]
pub fn read(text: &str) -> Vec<Glyph> {
    let mut glyphs: Vec<Glyph> = Vec::new();
    // Since the last glyph: separators, those that end a table's cell, and the last that shows.
    let (mut line, mut gap, mut delimiters, mut visible) = (1, Glyph::FIRST, 0, ' ');
    let (mut chars, mut depth) = (text.chars(), 0u32);
    while let Some(mut typed) = text::next_char(&mut chars) {
        let (mut folded, rest) = (text::fold_char(typed), chars.as_str().as_bytes());
        let (before, started) = (visible, gap != Glyph::FIRST);
        let next = rest.first().copied().unwrap_or(b'\n');
        if folded != ' ' {
            visible = folded;
        }
        let ends_line = typed == '\n' || typed == '\r' && next != b'\n';
        let ends_row = match (before, folded) {
            // An inner array or a string of several marks is a row. An array's name is no part of it.
            (']' | '}', ',') | ('=' | '(' | ':', '[') => true,
            ('"' | '\'', ',') => glyphs.last().is_some_and(|last| last.gap == 0),
            // An inner array may be spread over lines.
            (',', _) if depth > 1 => false,
            _ => ends_line,
        };
        line += u32::from(ends_line);
        depth = (depth + u32::from(folded == '[')).saturating_sub((folded == ']').into());
        if ends_row {
            (gap, visible) = (Glyph::FIRST, ' ');
            continue;
        }
        let separates = match folded {
            // A terminal's colour or cursor code.
            '\x1B' => {
                while text::next_char(&mut chars)
                    .is_some_and(|c| c.is_ascii_graphic() && !c.is_ascii_alphabetic())
                {
                }
                continue;
            }
            // Joiners, marks of direction, variation selectors, and the frame of a keycap.
            '\u{200C}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' | '\u{20E3}' => continue,
            // Chat hides a spoiler between double bars.
            '|' if next == b'|' => text::next_char(&mut chars).is_some(),
            ',' | ';' | '|' | '│' => {
                delimiters += 1;
                true
            }
            ' '
            | '['
            | ']'
            | '{'
            | '}'
            | '('
            | ')'
            | '"'
            | '\''
            | '`'
            | '\\'
            | '‘'..='”'
            | '─'..='╿' => true,
            ':' => matches!(next, b' ' | b'-' | b'|' | b'['),
            // A quotation or a comment.
            '>' | '/' => !started,
            _ => false,
        };
        if separates {
            gap += u8::from(gap < Glyph::FIRST - 1);
            continue;
        }
        let mut copies = 1;
        match (folded, rest) {
            // An empty cell in a table is a fault of its row.
            _ if started && delimiters > 1 => (typed, folded) = (before, '\0'),
            // Word processors make one character of three dots.
            ('…', _) => (folded, copies) = ('.', 3),
            // In a list of numbers, -1 is a mine.
            ('-', [b'1', after @ ..]) if gap > 0 && ends_number(after, started) => {
                text::next_char(&mut chars);
                folded = '*';
            }
            _ => {}
        }
        for _ in 0..copies {
            glyphs.push(Glyph {
                line,
                typed: text::printable(typed),
                classes: mark::classes(typed, folded),
                ascii: if folded.is_ascii() { folded as u8 } else { 0 },
                gap: std::mem::take(&mut gap),
                delimited: std::mem::take(&mut delimiters) > 0 && started,
            });
        }
        if glyphs.len() >= MAX_GLYPHS {
            break;
        }
    }
    glyphs
}

/// Whether a text had more than could be read into `glyphs`.
pub fn are_cut_short(glyphs: &[Glyph]) -> bool {
    glyphs.len() >= MAX_GLYPHS
}

/// Whether a `-1` before `after` is one of several numbers, and not a row of two cells.
fn ends_number(after: &[u8], follows_another: bool) -> bool {
    match after.first() {
        Some(b',' | b';' | b' ' | b'\t') => true,
        None | Some(b']' | b'\r' | b'\n') => follows_another,
        _ => false,
    }
}
