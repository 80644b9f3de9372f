use crate::formats::save::SIGNATURE;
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

impl Game {
    /// The mines as an MBF file. Like [`layout`](Self::layout), it may mark the game as assisted.
    pub fn to_mbf(&mut self) -> Result<Vec<u8>, Error> {
        let bytes = self.require_layout("MBF export")?.to_mbf()?;
        self.layout();
        Ok(bytes)
    }
}
