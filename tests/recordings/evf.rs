//! Writing EVF.

use crate::formats::win;
use crate::script::Script;
use crate::{ending, writers};
use minewise::{
    Action, Config, Error, FormatError, Game, Grid, Layout, PointerSample, Replay, View,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn again(replay: &Replay) -> Replay {
    Replay::from_file(&replay.to_evf().unwrap()).unwrap()
}

#[test]
fn the_file_names_minewise_and_vouches_for_nothing() {
    let replay = Replay::from_file(&writers::avf(&win(), 52))
        .unwrap()
        .with_player("王\0");
    let file = replay.to_evf().unwrap();
    // Version 4, won but neither official nor fair, and no checksum after the last event.
    assert_eq!(
        (&file[..2], &file[file.len() - 3..]),
        (&[4, 0x80][..], &[0, 0, 0][..])
    );
    assert!(file[34..].starts_with(b"Minewise "));
    let about = again(&replay).about();
    assert_eq!(
        (about.player.as_deref(), about.played_at),
        (Some("王"), Some(writers::PLAYED_AT))
    );
    assert!(again(&replay).moves().eq(replay.moves()));
}

#[test]
fn clicks_that_were_no_moves_still_count() {
    let play = "lc+lr 0 3, lc+lr 3 4, rc+rr+rc+rr+rc+rr 0 0, mv 1 1, lc+lr 0 0";
    let script = Script {
        marks: true,
        ..Script::new("..../..*./....", play)
    };
    let replay = Replay::from_file(&writers::avf(&script, 52)).unwrap();
    assert_eq!(
        (again(&replay).metrics(), ending(&again(&replay))),
        (replay.metrics(), ending(&replay))
    );
    assert!(again(&replay).pointer().contains(&PointerSample::new(
        300,
        63.0 / 32.0,
        63.0 / 32.0,
        0
    )));
}

#[test]
fn what_evf_cannot_hold_is_refused() {
    let played = |mut game: Game, action: Action| {
        game.apply(action.at(0, 1)).unwrap();
        game.to_replay().unwrap()
    };
    let flooded = Script::new("....*", "rc+rr 0 1, lc+lr 0 0").won();
    let singles = Config::new(9, 9, 10).unwrap().with_auto_singles(true);
    let position = View::parse("1 . .\n. . .", Some(1)).unwrap();
    for (replay, expected) in [
        (
            played(
                Game::new(Config::new(2, 256, 9).unwrap(), 1),
                Action::Reveal,
            ),
            "size",
        ),
        (
            played(Game::from_layout("*..".parse().unwrap()), Action::Flag),
            "no-moves",
        ),
        (played(Game::new(singles, 1), Action::Reveal), "rules"),
        (
            played(Game::from_position(&position, 1).unwrap(), Action::Reveal),
            "position",
        ),
        (
            Replay::from_file(&writers::evf(&flooded, 3)).unwrap(),
            "rules",
        ),
    ] {
        let error = replay.to_evf().unwrap_err();
        assert!(
            matches!(error, Error::Format(FormatError::EvfCannotHold { what, .. }) if what == expected),
            "{error}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_with_any_track_reads_back_the_same(
        moves in vec((0..3_usize, 0..5_usize, 0..7_usize, prop_oneof![0..300_u32, 0..200_000_u32]), 0..40),
        track in vec((0..900_u32, -2.0..9.0_f32, -2.0..7.0_f32, 0..8_u8), 0..200),
    ) {
        use Action::*;
        let layout = Layout::from_mines(Grid::new(5, 7).unwrap(), [(0, 1), (2, 3), (4, 6)]).unwrap();
        let timed = moves.iter().scan(0, |time, &(action, row, col, delay)| {
            *time += delay;
            Some(([Reveal, Flag, Chord][action].at(row, col), *time))
        });
        let early = [Flag.at(4, 0), Chord.at(1, 1), Reveal.at(4, 0), Reveal.at(0, 0)].map(|made| (made, 0));
        let track = track.iter().scan(0, |time, &(delay, x, y, buttons)| {
            *time += delay;
            Some(PointerSample::new(*time, x, y, buttons))
        });
        let replay = Replay::new(layout, early.into_iter().chain(timed)).unwrap();
        let replay = replay.with_pointer(track.collect()).unwrap();
        let read = again(&replay);
        prop_assert_eq!((read.layout(), read.metrics()), (replay.layout(), replay.metrics()));
        prop_assert_eq!((read.elapsed_ms(), ending(&read)), (replay.elapsed_ms(), ending(&replay)));
        let useful = |replay: &Replay| replay.moves().filter(|made| !made.wasted).collect::<Vec<_>>();
        prop_assert_eq!(useful(&read), useful(&replay));
    }
}
