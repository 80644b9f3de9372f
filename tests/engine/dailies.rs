//! Daily links are stored data, so the boards behind them are pinned.

use minewise::{Game, Level, Preset};
use serde_json::{Map, Value};

const PLAIN: &str = include_str!("../fixtures/dailies-v1.json");
const HARD: &str = include_str!("../fixtures/hard-dailies-v1.json");

/// A part of a fixture, whose keys are `PRESET.WHEN`.
fn pinned(fixture: &str, part: &str) -> Vec<(Preset, String, Value)> {
    let mut fixture: Value = serde_json::from_str(fixture).unwrap();
    let entries: Map<String, Value> = serde_json::from_value(fixture[part].take()).unwrap();
    assert!(!entries.is_empty());
    let read = |(key, value): (String, Value)| {
        let (preset, when) = key.split_once('.').unwrap();
        (preset.parse().unwrap(), when.into(), value)
    };
    entries.into_iter().map(read).collect()
}

#[test]
fn each_pinned_day_has_its_board() {
    for (preset, date, save) in pinned(PLAIN, "saves") {
        assert_eq!(Game::daily(preset, &date).unwrap().save(), save, "{date}");
    }
}

#[test]
fn each_pinned_year_has_its_days_and_their_boards() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    for (preset, year, sum) in pinned(PLAIN, "years") {
        let saves: String = (0..=13)
            .flat_map(|month| (0..=32).map(move |day| (month, day)))
            .filter_map(|(month, day)| {
                Game::daily(preset, &format!("{year}-{month:02}-{day:02}")).ok()
            })
            .map(|game| game.save())
            .collect();
        assert_eq!(crc.checksum(saves.as_bytes()), sum, "{preset:?} {year}");
    }
}

#[test]
fn each_pinned_day_has_its_hard_board() {
    for (preset, date, rows) in pinned(HARD, "layouts") {
        let mut game = Game::hard_daily(preset, &date).unwrap();
        let ((row, col), layout) = (game.start().unwrap(), game.layout().unwrap());
        assert_eq!(layout.to_string().replace('\n', "/"), rows, "{date}");
        assert_eq!(layout.logic(row, col).unwrap().unwrap().level, Level::Hard);
        assert_eq!(game.config().level(), Some(Level::Hard));
    }
}

#[test]
fn each_pinned_month_has_its_hard_boards() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    for (preset, month, sum) in pinned(HARD, "months") {
        let layouts: String = (1..=31)
            .map(|day| Game::hard_daily(preset, &format!("{month}-{day:02}")).unwrap())
            .map(|mut game| game.layout().unwrap().to_string())
            .collect();
        assert_eq!(crc.checksum(layouts.as_bytes()), sum, "{preset:?} {month}");
    }
}

#[test]
fn a_date_is_read_as_typed_and_must_be_in_the_calendar() {
    let daily = |date| Game::daily(Preset::Beginner, date).map(|game| game.save());
    assert_eq!(daily(" ２０２７－０１－３１\n"), daily("2027-01-31"));
    for date in ["2027-99-99", "2100-02-29", "2027-1-31", "202x-01-31", ""] {
        assert_eq!(
            daily(date).unwrap_err().to_string(),
            format!("date must be a day of the calendar, as YYYY-MM-DD, not \"{date}\"")
        );
    }
}
