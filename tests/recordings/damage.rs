//! Files that are damaged, too large or of an unknown kind.

use crate::formats::win;
use crate::script::Script;
use crate::{refusal, writers};
use minewise::{ContentKind, Replay, identify, text::MAX_INPUT};

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (format, file) in writers::all(&win())
        .into_iter()
        .filter(|file| file.0 != "rawvf")
    {
        // Nothing is lost with the name of the program, which comes last in AVF.
        let needed = file.len()
            - if format == "avf" {
                "Minesweeper Arbiter".len()
            } else {
                0
            };
        for length in 12..needed {
            assert_eq!(refusal(&file[..length]), (format, "cut-short"), "{length}");
        }
    }
}

#[test]
fn each_cause_is_named() {
    let with = |mut file: Vec<u8>, at: usize, byte| {
        file[at] = byte;
        file
    };
    let text = String::from_utf8(writers::rawvf(&win())).unwrap();
    let edited = |from: &str, to: &str| text.replace(from, to).into_bytes();
    let short = Script::new("..../..*./....", "lc+lr 0 0").won();
    let evf = writers::evf(&win(), 2);
    let mut endless = evf[..evf.len() - 1].to_vec();
    endless.extend([1, 0, 9, 0, 0, 0, 0, 0].repeat(2_000_000));
    let mut huge = evf.clone();
    huge.resize(MAX_INPUT + 1, 0);
    for (file, expected) in [
        (with(writers::avf(&win(), 52), 10, 4), ("avf", "board")),
        (with(writers::rmv(&win(), 2), 5, 3), ("rmv", "version")),
        (
            writers::rmv(
                &Script {
                    cell_size: 0,
                    ..win()
                },
                2,
            ),
            ("rmv", "header"),
        ),
        (writers::rmv(&short, 1), ("rmv", "result")),
        (with(writers::evf(&win(), 4), 0, 5), ("evf", "version")),
        (with(evf.clone(), 5, 2), ("evf", "board")),
        (with(evf.clone(), evf.len() - 9, 77), ("evf", "event")),
        (
            writers::evf(
                &Script {
                    mode: 11,
                    ..short.clone()
                },
                3,
            ),
            ("evf", "mode"),
        ),
        (
            writers::evf(&Script::new("*.", "rc+rr 0 0"), 3),
            ("evf", "no-moves"),
        ),
        (endless, ("evf", "too-large")),
        (huge, ("evf", "too-large")),
        (writers::mvf(&win(), 2009), ("mvf", "version")),
        (writers::mvf(&short, 2005), ("mvf", "result")),
        (edited("Mines: 1", "Mines: 2"), ("rawvf", "board")),
        (edited("Mines: 1", "Level: Marathon"), ("rawvf", "mode")),
        (edited("00*0", "00*"), ("rawvf", "line")),
        (edited("0.600 mr", "0.600 mv"), ("rawvf", "result")),
        (
            text.split("Events").next().unwrap().into(),
            ("rawvf", "cut-short"),
        ),
    ] {
        assert_eq!(refusal(&file), expected);
    }
    let error = Replay::from_file(&edited("0.200 rc", "0.200 xc")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the RAWVF replay is damaged: there is a fault in line 18"
    );
    let details =
        serde_json::json!({ "kind": "replay", "format": "rawvf", "cause": "line", "line": 18 });
    assert_eq!(
        (error.code(), serde_json::to_value(&error).unwrap()),
        ("invalid-format", details)
    );
}

#[test]
fn no_change_of_one_byte_panics() {
    for (_, file) in writers::all(&win()) {
        for (at, byte) in (0..file.len()).flat_map(|at| [0, 1, 0x80, 0xFF].map(|byte| (at, byte))) {
            let mut file = file.clone();
            file[at] = byte;
            match Replay::from_file(&file) {
                Ok(_) => assert_eq!(identify(&file), ContentKind::Replay),
                Err(error) => assert_eq!(error.code(), "invalid-format"),
            }
        }
    }
}
