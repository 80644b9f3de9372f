//! Replays from files.

use super::Replay;
use super::about::Recorded;
use super::playback::Playback;
use crate::formats::{Fault, GameFile, GbkDecoder, Mode, Recording, decode_gbk, decode_name};
use crate::{Error, ReplayFormat, Status};

impl Replay {
    /// Opens a save, or an AVF, RMV, EVF, MVF or RAWVF replay, telling them apart by their content.
    /// Without the feature `gbk`, a player's name in that encoding is read as Latin-1.
    ///
    /// ```
    /// use minewise::{Replay, ReplayFormat};
    ///
    /// let file = "RawVF_Version: Rev6\nBoard:\n00*\nEvents:\n0.000 lc (8 8)\n0.000 lr (8 8)";
    /// let about = Replay::from_file(file.as_bytes())?.about();
    /// assert_eq!((about.format, about.cols, about.won), (ReplayFormat::Rawvf, 3, true));
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn from_file(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_file_with(bytes, decode_gbk)
    }

    pub(crate) fn from_file_with(bytes: &[u8], gbk: GbkDecoder) -> Result<Self, Error> {
        let Some(format) = ReplayFormat::of(bytes) else {
            return Self::load(&GameFile::save(bytes)?);
        };
        Recording::read(format, bytes)
            .and_then(|recording| Self::from_recording(format, &recording, gbk))
            .map_err(|fault| fault.in_format(format).into())
    }

    fn from_recording(
        format: ReplayFormat,
        recording: &Recording,
        gbk: GbkDecoder,
    ) -> Result<Self, Fault> {
        // Arbiter and Clone save only games that are over.
        let is_over = matches!(format, ReplayFormat::Avf | ReplayFormat::Mvf);
        let played = Playback::of(recording, !is_over && recording.result.is_none());
        let shows_board = !recording.events.board.is_empty();
        // The result in EVF is only a summary, which its events overrule.
        let must_win = recording.result == Some(Status::Won) && format != ReplayFormat::Evf;
        if recording.mode == Mode::Other && !played.ends_as_recorded && !shows_board {
            return Err(Fault::Mode);
        } else if played.status() == Status::Ready {
            return Err(Fault::NoMoves);
        } else if must_win && played.status() != Status::Won {
            return Err(Fault::Result);
        }
        // Arbiter now and then states a time that is far too short.
        let last_move_ms = played.history.time_after(played.history.entries().len());
        let elapsed_ms = (recording.time_ms).map_or(played.time_ms, |ms| ms.max(last_move_ms));
        let (layout, assisted) = (recording.layout.clone(), recording.mode == Mode::Cheat);
        Ok(Self {
            recorded: Recorded {
                format,
                player: decode_name(&recording.player, gbk),
                played_at: recording.played_at,
                pointer: played.pointer,
                question_marks: played.question_marks,
                clicks: Some(played.clicks),
                implied: played.implied,
            },
            ..Self::assemble(layout, played.history, elapsed_ms, assisted)
        })
    }
}
