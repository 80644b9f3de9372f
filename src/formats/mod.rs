//! Files and text: bytes to plain values, and back.

mod board;
mod error;
pub(crate) mod file;
pub(crate) mod kind;
mod mbf;
mod names;
pub(crate) mod save;
pub mod text;

pub use error::FormatError;
pub use kind::{ContentKind, identify};
pub(crate) use save::Save;
