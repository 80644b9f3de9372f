//! The save format, which docs/formats.md specifies.

use super::{from_base64, to_base64};
use crate::rules::{Board, History};
use crate::{Action, Cell, Config, FirstClick, FormatError, Guesses, Layout, Level, Status, text};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub(crate) const SIGNATURE: &str = "minewise.";
const NEWEST_VERSION: usize = 2;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const ACTIONS: [Action; 3] = [Action::Reveal, Action::Flag, Action::Chord];

const SAFE_FIRST_CLICK: usize = 1;
const NO_GUESS: usize = 2;
const ASSISTED: usize = 4;
const HAS_SEED: usize = 8;
const HAS_LAYOUT: usize = 16;
const GIVEN_LAYOUT: usize = 32;
const HAS_START: usize = 64;
// Version 2 has these too. A level and a rule for guesses are numbered from 1, and multiply theirs.
const AUTO_SINGLES: usize = 128;
const HAS_POSITION: usize = 256;
const GUESSES: usize = 512;
const LEVEL: usize = 2048;

/// In version 2, this is added to the action of a move that was forgiven.
const FORGIVEN: usize = 4;

/// The oldest version that has these flags, which is the one that is written.
fn version_for(flags: usize) -> usize {
    if flags < AUTO_SINGLES { 1 } else { 2 }
}

/// What a save holds.
pub(crate) struct Save {
    pub config: Config,
    /// There is a seed, a layout, or both.
    pub seed: Option<u32>,
    pub layout: Option<Layout>,
    /// Whether the layout was there before the first reveal. Only such a layout has a start.
    pub layout_is_given: bool,
    pub start: Option<usize>,
    pub history: History,
    pub elapsed_ms: u32,
    pub assisted: bool,
}

impl Save {
    pub fn to_text(&self) -> String {
        let (config, grid) = (self.config, self.config.grid());
        let position = self.history.board().first_position();
        let flags = [
            (SAFE_FIRST_CLICK, config.first_click() == FirstClick::Safe),
            (NO_GUESS, config.no_guess()),
            (ASSISTED, self.assisted),
            (HAS_SEED, self.seed.is_some()),
            (HAS_LAYOUT, self.layout.is_some()),
            (GIVEN_LAYOUT, self.layout_is_given),
            (HAS_START, self.start.is_some()),
            (AUTO_SINGLES, config.auto_singles()),
            (HAS_POSITION, !position.is_empty()),
        ];
        let flags = flags
            .iter()
            .map(|&(bit, set)| if set { bit } else { 0 })
            .sum::<usize>()
            + config
                .guesses()
                .map_or(0, |rule| (rule as usize + 1) * GUESSES)
            + config
                .level()
                .map_or(0, |level| (level as usize + 1) * LEVEL);
        let version = version_for(flags);
        let mut out = Vec::new();
        for number in [
            grid.rows(),
            grid.cols(),
            config.mines(),
            flags,
            self.elapsed_ms as usize,
        ] {
            write_number(&mut out, number);
        }
        for number in [self.seed.map(|seed| seed as usize), self.start]
            .into_iter()
            .flatten()
        {
            write_number(&mut out, number);
        }
        if let Some(layout) = &self.layout {
            write_bits(&mut out, layout.cells(), |cell| cell == Cell::Mine);
        }
        write_bits(&mut out, position, Cell::is_open);
        write_bits(&mut out, position, |cell| cell == Cell::Flag);
        write_number(&mut out, self.history.entries().len());
        let mut time_ms = 0;
        for entry in self.history.entries() {
            let action = entry.action as usize + usize::from(entry.forgiven) * FORGIVEN;
            write_number(&mut out, entry.index as usize * 4 * version + action);
            write_number(&mut out, (entry.time_ms - time_ms) as usize);
            time_ms = entry.time_ms;
        }
        out.extend(CRC.checksum(&out).to_le_bytes());
        format!("{SIGNATURE}{version}.{}", to_base64(&out))
    }

    /// Reads a save, and checks it by playing every move.
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        let damaged = |part| FormatError::Damaged { part };
        let (version, bytes) = unwrap(text)?;
        let mut reader = Reader(&bytes);
        let mut save = reader.header(version).ok_or(damaged("board"))?;
        let moves = reader.move_count().ok_or(damaged("moves"))?;
        let max = History::MAX_MOVES;
        if moves > max {
            return Err(FormatError::TooManyMoves { moves, max });
        }
        reader
            .play(version, moves, &mut save)
            .ok_or(damaged("moves"))?;
        Ok(save)
    }
}

fn write_number(out: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// One bit a cell, padded to whole bytes.
fn write_bits(out: &mut Vec<u8>, cells: &[Cell], is_set: fn(Cell) -> bool) {
    for cells in cells.chunks(8) {
        let bits = cells.iter().rev();
        out.push(bits.fold(0, |byte, &cell| byte << 1 | u8::from(is_set(cell))));
    }
}

fn bit(bits: &[u8], index: usize) -> bool {
    bits[index / 8] >> (index % 8) & 1 == 1
}

/// The version and payload of a save, once its checksum holds. Blanks anywhere are passed over,
/// since mail and chat wrap long lines.
pub(super) fn unwrap(save: &str) -> Result<(usize, Vec<u8>), FormatError> {
    text::check_size(save.len())?;
    let mut marks = save.chars().filter(|&c| !text::is_blank(c));
    if !SIGNATURE.chars().all(|expected| {
        marks
            .next()
            .is_some_and(|c| c.eq_ignore_ascii_case(&expected))
    }) {
        return Err(FormatError::NotASave);
    }
    let version = match text::number(marks.by_ref().take_while(|&c| c != '.')) {
        Some(found @ 1..=NEWEST_VERSION) => found,
        Some(found) if found > NEWEST_VERSION => {
            return Err(FormatError::NewerVersion {
                found,
                supported: NEWEST_VERSION,
            });
        }
        _ => return Err(FormatError::Damaged { part: "version" }),
    };
    let mut bytes = from_base64(marks).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((payload, &sum)) if CRC.checksum(payload) == u32::from_le_bytes(sum) => {
            bytes.truncate(payload.len())
        }
        _ => return Err(FormatError::Damaged { part: "checksum" }),
    }
    Ok((version, bytes))
}

/// One of `all` by its number from 1, or none for 0. The outer `None` is for a number too high.
fn numbered<T: Copy>(all: &[T], number: usize) -> Option<Option<T>> {
    (number <= all.len()).then(|| all.get(number.wrapping_sub(1)).copied())
}

/// Each method gives `None` for bytes that no game could have written.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<usize> {
        let mut number = 0u64;
        for place in 0..5 {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7F) << (7 * place);
            if byte < 0x80 {
                return u32::try_from(number).ok().map(|number| number as usize);
            }
        }
        None
    }

    fn number_if(&mut self, present: bool) -> Option<Option<usize>> {
        Some(if present { Some(self.number()?) } else { None })
    }

    /// All but the moves.
    fn header(&mut self, version: usize) -> Option<Save> {
        let size = Config::new(self.number()?, self.number()?, self.number()?).ok()?;
        let (flags, elapsed_ms) = (self.number()?, self.number()? as u32);
        let has = |flag| flags & flag != 0;
        let seed = self.number_if(has(HAS_SEED))?.map(|seed| seed as u32);
        let start = self.number_if(has(HAS_START))?;
        let layout = if has(HAS_LAYOUT) {
            Some(self.layout(size)?)
        } else {
            None
        };
        let is_sound = match (&layout, has(GIVEN_LAYOUT)) {
            (Some(layout), true) => {
                start.is_none_or(|start| start < size.grid().area() && !layout.is_mine(start))
            }
            (None, true) => false,
            (_, false) => seed.is_some() && start.is_none(),
        };
        let first_click = if has(SAFE_FIRST_CLICK) {
            FirstClick::Safe
        } else {
            FirstClick::Opening
        };
        let config = size
            .with_first_click(first_click)
            .with_no_guess(has(NO_GUESS))
            .with_auto_singles(has(AUTO_SINGLES))
            .with_guesses(numbered(&Guesses::ALL, flags % LEVEL / GUESSES)?)
            .with_level(numbered(&Level::ALL, flags / LEVEL)?);
        let board = if has(HAS_POSITION) {
            let layout = layout
                .as_ref()
                .filter(|_| has(GIVEN_LAYOUT) && start.is_none())?;
            let (open, flagged) = (self.bits(size)?, self.bits(size)?);
            Board::showing(config, layout, &|index| bit(open, index), &|index| {
                bit(flagged, index)
            })?
        } else {
            Board::new(config)
        };
        (is_sound && version == version_for(flags)).then(|| Save {
            config,
            seed,
            layout,
            layout_is_given: has(GIVEN_LAYOUT),
            start,
            history: History::on(board),
            elapsed_ms,
            assisted: has(ASSISTED),
        })
    }

    fn bits(&mut self, size: Config) -> Option<&'a [u8]> {
        self.0.split_off(..size.grid().area().div_ceil(8))
    }

    fn layout(&mut self, size: Config) -> Option<Layout> {
        let (area, bits) = (size.grid().area(), self.bits(size)?);
        let mined: Vec<bool> = (0..area).map(|index| bit(bits, index)).collect();
        Layout::new(size.grid(), &mined)
            .ok()
            .filter(|layout| layout.config() == size)
    }

    /// Each move takes at least two of the bytes that are left.
    fn move_count(&mut self) -> Option<usize> {
        self.number().filter(|&count| count <= self.0.len() / 2)
    }

    fn play(&mut self, version: usize, count: usize, save: &mut Save) -> Option<()> {
        let (layout, history) = (save.layout.as_ref(), &mut save.history);
        let mut time_ms = 0u32;
        for _ in 0..count {
            let (code, waited) = (self.number()?, self.number()? as u32);
            let (action, index) = (*ACTIONS.get(code & 3)?, code / (4 * version));
            let forgiven = version > 1 && code & FORGIVEN != 0;
            time_ms = time_ms.checked_add(waited)?;
            let in_time = match history.board().status() {
                Status::Ready => time_ms == 0,
                status => status == Status::Playing,
            };
            let is_possible = index < save.config.grid().area()
                && (layout.is_some() || !history.board().would_open(action, index));
            let can_be_forgiven =
                || save.config.guesses().is_some() && history.board().would_open(action, index);
            if !in_time || !is_possible || (forgiven && !can_be_forgiven()) {
                return None;
            }
            history.play(layout, action, index, time_ms);
            history.set_forgiven(forgiven);
        }
        let ended_well = match history.board().status() {
            Status::Ready => save.elapsed_ms == 0 && save.layout_is_given == layout.is_some(),
            _ => save.elapsed_ms >= time_ms,
        };
        (ended_well && self.0.is_empty()).then_some(())
    }
}
