//! The save format, which docs/formats.md specifies.

use crate::{Action, Config, Error, FirstClick, FormatError, Game, Layout, Status, text};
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
const FIXED_LAYOUT: usize = 32;
const HAS_START: usize = 64;

impl Game {
    /// The whole game as one line of URL-safe text, which is also its replay.
    ///
    /// ```
    /// use minewise::{Game, Preset};
    ///
    /// let mut game = Game::new(Preset::Beginner.config(), 42);
    /// game.reveal(0, 0)?;
    /// let loaded = Game::load(&game.save())?;
    /// assert!(loaded.is_paused() && loaded.view() == game.view());
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn save(&self) -> String {
        let (config, grid) = (self.config(), self.config().grid());
        let flags = [
            (SAFE_FIRST_CLICK, config.first_click() == FirstClick::Safe),
            (NO_GUESS, config.no_guess()),
            (ASSISTED, self.assisted),
            (HAS_SEED, self.seed.is_some()),
            (HAS_LAYOUT, self.layout.is_some()),
            (FIXED_LAYOUT, self.fixed),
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
            self.elapsed_ms() as usize,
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
        write_number(&mut out, self.history.len());
        let mut time_ms = 0;
        for entry in &self.history {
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

    /// Reads a [`save`](Self::save), checking it by playing every move. A running game loads paused.
    pub fn load(text: &str) -> Result<Self, Error> {
        let bytes = unwrap(text)?;
        let mut reader = Reader(&bytes);
        let mut game = reader
            .set_up()
            .ok_or(FormatError::Damaged { part: "board" })?;
        reader
            .play(&mut game)
            .ok_or(FormatError::Damaged { part: "moves" })?;
        game.revise(None);
        Ok(game)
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
fn unwrap(save: &str) -> Result<Vec<u8>, FormatError> {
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

    /// The game before its first move, but with its final clock reading.
    fn set_up(&mut self) -> Option<Game> {
        let size = Config::new(self.number()?, self.number()?, self.number()?).ok()?;
        let (flags, elapsed_ms) = (self.number()?, self.number()?);
        let has = |flag| flags & flag != 0;
        let first_click = if has(SAFE_FIRST_CLICK) {
            FirstClick::Safe
        } else {
            FirstClick::Opening
        };
        let mut game = Game::new(
            size.with_first_click(first_click)
                .with_no_guess(has(NO_GUESS)),
            0,
        );
        game.seed = if has(HAS_SEED) {
            Some(self.number()? as u32)
        } else {
            None
        };
        game.start = if has(HAS_START) {
            Some(self.number()?)
        } else {
            None
        };
        game.layout = if has(HAS_LAYOUT) {
            Some(self.layout(size)?)
        } else {
            None
        };
        (game.assisted, game.fixed) = (has(ASSISTED), has(FIXED_LAYOUT));
        game.clock.set(elapsed_ms as u32);

        let sound = match (&game.layout, game.start) {
            (Some(layout), Some(start)) => {
                game.fixed && start < size.grid().area() && !layout.is_mine(start)
            }
            (Some(_), None) => game.fixed || has(HAS_SEED),
            (None, start) => !game.fixed && has(HAS_SEED) && start.is_none(),
        };
        (sound && flags < 2 * HAS_START).then_some(game)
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

    fn play(&mut self, game: &mut Game) -> Option<()> {
        let (elapsed_ms, mut time_ms) = (game.elapsed_ms(), 0u32);
        for _ in 0..self.number()? {
            let (code, waited) = (self.number()?, self.number()? as u32);
            let (action, index) = (*ACTIONS.get(code & 3)?, code >> 2);
            time_ms = time_ms.checked_add(waited)?;
            let in_time = match game.status() {
                Status::Ready => time_ms == 0,
                status => status == Status::Playing,
            };
            if !in_time || index >= game.config().grid().area() || game.needs_mines(action, index) {
                return None;
            }
            game.clock.set(time_ms);
            let (row, col) = game.config().grid().coords(index);
            game.apply(action.at(row, col)).ok()?;
        }
        game.clock.set(elapsed_ms);
        let ended_well = match game.status() {
            Status::Ready => elapsed_ms == 0 && game.fixed == game.layout.is_some(),
            _ => elapsed_ms >= time_ms,
        };
        (ended_well && self.0.is_empty()).then_some(())
    }
}
