//! Telling what a file is, and refusing the wrong kind.

use crate::{games::game, seeded};
use minewise::{ContentKind, ContentKind::*, Error, FormatError, Game, View, identify};
use proptest::{collection::vec, prelude::*, sample::select};

fn wrong(found: ContentKind, wanted: &'static str) -> Option<Error> {
    Some(FormatError::WrongKind { found, wanted }.into())
}

fn save() -> String {
    let mut game = game(&["*..................*"; 20].join("/"));
    game.reveal(0, 9).unwrap();
    game.save()
}

#[test]
fn what_holds_no_game_is_named_by_every_reader() {
    let link = format!("Try https://example.com/#board={}。", save());
    let large = vec![0xFF; 30 << 20];
    let cases: [(&[u8], ContentKind); 21] = [
        (b"%PDF-1.7\n1 0 obj\n...\n", Pdf),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Image),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", Image),
        (b"RIFF\x24\0\0\0WEBPVP8 ", Image),
        (b"<?xml version=\"1.0\"?>\n<svg></svg>", Image),
        (b"PK\x03\x04\x14\0", Archive),
        (b"\x1F\x8B\x08\0\0\0\0\0", Archive),
        (b"*rmv\0\x02\x01\x05", Replay),
        (b"\x11Minesweeper Clone\x09", Replay),
        (b"4\x01\x02\x03\x04\x05\x01\x01\x02\x02", Replay),
        (b"\x04\xE0\0\x10\x1E\0\x63\x1E\0\0", Replay),
        (b"RawVF_Version: Rev6.1\nBoard:\n*0\n00\n", Replay),
        (include_bytes!("../fixtures/statistics-v1.json"), Statistics),
        (link.as_bytes(), Link),
        (b"#daily=expert", Link),
        (b"#puzzle=1.VQaZOhmaIZkiGZEqmaIQs3o", Link),
        (b"\x7FELF\x02\x01\x01\0\0\0", Binary),
        (&[0; 5000], Binary),
        (&large, Binary),
        (b"Hello, how are you?", Text),
        (b"minewise.log\ntarget/\n", Text),
    ];
    for (bytes, kind) in cases {
        assert_eq!(identify(bytes), kind);
        assert_eq!(Game::from_file(bytes).err(), wrong(kind, "game"));
        assert_eq!(
            View::from_file(bytes, Some(1)).err(),
            wrong(kind, "position")
        );
        if let Ok(text) = str::from_utf8(bytes) {
            assert_eq!(
                text.parse::<minewise::Layout>().err(),
                wrong(kind, "layout")
            );
            assert_eq!(
                Game::load(text).err().map(|error| error.code()),
                Some("invalid-format")
            );
        }
    }
}

#[test]
fn saves_layouts_and_positions_are_not_taken_for_each_other() {
    assert_eq!(View::parse(&save(), Some(1)).err(), wrong(Save, "position"));
    assert_eq!(
        save().parse::<minewise::Layout>().err(),
        wrong(Save, "layout")
    );
    for layout in [&b"*..\n..."[..], &[3, 2, 0, 1, 0, 0]] {
        assert_eq!(
            View::from_file(layout, None).err(),
            wrong(Layout, "position")
        );
    }
    for position in [
        "0 1 .\n0 1 .",
        "3x2x1\n01H\n01H",
        "3x1x1\nHHH",
        "4x1x2\n1?HH",
        "01#\n01F",
    ] {
        assert_eq!(identify(position.as_bytes()), Position);
        assert_eq!(
            Game::from_file(position.as_bytes()).err(),
            wrong(Position, "game")
        );
    }
    assert_eq!(
        serde_json::to_string(&wrong(Pdf, "game")).unwrap(),
        r#"{"kind":"wrong-kind","found":"pdf","wanted":"game"}"#
    );
}

#[test]
fn idle_text_is_no_board_and_a_damaged_board_is_one() {
    let idle = [
        "...",
        "…",
        "。。。",
        "???",
        "Hmm",
        "Hmm...",
        "3.14",
        "1.",
        "1010",
        "xxx",
        "* * *",
        "---",
        ":-)",
        "[]",
        "9x9",
        "Well\n...\nmaybe",
        "1,2,3\n4,5,6",
        "1. Open\n2. Flag",
        "I won 3 x 3 games.",
        "Minewise. 3 mines",
    ];
    let kinds = [
        (Text, &idle[..]),
        (Empty, &["", " \r\n", "\u{FEFF}"]),
        (Layout, &["*..", "*..\n.z.", "*..\n..", "*1\n21", "010\n00"]),
        (
            Position,
            &[
                "1 . .",
                "01.\n0z.",
                "01xx\n01xx\n01xx",
                "01**\n01**",
                "9x9x10\nHHH",
            ],
        ),
        (Save, &["minewise.1.AAAA", "minewise.2.AAAA"]),
    ];
    for (kind, texts) in kinds {
        for text in texts {
            assert_eq!(identify(text.as_bytes()), kind, "{text}");
        }
    }
    assert_eq!(identify(&[3, 2, 0, 2, 0, 0]), Layout);
}

#[test]
fn a_save_opens_from_within_other_text() {
    let save = save();
    let lines: Vec<&str> = save
        .as_bytes()
        .chunks(7)
        .map(|line| str::from_utf8(line).unwrap())
        .collect();
    for text in [
        format!("```\n{save}\n```"),
        format!("My Minewise. Try {save} and tell me"),
        format!("It is {save}."),
        format!("存档：“{save}”。"),
        format!(
            "You wrote:\r\n> {}\r\nand I agree",
            [&lines[..2].concat(), &lines[2..].join("\r\n> ")]
                .map(String::as_str)
                .join("\r\n> ")
        ),
        lines.join("\n"),
    ] {
        assert_eq!(identify(text.as_bytes()), Save, "{text}");
        assert_eq!(Game::from_file(text.as_bytes()).expect(&text).save(), save);
    }
    let cut = format!("Try {} and tell me", &save[..save.len() - 2]);
    assert_eq!(
        Game::from_file(cut.as_bytes()).err(),
        Some(FormatError::Damaged { part: "checksum" }.into())
    );
}

const SAMPLES: [&str; 6] = [
    "Title\n5x2x2\n01mhh\n01hhM\nGame created by a program",
    "Mines left: 1   Time: 0:03\n\n   0 1 2\n0  \x1b[2m0\x1b[0m 1 .\n1  0 1 .\n",
    "| a | b |\n|---|---|\n| 💣 | ⬜\u{FE0F} |",
    "board = [[-1, 1], [1, 1]]",
    "2 3\n*…\n....",
    "See minewise.1.CQkKcAAAQIAAAQBAgAEFAwAAq6P7Dg here",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_readers_agree_with_identify_on_any_damage(
        sample in select(&SAMPLES[..]),
        edits in vec((any::<prop::sample::Index>(), 0..4usize, prop_oneof![any::<u8>(), select(&b"01x.* \n,|-"[..])]), 1..6),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, cut, byte) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), [byte]);
        }
        let kind = identify(&bytes);
        for error in [Game::from_file(&bytes).err(), View::from_file(&bytes, Some(0)).err()] {
            prop_assert!(error.is_some() || matches!(kind, Save | Layout | Position | Text));
            prop_assert!(error.as_ref().is_none_or(|error| error.code() == "invalid-format"));
            if let Some(Error::Format(FormatError::WrongKind { found, .. })) = error {
                prop_assert!(found == kind || found == Position, "{:?} but {:?}", found, kind);
            }
        }
    }
}
