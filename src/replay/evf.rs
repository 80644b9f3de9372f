//! A replay as EVF. The clicks are made from its moves, and its pointer track fills the time between.

use super::{Clicks, PointerSample, Replay};
use crate::formats::Button::{Left, Right};
use crate::formats::Input::{Move, Press, Release};
use crate::formats::{EvfFile, Input, MouseEvent};
use crate::rules::Entry;
use crate::{Action, Cell, Error, FirstClick, FormatError, Grid, Guesses, Status};

const SIZE: i32 = EvfFile::CELL_SIZE as i32;

impl Replay {
    /// The same replay, with this player's name for [`about`](Self::about) and EVF.
    #[must_use]
    pub fn with_player(mut self, name: &str) -> Self {
        self.recorded.player = crate::formats::tidy_name(name);
        self
    }

    /// The same replay, begun this many milliseconds after the start of 1970.
    #[must_use]
    pub fn with_played_at(mut self, played_at: u64) -> Self {
        self.recorded.played_at = Some(played_at);
        self
    }

    /// An EVF file of version 4, which names Minewise as its program and has no checksum.
    ///
    /// It fails on what EVF cannot hold: more than 255 rows or columns, a game in which nothing was
    /// opened, and cells that opened without a click.
    pub fn to_evf(&self) -> Result<Vec<u8>, Error> {
        let (grid, moves) = (self.layout.config().grid(), self.history.entries());
        if grid.rows().max(grid.cols()) > EvfFile::MAX_SIDE {
            return Err(cannot_hold("size", "more than 255 rows or columns"));
        } else if !self.history.first_board().first_position().is_empty() {
            return Err(cannot_hold("position", "a game that began from a position"));
        } else if self.config().auto_singles() || !self.recorded.implied.is_empty() {
            return Err(cannot_hold("rules", "cells that opened without a click"));
        }
        let opens = |entry: &Entry| entry.action == Action::Reveal && !entry.wasted;
        let first = moves.iter().position(opens);
        let first = first.ok_or_else(|| cannot_hold("no-moves", "a game with no cell open"))?;
        let events = self.mouse_events(moves.split_at(first));
        if events.len() > EvfFile::MAX_EVENTS {
            return Err(cannot_hold("length", "more than 2,000,000 events"));
        }
        let metrics = self.metrics();
        let file = EvfFile {
            layout: &self.layout,
            won: self.outcome() == Status::Won,
            flagged: metrics.flagged,
            mode: self.evf_mode(),
            bbbv: metrics.bbbv,
            time_ms: self.elapsed_ms,
            player: self.recorded.player.as_deref().unwrap_or_default(),
            played_at: self.recorded.played_at,
            events: &events,
        };
        Ok(file.to_bytes())
    }

    /// The nearest of the modes that EVF numbers.
    fn evf_mode(&self) -> u16 {
        let config = self.config();
        match (config.no_guess(), config.guesses()) {
            _ if self.assisted => 2,
            (true, Some(Guesses::Strict)) => 6,
            (true, _) => 5,
            (false, Some(Guesses::Strict)) => 7,
            (false, Some(_)) => 8,
            // Only a save knows its rule for the first reveal.
            _ if self.recorded.clicks.is_none() && config.first_click() == FirstClick::Opening => 4,
            _ => 0,
        }
    }

    /// Takes the moves before the first reveal, and the rest.
    fn mouse_events(&self, (early, moves): (&[Entry], &[Entry])) -> Vec<MouseEvent> {
        let mut hand = Hand {
            grid: self.layout.config().grid(),
            events: Vec::new(),
            clicks: Clicks::default(),
            holds_left: false,
        };
        // Readers differ on clicks before the start, so only the flags that stood then are set.
        let mut board = self.history.first_board();
        board.apply_all(None, early);
        let start_ms = moves[0].time_ms;
        for (index, &cell) in board.view().cells().iter().enumerate() {
            if cell == Cell::Flag {
                hand.click(Action::Flag, start_ms, hand.middle(index));
            }
        }
        let mut track = self.pointer();
        for (place, entry) in moves.iter().enumerate() {
            let due = track.partition_point(|sample| sample.time_ms < entry.time_ms);
            let passed = track.split_off(..due).unwrap_or_default();
            if place > 0 {
                (passed.iter()).for_each(|sample| hand.follow(sample, entry.action));
            }
            let at_once = track
                .iter()
                .take_while(|next| next.time_ms == entry.time_ms);
            let near = at_once.take(8).chain(passed.last());
            let point = hand.point_in(entry.index as usize, near);
            hand.click(entry.action, entry.time_ms, point);
            if place == 0 && (moves.len() > 1 || !self.outcome().is_over()) {
                self.make_up_clicks(&mut hand, &moves[1..], start_ms);
            }
        }
        hand.events
    }

    /// Adds, where they do nothing, the clicks that count but are not among the `later` moves.
    fn make_up_clicks(&self, hand: &mut Hand, later: &[Entry], time_ms: u32) {
        let (wanted, mut planned) = (self.clicks(), hand.clicks);
        later.iter().for_each(|entry| planned.count(entry.action));
        // A chord off the board does not count, and one on a mine does nothing.
        let mine = (0..hand.grid.area()).find(|&index| self.layout.is_mine(index));
        let (corner, mine) = (hand.corner(), hand.middle(mine.unwrap_or(0)));
        for (action, point, missing) in [
            (Action::Reveal, corner, planned.left..wanted.left),
            (Action::Flag, corner, planned.right..wanted.right),
            (Action::Chord, mine, planned.double..wanted.double),
        ] {
            missing.for_each(|_| hand.click(action, time_ms, point));
        }
    }
}

fn cannot_hold(what: &'static str, words: &str) -> Error {
    let message = format!("an EVF file cannot hold {words}");
    FormatError::EvfCannotHold { what, message }.into()
}

/// Makes mouse events. A point is an x and a y in pixels.
struct Hand {
    grid: Grid,
    events: Vec<MouseEvent>,
    clicks: Clicks,
    holds_left: bool,
}

impl Hand {
    /// EVF's one point for all that is off the board.
    fn corner(&self) -> (i32, i32) {
        (
            self.grid.cols() as i32 * SIZE,
            self.grid.rows() as i32 * SIZE,
        )
    }

    fn middle(&self, index: usize) -> (i32, i32) {
        let (row, col) = self.grid.coords(index);
        (col as i32 * SIZE + SIZE / 2, row as i32 * SIZE + SIZE / 2)
    }

    fn point_of(&self, sample: &PointerSample) -> (i32, i32) {
        let [x, y] = [sample.x, sample.y].map(|cells| (cells * SIZE as f32).floor() as i32);
        let (width, height) = self.corner();
        let is_on_board = (0..width).contains(&x) && (0..height).contains(&y);
        if is_on_board { (x, y) } else { (width, height) }
    }

    /// The first of `samples` that is in a cell, or else the cell's middle.
    fn point_in<'a>(
        &self,
        index: usize,
        samples: impl Iterator<Item = &'a PointerSample>,
    ) -> (i32, i32) {
        let (middle, cell_of) = (self.middle(index), |(x, y)| (x / SIZE, y / SIZE));
        let mut points = samples.map(|sample| self.point_of(sample));
        points
            .find(|&point| cell_of(point) == cell_of(middle))
            .unwrap_or(middle)
    }

    fn push(&mut self, input: Input, time_ms: u32, (x, y): (i32, i32)) {
        self.events.push(MouseEvent {
            input,
            time_ms,
            x,
            y,
        });
    }

    /// Moves as the track does, and presses the left button with it if the `next` move needs that.
    fn follow(&mut self, sample: &PointerSample, next: Action) {
        let point = self.point_of(sample);
        let is_down = sample.buttons & PointerSample::LEFT != 0 && point != self.corner();
        if is_down && next != Action::Flag && !self.holds_left {
            self.holds_left = true;
            self.push(Press(Left), sample.time_ms, point);
        } else {
            self.push(Move, sample.time_ms, point);
        }
    }

    fn click(&mut self, action: Action, time_ms: u32, point: (i32, i32)) {
        let inputs: &[Input] = match action {
            Action::Reveal => &[Press(Left), Release(Left)],
            Action::Flag => &[Press(Right), Release(Right)],
            Action::Chord => &[Press(Left), Press(Right), Release(Left), Release(Right)],
        };
        for &input in &inputs[usize::from(std::mem::take(&mut self.holds_left))..] {
            self.push(input, time_ms, point);
        }
        self.clicks.count(action);
    }
}
