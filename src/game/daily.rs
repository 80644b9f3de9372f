//! The boards of the day. Links name only their preset and date, so these recipes can never change.

use super::Game;
use crate::{Error, Level, Preset, text};

impl Game {
    /// The no-guess board that everyone gets for this preset on this `YYYY-MM-DD`, as a fresh game
    /// whose [`start`](Self::start) is the centre.
    ///
    /// ```
    /// use minewise::{Game, Preset};
    ///
    /// assert_eq!(Game::daily(Preset::Expert, "2028-02-29")?.start(), Some((8, 15)));
    /// assert!(Game::daily(Preset::Expert, "2027-02-29").is_err());
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn daily(preset: Preset, date: &str) -> Result<Self, Error> {
        Self::of_the_day(preset, date, None)
    }

    /// Another board for the same preset and day, whose level is [`Level::Hard`].
    pub fn hard_daily(preset: Preset, date: &str) -> Result<Self, Error> {
        Self::of_the_day(preset, date, Some(Level::Hard))
    }

    fn of_the_day(preset: Preset, date: &str, level: Option<Level>) -> Result<Self, Error> {
        let folded = text::fold(date);
        let day = folded.as_bytes().trim_ascii();
        if !is_in_calendar(day) {
            return Err(Error::Argument {
                name: "date",
                value: text::quote(date),
                allowed: "a day of the calendar, as YYYY-MM-DD",
            });
        }
        let suffix = if level.is_some() { "-hard" } else { "" };
        let seed = fnv1a(&[day, b" ", preset.name().as_bytes(), suffix.as_bytes()]);
        let config = preset.config().with_no_guess(true).with_level(level);
        let grid = config.grid();
        let mut game = Self::new(config, seed);
        game.reveal(grid.rows() / 2, grid.cols() / 2)?;
        game.fresh_copy()
    }
}

fn is_in_calendar(date: &[u8]) -> bool {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = date else {
        return false;
    };
    let number = |digits: &[u8]| {
        digits.iter().try_fold(0, |number, &digit| {
            Some(number * 10 + char::from(digit).to_digit(10)?)
        })
    };
    let days = match (number(&[y1, y2, y3, y4]), number(&[m1, m2])) {
        (Some(year), Some(2)) if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        (Some(_), Some(2)) => 28,
        (Some(_), Some(4 | 6 | 9 | 11)) => 30,
        (Some(_), Some(1..=12)) => 31,
        _ => return false,
    };
    number(&[d1, d2]).is_some_and(|day| (1..=days).contains(&day))
}

/// The 32-bit FNV-1a hash of the parts, joined.
fn fnv1a(parts: &[&[u8]]) -> u32 {
    let bytes = parts.iter().copied().flatten();
    bytes.fold(0x811C_9DC5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
