//! Replays from files.

use super::Replay;
use crate::Error;
use crate::formats::GameFile;

impl Replay {
    /// Opens a save or another program's replay, telling them apart by their content.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Error> {
        Self::load(&GameFile::save(bytes)?)
    }
}
