use crate::generator::{self, Search};
use crate::{Config, Error, Layout};

/// Finds the board for a first reveal, all at once or ahead of it in slices.
#[derive(Default)]
pub(super) struct BoardSearch {
    search: Option<Box<Search>>,
    /// The board that `search` found.
    found: Option<Layout>,
}

impl BoardSearch {
    /// Does one slice of the work for a reveal at `first`. Returns 1 once none is left, and until
    /// then the share of the budget that is spent.
    pub fn advance(&mut self, config: Config, seed: u32, first: usize) -> Result<f64, Error> {
        if !config.no_guess() {
            return Ok(1.0);
        }
        if self
            .search
            .as_ref()
            .is_some_and(|search| search.first != first)
        {
            *self = Self::default();
        }
        let search = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(config, seed, first)));
        if self.found.is_none() {
            self.found = search.advance()?;
        }
        Ok(if self.found.is_some() {
            1.0
        } else {
            search.progress()
        })
    }

    /// Does the rest of the work, and returns the board.
    pub fn finish(&mut self, config: Config, seed: u32, first: usize) -> Result<Layout, Error> {
        while self.advance(config, seed, first)? < 1.0 {}
        Ok(std::mem::take(self)
            .found
            .unwrap_or_else(|| generator::ordinary(config, seed, first)))
    }
}

/// A clone starts the search afresh, and finds the same board.
impl Clone for BoardSearch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for BoardSearch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BoardSearch").finish_non_exhaustive()
    }
}
