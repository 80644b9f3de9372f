//! MVF, Minesweeper Clone's format. It records the state of the mouse, not its changes.

use super::Button::{Left, Middle, Right};
use super::bytes::Bytes;
use super::{Events, Fault, Input, Mode, Recording, date, grid};
use crate::{Layout, Status};

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    // The last digit of the copyright's year tells the version, and so where the banner ends.
    let (start, is_2006) = match (file.first(), file.get(27)) {
        (_, None) => return Err(Fault::CutShort),
        (Some(0), _) => (7, false),
        (Some(0x11), Some(b'5' | b'8')) => (74, false),
        (Some(0x11), Some(b'6' | b'7')) => (71, true),
        (Some(0x11), _) => return Err(Fault::Version),
        _ => return read_early(file),
    };
    let mut bytes = Bytes(file);
    bytes.skip(start)?;
    let ([month, day], year) = (bytes.array()?.map(u64::from), bytes.u16()?.into());
    let [hour, minute, second] = bytes.array()?.map(u64::from);
    let [_level, mode] = bytes.array()?;
    // The time of 0.97 is in another unit, and runs from the first press instead of its release.
    let time_ms = Some(bytes.u24()?).filter(|_| is_2006);
    let mut result = None;
    if !is_2006 {
        let (bbbv, solved, _clicks) = (bytes.u16()?, bytes.u16()?, bytes.array::<6>()?);
        result = (bbbv > 0 && solved == bbbv).then_some(Status::Won);
    }
    let question_marks = bytes.u8()? != 0;
    let layout = read_layout(&mut bytes, 1)?;
    let player = bytes.counted()?.to_vec();
    let events = read_scrambled_states(&mut bytes, is_2006)?;
    Ok(Recording {
        time_ms,
        result,
        question_marks,
        counts_off_board: !is_2006,
        mode: if mode >= 4 {
            Mode::Cheat
        } else {
            Mode::Classic
        },
        player,
        played_at: date::from_parts([year, month, day, hour, minute, second]),
        ..Recording::new(layout, events)
    })
}

/// `first` is the number of the first row and column.
fn read_layout(bytes: &mut Bytes, first: u8) -> Result<Layout, Fault> {
    let ([cols, rows], mines) = (bytes.array()?, bytes.u16()?);
    let place = |col: u8, row: u8| (row.wrapping_sub(first), col.wrapping_sub(first));
    bytes.mines(grid(rows, cols)?, mines, place)
}

/// Turns states of the mouse into events.
#[derive(Default)]
struct States {
    events: Events,
    /// Left, right and middle.
    held: [bool; 3],
}

impl States {
    fn push(&mut self, held: [bool; 3], time_ms: u32, x: i32, y: i32) -> Result<(), Fault> {
        if held == self.held {
            return self.events.push(Input::Move, time_ms, x, y);
        }
        // Of the changes between two states, the presses are taken to come first.
        for (down, input) in [(true, Input::Press as fn(_) -> _), (false, Input::Release)] {
            for (at, button) in [Left, Right, Middle].into_iter().enumerate() {
                if held[at] == down && self.held[at] != down {
                    self.events.push(input(button), time_ms, x, y)?;
                }
            }
        }
        self.held = held;
        Ok(())
    }
}

/// From 0.97 on, a state is a row of bit fields, whose bits are shuffled by a key.
fn read_scrambled_states(bytes: &mut Bytes, is_2006: bool) -> Result<Events, Fault> {
    let size = if is_2006 { 6 } else { 5 };
    let order = bit_order(bytes.u16()?, size);
    let count = bytes.u24()? as usize;
    let mut states = States::default();
    for state in bytes.take(count * size)?.chunks_exact(size) {
        let bit = |&at: &usize| u64::from(state[at / 8] >> (at % 8) & 1);
        let mut bits = order.iter().rev().fold(0, |bits, at| bits << 1 | bit(at));
        let mut field = |width: u32| {
            let value = bits & ((1 << width) - 1);
            bits >>= width;
            value as u32
        };
        let [right, middle, left] = [(); 3].map(|()| field(1) == 1);
        let (y, x, time_ms) = if is_2006 {
            (field(11) as i32 - 32, field(11) as i32 - 32, field(22))
        } else {
            (
                field(9) as i32,
                field(9) as i32,
                field(7) * 10 + field(10) * 1000,
            )
        };
        states.push([left, right, middle], time_ms, x, y)?;
    }
    Ok(states.events)
}

/// Where each bit of a state is stored. The key gives eight decimal digits for each byte, and the
/// bits follow the ascending order of those digits.
fn bit_order(key: u16, size: usize) -> Vec<usize> {
    let (root, shifted_root) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let [first, second] = [root, shifted_root].map(|root| (root + 1000.0).sqrt());
    let waves = [
        (first + 1000.0).cos(),
        shifted_root.sqrt().sin(),
        first.cos(),
        (root.sqrt() + 1000.0).sin(),
        second.cos(),
        second.sin(),
    ];
    let digit = |at: usize| {
        let digits = (waves[at / 8].abs() * 1e8).round() as u32;
        // A wave that rounds to 1 has nine digits, of which the first eight count.
        let digits = if digits < 100_000_000 {
            digits
        } else {
            digits / 10
        };
        digits / 10_u32.pow(7 - at as u32 % 8) % 10
    };
    (0..10)
        .flat_map(|wanted| (0..size * 8).filter(move |&at| digit(at) == wanted))
        .collect()
}

/// Before 0.97 there is no header, and the time, the name and a checksum come last.
fn read_early(file: &[u8]) -> Result<Recording, Fault> {
    const NAME_SIZE: usize = 100;
    let mut bytes = Bytes(file);
    let layout = read_layout(&mut bytes, 0)?;
    let [marks, _] = bytes.array()?;
    // Up to 0.76 the checksum is ten digits. The name, padded with spaces, came with 0.76.
    let (name_size, checksum_size) = match bytes.0 {
        [.., last] if !last.is_ascii_digit() => (NAME_SIZE, 22),
        [.., b' ', b' ', b' ', _, _, _, _, _, _, _, _, _, _] => (NAME_SIZE, 10),
        _ => (0, 10),
    };
    let body_size = bytes.0.len().checked_sub(3 + name_size + checksum_size);
    let body = bytes.take(body_size.ok_or(Fault::CutShort)?)?;
    let end_ms = u32::from(bytes.u16()?) * 1000 + u32::from(bytes.u8()?) * 10;

    let (mut states, mut place) = (States::default(), (0, 0));
    let mut earliest_ms = 0;
    for state in body.chunks_exact(8) {
        let mut state = Bytes(state);
        let [seconds, hundredths, buttons] = state.array()?;
        // The seconds have one byte, and start again after 255.
        let laps =
            earliest_ms / 256_000 + u32::from(seconds == 0 && earliest_ms % 256_000 >= 255_000);
        let time_ms = laps * 256_000 + u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        if !(earliest_ms..=end_ms).contains(&time_ms) {
            break;
        }
        (earliest_ms, place) = (time_ms, (state.i16()?, state.i16()?));
        states.push(
            [1, 4, 2].map(|bit| buttons & bit != 0),
            time_ms,
            place.0,
            place.1,
        )?;
    }
    // The release that ends the game is not recorded.
    states.push([false; 3], earliest_ms, place.0, place.1)?;
    Ok(Recording {
        time_ms: Some(end_ms),
        question_marks: marks != 0,
        counts_off_board: false,
        player: bytes.take(name_size)?.to_vec(),
        ..Recording::new(layout, states.events)
    })
}
