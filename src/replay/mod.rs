//! Looking back at a game: its metrics and its review.

mod metrics;
mod review;

pub use metrics::Metrics;
pub use review::Reviewed;
