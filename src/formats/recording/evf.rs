//! Reading EVF, Metasweeper's format, in versions 0 to 4.

use super::bytes::Bytes;
use super::{Events, Fault, Input, Mode, Recording, date, grid};
use crate::{Grid, Layout, Status};

pub(super) const NEWEST: u8 = 4;
/// Bits of the summary.
pub(super) const WON: u8 = 0x80;
pub(super) const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
/// Event codes of version 4.
pub(super) const END: u8 = 0;
pub(super) const PAUSE: u8 = 255;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    let [version, summary] = bytes.array()?;
    if version > NEWEST {
        return Err(Fault::Version);
    }
    // The settings are of no use: programs disagree on which way the bit for question marks goes.
    bytes.skip(usize::from(version >= 3))?;
    let ([rows, cols], mines, cell_size) = (bytes.array()?, bytes.u16()?, bytes.u8()?);
    let (grid, mode, _bbbv) = (grid(rows, cols)?, bytes.u16()?, bytes.u16()?);

    let (time_ms, player, played_at, layout, events);
    if version == NEWEST {
        time_ms = bytes.u32()?;
        let _country = bytes.u16()?;
        played_at = date::from_count(u64::from_be_bytes(bytes.array()?));
        let _ended_at = bytes.array::<8>()?;
        // The program, and then any that converted the file, with the encoding that it found.
        skip_texts(&mut bytes, if summary & CONVERTED == 0 { 1 } else { 3 })?;
        player = read_player(&mut bytes)?;
        let device_size = bytes.u16()?;
        bytes.take(device_size)?;
        layout = read_layout(&mut bytes, grid, mines)?;
        let metric_names = bytes.u16()?;
        skip_texts(&mut bytes, metric_names)?;
        events = read_relative_events(&mut bytes)?;
    } else {
        time_ms = bytes.u24()?;
        let _program = bytes.until(0)?;
        player = read_player(&mut bytes)?;
        played_at = date::from_text(bytes.until(0)?);
        // When it ended, the country, and from version 2 the device.
        skip_texts(&mut bytes, if version >= 2 { 3 } else { 2 })?;
        layout = read_layout(&mut bytes, grid, mines)?;
        events = read_absolute_events(&mut bytes)?;
    }
    Ok(Recording {
        cell_size,
        time_ms: Some(time_ms),
        result: (summary & WON != 0).then_some(Status::Won),
        mode: Mode::numbered(mode),
        player: player.to_vec(),
        played_at,
        ..Recording::new(layout, events)
    })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), Fault> {
    (0..count).try_for_each(|_| bytes.until(0).map(drop))
}

/// The name to show. Two that are not to be shown follow it.
fn read_player<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], Fault> {
    let name = bytes.until(0)?;
    skip_texts(bytes, 2)?;
    Ok(name)
}

/// One bit for each cell, highest first.
fn read_layout(bytes: &mut Bytes, grid: Grid, mines: u16) -> Result<Layout, Fault> {
    let bits = bytes.take(grid.area().div_ceil(8))?;
    let mined: Vec<bool> = (0..grid.area())
        .map(|index| bits[index / 8] & 0x80 >> (index % 8) != 0)
        .collect();
    let layout = Layout::new(grid, &mined).ok();
    (layout.filter(|layout| layout.config().mines() == usize::from(mines))).ok_or(Fault::Board)
}

/// The events up to version 3, and the checksum.
fn read_absolute_events(bytes: &mut Bytes) -> Result<Events, Fault> {
    let mut events = Events::default();
    loop {
        match bytes.u8()? {
            0 => return bytes.skip(32).map(|()| events),
            255 => return Ok(events),
            code => events.push(
                Input::numbered(code)?,
                bytes.u24()?,
                bytes.i16()?,
                bytes.i16()?,
            )?,
        }
    }
}

/// The events of version 4, each measured from the one before, and the checksum.
fn read_relative_events(bytes: &mut Bytes) -> Result<Events, Fault> {
    let mut events = Events::default();
    let (mut time_ms, mut x, mut y) = (0_u32, 0_i32, 0_i32);
    loop {
        let code = bytes.u8()?;
        let delay = match code {
            END => {
                let checksum_size = bytes.u16()?;
                return bytes.take(checksum_size).map(|_| events);
            }
            PAUSE => bytes.u16()?,
            _ => bytes.u8()?.into(),
        };
        time_ms = time_ms.checked_add(delay.into()).ok_or(Fault::Event)?;
        match code {
            // A pause, or a change of the game's status.
            PAUSE | 81..=99 => {}
            // A change of a cell.
            100..=199 => bytes.skip(2)?,
            // A program's own metric, as a number or as text.
            200 => bytes.skip(2 + 8)?,
            201 => bytes.skip(2).and_then(|()| skip_texts(bytes, 1))?,
            _ => {
                let input = Input::numbered(code)?;
                (x, y) = (x.wrapping_add(bytes.i16()?), y.wrapping_add(bytes.i16()?));
                events.push(input, time_ms, x, y)?;
            }
        }
    }
}
