//! Lines, and whether each is made of marks or of words.

use super::glyph::Glyph;
use super::mark::{Classes, DASH, LETTER, MARK, PROSE, RULING};

/// A line of the text that is not blank, or one row of an array that has several on a line.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub glyphs: &'a [Glyph],
    /// The classes that any of its glyphs has.
    pub classes: Classes,
    /// Whether it could be a border or an underline.
    pub is_ruled: bool,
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

impl<'a> Line<'a> {
    /// The line that `glyphs` start with.
    #[inline(never)]
    pub fn first_of(glyphs: &'a [Glyph]) -> Self {
        let mut line = Self {
            is_ruled: true,
            ..Self::default()
        };
        // Of the run of letters that is being read.
        let (mut letters, mut marks, mut prose, mut previous, mut varied) = (0, 0, 0, '\0', false);
        for (place, glyph) in glyphs.iter().enumerate() {
            line.classes |= glyph.classes;
            line.is_ruled &= glyph.is(RULING);
            line.fields += usize::from(glyph.gap > 0);
            line.delimited |= glyph.delimited && place > 0;
            letters += 1;
            marks += usize::from(glyph.is(MARK));
            if glyph.is(PROSE) {
                varied |= prose > 0 && (previous != glyph.typed || previous == '\u{FFFD}');
                (prose, previous) = (prose + 1, glyph.typed);
            }
            let next = glyphs
                .get(place + 1)
                .filter(|next| next.gap != Glyph::FIRST);
            if glyph.is(LETTER) && next.is_some_and(|next| next.gap == 0 && next.is(LETTER)) {
                continue;
            }
            // One letter, however often it is repeated, is a slip or a mark that we do not know.
            if varied && prose * 2 >= letters {
                line.has_word = true;
            } else {
                line.marks += marks;
            }
            (letters, marks, prose, varied) = (0, 0, 0, false);
            if next.is_none() {
                line.glyphs = &glyphs[..=place];
                break;
            }
        }
        line
    }

    pub fn len(&self) -> usize {
        self.glyphs.len()
    }

    pub fn is_all_marks(&self) -> bool {
        self.marks == self.len()
    }
}

/// The lines of `glyphs`, without borders, underlines and the rule of a Markdown table. Beyond
/// `most` lines, the rest is left.
pub fn without_rules(mut glyphs: &[Glyph], most: usize) -> (Vec<Line<'_>>, &[Glyph]) {
    let (mut lines, mut width, mut dashes_are_cells) = (Vec::new(), 0, false);
    while !glyphs.is_empty() && lines.len() < most {
        let line = Line::first_of(glyphs);
        if line.is_all_marks() && !line.is_ruled {
            width = line.len();
            dashes_are_cells |= line.classes & DASH != 0;
        }
        glyphs = glyphs.get(line.len()..).unwrap_or_default();
        lines.push(line);
    }
    let mut kept: Vec<Line> = Vec::new();
    for &line in &lines {
        let is_rule = line.is_ruled
            && match line.glyphs.first() {
                Some(first) if !first.is(DASH) => true,
                _ if dashes_are_cells => line.delimited && line.len() >= 2 * width,
                _ => line.delimited || line.len() != width,
            };
        if !is_rule {
            kept.push(line);
        } else if let Some(above) = kept.last_mut() {
            above.underlined = true;
        }
    }
    (kept, glyphs)
}
