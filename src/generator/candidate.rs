//! A candidate board, and a player who tries it by logic alone. Frozen: see `no_guess`.

use crate::rng::Rng;
use crate::solver::{PaddedIndex, SimulatedPlayer};
use crate::{Config, Layout};

pub(super) struct Candidate {
    config: Config,
    start: PaddedIndex,
    /// The cells that may hold a mine.
    pub sites: Vec<u32>,
    pub mined: Vec<bool>,
    /// The mines around each cell.
    numbers: Vec<u8>,
    pub player: SimulatedPlayer,
    /// Opened numbers that had unknown neighbours at the time.
    pub frontier: Vec<PaddedIndex>,
}

impl Candidate {
    /// `sites` are cell indices.
    pub fn new(config: Config, start: usize, mut sites: Vec<u32>) -> Self {
        let player = SimulatedPlayer::new(config);
        let padded = *player.padded();
        sites
            .iter_mut()
            .for_each(|site| *site = padded.pad(*site as usize) as u32);
        Self {
            config,
            start: padded.pad(start),
            sites,
            mined: vec![false; padded.len()],
            numbers: vec![0; padded.len()],
            player,
            frontier: Vec::new(),
        }
    }

    /// Lays the mines afresh, every layout being equally likely.
    pub fn draw(&mut self, rng: &mut Rng) {
        self.mined.fill(false);
        self.numbers.fill(0);
        for laid in 0..self.config.mines() {
            let pick = laid + rng.below(self.sites.len() - laid);
            self.sites.swap(laid, pick);
            self.flip(self.sites[laid] as usize);
        }
    }

    /// Adds or removes a mine, without telling the player.
    pub fn flip(&mut self, at: PaddedIndex) {
        self.mined[at] ^= true;
        let change = if self.mined[at] { 1 } else { -1 };
        for next in self.player.padded().around(at) {
            self.numbers[next] = self.numbers[next].wrapping_add_signed(change);
        }
    }

    /// Covers the board, and starts from the first reveal.
    pub fn restart(&mut self) {
        self.frontier.clear();
        self.player.restart(self.start);
    }

    /// Lets the player take one step. False if local logic is stuck.
    pub fn step(&mut self) -> bool {
        self.player.step(&self.numbers, &mut self.frontier)
    }

    /// Lets the player open one cell that is proven safe. False if there is none.
    pub fn open_next(&mut self) -> bool {
        self.player.open_next(&self.numbers, &mut self.frontier)
    }

    pub fn layout(&self) -> Layout {
        let padded = self.player.padded();
        let mines = self.sites.iter().filter(|&&site| self.mined[site as usize]);
        let mines: Vec<u32> = mines
            .map(|&site| padded.unpad(site as usize) as u32)
            .collect();
        super::lay(self.config.grid(), &mines)
    }
}
