use super::save::SIGNATURE;
use crate::{Error, Game, Layout, text};

impl Game {
    /// Opens a save, a text layout or an MBF layout, telling them apart by their content.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Error> {
        let not_mbf = match Layout::from_mbf(bytes) {
            Ok(layout) => return Ok(Self::from_layout(layout)),
            Err(error) => error,
        };
        let text = text::decode(bytes)?;
        if text.bytes().any(|byte| byte < b'\t') {
            Err(not_mbf)
        } else if text::marks(&text)
            .take(SIGNATURE.len())
            .eq(SIGNATURE.chars())
        {
            Self::load(&text)
        } else {
            text.parse().map(Self::from_layout)
        }
    }
}
