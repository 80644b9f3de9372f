//! Looking back at a game: its position after any move, its metrics and its review.

mod about;
mod cursor;
mod evf;
mod file;
mod loss;
mod metrics;
mod playback;
mod pointer;
mod progress;
mod review;
mod timing;

pub use about::{About, QuestionMark};
pub use loss::{Loss, LossKind, WrongFlag};
pub use metrics::Metrics;
pub use pointer::PointerSample;
pub use review::Reviewed;
pub use timing::{Hesitation, PatternTime, Timing, WastedClicks};

pub(crate) use timing::{Decision, Walk};

use crate::formats::Save;
use crate::rules::{Board, History};
use crate::{Config, Error, Layout, Move, Status, TimedMove, Update, View};
use about::Recorded;
use cursor::Cursor;
use metrics::Clicks;
use review::Reviewer;

/// A layout and the timed moves that were made on it. They never change, but the position on show
/// can be moved to any of them. It starts before the first.
///
/// ```
/// use minewise::{Action::Reveal, LossKind, Replay};
///
/// let mut replay = Replay::new("*..*".parse()?, [(Reveal.at(0, 1), 0), (Reveal.at(0, 3), 900)])?;
/// replay.seek(1)?;
/// assert_eq!(replay.view().to_string(), ". 1 . .");
/// assert_eq!(replay.loss().map(|loss| loss.kind), Some(LossKind::ProvenMine));
/// # Ok::<(), minewise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    layout: Layout,
    history: History,
    elapsed_ms: u32,
    assisted: bool,
    shown: Cursor,
    reviewer: Reviewer,
    recorded: Recorded,
}

impl Replay {
    /// Plays the moves, each with its time in milliseconds, and passes over any after the end.
    /// It fails on a move off the board, or earlier than the one before.
    pub fn new(
        layout: Layout,
        moves: impl IntoIterator<Item = (Move, u32)>,
    ) -> Result<Self, Error> {
        let mut history = History::new(layout.config());
        let mut elapsed_ms = 0;
        for (Move { action, row, col }, time_ms) in moves {
            if history.board().status().is_over() {
                break;
            }
            history.check_room()?;
            let index = layout.config().grid().index(row, col)?;
            let [time, earliest, latest] = [time_ms, elapsed_ms, u32::MAX].map(|ms| ms as usize);
            Error::check_range("a move's time", time, earliest, latest)?;
            history.play(Some(&layout), action, index, time_ms);
            elapsed_ms = time_ms;
        }
        Ok(Self::assemble(layout, history, elapsed_ms, false))
    }

    /// Reads what [`Game::save`](crate::Game::save) wrote, once the game had its mines.
    pub fn load(text: &str) -> Result<Self, Error> {
        Self::from_save(Save::parse(text)?, "a replay")
    }

    pub(crate) fn from_save(save: Save, call: &'static str) -> Result<Self, Error> {
        let layout = save.layout.ok_or(Error::NoMinesYet { call })?;
        Ok(Self::assemble(
            layout,
            save.history,
            save.elapsed_ms,
            save.assisted,
        ))
    }

    fn assemble(layout: Layout, history: History, elapsed_ms: u32, assisted: bool) -> Self {
        Self {
            shown: Cursor::new(&history),
            reviewer: Reviewer::new(&history),
            recorded: Recorded::default(),
            layout,
            history,
            elapsed_ms,
            assisted,
        }
    }

    /// The size, and the rules that the game was played by.
    pub fn config(&self) -> Config {
        self.history.board().config()
    }

    /// The mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Every move, wasted ones included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = TimedMove> {
        self.history.moves()
    }

    /// Where the game stood after its last move.
    pub fn outcome(&self) -> Status {
        self.history.board().status()
    }

    /// The playing time of the whole game.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// Whether the player had [help](crate::Game::is_assisted).
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Shows the position after the first `count` moves, and tells what changed. One move forward
    /// costs as much as that move, and going back as much as the game up to there.
    pub fn seek(&mut self, count: usize) -> Result<Update, Error> {
        let entries = self.history.entries();
        Error::check_range("count", count, 0, entries.len())?;
        Ok(self.shown.seek_and_compare(&self.layout, &entries[..count]))
    }

    /// How many moves the position on show has had.
    pub fn played(&self) -> usize {
        self.shown.played()
    }

    /// The clock's reading at the latest of those moves.
    pub fn time_ms(&self) -> u32 {
        self.history.time_after(self.played())
    }

    pub(crate) fn board(&self) -> &Board {
        self.shown.board()
    }

    /// The position on show.
    pub fn view(&self) -> &View {
        self.board().view()
    }
}
