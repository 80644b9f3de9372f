/// A limit on work. It counts steps of about a nanosecond, never time, so results are repeatable.
#[derive(Debug)]
pub(super) struct Budget {
    left: usize,
    /// Whether any work has been refused.
    pub fell_short: bool,
}

/// The work was abandoned, because it would have outrun a limit on steps or memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct OverBudget;

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self {
            left: steps,
            fell_short: false,
        }
    }

    /// Takes `steps` if that many are left, and otherwise takes none.
    pub fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        self.fell_short |= steps > self.left;
        self.left = self.left.checked_sub(steps).ok_or(OverBudget)?;
        Ok(())
    }

    pub fn left(&self) -> usize {
        self.left
    }
}
