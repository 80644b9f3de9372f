//! Playing another program's mouse events on our board, which turns them into moves.

mod mouse;
mod quirks;

use super::{Clicks, PointerSample, QuestionMark};
use crate::formats::{BoardEvent, Input, Look, MouseEvent, Recording};
use crate::rules::History;
use crate::{Action, Cell, Status};
use mouse::{Click, Mouse};
use quirks::Rules;

/// A recording as far as it has been played. Its times are on our clock, which starts at the first
/// reveal.
pub(super) struct Playback<'a> {
    pub history: History,
    pub clicks: Clicks,
    pub pointer: Vec<PointerSample>,
    pub question_marks: Vec<QuestionMark>,
    /// The places among the moves of those that no click made, in ascending order.
    pub implied: Vec<usize>,
    pub time_ms: u32,
    /// Whether the game is over, with the result that the file gives and with no click to spare.
    pub ends_as_recorded: bool,
    recording: &'a Recording,
    rules: Rules,
    mouse: Mouse,
    uses_marks: bool,
    /// For each cell, the place among `question_marks` of the one that it shows.
    marks: Vec<Option<u32>>,
    /// The cells that a flood has reached, under the rules that let it through flags.
    flooded: Vec<bool>,
}

impl<'a> Playback<'a> {
    /// Plays a recording by the likeliest rules. If those do not end it as recorded, it is played
    /// by the first others that do, unless the game may simply have been given up.
    pub fn of(recording: &'a Recording, may_be_unfinished: bool) -> Self {
        let shows_board = (recording.events.board.iter()).any(|event| event.look == Look::Open);
        let likeliest = if shows_board {
            Rules::AsShown
        } else {
            Rules::Ours
        };
        let first = Self::by(recording, likeliest);
        if first.ends_as_recorded || may_be_unfinished {
            return first;
        }
        let others = shows_board
            .then_some(Rules::Ours)
            .into_iter()
            .chain(Rules::OTHERS);
        let mut others = others.map(|rules| Self::by(recording, rules));
        others.find(|other| other.ends_as_recorded).unwrap_or(first)
    }

    fn by(recording: &'a Recording, rules: Rules) -> Self {
        let config = recording.layout.config();
        let mut playback = Self {
            history: History::new(config),
            clicks: Clicks::default(),
            pointer: Vec::new(),
            question_marks: Vec::new(),
            implied: Vec::new(),
            time_ms: 0,
            ends_as_recorded: false,
            recording,
            rules,
            mouse: Mouse::default(),
            uses_marks: recording.question_marks || rules == Rules::QuestionMarks,
            marks: vec![None; config.grid().area()],
            flooded: vec![false; config.grid().area()],
        };
        let (events, mut board) = (&recording.events.mouse, &recording.events.board[..]);
        let mut start_ms = 0;
        for (played, event) in (1..).zip(events) {
            if playback.status() == Status::Ready {
                start_ms = event.time_ms;
            }
            playback.time_ms = event.time_ms - start_ms;
            let count = board
                .iter()
                .take_while(|shown| shown.after <= played)
                .count();
            playback.follow(event, board.split_off(..count).unwrap_or_default());
            if playback.status().is_over() {
                let is_spare = |later: &MouseEvent| {
                    matches!(later.input, Input::Press(_)) && later.time_ms > event.time_ms
                };
                playback.ends_as_recorded = !events[played..].iter().any(is_spare)
                    && recording
                        .result
                        .is_none_or(|result| result == playback.status());
                break;
            }
        }
        playback
    }

    pub fn status(&self) -> Status {
        self.history.board().status()
    }

    fn cell(&self, index: usize) -> Cell {
        self.history.board().view().cells()[index]
    }

    /// Follows a mouse event, after which the player's board changed as `shown`.
    fn follow(&mut self, event: &MouseEvent, shown: &[BoardEvent]) {
        let (config, size) = (self.recording.layout.config(), self.recording.cell_size);
        let [row, col] = [event.y, event.x].map(|pixel| pixel.div_euclid(size.into()) as usize);
        let grid = config.grid();
        let cell = (row < grid.rows() && col < grid.cols()).then(|| row * grid.cols() + col);

        self.uses_marks ^= event.input == Input::SwitchMarks;
        let is_covered = cell.is_some_and(|index| !self.cell(index).is_open());
        if let Some(click) = self.mouse.follow(event.input, cell, is_covered) {
            let saw_opening = shown.iter().any(|shown| shown.look == Look::Open);
            self.click(click, cell, saw_opening);
        }
        if self.rules == Rules::AsShown {
            self.match_board(shown, cell);
        }
        // Clicks on a blank board are no part of the game.
        let has_no_flag = self.history.board().mines_left() == config.mines() as i32;
        if self.status() == Status::Ready && has_no_flag {
            self.clicks = Clicks::default();
        }

        // The middle of the pixel, which no rounding takes into another cell.
        let [x, y] = [event.x, event.y].map(|pixel| (pixel as f32 + 0.5) / f32::from(size));
        let sample = PointerSample::new(self.time_ms, x, y, self.mouse.buttons());
        if self.pointer.last() != Some(&sample) {
            self.pointer.push(sample);
        }
    }

    fn click(&mut self, click: Click, cell: Option<usize>, saw_opening: bool) {
        let left_chords = match self.rules {
            Rules::AsShown => saw_opening,
            rules => rules == Rules::LeftChords,
        };
        let (action, cell) = match click {
            Click::Left if left_chords && cell.is_some_and(|index| self.cell(index).is_open()) => {
                (Action::Chord, cell)
            }
            Click::LeftAfterChord if self.rules != Rules::LeftAfterChord => return,
            Click::Left | Click::LeftAfterChord => (Action::Reveal, cell),
            Click::Right => (Action::Flag, cell),
            Click::IdleRight(pressed) => (Action::Flag, pressed),
            Click::Chord => (Action::Chord, cell),
        };
        if cell.is_some() || self.recording.counts_off_board && action != Action::Chord {
            self.clicks.count(action);
        }
        let Some(index) = cell else {
            return;
        };
        if action == Action::Flag && self.marks[index].is_some() {
            return self.unmark(index);
        }
        if self.rules == Rules::AsShown && !saw_opening {
            // The player's program ignored the click. Not all of them record an explosion.
            let targets = self.history.board().targets(action, index);
            let is_mine = |&target: &usize| self.recording.layout.is_mine(target);
            if !targets.is_empty() && !targets.iter().any(is_mine) {
                return;
            }
        }
        let changed = self.play(action, index);
        if action == Action::Flag && self.uses_marks && self.cell(index) == Cell::Covered {
            self.mark(index);
        }
        self.apply_quirks(action, index, &changed);
    }

    /// Makes a move, and gives the cells that changed.
    fn play(&mut self, action: Action, index: usize) -> Vec<u32> {
        let layout = Some(&self.recording.layout);
        let changed = self.history.play(layout, action, index, self.time_ms);
        changed.iter().for_each(|&cell| self.unmark(cell as usize));
        changed
    }

    fn mark(&mut self, index: usize) {
        if self.marks[index].is_none() {
            self.marks[index] = Some(self.question_marks.len() as u32);
            let (row, col) = self.recording.layout.config().grid().coords(index);
            self.question_marks.push(QuestionMark {
                row,
                col,
                from_ms: self.time_ms,
                to_ms: None,
            });
        }
    }

    fn unmark(&mut self, index: usize) {
        if let Some(place) = self.marks[index].take() {
            self.question_marks[place as usize].to_ms = Some(self.time_ms);
        }
    }
}
