//! Telling what a file is, for every reader.

use super::{ReplayFormat, board, mbf, text};
use crate::FormatError;
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// What a file or a pasted text is. It serialises as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ContentKind {
    /// A save, alone or inside other text.
    Save,
    /// A board that shows its mines, as text or MBF.
    Layout,
    /// A board as its player sees it.
    Position,
    /// Text with a link to a board, a replay, a daily board, a puzzle or a lesson.
    Link,
    /// The page's export of statistics.
    Statistics,
    /// A PDF document.
    Pdf,
    /// A picture, such as a screenshot.
    Image,
    /// A compressed file.
    Archive,
    /// Another program's replay: AVF, RMV, EVF, MVF or RAWVF.
    Replay,
    /// Any other file that is not text.
    Binary,
    /// Any other text.
    Text,
    /// Nothing but blanks.
    Empty,
}

use ContentKind::*;

impl ContentKind {
    /// The name that JavaScript sees.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Its name, and its description in a message.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Save => ("save", "a save"),
            Layout => ("layout", "a layout of mines"),
            Position => ("position", "a position whose mines are hidden"),
            Link => ("link", "a link"),
            Statistics => ("statistics", "a statistics export"),
            Pdf => ("pdf", "a PDF document"),
            Image => ("image", "an image"),
            Archive => ("archive", "an archive"),
            Replay => ("replay", "another program's replay"),
            Binary => ("binary", "a binary file"),
            Text => ("text", "text with no board in it"),
            Empty => ("empty", "empty"),
        }
    }

    /// The error for finding this where a "game", "layout" or "position" is `wanted`.
    pub(super) fn instead_of(self, wanted: &'static str) -> FormatError {
        match self {
            Empty => FormatError::Empty,
            found => FormatError::WrongKind { found, wanted },
        }
    }
}

impl Serialize for ContentKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Tells what a file is by its content. A damaged save or board keeps its kind, so that its reader
/// can say what is wrong with it.
///
/// ```
/// use minewise::{ContentKind, identify};
///
/// assert_eq!(identify(b"*..\n..."), ContentKind::Layout);
/// assert_eq!(identify(b"Stuck here:\n01#\n01#"), ContentKind::Position);
/// assert_eq!(identify(b"..."), ContentKind::Text);
/// ```
pub fn identify(bytes: &[u8]) -> ContentKind {
    free_text(bytes).map_or_else(|kind| kind, |text| board::kind(&text))
}

/// The text of a file that may hold a written board, or else the file's kind.
#[inline(never)]
pub(super) fn free_text(bytes: &[u8]) -> Result<Cow<'_, str>, ContentKind> {
    const LINKS: [&[u8]; 6] = [
        b"#board=",
        b"#replay=",
        b"#daily=",
        b"#guest=",
        b"#puzzle=",
        b"#learn=",
    ];
    let text = text(bytes)?;
    let has = |part: &[u8]| text::find(&text, part).is_some();
    let first = text::marks(&text).next();
    Err(match first {
        None => Empty,
        Some('{') if has(b"\"results\":") => Statistics,
        Some('<') if has(b"<svg") && !has(b"<html") => Image,
        Some('r') if has(b"rawvf_version") => Replay,
        // RAWVF that was written by hand has no version, but has a board and a timed click.
        _ if has(b"board:") && has(b".999lc") => Replay,
        _ if LINKS.iter().any(|link| has(link)) => Link,
        _ if super::file::find_save(&text).is_some() => Save,
        _ => return Ok(text),
    })
}

/// The text of a file, or the kind of one that is not text. A file that is not text in its first
/// `TELLING` bytes is of the same kind without the rest.
#[inline(never)]
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ContentKind> {
    const SIGNATURES: [(usize, &[u8], ContentKind); 12] = [
        (0, b"%PDF-", Pdf),
        (0, b"\x89PNG", Image),
        (0, b"\xFF\xD8\xFF", Image),
        (0, b"GIF8", Image),
        (8, b"WEBPVP8", Image),
        (4, b"ftyphei", Image),
        (4, b"ftypavif", Image),
        (0, b"PK\x03\x04", Archive),
        (0, b"\x1F\x8B\x08", Archive),
        (0, b"7z\xBC\xAF", Archive),
        (0, b"Rar!\x1A", Archive),
        (0, b"\x11Minesweeper", Replay),
    ];
    if crate::Layout::from_mbf(bytes).is_ok() {
        return Err(Layout);
    }
    for &(offset, signature, kind) in &SIGNATURES {
        if bytes.get(offset..offset + signature.len()) == Some(signature) {
            return Err(kind);
        }
    }
    text::readable(bytes).ok_or_else(|| match *bytes {
        _ if ReplayFormat::of_binary(bytes).is_some() => Replay,
        _ if mbf::is_damaged(bytes) => Layout,
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Image,
        _ => Binary,
    })
}

/// More bytes than the longest MBF file has.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) const TELLING: usize = mbf::MAX_LENGTH + 2;

/// Whether a file whose first `TELLING` bytes are these may be text, and so is worth reading whole.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) fn starts_as_text(start: &[u8]) -> bool {
    text(start).is_ok()
}
