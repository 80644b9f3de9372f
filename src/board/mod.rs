//! The values that every other part speaks in.

mod cell;
mod config;
mod grid;
mod layout;
mod serial;
mod view;

pub use cell::Cell;
pub use config::{Config, FirstClick, Preset};
pub use grid::Grid;
pub use layout::Layout;
pub use view::View;
