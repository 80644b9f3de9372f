//! The exports that a game in an element never calls. The npm package's main wasm is built without
//! them, and `minewise/study` with them.

mod daily;
mod identify;
mod lesson;
mod progress;
mod puzzle;
mod replay;
mod replay_file;
mod replay_pointer;
mod rules;
mod timing;

pub use replay::WasmReplay;
