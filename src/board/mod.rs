//! The values that every other part speaks in.

mod cell;
mod config;
mod grid;
mod guesses;
mod layout;
mod level;
mod serial;
mod view;

pub use cell::Cell;
pub use config::{Config, FirstClick, Preset};
pub use grid::Grid;
pub use guesses::Guesses;
pub use layout::Layout;
pub use level::Level;
pub use view::View;
