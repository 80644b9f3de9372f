//! A game as it is played: moves go to the rules, and the mines, the clock and the mark of help
//! each have an owner here.

mod assisted;
mod clock;
mod daily;
mod file;
mod guesses;
mod hints;
mod mines;
mod review;
mod revised;
mod rewind;
mod search;

use crate::rules::{Board, History};
use crate::{Action, Cell, Config, Error, Layout, Move, Solver, Status, TimedMove, Update, View};
use assisted::{Assisted, Help};
use clock::Clock;
use mines::Mines;
use revised::Revised;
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
    mines: Mines,
    history: Revised<History>,
    /// The latest revision that a move made.
    moved_at: Option<u32>,
    clock: Clock,
    assisted: Assisted,
    solver: Solver,
}

impl Game {
    /// The most moves that one game records.
    pub const MAX_MOVES: usize = History::MAX_MOVES;

    /// A game whose mines are laid from `seed` at the first reveal.
    pub fn new(config: Config, seed: u32) -> Self {
        Self::assemble(config, Mines::awaited(seed), History::new(config))
    }

    /// A game on the given mines. Its first reveal is not protected.
    pub fn from_layout(layout: Layout) -> Self {
        let config = layout.config();
        Self::assemble(config, Mines::given(layout, None), History::new(config))
    }

    /// A game under way in this position, on a layout that is [drawn](Solver::sample) from those that
    /// fit it. It has no moves yet, and its clock runs from the next [`tick`](Self::tick).
    ///
    /// It fails where the draw does, and if no safe cell is left to open.
    pub fn from_position(view: &View, seed: u32) -> Result<Self, Error> {
        let layout = Solver::default().sample(view, seed)?;
        let config = layout.config();
        let shown = |index: usize| view.cells()[index].in_play();
        let board = Board::showing(config, &layout, &|index| shown(index).is_open(), &|index| {
            shown(index) == Cell::Flag
        })
        .ok_or_else(|| Error::Argument {
            name: "position",
            value: "a cleared board".into(),
            allowed: "one with a safe cell left to open",
        })?;
        let mines = Mines::Given {
            seed: Some(seed),
            layout,
            start: None,
        };
        let mut game = Self::assemble(config, mines, History::on(board));
        game.clock = Clock::as_saved(0);
        game.resume();
        Ok(game)
    }

    fn assemble(config: Config, mines: Mines, history: History) -> Self {
        Self {
            config,
            mines,
            history: Revised::new(history),
            moved_at: None,
            clock: Clock::default(),
            assisted: Assisted::default(),
            solver: Solver::default(),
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
            return Ok(self.board().update(Vec::new()));
        }
        self.history.check_room()?;
        if !self.has_mines() && self.board().would_open(action, index) {
            self.mines.lay(self.config, index)?;
        }
        let forgiven = self.apply_rule_for_guesses(action, index);
        let (layout, time_ms) = (self.mines.layout(), self.elapsed_ms());
        let history = self.history.edit();
        let changed = history.play(layout, action, index, time_ms);
        history.set_forgiven(forgiven);
        self.moved_at = Some(self.revision());
        self.resume();
        Ok(Update {
            forgiven,
            ..self.board().update(changed)
        })
    }

    /// [`apply`](Self::apply) at the time that `now_ms` tells. A first reveal may have to find a
    /// board, which is not playing time, so the clock starts when that is done.
    pub fn apply_timed(
        &mut self,
        chosen: Move,
        mut now_ms: impl FnMut() -> u64,
    ) -> Result<Update, Error> {
        let is_first = self.status() == Status::Ready;
        self.tick(now_ms());
        let update = self.apply(chosen)?;
        if is_first {
            self.clock.skip_to(now_ms());
        }
        Ok(update)
    }

    /// False for a first reveal anywhere but the board's [`start`](Self::start), if it has one.
    /// [`apply`](Self::apply) makes such a move all the same, so ask this on a player's behalf.
    pub fn allows(&self, Move { action, row, col }: Move) -> Result<bool, Error> {
        let index = self.config.grid().index(row, col)?;
        let is_first = action == Action::Reveal && self.status() == Status::Ready;
        Ok(!is_first || self.mines.start().is_none_or(|start| start == index))
    }

    /// Does one slice of the search for a no-guess board that starts at this cell, so that
    /// a caller can stay responsive. Returns 1 once a reveal there has no search left to do, and
    /// until then the share of the step budget that is spent. The board is the same either way.
    pub fn prepare(&mut self, row: usize, col: usize) -> Result<f64, Error> {
        let index = self.config.grid().index(row, col)?;
        self.mines.prepare(self.config, index)
    }

    /// The size and rules.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The seed, or `None` for a game made from a layout or a position.
    pub fn seed(&self) -> Option<u32> {
        self.mines
            .seed()
            .filter(|_| self.board().first_position().is_empty())
    }

    /// The cell from which a shared or retried board is meant to be played.
    pub fn start(&self) -> Option<(usize, usize)> {
        Some(self.config.grid().coords(self.mines.start()?))
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.board()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        self.board().view()
    }

    /// Mines minus flags, which may be below zero.
    pub fn mines_left(&self) -> i32 {
        self.board().mines_left()
    }

    /// The number of open safe cells.
    pub fn revealed(&self) -> usize {
        self.board().revealed()
    }

    /// Every move so far, wasted ones included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = TimedMove> {
        self.history.moves()
    }

    /// A number that goes up by one with each recorded move, undo, retry and restart.
    pub fn revision(&self) -> u32 {
        self.history.revision()
    }

    /// The move that made this [`revision`](Self::revision), if a move did.
    pub fn last_move(&self) -> Option<TimedMove> {
        let last = self.history.moves().next_back();
        last.filter(|_| self.moved_at == Some(self.revision()))
    }

    /// Whether the mines exist yet.
    pub fn has_mines(&self) -> bool {
        self.mines.layout().is_some()
    }

    /// The mines, once they exist. Looking before the end is [help](Self::is_assisted).
    pub fn layout(&mut self) -> Option<&Layout> {
        if self.has_mines() {
            self.note(Help::Answers);
        }
        self.mines.layout()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}
