/// A stopwatch that is told the time instead of reading it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    now_ms: u64,
    elapsed_ms: u32,
    pub running: bool,
}

impl Clock {
    /// Counts the time since the previous tick, if running. Time that runs backwards counts as none.
    pub fn tick(&mut self, now_ms: u64) {
        if self.running {
            let passed = now_ms.saturating_sub(self.now_ms);
            self.elapsed_ms = self
                .elapsed_ms
                .saturating_add(passed.try_into().unwrap_or(u32::MAX));
        }
        self.now_ms = now_ms;
    }

    pub fn elapsed_ms(self) -> u32 {
        self.elapsed_ms
    }

    /// Stops at the given reading.
    pub fn set(&mut self, elapsed_ms: u32) {
        self.elapsed_ms = elapsed_ms;
        self.running = false;
    }
}
