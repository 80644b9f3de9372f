//! What outlives a game: saves, files, metrics and the review.

mod file;
mod mbf;
mod metrics;
mod position;
mod review;
mod save;

pub use metrics::Metrics;
pub use review::Reviewed;
