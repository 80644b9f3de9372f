//! Telling what a file is, for every reader.

use super::{board, mbf, text};
use crate::FormatError;
use serde::Serialize;
use std::borrow::Cow;

/// What a file or a pasted text is. It serialises as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ContentKind {
    /// A save, alone or inside other text.
    Save,
    /// A board that shows its mines, as text or MBF.
    Layout,
    /// A board as its player sees it.
    Position,
    /// Text with a link to a board, a replay or a daily board.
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
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Save => "a save",
            Layout => "a layout of mines",
            Position => "a position whose mines are hidden",
            Link => "a link",
            Statistics => "a statistics export",
            Pdf => "a PDF document",
            Image => "an image",
            Archive => "an archive",
            Replay => "another program's replay",
            Binary => "a binary file",
            Text | Empty => "text with no board in it",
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
    const LINKS: [&str; 4] = ["#board=", "#replay=", "#daily=", "#guest="];
    let text = text(bytes)?;
    let has = |part| text::find(&text, part).is_some();
    let first = text::marks(&text).next();
    Err(match first {
        None => Empty,
        Some('{') if has("\"results\":") => Statistics,
        Some('<') if has("<svg") && !has("<html") => Image,
        Some('r') if has("rawvf_version") => Replay,
        _ if LINKS.into_iter().any(has) => Link,
        _ if super::file::find_save(&text).is_some() => Save,
        _ => return Ok(text),
    })
}

/// The text of a file, or the kind of one that is not text. A file that is not text in its first
/// `TELLING` bytes is of the same kind without the rest.
#[inline(never)]
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ContentKind> {
    const SIGNATURES: [(usize, &[u8], ContentKind); 13] = [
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
        (0, b"*rmv\0", Replay),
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
        _ if mbf::is_damaged(bytes) => Layout,
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Image,
        // AVF has a version, four bytes of any value, and a level. Neither it nor EVF has a name.
        [b'4', _, _, _, _, 3..=6, ..] => Replay,
        // EVF has a version, four flags, the settings, and the board's size and mines.
        [1..=4, flags, _, 1..=255, 1..=255, 0..=3, ..] if flags & 0xF == 0 => Replay,
        _ => Binary,
    })
}

/// More bytes than the longest MBF file has.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) const TELLING: usize = mbf::MAX_LENGTH + 2;
