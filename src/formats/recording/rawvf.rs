//! RAWVF, the text format: lines of `Name: value`, then `Board:` and its rows, then the events.

use super::Button::{Left, Middle, Right};
use super::{CELL_SIZE, Events, Fault, Input, Look, Mode, Recording, date, grid};
use crate::formats::text;
use crate::{Grid, Layout, Status};
use std::iter::Peekable;

/// Longer than a row of the widest board, even with spaces between its cells.
const LONGEST_LINE: usize = 16 << 10;
/// A stated time may pass the last event by this much, as converters round both.
const ROUNDING_MS: u32 = 20;

/// The timed events that change nothing: marks of progress, and scrolling.
const IDLE: [&str; 6] = ["start", "nonstandard", "solved", "pressed", "sx", "sy"];

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    bytes: &'a [u8],
    /// [Folded](text::fold) and trimmed.
    text: String,
}

fn lines(file: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let numbered = (1..).zip(file.split(move |&byte| byte == end));
    numbered.filter_map(|(number, bytes): (_, &[u8])| {
        let bytes = Some(bytes.trim_ascii()).filter(|bytes| !bytes.is_empty())?;
        let bytes = bytes.get(..LONGEST_LINE).unwrap_or(bytes);
        let text = text::fold(&String::from_utf8_lossy(bytes))
            .trim()
            .to_string();
        (!text.is_empty()).then_some(Line {
            number,
            bytes,
            text,
        })
    })
}

#[derive(Default)]
struct Header {
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<u8>,
    time_ms: Option<u32>,
    result: Option<Status>,
    question_marks: bool,
    is_cheat: bool,
    player: Vec<u8>,
    played_at: Option<u64>,
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let wide = text::utf16(file);
    let mut lines = lines(wide.as_ref().map_or(file, String::as_bytes)).peekable();
    let header = read_header(&mut lines)?;
    let layout = read_board(&mut lines, &header)?;
    let (grid, cell_size) = (
        layout.config().grid(),
        header.cell_size.unwrap_or(CELL_SIZE),
    );
    let (mut events, mut result) = (Events::default(), header.result);
    for (count, line) in lines.enumerate() {
        if count >= Events::MAX {
            return Err(Fault::TooLarge);
        }
        result = read_event(&line, &mut events, grid, cell_size)?.or(result);
    }
    Ok(Recording {
        cell_size,
        // Some programs add a second to the time, as their clocks show it.
        time_ms: (header.time_ms).filter(|&ms| ms <= events.end_ms().saturating_add(ROUNDING_MS)),
        result,
        question_marks: header.question_marks,
        counts_off_board: false,
        mode: if header.is_cheat {
            Mode::Cheat
        } else {
            Mode::Classic
        },
        player: header.player,
        played_at: header.played_at,
        ..Recording::new(layout, events)
    })
}

fn read_header<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Header, Fault> {
    let mut header = Header::default();
    for line in lines.take(Events::MAX) {
        let Some((name, value)) = line.text.split_once(':') else {
            continue;
        };
        let (value, fault) = (value.trim(), Fault::Line(line.number));
        let number = || value.parse::<usize>().or(Err(fault));
        match name.trim() {
            "board" => return Ok(header),
            "height" => header.rows = Some(number()?),
            "width" => header.cols = Some(number()?),
            "mines" => header.mines = Some(number()?),
            "squaresize" => {
                let size = u8::try_from(number()?).ok().filter(|&size| size > 0);
                header.cell_size = Some(size.ok_or(fault)?);
            }
            "time" => header.time_ms = date::duration_ms(value),
            "status" => header.result = result(value),
            "marks" | "questionmarks" => header.question_marks = value == "on",
            "level" if value == "marathon" => return Err(Fault::Mode),
            "mode" => header.is_cheat = value == "cheat",
            "timestamp" => header.played_at = date::from_text(value.as_bytes()),
            "player" => {
                let name = line.bytes.splitn(2, |&byte| byte == b':').nth(1);
                header.player = name.unwrap_or(value.as_bytes()).to_vec();
            }
            _ => {}
        }
    }
    Err(Fault::CutShort)
}

fn result(word: &str) -> Option<Status> {
    match word {
        "won" | "win" => Some(Status::Won),
        "lost" | "loss" | "blast" => Some(Status::Lost),
        _ => None,
    }
}

fn read_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &Header,
) -> Result<Layout, Fault> {
    let is_row =
        |line: &Line| (line.text.chars()).all(|c| matches!(c, '*' | '0'..='8' | '.' | ' '));
    let (mut mined, mut rows, mut cols) = (Vec::new(), 0, header.cols);
    while let Some(line) = lines.next_if(is_row) {
        let before = mined.len();
        mined.extend(text::marks(&line.text).map(|c| c == '*'));
        let length = mined.len() - before;
        rows += 1;
        if length != *cols.get_or_insert(length) || rows.max(length) > Grid::MAX_SIDE {
            return Err(Fault::Line(line.number));
        }
    }
    if lines.peek().is_none() {
        return Err(Fault::CutShort);
    }
    let layout = Layout::new(grid(rows, cols.unwrap_or(0))?, &mined).or(Err(Fault::Board))?;
    let agrees = header.rows.is_none_or(|stated| stated == rows)
        && header
            .mines
            .is_none_or(|stated| stated == layout.config().mines());
    agrees.then_some(layout).ok_or(Fault::Board)
}

/// Reads a line such as `0.453 lc 4 1 (56 9)`, `number2 4 1` or `won`, and gives any result in it.
/// Cells are counted from one, column first, and the pixels in brackets from zero.
fn read_event(
    line: &Line,
    events: &mut Events,
    grid: Grid,
    cell_size: u8,
) -> Result<Option<Status>, Fault> {
    let fault = Fault::Line(line.number);
    let (start, pixels) = line.text.split_once('(').unwrap_or((&line.text, ""));
    let mut words = start.split(' ').filter(|word| !word.is_empty()).peekable();
    let time = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    let name = words.next().unwrap_or_default();
    let cell = pair(words);
    let input = match name {
        "mv" => Input::Move,
        "lc" => Input::Press(Left),
        "lr" => Input::Release(Left),
        "rc" => Input::Press(Right),
        "rr" => Input::Release(Right),
        "mc" => Input::Press(Middle),
        "mr" => Input::Release(Middle),
        "sc" => Input::ShiftPress,
        "mt" => Input::SwitchMarks,
        _ => {
            let index = cell.and_then(|(col, row)| {
                let [row, col] = [row, col].map(|from_one| (from_one as usize).wrapping_sub(1));
                grid.index(row, col).ok()
            });
            match (look(name), index) {
                (Some(look), Some(index)) => events.show(index, look)?,
                // Whatever has no time is a note, but an unknown event might have been a click.
                _ if time.is_none() || result(name).is_some() || IDLE.contains(&name) => {}
                _ => return Err(fault),
            }
            return Ok(result(name));
        }
    };
    let time_ms = time.and_then(date::duration_ms).ok_or(fault)?;
    let middle = |cell: i32| {
        (cell.saturating_sub(1).saturating_mul(cell_size.into()))
            .saturating_add(i32::from(cell_size / 2))
    };
    let place = match pixels.split_once(')') {
        Some((pixels, _)) => pair(pixels.split([' ', ',']).filter(|word| !word.is_empty())),
        None if start.len() < line.text.len() => None,
        None if input == Input::SwitchMarks => {
            Some(events.mouse.last().map_or((0, 0), |last| (last.x, last.y)))
        }
        None => cell.map(|(col, row)| (middle(col), middle(row))),
    };
    let (x, y) = place.ok_or(fault)?;
    events.push_after_start(input, time_ms, x, y)?;
    Ok(None)
}

fn look(name: &str) -> Option<Look> {
    match name {
        "closed" => Some(Look::Covered),
        "flag" => Some(Look::Flag),
        "questionmark" => Some(Look::QuestionMark),
        _ => (name == "blast" || name.starts_with("number")).then_some(Look::Open),
    }
}

fn pair<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<(i32, i32)> {
    Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?))
}
