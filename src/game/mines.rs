//! Where a game's mines come from.

use super::search::BoardSearch;
use crate::{Config, Error, Layout};

#[derive(Clone, Debug)]
pub(super) enum Mines {
    /// The first reveal will lay them, as the seed and the game's rules decide.
    Awaited { seed: u32, search: BoardSearch },
    /// The first reveal laid them, and undoing it takes them back.
    Laid { seed: u32, layout: Layout },
    /// They were there before the first reveal. A game that was retried, or began from a position,
    /// remembers the seed that laid them.
    Given {
        seed: Option<u32>,
        layout: Layout,
        start: Option<usize>,
    },
}

impl Mines {
    pub fn awaited(seed: u32) -> Self {
        let search = BoardSearch::default();
        Self::Awaited { seed, search }
    }

    pub fn given(layout: Layout, start: Option<usize>) -> Self {
        Self::Given {
            seed: None,
            layout,
            start,
        }
    }

    pub fn seed(&self) -> Option<u32> {
        match *self {
            Self::Awaited { seed, .. } | Self::Laid { seed, .. } => Some(seed),
            Self::Given { seed, .. } => seed,
        }
    }

    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Awaited { .. } => None,
            Self::Laid { layout, .. } | Self::Given { layout, .. } => Some(layout),
        }
    }

    /// The layout, or an error that says which call needed it.
    pub fn require(&self, call: &'static str) -> Result<&Layout, Error> {
        self.layout().ok_or(Error::NoMinesYet { call })
    }

    pub fn start(&self) -> Option<usize> {
        match *self {
            Self::Given { start, .. } => start,
            _ => None,
        }
    }

    pub fn are_given(&self) -> bool {
        matches!(self, Self::Given { .. })
    }

    /// Does one slice of the work of [`lay`](Self::lay). Returns 1 once none is left.
    pub fn prepare(&mut self, config: Config, first: usize) -> Result<f64, Error> {
        match self {
            Self::Awaited { seed, search } => search.advance(config, *seed, first),
            _ => Ok(1.0),
        }
    }

    /// Lays awaited mines for a first reveal at `first`.
    pub fn lay(&mut self, config: Config, first: usize) -> Result<(), Error> {
        if let Self::Awaited { seed, search } = self {
            let (seed, layout) = (*seed, search.finish(config, *seed, first)?);
            *self = Self::Laid { seed, layout };
        }
        Ok(())
    }

    /// Puts another layout in the place of the one that exists. A start that it mines is dropped.
    pub fn replace(&mut self, new: Layout) {
        if let Self::Given { start, .. } = self {
            *start = start.filter(|&start| !new.is_mine(start));
        }
        if let Self::Laid { layout, .. } | Self::Given { layout, .. } = self {
            *layout = new;
        }
    }

    /// Takes back the mines that the first reveal laid.
    pub fn take_back(&mut self) {
        if let Self::Laid { seed, .. } = *self {
            *self = Self::awaited(seed);
        }
    }

    /// Keeps the mines, if they exist, whatever is taken back, and gives them this start.
    pub fn keep(&mut self, start: Option<usize>) {
        if let Some(layout) = self.layout().cloned() {
            *self = Self::Given {
                seed: self.seed(),
                layout,
                start,
            };
        }
    }
}
