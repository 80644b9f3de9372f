//! The same games from every format and version.

use crate::script::Script;
use crate::{clicks, ending, writers, writers::PLAYED_AT};
use minewise::{Action::*, ContentKind, Game, PointerSample, Replay, Status, identify};

/// A win with a 1.5-click, a right click on an open cell and a middle click.
pub fn win() -> Script {
    let play = "lc+lr 0 0, mv 0 0, rc 1 2, lc+lr+rr 1 1, rc+rr 0 0, lc+lr 2 3, mc+mr 0 2";
    Script::new("..../..*./....", play).won()
}

#[test]
fn every_format_gives_the_same_win() {
    let moves = [
        (Reveal.at(0, 0), 0),
        (Flag.at(1, 2), 200),
        (Chord.at(1, 1), 300),
        (Flag.at(0, 0), 400),
        (Reveal.at(2, 3), 500),
        (Chord.at(0, 2), 600),
    ];
    let expected = Replay::new("....\n..*.\n....".parse().unwrap(), moves).unwrap();
    for (format, file) in writers::all(&win()) {
        assert_eq!(identify(&file), ContentKind::Replay, "{format}");
        assert!(
            Game::from_file(&file)
                .unwrap_err()
                .to_string()
                .contains("replay")
        );
        let replay = Replay::from_file(&file).unwrap();
        let about = replay.about();
        assert_eq!(
            (about.format.name(), about.won, about.time_ms),
            (format, true, 600)
        );
        assert_eq!(
            (about.player.as_deref(), about.played_at),
            (Some("Ada"), Some(PLAYED_AT))
        );
        assert!(replay.moves().eq(expected.moves()), "{format}");
        assert_eq!(
            (replay.layout(), replay.metrics()),
            (expected.layout(), expected.metrics())
        );
        assert_eq!(
            (clicks(&replay), replay.metrics().flagged),
            ([2, 2, 2], true)
        );
        let both = replay.pointer().iter().find(|sample| sample.buttons == 3);
        assert_eq!(
            both,
            Some(&PointerSample::new(300, 63.0 / 32.0, 63.0 / 32.0, 3))
        );
    }
}

#[test]
fn every_format_gives_a_loss_and_a_game_given_up() {
    for (play, status, board) in [
        (
            "lc+lr 0 0, rc+rr 0 2, lc+rc+rr+lr 1 1",
            Status::Lost,
            "01!./01X./011.",
        ),
        ("lc+lr 0 0, lc+lr 2 3", Status::Playing, "01../01../01.1"),
    ] {
        for (format, file) in writers::all(&Script::new("..../..*./....", play)) {
            let replay = Replay::from_file(&file).unwrap();
            assert_eq!(
                (replay.outcome(), ending(&replay).as_str()),
                (status, board),
                "{format}"
            );
            assert_eq!(replay.loss().is_some(), status == Status::Lost);
        }
    }
}

#[test]
fn old_programs_and_standard_boards_are_read() {
    let layout = "********/**....../......../......../......../......../......../........";
    let mut script = Script::new(layout, "lc+lr 1 2, lc+lr 1 3, lc+lr 0 0");
    // The early Clone counts seconds in one byte.
    for (step, time_ms) in script.steps[2..]
        .iter_mut()
        .zip([255_900, 256_020, 257_000, 257_000])
    {
        step.time_ms = time_ms;
    }
    for file in [writers::avf(&script, 43), writers::early_mvf(&script)] {
        let replay = Replay::from_file(&file).unwrap();
        let about = replay.about();
        assert_eq!(
            (about.mines, about.status, about.time_ms),
            (10, Status::Lost, 257_000)
        );
        assert_eq!(
            (about.player.as_deref(), about.played_at),
            (Some("Ada"), None)
        );
        assert_eq!(clicks(&replay), [3, 0, 0]);
    }
}

#[test]
fn cells_have_any_size_and_boards_any_width() {
    for cell_size in [9, 21, 255] {
        let script = Script { cell_size, ..win() };
        for file in [
            writers::rmv(&script, 2),
            writers::evf(&script, 4),
            writers::rawvf(&script),
        ] {
            assert!(Replay::from_file(&file).unwrap().about().won);
        }
    }
    let wide = Script::new(&format!("*{}", ".".repeat(99)), "lc+lr 0 99");
    assert!(
        Replay::from_file(&writers::avf(&wide, 52))
            .unwrap()
            .about()
            .won
    );
    let moved = Replay::from_file(&writers::rmv(&win(), 2))
        .unwrap()
        .pointer()[2];
    assert_eq!(moved, PointerSample::new(100, 12.5 / 16.0, 7.5 / 16.0, 0));
}

#[test]
fn the_clock_starts_at_the_first_reveal_and_outlasts_a_wrong_header() {
    let script = Script::new("*../...", "rc+rr 0 0, lc 0 1, lr 0 1, lc+lr 1 2, lc+lr 1 0");
    let replay = Replay::from_file(&writers::mvf(&script, 2005)).unwrap();
    let times: Vec<u32> = replay.moves().map(|made| made.time_ms).collect();
    assert_eq!((times, replay.elapsed_ms()), (vec![0, 0, 100, 200], 200));

    let mut file = writers::avf(&win(), 52);
    let at = file.windows(5).position(|text| text == b"T1,60").unwrap();
    file[at + 3] = b'1';
    assert_eq!(Replay::from_file(&file).unwrap().elapsed_ms(), 600);
}

#[test]
fn names_are_told_apart_and_stay_one_harmless_line() {
    let names: [(&[u8], Option<&str>); 9] = [
        ("王嘉宁 Jürgen".as_bytes(), Some("王嘉宁 Jürgen")),
        (b"\xCD\xF5\xBC\xCE\xC4\xFE G01", Some("王嘉宁 G01")),
        (b"\x8F\x88\x88\xD2", Some("張堃")),
        (b"\xCB\xA7", Some("帅")),
        (b"J\xFCrgen", Some("Jürgen")),
        (b"Concei\xE7\xE3o", Some("Conceição")),
        (b"Ren\xE9", Some("René")),
        ("<b>\x1B[2J\u{202E}x".as_bytes(), Some("<b>[2Jx")),
        (b"  ", None),
    ];
    for (bytes, name) in names {
        for (format, file) in writers::all(&Script {
            player: bytes.to_vec(),
            ..win()
        }) {
            let player = Replay::from_file(&file).unwrap().about().player;
            assert_eq!(player.as_deref(), name, "{format}");
        }
    }
}

#[test]
fn rawvf_is_read_as_editors_save_it_and_people_type_it() {
    let text = String::from_utf8(writers::rawvf(&win())).unwrap();
    let wide = format!("\u{FEFF}{text}");
    let files: [Vec<u8>; 7] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").replace(' ', "\t").into(),
        text.replace("0.", "0,").to_uppercase().into(),
        text.replace("RawVF_Version: Rev6\n", "")
            .replace("Events:\n", "")
            .into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide.clone().into(),
    ];
    for file in files {
        let replay = Replay::from_file(&file).unwrap();
        assert_eq!(
            (replay.about().won, replay.elapsed_ms(), clicks(&replay)),
            (true, 600, [2, 2, 2])
        );
    }
    let bare = "RawVF_Version: Rev3\nBoard:\n*00\n-0.50 lc 3 1\n0.00 lr 3 1\n0.00 won";
    assert!(Replay::from_file(bare.as_bytes()).unwrap().about().won);
}

#[test]
fn a_save_opens_as_any_other_and_takes_a_track() {
    let mut game = Game::from_layout("*..".parse().unwrap());
    game.reveal(0, 2).unwrap();
    let replay = Replay::from_file(format!("Look: {}\n", game.save()).as_bytes()).unwrap();
    assert_eq!(
        (replay.about().format.name(), replay.about().won),
        ("minewise", true)
    );
    assert!(replay.pointer().is_empty() && !replay.metrics().flagged);

    let at = |time_ms, x| PointerSample::new(time_ms, x, 0.5, 0);
    let with = |track: &[PointerSample]| replay.clone().with_pointer(track.to_vec());
    assert_eq!(with(&[at(0, -1.0), at(0, 2.5)]).unwrap().pointer().len(), 2);
    for track in [[at(5, 0.0), at(4, 0.0)], [at(0, 0.0), at(1, f32::NAN)]] {
        assert_eq!(with(&track).unwrap_err().code(), "invalid-argument");
    }
    let error = Replay::from_file(b"*..\n...").unwrap_err().to_string();
    assert_eq!(error, "this is a layout of mines, not a replay");
}
