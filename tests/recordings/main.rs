//! Other programs' replays, read and written through the public Rust API.
#![cfg(not(target_arch = "wasm32"))]

mod clicks;
mod damage;
mod evf;
mod formats;
mod real;
mod script;
mod writers;

use minewise::{Error, FormatError, Replay};

/// The format and the cause that a file is refused with.
fn refusal(file: &[u8]) -> (&'static str, &'static str) {
    match Replay::from_file(file) {
        Err(Error::Format(FormatError::Replay {
            format,
            cause,
            message,
            ..
        })) => {
            assert!(message.contains(&format.to_uppercase()), "{message}");
            (format, cause)
        }
        other => panic!("{:?}", other.map(|replay| replay.about())),
    }
}

/// The position after the last move, with `/` between its rows.
fn ending(replay: &Replay) -> String {
    let mut replay = replay.clone();
    let count = replay.moves().len();
    replay.seek(count).unwrap();
    replay
        .view()
        .to_string()
        .replace(' ', "")
        .replace('\n', "/")
}

fn clicks(replay: &Replay) -> [u32; 3] {
    let metrics = replay.metrics();
    [metrics.left, metrics.right, metrics.double]
}
