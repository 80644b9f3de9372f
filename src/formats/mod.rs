//! Files and text: bytes to plain values, and back.

mod error;
mod layout;
mod mbf;
mod names;
mod position;
pub(crate) mod save;
pub mod text;

pub use error::FormatError;
pub(crate) use save::Save;
