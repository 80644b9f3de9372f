//! Playing time.

use super::Game;
use crate::Status;

/// A stopwatch that is told the time instead of reading it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// The latest time told. A loaded game has none: its saved reading says nothing of today's time.
    now_ms: Option<u64>,
    elapsed_ms: u32,
    running: bool,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            now_ms: Some(0),
            ..Self::as_saved(0)
        }
    }
}

impl Clock {
    pub fn as_saved(elapsed_ms: u32) -> Self {
        Self {
            now_ms: None,
            elapsed_ms,
            running: false,
        }
    }

    /// Stops at the given reading.
    pub fn stop_at(&mut self, elapsed_ms: u32) {
        self.elapsed_ms = elapsed_ms;
        self.running = false;
    }

    /// Takes the time without counting what has passed.
    pub fn skip_to(&mut self, now_ms: u64) {
        self.now_ms = Some(now_ms);
    }
}

impl Game {
    /// Tells the game the time, in milliseconds from any fixed moment. A step backwards, or of
    /// more than the 49 days that the clock can show, is a change of that moment and counts as none.
    pub fn tick(&mut self, now_ms: u64) {
        let clock = &mut self.clock;
        if let Some(before) = clock.now_ms.replace(now_ms)
            && clock.running
            && let Ok(passed) = u32::try_from(now_ms.saturating_sub(before))
        {
            clock.elapsed_ms = clock.elapsed_ms.saturating_add(passed);
        }
    }

    /// Stops the clock until [`resume`](Self::resume) or the next move.
    pub fn pause(&mut self) {
        self.clock.running = false;
    }

    /// Lets the clock run, if the game is under way.
    pub fn resume(&mut self) {
        self.clock.running = self.status() == Status::Playing;
    }

    /// Whether the game is under way with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.status() == Status::Playing && !self.clock.running
    }

    /// Playing time from the first reveal to the latest [`tick`](Self::tick), pauses left out.
    pub fn elapsed_ms(&self) -> u32 {
        self.clock.elapsed_ms
    }
}
