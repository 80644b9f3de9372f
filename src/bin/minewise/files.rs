//! Reading and writing the player's files.

use minewise::{ContentKind, Error, FormatError, Game, text};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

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
        .map_err(|error| format!("cannot load {}: {error}{}", path.display(), remedy(&error)))
}

/// What to do instead, in brackets, where there is something.
pub fn remedy(error: &Error) -> &'static str {
    match error {
        Error::Format(FormatError::NoMineCount) => " (use --mines N)",
        Error::Format(FormatError::WrongKind { found, .. }) => match found {
            ContentKind::Save | ContentKind::Layout => " (play it with: minewise --load FILE)",
            ContentKind::Position => " (study it with: minewise analyze FILE)",
            ContentKind::Replay => {
                " (review it with: minewise review FILE, or watch it on the page)"
            }
            ContentKind::Link => " (open it in a browser)",
            ContentKind::Statistics => " (import it under Games on the page)",
            ContentKind::Image => " (type the board as text, one line a row)",
            ContentKind::Archive => " (unpack it first)",
            _ => "",
        },
        _ => "",
    }
}

/// Writes a save whole or not at all, and replaces no file but an earlier save.
pub fn save(path: &Path, game: &Game) -> Result<(), String> {
    let name = path.display();
    let cannot_write = |error| format!("cannot write {name}: {error}");
    let target = follow_links(path).map_err(cannot_write)?;
    let earlier = fs::metadata(&target).ok();
    if let Some(earlier) = &earlier {
        if !(earlier.is_file() && is_save(&read(path)?)) {
            return Err(format!(
                "{name} exists and is not a save, so it was left alone"
            ));
        }
        // Renaming over a file asks for no right to write to it.
        if earlier.permissions().readonly() || File::options().write(true).open(&target).is_err() {
            return Err(format!("{name} is read-only, so it was left alone"));
        }
    }
    let permissions = earlier.map(|earlier| earlier.permissions());
    replace(&target, &(game.save() + "\n"), permissions).map_err(cannot_write)
}

/// Whether a file holds a save that loads, and nothing else that would be lost with it.
fn is_save(bytes: &[u8]) -> bool {
    text::decode(bytes).is_ok_and(|text| Game::load(&text).is_ok())
}

/// Where a symbolic link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..=MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}

/// Writes a draft beside `path`, and then gives it that name.
fn replace(path: &Path, text: &str, permissions: Option<fs::Permissions>) -> io::Result<()> {
    let draft = path.with_file_name(format!(".minewise-{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| file.write_all(text.as_bytes()))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| {
            // The first error is the one worth telling.
            let _ = fs::remove_file(&draft);
        })
}
