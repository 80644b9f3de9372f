/// A limit on work. It counts steps of about a nanosecond, never time, so results are repeatable.
#[derive(Debug)]
pub(crate) struct Budget(usize);

/// The work was abandoned, because it would have outrun a limit on steps or memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OverBudget;

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Takes `steps` if that many are left, and otherwise takes none.
    pub fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OverBudget)?;
        Ok(())
    }

    pub fn left(&self) -> usize {
        self.0
    }
}
