//! Files from which a game can be made.

use super::{board, kind, save, text};
use crate::{ContentKind, Error, FormatError, Layout};

/// The most bytes that are checked in the search for the end of a save.
const SEARCH_BUDGET: usize = 16 << 20;

/// What a game is made from.
pub(crate) enum GameFile {
    /// The text of a save, without what stood around it.
    Save(String),
    Layout(Layout),
}

impl GameFile {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Error> {
        text::check_size(bytes.len())?;
        match kind::text(bytes) {
            Err(ContentKind::Layout) => Layout::from_mbf(bytes).map(Self::Layout),
            Ok(text) if matches!(kind::free_text(text.as_bytes()), Err(ContentKind::Save)) => {
                Ok(Self::Save(cut_save(find_save(&text).unwrap_or_default())))
            }
            _ => Ok(Self::Layout(board::layout(bytes, "game")?)),
        }
    }

    /// The text of a save, from a file that has to be a replay of some kind.
    pub(crate) fn save(bytes: &[u8]) -> Result<String, Error> {
        text::check_size(bytes.len())?;
        match (kind::identify(bytes), kind::text(bytes)) {
            (ContentKind::Save, Ok(text)) => Ok(cut_save(find_save(&text).unwrap_or_default())),
            (other, _) => Err(other.instead_of("replay").into()),
        }
    }
}

/// The text from the start of its first save: the signature, a version and a dot.
pub(super) fn find_save(text: &str) -> Option<&str> {
    text::find(text, b"minewise.9.").or_else(|| text::find(text, b"minewise.99"))
}

/// The save that `text` starts with. Mail and chat wrap and quote it, so a blank may lie within it
/// or end it: only the checksum can tell.
fn cut_save(text: &str) -> String {
    let (mut save, mut dots, mut budget) = (String::new(), 0, SEARCH_BUDGET);
    for c in text.chars() {
        dots += usize::from(c == '.');
        if c.is_ascii_alphanumeric() || matches!(c, '-' | '_') || c == '.' && dots <= 2 {
            save.push(c);
        } else if !text::is_blank(c) && c != '>' {
            break;
        } else if let Some(left) = budget.checked_sub(save.len()) {
            budget = left;
            if !matches!(
                save::unwrap(&save),
                Err(FormatError::Damaged { .. } | FormatError::NotASave)
            ) {
                break;
            }
        }
    }
    save
}
