//! Files and text: bytes to plain values, and back.

mod base64;
mod board;
mod error;
mod file;
mod kind;
mod mbf;
mod names;
mod recording;
mod save;
pub mod text;

pub(crate) use base64::{from_base64, to_base64};
pub use error::FormatError;
pub(crate) use file::GameFile;
pub use kind::{ContentKind, identify};
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use kind::{TELLING, starts_as_text};
pub use recording::ReplayFormat;
pub(crate) use recording::{
    BoardEvent, Button, EvfFile, Fault, GbkDecoder, Input, Look, Mode, MouseEvent, Recording,
    decode_gbk, decode_name, tidy_name,
};
pub(crate) use save::Save;
