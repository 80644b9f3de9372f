//! Reading and writing the player's files.

use minewise::{FormatError, Game, text};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// A file's bytes, or just enough of them to show that it is too large. `-` is standard input.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    source
        .and_then(|source| {
            source
                .take(text::MAX_INPUT as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}

pub fn load(path: &Path) -> Result<Game, String> {
    Game::from_file(&read(path)?)
        .map_err(|error| format!("cannot load {}: {error}", path.display()))
}

/// Writes a save whole or not at all, and replaces no file but an earlier save.
pub fn save(path: &Path, game: &Game) -> Result<(), String> {
    if path.exists() && !(path.is_file() && is_save(&read(path)?)) {
        return Err(format!(
            "{} exists and is not a save, so it was left alone",
            path.display()
        ));
    }
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    fs::write(&draft, game.save() + "\n")
        .and_then(|()| fs::rename(&draft, path))
        .map_err(|error| {
            // The draft may never have been made, and the first error is the one worth telling.
            let _ = fs::remove_file(&draft);
            format!("cannot write {}: {error}", path.display())
        })
}

fn is_save(bytes: &[u8]) -> bool {
    text::decode(bytes)
        .is_ok_and(|text| Game::load(&text).err() != Some(FormatError::NotASave.into()))
}
