//! AVF, Minesweeper Arbiter's format. Stretches of filler lie between its parts.

use super::Button::{Left, Middle, Right};
use super::bytes::Bytes;
use super::{CELL_SIZE, Events, Fault, Input, Recording, date, grid};

const MARKS_ON: u8 = 17;
/// Real filler has a handful of bytes.
const LONGEST_FILLER: usize = 4096;
/// Arbiter's clock starts at one second.
const CLOCK_START_MS: u32 = 1000;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    let [_version, _, _, _, _, level] = bytes.array()?;
    let (rows, cols, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        _ => {
            let [cols, rows] = bytes.array()?.map(|last| u16::from(last) + 1);
            (rows, cols, bytes.u16()?)
        }
    };
    let from_one = |row: u8, col: u8| (row.wrapping_sub(1), col.wrapping_sub(1));
    let layout = bytes.mines(grid(rows, cols)?, mines, from_one)?;

    // The summary is like `[2|31.12.2017.20:39:46:1107|31.20:40:33:3332|B212T48.21]`. The filler
    // before it may hold a bracket too.
    let is_summary = |start: &[u8]| matches!(start, [_, _, b'[', b'0'..=b'3', b'|']);
    bytes.skip((bytes.0.windows(5).position(is_summary)).ok_or(Fault::CutShort)?)?;
    let [marks, ..] = bytes.array::<5>()?;
    let summary = bytes.until(b']')?;
    let time = summary.rsplit(|&byte| byte == b'T').next();
    let time_ms = time.and_then(|time| date::duration_ms(str::from_utf8(time).ok()?));
    let time_ms = time_ms.ok_or(Fault::Header)?.saturating_sub(CLOCK_START_MS);
    let mut fields = summary.split(|&byte| byte == b'|');
    let started = fields.find(|field| !field.starts_with(b"W"));

    let events = read_events(&mut bytes, i32::from(cols) * i32::from(CELL_SIZE))?;
    Ok(Recording {
        time_ms: Some(time_ms),
        question_marks: marks == MARKS_ON,
        player: read_player(bytes)?.to_vec(),
        played_at: started.and_then(date::from_text),
        ..Recording::new(layout, events)
    })
}

/// One event, whose numbers are interleaved.
struct Record {
    input: Option<Input>,
    seconds: u16,
    hundredths: u8,
    x: i32,
    y: i32,
}

impl Record {
    fn read(bytes: &mut Bytes) -> Result<Self, Fault> {
        let [code, x_high, low, x_low, hundredths, y_high, high, y_low] = bytes.array()?;
        let input = match code {
            1 => Some(Input::Move),
            3 => Some(Input::Press(Left)),
            5 | 21 => Some(Input::Release(Left)),
            9 => Some(Input::Press(Right)),
            17 | 145 => Some(Input::Release(Right)),
            33 => Some(Input::Press(Middle)),
            65 | 193 => Some(Input::Release(Middle)),
            11 => Some(Input::ShiftPress),
            _ => None,
        };
        Ok(Self {
            input,
            seconds: u16::from_be_bytes([high, low]),
            hundredths,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        })
    }
}

fn read_events(bytes: &mut Bytes, width: i32) -> Result<Events, Fault> {
    // The filler ends where an event in the first second starts, with another after it.
    for skipped in 0.. {
        if skipped > LONGEST_FILLER {
            return Err(Fault::Event);
        }
        let mut ahead = Bytes(bytes.0);
        let (first, next) = (Record::read(&mut ahead)?, Record::read(&mut ahead)?);
        let is_near = (0..width.max(512)).contains(&first.x);
        if first.seconds == 1 && is_near && first.input.and(next.input).is_some() {
            break;
        }
        bytes.skip(1)?;
    }
    let mut events = Events::default();
    loop {
        let record = Record::read(bytes)?;
        if record.seconds == 0 {
            return Ok(events);
        }
        let time_ms = u32::from(record.seconds) * 1000 + u32::from(record.hundredths) * 10;
        let input = record.input.ok_or(Fault::Event)?;
        events.push_after_start(input, time_ms - CLOCK_START_MS, record.x, record.y)?;
    }
}

/// After the checksum come lines with the time and the skin (from 0.47), the player and the program.
fn read_player(mut bytes: Bytes<'_>) -> Result<&[u8], Fault> {
    let checksum = bytes.0.windows(3).position(|start| start == b"cs=");
    bytes.skip(checksum.ok_or(Fault::CutShort)? + "cs=".len() + 16)?;
    bytes.until(b'\r')?;
    loop {
        let line = bytes.until(b'\r')?;
        if !line.starts_with(b"RealTime:") && !line.starts_with(b"Skin:") {
            return Ok(line);
        }
    }
}
