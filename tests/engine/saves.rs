use crate::common::{number, records, text};
use crate::{game, history::games, seeded};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use minewise::{Cell, Game, Guesses, Layout};
use proptest::{collection::vec, prelude::*};

fn sealed(payload: &[u8]) -> String {
    sealed_as(1, payload)
}

/// A save with a true checksum, whatever its payload.
fn sealed_as(version: u8, payload: &[u8]) -> String {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(payload);
    format!(
        "minewise.{version}.{}",
        Base64::encode_string(&[payload, &sum.to_le_bytes()].concat())
    )
}

/// The position and mines of a game, under strict rules. It is written as docs/formats.md says, since
/// no call gives a game a position that is too tangled to draw from.
pub fn strict_copy(game: &mut Game) -> Game {
    let (config, view) = (game.config(), game.view().clone());
    let (grid, mut payload) = (config.grid(), Vec::new());
    for number in [
        grid.rows(),
        grid.cols(),
        config.mines(),
        16 | 32 | 256 | (2 * 512),
        0,
    ] {
        payload.extend([number as u8 | 0x80, (number >> 7) as u8]);
    }
    let mut write = |cells: &[Cell], is_set: fn(Cell) -> bool| {
        let byte = |cells: &[Cell]| -> u8 {
            (0..)
                .zip(cells)
                .map(|(bit, &cell)| u8::from(is_set(cell)) << bit)
                .sum()
        };
        payload.extend(cells.chunks(8).map(byte));
    };
    write(game.layout().unwrap().cells(), |cell| cell == Cell::Mine);
    write(view.cells(), Cell::is_open);
    write(view.cells(), |cell| cell == Cell::Flag);
    payload.push(0);
    Game::load(&sealed_as(2, &payload)).unwrap()
}

#[test]
fn every_fixture_opens_whole() {
    let fixtures = [
        include_str!("../fixtures/saves-v1.jsonl"),
        include_str!("../fixtures/saves-v2.jsonl"),
    ];
    for known in fixtures.into_iter().flat_map(records) {
        let game = Game::load(known["save"].as_str().unwrap()).unwrap();
        if let Some(config) = known.get("config") {
            assert_eq!(&serde_json::to_value(game.config()).unwrap(), config);
            assert_eq!(
                game.moves().filter(|made| made.forgiven).count(),
                number(&known["forgiven"])
            );
        }
        assert_eq!(game.to_string(), text(&known["board"]));
        assert_eq!(game.status().name(), known["status"]);
        assert_eq!(game.is_assisted(), known["assisted"]);
        assert_eq!(
            [game.elapsed_ms() as usize, game.moves().len()],
            [&known["elapsedMs"], &known["moves"]].map(number)
        );
        assert_eq!(game.save(), known["save"]);
    }
}

#[test]
fn the_format_is_as_documented() {
    let mut game = game("*..*");
    game.reveal(0, 1).unwrap();
    game.tick(300);
    game.flag(0, 3).unwrap();
    assert_eq!(
        game.save(),
        sealed(&[
            1,
            4,
            2,
            16 | 32,
            0xAC,
            2,
            0b1001,
            2,
            1 << 2,
            0,
            3 << 2 | 1,
            0xAC,
            2
        ])
    );
}

#[test]
fn version_2_is_as_documented_and_only_for_games_that_need_it() {
    let mut game = game("*.");
    game.restart_under(Some(Guesses::Forgiven), true);
    game.reveal(0, 0).unwrap();
    // The flags are 16 + 32 + 128 + 512, and the mine has moved.
    let payload = [1, 2, 1, 0xB0, 5, 0, 0b10, 1, 4, 0];
    assert_eq!(game.save(), sealed_as(2, &payload));
    let refused = [
        (sealed_as(1, &payload), "board"),
        (sealed_as(2, &[1, 2, 1, 48, 0, 0b10, 0]), "board"),
        // A third rule for guesses, and a fifth level.
        (sealed_as(2, &[1, 2, 1, 0xB0, 12, 0, 0b10, 0]), "board"),
        (sealed_as(2, &[1, 2, 1, 0xB0, 80, 0, 0b10, 0]), "board"),
        // A position with its mine open, and one with nothing left to open.
        (
            sealed_as(2, &[1, 3, 1, 0xB0, 2, 0, 0b10, 0b10, 0, 0]),
            "board",
        ),
        (
            sealed_as(2, &[1, 2, 1, 0xB0, 2, 0, 0b10, 0b01, 0, 0]),
            "board",
        ),
        // Forgiven where luck decides, and a forgiven flag.
        (sealed_as(2, &[1, 2, 1, 0xB0, 1, 0, 0b10, 1, 4, 0]), "moves"),
        (sealed_as(2, &[1, 2, 1, 0xB0, 5, 0, 0b10, 1, 5, 0]), "moves"),
    ];
    for (text, part) in refused {
        let error = Game::load(&text).unwrap_err().to_string();
        assert!(error.contains(&format!("fault in its {part}")), "{error}");
    }
    game.restart_under(None, false);
    assert!(game.save().starts_with("minewise.1."));
}

#[test]
fn a_refusal_says_which_fault_it_is() {
    let save = game("*..*").save();
    let cases = [
        ("hello".into(), "not a Minewise save"),
        (
            save.replace(".1.", ".3."),
            "version 3, and needs a newer Minewise",
        ),
        (save[..save.len() - 2].into(), "fault in its checksum"),
        (
            "x".repeat(minewise::text::MAX_INPUT + 1),
            "too large: the limit is 67108864 bytes",
        ),
        (sealed(&[1, 4, 3, 48, 0, 0b1001, 0]), "fault in its board"),
        (
            sealed(&[1, 4, 2, 48, 0, 0b1001, 2, 0, 0, 4, 0]),
            "fault in its moves",
        ),
        (sealed(&[1, 4, 2, 8, 0, 7, 1, 0, 0]), "fault in its moves"),
        (
            sealed(&[1, 4, 2, 48, 0, 0b1001, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F]),
            "fault in its moves",
        ),
    ];
    for (text, message) in cases {
        let error = Game::load(&text).unwrap_err();
        assert!(
            error.to_string().contains(message) && error.code() == "invalid-format",
            "{error}"
        );
    }
}

#[test]
fn a_save_may_hold_four_million_moves_and_no_more() {
    // The count in LEB128, and then as many flags on the first cell.
    let flags = |more: u8| {
        let header = [1, 4, 2, 48, 0, 0b1001, 0x80 + more, 0x92, 0xF4, 0x01];
        let moves = [1, 0].repeat(Game::MAX_MOVES + usize::from(more));
        Game::load(&sealed(&[&header[..], &moves].concat()))
    };
    let refused = flags(0).unwrap().flag(0, 0).unwrap_err();
    assert_eq!(refused.code(), "wrong-status");
    let error = flags(1).unwrap_err();
    assert_eq!(serde_json::to_value(&error).unwrap()["kind"], "too-large");
    assert_eq!(
        error.to_string(),
        "the save is too large: it has 4000001 moves, and the limit is 4000000"
    );
}

#[test]
fn a_file_is_known_by_its_content_however_it_was_saved() {
    let save = game("*../..*").save();
    let utf16 = |text: &str| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let wrapped = format!("\u{FEFF}\r\n M{}\r\n{} \r\n", &save[1..15], &save[15..]);
    for bytes in [
        wrapped.into(),
        utf16(&save),
        b"*..\r\n..*".into(),
        utf16("*..\n..*"),
        vec![3, 2, 0, 2, 0, 0, 2, 1],
    ] {
        assert_eq!(Game::from_file(&bytes).unwrap().save(), save);
    }
}

#[test]
fn mbf_is_written_as_specified_and_refused_by_cause() {
    assert_eq!(game("*../..*").to_mbf().unwrap(), [3, 2, 0, 2, 0, 0, 2, 1]);
    assert!(
        game(&".".repeat(256))
            .to_mbf()
            .unwrap_err()
            .to_string()
            .contains("1 to 255, not 256")
    );
    let cases: [(&[u8], &str); 4] = [
        (&[3, 2, 0, 2, 0, 0], "6 bytes, where MBF would have 8"),
        (&[3, 2, 0, 1, 3, 0], "(0, 3) is off the board"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], "listed twice"),
        (&[0, 2, 0, 0], "no rows or no columns"),
    ];
    for (bytes, message) in cases {
        assert!(
            Game::from_file(bytes)
                .unwrap_err()
                .to_string()
                .contains(message),
            "{bytes:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_game_survives_saving(mut game in games()) {
        let mut loaded = Game::load(&game.save()).unwrap();
        game.pause();
        let state = |game: &mut Game| {
            let facts = (game.config(), game.seed(), game.start(), game.elapsed_ms(), game.is_paused(), game.is_assisted());
            (facts, game.view().clone(), game.moves().collect::<Vec<_>>(), game.layout().cloned(), game.undo())
        };
        prop_assert_eq!(state(&mut loaded), state(&mut game));
    }

    #[test]
    fn a_tampered_payload_is_refused_or_a_sound_game(game in games(), edits in vec((any::<prop::sample::Index>(), 0..130u8), 1..3)) {
        let save = game.save();
        let [_, version, data] = save.split('.').collect::<Vec<_>>()[..] else { panic!("{save}") };
        let bytes = Base64::decode_vec(data).unwrap();
        let mut payload = bytes[..bytes.len() - 4].to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut payload) = byte;
        }
        match Game::load(&sealed_as(version.parse().unwrap(), &payload)) {
            Err(error) => prop_assert_eq!(error.code(), "invalid-format"),
            Ok(mut game) => {
                prop_assert_eq!(game.review().is_ok() && game.metrics().is_ok(), game.status().is_over());
                game.undo();
                prop_assert!(Game::load(&game.save()).is_ok());
            }
        }
    }

    #[test]
    fn whatever_reads_as_mbf_survives_writing(size in vec(0..4u8, 2), places in vec(0..4u8, 0..7)) {
        let bytes = [&size[..], &[0, places.len() as u8 / 2], &places[..]].concat();
        match Layout::from_mbf(&bytes) {
            Ok(layout) => prop_assert_eq!(Layout::from_mbf(&layout.to_mbf().unwrap()), Ok(layout)),
            Err(error) => prop_assert_eq!(error.code(), "invalid-format"),
        }
    }
}
