//! Other programs' replays. They hold what the mouse did, and leave the moves to be worked out.

mod avf;
mod bytes;
mod date;
mod events;
mod evf;
mod evf_writer;
mod fault;
mod format;
mod mvf;
mod name;
mod rawvf;
mod rmv;

pub(crate) use events::{BoardEvent, Button, Events, Input, Look, MouseEvent};
pub(crate) use evf_writer::EvfFile;
pub(crate) use fault::Fault;
pub use format::ReplayFormat;
pub(crate) use name::{GbkDecoder, decode_gbk, decode_name, tidy_name};

use crate::{Grid, Layout, Status};

/// The side of a cell in pixels, where a format does not say.
const CELL_SIZE: u8 = 16;

/// What a replay's file holds.
pub(crate) struct Recording {
    pub layout: Layout,
    /// The side of a cell in pixels, which is not 0.
    pub cell_size: u8,
    pub events: Events,
    /// The playing time that the file gives.
    pub time_ms: Option<u32>,
    /// The result that the file gives.
    pub result: Option<Status>,
    /// Whether a right click on a flag makes a question mark.
    pub question_marks: bool,
    /// Whether clicks beside the board count, on which the formats' own tools differ.
    pub counts_off_board: bool,
    pub mode: Mode,
    /// In an encoding that has to be guessed.
    pub player: Vec<u8>,
    /// In milliseconds since 1970.
    pub played_at: Option<u64>,
}

/// The kind of game, as far as it matters to a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// However the mines were laid, the clicks work as ever.
    Classic,
    /// The player had help.
    Cheat,
    /// A click may do more than it does in the classic game.
    Other,
}

impl Mode {
    /// RMV and EVF number their modes alike.
    fn numbered(mode: u16) -> Self {
        match mode {
            2 => Self::Cheat,
            0..=10 => Self::Classic,
            _ => Self::Other,
        }
    }
}

impl Recording {
    /// Reads a file in the format that [`ReplayFormat::of`] found.
    pub fn read(format: ReplayFormat, bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > super::text::MAX_INPUT {
            return Err(Fault::TooLarge);
        }
        match format {
            ReplayFormat::Avf => avf::read(bytes),
            ReplayFormat::Rmv => rmv::read(bytes),
            ReplayFormat::Evf => evf::read(bytes),
            ReplayFormat::Mvf => mvf::read(bytes),
            ReplayFormat::Rawvf => rawvf::read(bytes),
            ReplayFormat::Minewise => Err(Fault::Header),
        }
    }

    /// A classic game of which nothing more is known.
    fn new(layout: Layout, events: Events) -> Self {
        Self {
            layout,
            cell_size: CELL_SIZE,
            events,
            time_ms: None,
            result: None,
            question_marks: false,
            counts_off_board: true,
            mode: Mode::Classic,
            player: Vec::new(),
            played_at: None,
        }
    }
}

fn grid(rows: impl Into<usize>, cols: impl Into<usize>) -> Result<Grid, Fault> {
    Grid::new(rows.into(), cols.into()).or(Err(Fault::Board))
}
