//! Writing EVF version 4.

use super::evf::{END, NEWEST, NO_FLAGS, PAUSE, WON};
use super::{CELL_SIZE, Events, Input, MouseEvent};
use crate::Layout;

/// What goes into an EVF file. It is never marked as official or fair, and has no checksum.
pub(crate) struct EvfFile<'a> {
    /// Of at most [`MAX_SIDE`](Self::MAX_SIDE) rows and columns.
    pub layout: &'a Layout,
    pub won: bool,
    pub flagged: bool,
    pub mode: u16,
    pub bbbv: u32,
    pub time_ms: u32,
    pub player: &'a str,
    pub played_at: Option<u64>,
    /// In order of time, on the board or at its bottom right corner.
    pub events: &'a [MouseEvent],
}

impl EvfFile<'_> {
    pub const MAX_SIDE: usize = u8::MAX as usize;
    pub const MAX_EVENTS: usize = Events::MAX;
    pub const CELL_SIZE: u8 = CELL_SIZE;

    pub fn to_bytes(&self) -> Vec<u8> {
        const NO_QUESTION_MARKS: u8 = 0x80;
        let (config, grid) = (self.layout.config(), self.layout.config().grid());
        let summary = if self.won { WON } else { 0 } | if self.flagged { 0 } else { NO_FLAGS };
        let mut out = vec![NEWEST, summary, NO_QUESTION_MARKS];
        out.extend([grid.rows() as u8, grid.cols() as u8]);
        out.extend((config.mines() as u16).to_be_bytes());
        out.push(Self::CELL_SIZE);
        out.extend(self.mode.to_be_bytes());
        out.extend((self.bbbv as u16).to_be_bytes());
        out.extend(self.time_ms.to_be_bytes());
        // The code for an unknown country.
        out.extend(b"XX");
        for after_ms in [0, self.time_ms.into()] {
            let at_ms = self.played_at.map_or(0, |at| at.saturating_add(after_ms));
            out.extend(at_ms.saturating_mul(1000).to_be_bytes());
        }
        let program = concat!("Minewise ", env!("CARGO_PKG_VERSION"));
        for text in [program, self.player, "", ""] {
            out.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
        }
        // No identifier of the device.
        out.extend([0, 0]);
        out.extend((0..grid.area()).step_by(8).map(|first| {
            (first..first + 8).fold(0, |byte, index| {
                byte << 1 | u8::from(self.layout.is_mine(index))
            })
        }));
        // No metrics of our own.
        out.extend([0, 0]);
        self.write_events(&mut out);
        // A checksum of no length.
        out.extend([END, 0, 0]);
        out
    }

    fn write_events(&self, out: &mut Vec<u8>) {
        // Readers expect no pause before the first event.
        let start_ms = self.events.first().map_or(0, |first| first.time_ms);
        let (mut time_ms, mut x, mut y) = (start_ms, 0, 0);
        for event in self.events {
            let mut delay = event.time_ms - time_ms;
            while delay > u8::MAX.into() {
                let pause = u16::try_from(delay).unwrap_or(u16::MAX);
                out.push(PAUSE);
                out.extend(pause.to_be_bytes());
                delay -= u32::from(pause);
            }
            let place = Input::NUMBERED
                .iter()
                .position(|&input| input == event.input);
            out.extend([place.unwrap_or(0) as u8 + 1, delay as u8]);
            out.extend(((event.x - x) as i16).to_be_bytes());
            out.extend(((event.y - y) as i16).to_be_bytes());
            (time_ms, x, y) = (event.time_ms, event.x, event.y);
        }
    }
}
