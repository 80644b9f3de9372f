//! Finding the files to review, and reading them.

use minewise::{ContentKind, identify, text};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Enough of a file to tell what it is.
const START_BYTES: u64 = 1 << 19;
const EXTENSIONS: [&str; 6] = ["minewise", "avf", "rmv", "evf", "mvf", "rawvf"];

pub struct Found {
    pub path: PathBuf,
    /// Whether the user named it, or it has a replay's extension. Others may well be anything.
    pub is_meant: bool,
    /// Why the search could not look at it.
    problem: Option<String>,
}

/// The named files, and those in the named folders by name. Hidden ones are left out of folders, and
/// a folder is searched once, however many links lead to it.
pub fn files(paths: &[PathBuf]) -> Vec<Found> {
    let (mut found, mut searched) = (Vec::new(), HashSet::new());
    let mut add = |path: &Path, is_meant, problem| {
        let extension = path.extension().unwrap_or_default();
        found.push(Found {
            path: path.to_path_buf(),
            is_meant: is_meant
                || EXTENSIONS
                    .iter()
                    .any(|known| extension.eq_ignore_ascii_case(known)),
            problem,
        });
    };
    for path in paths {
        if !path.is_dir() {
            add(path, true, None);
            continue;
        }
        let is_wanted = |entry: &DirEntry| {
            let is_hidden =
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            let mut is_new =
                || (entry.path().canonicalize()).map_or(true, |real| searched.insert(real));
            !is_hidden && (!entry.file_type().is_dir() || is_new())
        };
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            match entry {
                // A pipe or a device might never end.
                Ok(entry) if entry.file_type().is_file() => add(entry.path(), false, None),
                Ok(_) => {}
                // Only a link back to a folder above has no error of its own.
                Err(error) => {
                    if let Some(cause) = error.io_error() {
                        let place = error.path().unwrap_or(path);
                        add(place, place.is_dir(), Some(cause.to_string()));
                    }
                }
            }
        }
    }
    found
}

impl Found {
    /// The file's bytes, or enough of them to show that it is no replay, or too large. `-` is
    /// standard input.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut source: Box<dyn Read> = match &self.problem {
            Some(problem) => return Err(io::Error::other(problem.clone())),
            None if self.path == Path::new("-") => Box::new(io::stdin()),
            None => Box::new(File::open(&self.path)?),
        };
        let mut bytes = Vec::new();
        let length = source.by_ref().take(START_BYTES).read_to_end(&mut bytes)?;
        if length as u64 == START_BYTES
            && matches!(identify(&bytes), ContentKind::Replay | ContentKind::Save)
        {
            let rest = text::MAX_INPUT as u64 + 1 - START_BYTES;
            source.take(rest).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}
