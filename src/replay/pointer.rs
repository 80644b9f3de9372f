//! Where the pointer went during a game.

use super::Replay;
use crate::Error;
use serde::{Deserialize, Serialize};

/// The pointer at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PointerSample {
    /// The clock's reading, which is 0 until the first reveal.
    pub time_ms: u32,
    /// Cells from the board's left edge: the first column runs from 0 to 1. It may be off the board.
    pub x: f32,
    /// Cells from its top edge.
    pub y: f32,
    /// The sum of the buttons that are down, numbered as in the DOM.
    pub buttons: u8,
}

impl PointerSample {
    /// The left button.
    pub const LEFT: u8 = 1;
    /// The right button.
    pub const RIGHT: u8 = 2;
    /// The middle button.
    pub const MIDDLE: u8 = 4;
    /// The most samples that a track can have.
    pub const MAX_COUNT: usize = 4_000_000;

    /// A sample with these fields.
    pub fn new(time_ms: u32, x: f32, y: f32, buttons: u8) -> Self {
        Self {
            time_ms,
            x,
            y,
            buttons,
        }
    }
}

impl Replay {
    /// The same replay with a pointer track. It fails on a place that is not finite, and on a
    /// sample that is earlier than the one before.
    pub fn with_pointer(mut self, track: Vec<PointerSample>) -> Result<Self, Error> {
        let most = PointerSample::MAX_COUNT;
        Error::check_range("the pointer's number of samples", track.len(), 0, most)?;
        let mut earliest = 0;
        for (index, sample) in track.iter().enumerate() {
            let time = sample.time_ms as usize;
            earliest = Error::check_range("a pointer's time", time, earliest, u32::MAX as usize)?;
            if !(sample.x.is_finite() && sample.y.is_finite()) {
                return Err(Error::Argument {
                    name: "a pointer's place",
                    value: format!("that of sample {index}"),
                    allowed: "finite",
                });
            }
        }
        self.recorded.pointer = track;
        Ok(self)
    }

    /// The pointer's track, which is empty if none was recorded.
    pub fn pointer(&self) -> &[PointerSample] {
        &self.recorded.pointer
    }
}
