//! Other programs' replays. They hold what the mouse did, and leave the moves to be worked out.

mod format;

pub use format::ReplayFormat;
