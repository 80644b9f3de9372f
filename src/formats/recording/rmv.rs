//! RMV, Viennasweeper's format, in versions 1 and 2. It records the board as well as the mouse.

use super::bytes::Bytes;
use super::{CELL_SIZE, Events, Fault, Input, Look, Mode, Recording, date, grid};
use crate::{Grid, Status};

/// Version 1 measures from the corner of the window, and the board starts here.
const BOARD_CORNER: (i32, i32) = (12, 56);

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    bytes.skip("*rmv".len())?;
    let is_first_version = match bytes.u16()? {
        1 => true,
        2 => false,
        _ => return Err(Fault::Version),
    };
    // Version 2 names the program here. Real files misstate the file's size, which follows.
    bytes.skip(if is_first_version { 4 } else { 6 })?;
    let result_size = if is_first_version { bytes.u16()? } else { 0 };
    let (program_size, _player_size, _board_size) = (bytes.u16()?, bytes.u16()?, bytes.u16()?);
    let (flags_size, properties_size) = (bytes.u16()?, bytes.u16()?);
    let extensions_size = if is_first_version { 0 } else { bytes.u16()? };
    let (_events_size, checksum_size) = (bytes.u32()?, bytes.u16()?);
    bytes.skip(usize::from(result_size) + usize::from(program_size))?;

    // The name, a nickname that can stand in for it, and more.
    let mut player: &[u8] = &[];
    for field in 0..bytes.u16()? {
        let text = bytes.counted()?;
        if field < 2 && player.is_empty() {
            player = text;
        }
    }
    let (laid_at, [cols, rows], mines) = (bytes.u32()?, bytes.array()?, bytes.u16()?);
    let grid = grid(rows, cols)?;
    let layout = bytes.mines(grid, mines, |col, row| (row, col))?;
    let flag_count = if flags_size > 0 { bytes.u16()? } else { 0 };
    let early_flags = bytes.take(2 * usize::from(flag_count))?;
    let (marks, mode, cell_size) = match *bytes.take(properties_size)? {
        [marks, _, mode, ..] if is_first_version => (marks, mode, CELL_SIZE),
        [marks, _, mode, _, _, _, cell_size @ 1..=255, ..] => (marks, mode, cell_size),
        _ => return Err(Fault::Header),
    };
    bytes.take(extensions_size)?;

    let mut events = Events::default();
    let middle = |cell: u8| i32::from(cell) * i32::from(cell_size) + i32::from(cell_size / 2);
    for flag in early_flags.chunks_exact(2) {
        events.push(Input::EarlyFlag, 0, middle(flag[0]), middle(flag[1]))?;
    }
    let result = read_events(&mut bytes, &mut events, grid, is_first_version)?;
    // The closing event's own time is left out, as the other readers go by the last mouse event.
    bytes.skip(3 + usize::from(checksum_size))?;
    Ok(Recording {
        cell_size,
        time_ms: Some(events.end_ms()),
        result,
        question_marks: marks != 0,
        mode: Mode::numbered(mode.into()),
        player: player.to_vec(),
        played_at: date::from_count(laid_at.into()),
        ..Recording::new(layout, events)
    })
}

/// Reads up to the closing event, and gives its result.
fn read_events(
    bytes: &mut Bytes,
    events: &mut Events,
    grid: Grid,
    is_first_version: bool,
) -> Result<Option<Status>, Fault> {
    let (left, top) = if is_first_version {
        BOARD_CORNER
    } else {
        (0, 0)
    };
    let (mut time_ms, mut x, mut y) = (0, 0, 0);
    loop {
        match bytes.u8()? {
            // A change of the computer's clock.
            0 if is_first_version => bytes.skip(4)?,
            code @ 1..=7 => {
                time_ms = bytes.u24()?;
                let _keys_held = bytes.u8()?;
                (x, y) = (bytes.i16()? - left, bytes.i16()? - top);
                events.push_after_start(Input::numbered(code)?, time_ms, x, y)?;
            }
            // A short move: the time since the last event, and two signed steps of four bits.
            28 if !is_first_version => {
                let [delay, steps] = bytes.array()?;
                time_ms += u32::from(delay);
                x += i32::from(steps as i8 >> 4);
                y += i32::from((steps << 4) as i8 >> 4);
                events.push(Input::Move, time_ms, x, y)?;
            }
            // A cell is held down.
            9 | 10 => bytes.skip(2)?,
            code @ (11..=14 | 18..=27) => {
                let [col, row] = bytes.array()?;
                let look = match code {
                    11 => Look::Covered,
                    12 => Look::QuestionMark,
                    13 => Look::Flag,
                    _ => Look::Open,
                };
                if let Ok(index) = grid.index(row.into(), col.into()) {
                    events.show(index, look)?;
                }
            }
            15 => return Ok(Some(Status::Lost)),
            16 => return Ok(Some(Status::Won)),
            17 => return Ok(None),
            _ => return Err(Fault::Event),
        }
    }
}
