//! Boards as people and programs write them, which docs/formats.md describes.
//!
//! A text passes through four steps. [`glyph`] drops its separators, and [`mark`] classes what is
//! left. [`line`] tells marks from words. [`sheet`] finds the rows, with the help of their
//! [`heading`], and checks that they make a rectangle. [`meaning`] reads that as a layout or as a
//! position.

mod glyph;
mod heading;
mod line;
mod mark;
mod meaning;
mod sheet;

use super::kind;
use crate::{ContentKind, Error, FormatError, Layout, View, text};
use glyph::Glyph;
use sheet::{POSITION, Sheet};
use std::str::FromStr;

/// Whether a text is a layout, a position, or neither.
pub(super) fn kind(text: &str) -> ContentKind {
    Sheet::find(&glyph::read(text), true).kind()
}

/// The glyphs of a file that must hold a board, or else what it holds in place of the `wanted`.
fn glyphs(bytes: &[u8], wanted: &'static str) -> Result<Vec<Glyph>, FormatError> {
    text::check_size(bytes.len())?;
    let text = kind::free_text(bytes).map_err(|found| found.instead_of(wanted))?;
    Ok(glyph::read(&text))
}

/// Reads a text layout. `wanted` is what the caller asked for, for a message.
pub(super) fn layout(bytes: &[u8], wanted: &'static str) -> Result<Layout, FormatError> {
    Sheet::find(&glyphs(bytes, wanted)?, true).layout(wanted)
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(layout(text.as_bytes(), "layout")?)
    }
}

impl View {
    /// Reads a position. `mines` is needed unless the text gives the count, which it overrides.
    ///
    /// ```
    /// use minewise::View;
    ///
    /// assert_eq!(View::parse("3x1x1\nH1F", None)?, View::parse(". 1 F", Some(1))?);
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn parse(text: &str, mines: Option<usize>) -> Result<Self, Error> {
        Self::from_file(text.as_bytes(), mines)
    }

    /// As [`parse`](Self::parse), for a file in UTF-8 or UTF-16.
    pub fn from_file(bytes: &[u8], mines: Option<usize>) -> Result<Self, Error> {
        Sheet::find(&glyphs(bytes, POSITION)?, false).position(mines)
    }
}
