//! Splitting a text into lines of characters, without the separators between them.

use super::mark::{self, Classes, LETTER, MARK, PROSE};
use crate::{Grid, text};

/// Room for the largest board, with the numbers, rules and notes around it.
const MAX_GLYPHS: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;
const MAX_LINES: usize = 10 * Grid::MAX_SIDE;

/// A character that is no separator.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub typed: char,
    /// The folded character, if it is ASCII, or else zero.
    pub ascii: u8,
    /// How many separators come before it. The start of the line counts as one.
    pub gap: u8,
    pub classes: Classes,
}

impl Glyph {
    pub fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }
}

/// A line of the text, or one row of an array that has several on a line.
#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub glyphs: Vec<Glyph>,
    /// The classes of all its glyphs.
    pub classes: Classes,
    /// How many glyphs are marks outside a word.
    pub marks: usize,
    /// How many runs of glyphs the separators divide it into.
    pub fields: usize,
    pub has_word: bool,
    /// Whether a comma, semicolon or bar stands between two glyphs.
    pub delimited: bool,
    /// Whether a horizontal rule follows.
    pub underlined: bool,
}

impl Line {
    pub fn len(&self) -> usize {
        self.glyphs.len()
    }

    pub fn is_all_marks(&self) -> bool {
        self.marks == self.len()
    }

    /// The run of glyphs that starts at `start`, up to the next separator.
    #[inline(never)]
    pub fn field(&self, start: usize) -> &[Glyph] {
        let rest = self.glyphs.get(start..).unwrap_or_default();
        let joined = rest.iter().skip(1).take_while(|glyph| glyph.gap == 0);
        rest.get(..=joined.count()).unwrap_or_default()
    }

    /// Works out what the line's glyphs add up to.
    #[inline(never)]
    pub fn survey(&mut self) {
        (self.classes, self.marks, self.fields, self.has_word) = (0, 0, 0, false);
        let same_word = |a: &Glyph, b: &Glyph| a.is(LETTER) && b.is(LETTER) && b.gap == 0;
        for run in self.glyphs.chunk_by(same_word) {
            let (mut marks, mut prose, mut previous, mut varied) = (0, 0, None, false);
            for glyph in run {
                self.classes |= glyph.classes;
                self.fields += usize::from(glyph.gap > 0);
                marks += usize::from(glyph.is(MARK));
                if glyph.is(PROSE) {
                    prose += 1;
                    let differs = |other| other != glyph.typed || other == '\u{FFFD}';
                    varied |= previous.replace(glyph.typed).is_some_and(differs);
                }
            }
            // One letter, however often it is repeated, is a slip or a mark that we do not know.
            if varied && prose * 2 >= run.len() {
                self.has_word = true;
            } else {
                self.marks += marks;
            }
        }
    }
}

/// The lines that hold a glyph, and whether they are all of them. LF, CRLF and CR end a line.
pub fn split(text: &str) -> (Vec<Line>, bool) {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    let (mut number, mut room) = (1, MAX_GLYPHS);
    // Since the last glyph: separators, those that end a table's cell, and the last that shows.
    let (mut gap, mut delimiters, mut visible) = (1u8, 0u8, ' ');
    let mut chars = text.chars();
    loop {
        let next = chars.next();
        let typed = next.unwrap_or('\n');
        let (folded, rest) = (text::fold_char(typed), chars.as_str().as_bytes());
        let ends_row = match folded {
            ' ' => typed == '\n' || typed == '\r' && rest.first() != Some(&b'\n'),
            // An inner array or a string of several marks is a row.
            ',' => {
                let several = line.glyphs.last().is_some_and(|last| last.gap == 0);
                matches!(visible, ']' | '}') || matches!(visible, '"' | '\'') && several
            }
            // The name that an array is given is no part of its first row.
            '[' => matches!(visible, '=' | '(' | ':'),
            _ => false,
        };
        let full = room == 0 || lines.len() == MAX_LINES;
        if ends_row || full {
            if !line.glyphs.is_empty() {
                line.number = number;
                line.survey();
                lines.push(std::mem::take(&mut line));
            }
            if next.is_none() || full {
                return (lines, !full);
            }
            number += usize::from(folded == ' ');
            (gap, delimiters, visible) = (1, 0, ' ');
            continue;
        }
        let separates = match (folded, rest) {
            // A terminal's colour or cursor code.
            ('\x1B', [b'[', ..]) => {
                chars.find(|c| c.is_ascii_alphabetic());
                continue;
            }
            // Joiners, marks of direction, variation selectors, and the frame of a keycap.
            ('\u{200C}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' | '\u{20E3}', _) => continue,
            // Chat hides a spoiler between double bars.
            ('|', [b'|', ..]) => chars.next().is_some(),
            (',' | ';' | '|' | '│', _) => {
                delimiters = delimiters.saturating_add(1);
                true
            }
            (' ' | '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | '`' | '\\', _) => true,
            ('‘'..='”' | '─'..='╿', _) | (':', [b' ' | b'-' | b'|' | b'[', ..]) => true,
            // A quotation or a comment.
            ('>' | '/', _) => line.glyphs.is_empty(),
            _ => false,
        };
        let before = visible;
        if folded != ' ' {
            visible = folded;
        }
        if separates {
            gap = gap.saturating_add(1);
            continue;
        }
        let started = !line.glyphs.is_empty();
        line.delimited |= started && delimiters > 0;
        let (folded, count) = match (folded, rest) {
            // An empty cell in a table is a fault of its row.
            _ if started && delimiters > 1 => ('\0', 1),
            // Word processors make one character of three dots.
            ('…', _) => ('.', 3),
            // Programs write a mine as -1.
            ('-', [b'1', after @ ..]) if gap > 0 && ends_number(after, started) => {
                chars.next();
                ('*', 1)
            }
            _ => (folded, 1),
        };
        for _ in 0..count {
            line.glyphs.push(Glyph {
                typed: if folded == '\0' && started && delimiters > 1 {
                    before
                } else {
                    typed
                },
                ascii: if folded.is_ascii() { folded as u8 } else { 0 },
                gap: std::mem::take(&mut gap),
                classes: mark::classes(typed, folded),
            });
        }
        (room, delimiters) = (room - 1, 0);
    }
}

/// Whether a `-1` before `after` is one of several numbers, and not a row of two cells.
fn ends_number(after: &[u8], follows_another: bool) -> bool {
    match after {
        [b',' | b';' | b' ' | b'\t', ..] => true,
        [] | [b']' | b'\r' | b'\n', ..] => follows_another,
        _ => false,
    }
}
