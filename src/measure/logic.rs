//! How much reasoning a board takes, counted in the rounds of a player who tries the simplest first.

use crate::solver::SimulatedPlayer;
use crate::{Error, Grid, Layout, Level};
use serde::{Deserialize, Serialize};

/// The budget of one count, and of all the counts of one board.
const COUNT_STEPS: usize = 80_000_000;
const ALL_STEPS: usize = 2_000_000_000;

/// The reasoning that clears a board.
///
/// A player settles all that single numbers force. Only when they give nothing does the player take
/// a round of all that any two numbers force, and only when those give nothing, a round of all that
/// can be proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Logic {
    /// What the rounds add up to, on a board of this size.
    pub level: Level,
    /// The rounds that needed two numbers together.
    pub pairs: u32,
    /// The rounds that needed more numbers, or the mine count.
    pub deep: u32,
}

impl Logic {
    pub(crate) fn new(grid: Grid, pairs: u32, deep: u32) -> Self {
        let level = match (pairs, deep) {
            (0, 0) => Level::Easy,
            (_, 0) => Level::Medium,
            _ if deep < Self::evil_rounds(grid) => Level::Hard,
            _ => Level::Evil,
        };
        Self { level, pairs, deep }
    }

    /// The fewest deep rounds that make a board evil.
    pub(crate) fn evil_rounds(grid: Grid) -> u32 {
        (2 + grid.area() as u32 / 80).min(8)
    }
}

impl Layout {
    /// The reasoning that clears this board from a first reveal, or `None` if it takes a guess or
    /// more counting than the solver's budget allows. It fails on a cell off the board.
    ///
    /// ```
    /// use minewise::{Layout, Level};
    ///
    /// let layout: Layout = "...\n...\n*.*".parse()?;
    /// assert_eq!(layout.logic(0, 0)?.map(|logic| logic.level), Some(Level::Medium));
    /// assert_eq!(layout.logic(1, 1)?, None);
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn logic(&self, row: usize, col: usize) -> Result<Option<Logic>, Error> {
        let grid = self.config().grid();
        let start = grid.index(row, col)?;
        if self.is_mine(start) {
            return Ok(None);
        }
        let mut player = SimulatedPlayer::new(self.config());
        let padded = *player.padded();
        let mut numbers = vec![0; padded.len()];
        for (index, cell) in self.cells().iter().enumerate() {
            numbers[padded.pad(index)] = cell.code();
        }
        player.restart(padded.pad(start));
        let (mut pairs, mut deep, mut steps, mut frontier) = (0, 0, 0, Vec::new());
        loop {
            while player.open_next(&numbers, &mut frontier) {}
            if player.is_as_good_as_done() {
                return Ok(Some(Logic::new(grid, pairs, deep)));
            }
            if player.try_pairs() {
                pairs += 1;
                continue;
            }
            let unknown = player.unknown();
            steps += grid.area() + player.count_within(COUNT_STEPS);
            if player.unknown() == unknown || steps > ALL_STEPS {
                return Ok(None);
            }
            deep += 1;
        }
    }
}
