//! Looking back at a game: its metrics and its review.

mod loss;
mod metrics;
mod review;

pub use loss::{Loss, LossKind};
pub use metrics::Metrics;
pub use review::Reviewed;
