//! The save format, which docs/formats.md specifies.

use crate::rules::History;
use crate::{Action, Config, FirstClick, FormatError, Layout, Status, text};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub(crate) const SIGNATURE: &str = "minewise.";
const VERSION: usize = 1;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const ACTIONS: [Action; 3] = [Action::Reveal, Action::Flag, Action::Chord];

const SAFE_FIRST_CLICK: usize = 1;
const NO_GUESS: usize = 2;
const ASSISTED: usize = 4;
const HAS_SEED: usize = 8;
const HAS_LAYOUT: usize = 16;
const GIVEN_LAYOUT: usize = 32;
const HAS_START: usize = 64;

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
        let flags = [
            (SAFE_FIRST_CLICK, config.first_click() == FirstClick::Safe),
            (NO_GUESS, config.no_guess()),
            (ASSISTED, self.assisted),
            (HAS_SEED, self.seed.is_some()),
            (HAS_LAYOUT, self.layout.is_some()),
            (GIVEN_LAYOUT, self.layout_is_given),
            (HAS_START, self.start.is_some()),
        ];
        let flags = flags
            .iter()
            .map(|&(bit, set)| if set { bit } else { 0 })
            .sum();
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
            let byte = |first: usize| {
                (0..8).fold(0, |byte, bit| {
                    byte | u8::from(layout.is_mine(first + bit)) << bit
                })
            };
            out.extend((0..grid.area().div_ceil(8)).map(|place| byte(place * 8)));
        }
        write_number(&mut out, self.history.entries().len());
        let mut time_ms = 0;
        for entry in self.history.entries() {
            write_number(
                &mut out,
                (entry.index as usize) << 2 | entry.action as usize,
            );
            write_number(&mut out, (entry.time_ms - time_ms) as usize);
            time_ms = entry.time_ms;
        }
        out.extend(CRC.checksum(&out).to_le_bytes());
        format!(
            "{SIGNATURE}{VERSION}.{}",
            Base64UrlUnpadded::encode_string(&out)
        )
    }

    /// Reads a save, and checks it by playing every move.
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        let damaged = |part| FormatError::Damaged { part };
        let bytes = unwrap(text)?;
        let mut reader = Reader(&bytes);
        let mut save = reader.header().ok_or(damaged("board"))?;
        let moves = reader.move_count().ok_or(damaged("moves"))?;
        let max = History::MAX_MOVES;
        if moves > max {
            return Err(FormatError::TooManyMoves { moves, max });
        }
        reader.play(moves, &mut save).ok_or(damaged("moves"))?;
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

/// The payload of a save, once its version and checksum hold. Blanks anywhere are passed over,
/// since mail and chat wrap long lines.
pub(super) fn unwrap(save: &str) -> Result<Vec<u8>, FormatError> {
    text::check_size(save.len())?;
    let mut marks = save.chars().filter(|&c| !text::is_blank(c));
    if !SIGNATURE.chars().all(|expected| {
        marks
            .next()
            .is_some_and(|c| c.eq_ignore_ascii_case(&expected))
    }) {
        return Err(FormatError::NotASave);
    }
    match text::number(marks.by_ref().take_while(|&c| c != '.')) {
        Some(VERSION) => {}
        Some(found) if found > VERSION => {
            return Err(FormatError::NewerVersion {
                found,
                supported: VERSION,
            });
        }
        _ => return Err(FormatError::Damaged { part: "version" }),
    }
    let mut bytes = Base64UrlUnpadded::decode_vec(&marks.collect::<String>()).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((payload, &sum)) if CRC.checksum(payload) == u32::from_le_bytes(sum) => {
            bytes.truncate(payload.len())
        }
        _ => return Err(FormatError::Damaged { part: "checksum" }),
    }
    Ok(bytes)
}

/// Each method gives `None` for bytes that no game could have written.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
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
    fn header(&mut self) -> Option<Save> {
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
        (is_sound && flags < 2 * HAS_START).then(|| Save {
            config: size
                .with_first_click(first_click)
                .with_no_guess(has(NO_GUESS)),
            seed,
            layout,
            layout_is_given: has(GIVEN_LAYOUT),
            start,
            history: History::new(size),
            elapsed_ms,
            assisted: has(ASSISTED),
        })
    }

    fn layout(&mut self, size: Config) -> Option<Layout> {
        let area = size.grid().area();
        let bits = self.0.split_off(..area.div_ceil(8))?;
        let mined: Vec<bool> = (0..area)
            .map(|index| bits[index / 8] >> (index % 8) & 1 == 1)
            .collect();
        Layout::new(size.grid(), &mined)
            .ok()
            .filter(|layout| layout.config() == size)
    }

    /// Each move takes at least two of the bytes that are left.
    fn move_count(&mut self) -> Option<usize> {
        self.number().filter(|&count| count <= self.0.len() / 2)
    }

    fn play(&mut self, count: usize, save: &mut Save) -> Option<()> {
        let (layout, history) = (save.layout.as_ref(), &mut save.history);
        let mut time_ms = 0u32;
        for _ in 0..count {
            let (code, waited) = (self.number()?, self.number()? as u32);
            let (action, index) = (*ACTIONS.get(code & 3)?, code >> 2);
            time_ms = time_ms.checked_add(waited)?;
            let in_time = match history.board().status() {
                Status::Ready => time_ms == 0,
                status => status == Status::Playing,
            };
            let is_possible = index < save.config.grid().area()
                && (layout.is_some() || !history.board().would_open(action, index));
            if !in_time || !is_possible {
                return None;
            }
            history.play(layout, action, index, time_ms);
        }
        let ended_well = match history.board().status() {
            Status::Ready => save.elapsed_ms == 0 && save.layout_is_given == layout.is_some(),
            _ => save.elapsed_ms >= time_ms,
        };
        (ended_well && self.0.is_empty()).then_some(())
    }
}
