//! The state machine of one game.

mod board;
mod clock;
mod daily;
mod dealer;
mod file;
mod help;
mod history;
mod moves;

pub use history::TimedMove;
pub use moves::{Action, Move, Status, Update};

use crate::{Config, Error, Layout, Solver, View};
use board::Board;
use clock::Clock;
use dealer::Dealer;
use std::fmt;

/// One game of Minesweeper. It prints as its [`View`].
///
/// The game has no clock of its own. Call [`tick`](Self::tick) before anything that should be timed:
///
/// ```
/// let mut game = minewise::Game::from_layout("*..\n..*".parse()?);
/// game.tick(5_000);
/// game.reveal(0, 1)?;
/// game.tick(6_500);
/// assert_eq!(game.elapsed_ms(), 1_500);
/// assert_eq!(game.to_string(), ". 2 .\n. . .");
/// # Ok::<(), minewise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    config: Config,
    /// `None` for a game made from a layout.
    pub(crate) seed: Option<u32>,
    pub(crate) layout: Option<Layout>,
    /// Whether the mines were there before the first reveal, and so stay if it is undone.
    pub(crate) fixed: bool,
    pub(crate) start: Option<usize>,
    pub(crate) board: Board,
    pub(crate) history: Vec<history::Entry>,
    pub(crate) clock: Clock,
    pub(crate) assisted: bool,
    pub(crate) solver: Solver,
    dealer: Dealer,
    revision: u32,
    last_move: Option<TimedMove>,
}

impl Game {
    /// A game whose mines are laid from `seed` at the first reveal.
    pub fn new(config: Config, seed: u32) -> Self {
        Self::assemble(config, Some(seed), None)
    }

    /// A game on fixed mines. Its first reveal is not protected.
    pub fn from_layout(layout: Layout) -> Self {
        Self::assemble(layout.config(), None, Some(layout))
    }

    fn assemble(config: Config, seed: Option<u32>, layout: Option<Layout>) -> Self {
        Self {
            config,
            seed,
            fixed: layout.is_some(),
            layout,
            start: None,
            history: Vec::new(),
            board: Board::new(config),
            clock: Clock::default(),
            assisted: false,
            dealer: Dealer::default(),
            solver: Solver::default(),
            revision: 0,
            last_move: None,
        }
    }

    /// Opens a cell. See [`apply`](Self::apply).
    pub fn reveal(&mut self, row: usize, col: usize) -> Result<Update, Error> {
        self.apply(Action::Reveal.at(row, col))
    }

    /// Sets or clears a flag. See [`apply`](Self::apply).
    pub fn flag(&mut self, row: usize, col: usize) -> Result<Update, Error> {
        self.apply(Action::Flag.at(row, col))
    }

    /// Opens around a number whose flags are all set. See [`apply`](Self::apply).
    pub fn chord(&mut self, row: usize, col: usize) -> Result<Update, Error> {
        self.apply(Action::Chord.at(row, col))
    }

    /// Makes a move, and resumes the clock. A move that the rules ignore gives an empty update.
    ///
    /// It fails off the board, past [`MAX_MOVES`](Self::MAX_MOVES), and on a first reveal for which
    /// no no-guess board is found.
    pub fn apply(&mut self, Move { action, row, col }: Move) -> Result<Update, Error> {
        let index = self.config.grid().index(row, col)?;
        if self.status().is_over() {
            return Ok(self.update(Vec::new()));
        }
        if self.history.len() >= Self::MAX_MOVES {
            return Err(Error::TooManyMoves {
                max: Self::MAX_MOVES,
            });
        }
        if let Some(seed) = self.seed.filter(|_| self.needs_mines(action, index)) {
            self.layout = Some(self.dealer.deal(self.config, seed, index)?);
        }
        let changed = self.board.apply(self.layout.as_ref(), action, index);
        self.history.push(history::Entry {
            index: index as u32,
            time_ms: self.elapsed_ms(),
            action,
            wasted: changed.is_empty(),
        });
        self.revise(Some(TimedMove {
            action,
            row,
            col,
            time_ms: self.elapsed_ms(),
            wasted: changed.is_empty(),
        }));
        self.resume();
        Ok(self.update(changed))
    }

    pub(crate) fn revise(&mut self, made: Option<TimedMove>) {
        self.revision = self.revision.wrapping_add(1);
        self.last_move = made;
    }

    /// A number that goes up by one with each recorded move, undo, retry and restart.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The move that made this [`revision`](Self::revision), if a move did.
    pub fn last_move(&self) -> Option<TimedMove> {
        self.last_move
    }

    /// False for a first reveal anywhere but the board's [`start`](Self::start), if it has one.
    /// [`apply`](Self::apply) makes such a move all the same, so ask this on a player's behalf.
    pub fn allows(&self, Move { action, row, col }: Move) -> Result<bool, Error> {
        let index = self.config.grid().index(row, col)?;
        let is_first = action == Action::Reveal && self.status() == Status::Ready;
        Ok(!is_first || self.start.is_none_or(|start| start == index))
    }

    /// Whether the mines exist yet.
    pub fn has_mines(&self) -> bool {
        self.layout.is_some()
    }

    /// Records help that the game could not see, such as a move that a program made.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether this move is the first reveal of a board that has no mines yet.
    pub(crate) fn needs_mines(&self, action: Action, index: usize) -> bool {
        self.layout.is_none() && !self.board.targets(action, index).is_empty()
    }

    pub(crate) fn require_over(&self, call: &'static str) -> Result<(), Error> {
        let status = self.status().name();
        if self.status().is_over() {
            Ok(())
        } else {
            Err(Error::NotOver { call, status })
        }
    }

    /// Does one slice of the search for a no-guess board that starts at this cell, so that
    /// a caller can stay responsive. Returns 1 once a reveal there has no search left to do, and
    /// until then the share of the step budget that is spent. The board is the same either way.
    pub fn prepare(&mut self, row: usize, col: usize) -> Result<f64, Error> {
        let index = self.config.grid().index(row, col)?;
        match (&self.layout, self.seed) {
            (None, Some(seed)) => self.dealer.prepare(self.config, seed, index),
            _ => Ok(1.0),
        }
    }

    fn update(&self, changed: Vec<u32>) -> Update {
        let cells = changed
            .iter()
            .map(|&index| self.view().cells()[index as usize])
            .collect();
        Update {
            status: self.status(),
            mines_left: self.mines_left(),
            changed,
            cells,
        }
    }

    /// Starts over with the same size and rules. A game made from a layout keeps its mines, and
    /// ignores `seed`.
    pub fn restart(&mut self, seed: u32) {
        if self.seed.is_some() {
            self.seed = Some(seed);
            (self.layout, self.fixed, self.start) = (None, false, None);
            self.dealer = Dealer::default();
        }
        self.board = Board::new(self.config);
        self.clock.set(0);
        self.history = Vec::new();
        self.assisted = false;
        self.revise(None);
    }

    /// Tells the game the time, in milliseconds from any fixed moment.
    pub fn tick(&mut self, now_ms: u64) {
        self.clock.tick(now_ms);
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
        self.clock.elapsed_ms()
    }

    /// The size and rules.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The seed, or `None` for a game made from a layout.
    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.board.status
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.board.view
    }

    /// Mines minus flags, which may be below zero.
    pub fn mines_left(&self) -> i32 {
        self.board.mines_left()
    }

    /// The number of open safe cells.
    pub fn revealed(&self) -> usize {
        self.board.revealed
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The mines, once they exist. Looking before the end marks the game as assisted.
    pub fn layout(&mut self) -> Option<&Layout> {
        self.assisted |= self.layout.is_some() && !self.status().is_over();
        self.layout.as_ref()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}
