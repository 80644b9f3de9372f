//! From presses and releases to moves, by our rules and by others'.

use crate::script::Script;
use crate::{clicks, ending, writers};
use minewise::{Replay, Status};

const BOARD: &str = "..../..*./....";

fn evf(script: &Script) -> Replay {
    Replay::from_file(&writers::evf(script, 3)).unwrap()
}

#[test]
fn buttons_make_the_clicks_that_the_community_counts() {
    for (play, counts, board) in [
        // A press is dragged to another cell, and off the board.
        (
            "lc 1 2, lr 0 3, lc 0 0, lr 3 4",
            [2, 0, 0],
            "...1/..../....",
        ),
        // Either button may end a chord, and the other's release then does nothing.
        (
            "lc+lr 0 3, rc+rr 1 2, lc+rc+rr 0 3, lr 0 0",
            [1, 1, 1],
            "..11/..F1/....",
        ),
        // A right press on a number is no click if a chord comes of it.
        (
            "lc+lr 0 3, rc+lc+lr+lc+lr+rr 0 3, rc+rr 0 3",
            [1, 1, 2],
            "...1/..../....",
        ),
        // Off the board, a right click counts and a chord does not.
        (
            "lc+lr 0 3, rc+rr 3 4, lc+rc+lr+rr 3 4",
            [1, 1, 0],
            "...1/..../....",
        ),
        // Clicks before the start count only while a flag stands.
        (
            "rc+rr+rc+rr 0 0, lc+rc+lr+rr 0 0, pf 1 2, lc+lr 0 3",
            [1, 1, 0],
            "...1/..F./....",
        ),
        // Events that do not say which button, or which way.
        (
            "l+l 0 3, r+r 1 2, lc+cc+l+r 0 3, m+m 1 3",
            [1, 1, 2],
            "..11/..F1/..11",
        ),
        // Releases were lost, and presses.
        ("lc+lc+lr+lr+rr 0 3, rc+rc 1 2", [1, 1, 0], "...1/..F./...."),
        // A chord on a zero opens what a flag had kept from the flood.
        (
            "rc+rr 2 1, lc+lr 0 0, rc+rr 2 1, mc+mr 2 0",
            [1, 2, 1],
            "01../01../01..",
        ),
    ] {
        let replay = evf(&Script::new(BOARD, play));
        assert_eq!(
            (clicks(&replay), ending(&replay).as_str()),
            (counts, board),
            "{play}"
        );
        assert_eq!(replay.metrics().clicks, counts.iter().sum::<u32>());
    }
    let shift = Script::new(BOARD, "lc+lr 0 3, rc+rr 1 2, sc+lr 0 3, lc+lr -1 0");
    let [avf, rawvf] = [writers::avf(&shift, 52), writers::rawvf(&shift)]
        .map(|file| Replay::from_file(&file).unwrap());
    assert_eq!((clicks(&avf), clicks(&rawvf)), ([2, 1, 1], [1, 1, 1]));
    assert_eq!(ending(&avf), "..11/..F1/....");
}

#[test]
fn question_marks_last_until_they_are_cleared_or_opened() {
    let play = "lc+lr 0 3, rc+rr+rc+rr 0 0, rc+rr+rc+rr 1 2, rc+rr 1 2, rc+rr+rc+rr 2 3, lc+lr 2 0";
    let script = Script {
        marks: true,
        ..Script::new(BOARD, play)
    };
    for (format, file) in writers::all(&script)
        .into_iter()
        .filter(|file| file.0 != "evf")
    {
        let replay = Replay::from_file(&file).unwrap();
        let marks = replay.question_marks().iter();
        let marks: Vec<_> = marks
            .map(|mark| (mark.row, mark.col, mark.from_ms, mark.to_ms))
            .collect();
        assert_eq!(
            marks,
            [
                (0, 0, 100, Some(500)),
                (1, 2, 200, Some(300)),
                (2, 3, 400, None)
            ]
        );
        assert_eq!(
            (clicks(&replay), ending(&replay).as_str()),
            ([2, 7, 0], "01.1/01../01.."),
            "{format}"
        );
    }
}

#[test]
fn a_win_that_our_rules_would_not_give_is_shown_as_its_player_saw_it() {
    for (layout, play, implied) in [
        // The flood takes the flag off.
        ("....*", "rc+rr 0 1, lc+lr 0 0", 2),
        // It goes past the flags, to a number that can then be chorded.
        (
            "....*/.....",
            "rc+rr 0 1, rc+rr 1 1, lc+lr 0 0, rc+rr 0 4, mc+mr 0 3, rc+rr 0 1, rc+rr 1 1, lc+lr 0 1",
            1,
        ),
        // A zero chords beside a flag.
        (
            "*.....*",
            "rc+rr 0 2, rc+rr 0 4, lc+lr 0 3, rc+rr 0 4, mc+mr 0 3, rc+rr 0 2, lc+lr 0 2",
            1,
        ),
        // The left button reveals after a chord, and chords on a number.
        (".*.", "lc+lr 0 0, lc+rc+rr+lr 0 2", 0),
        ("*./..", "lc+lr 1 1, rc+rr 0 0, lc+lr 1 1", 0),
        // The third right click clears a question mark.
        (".*.", "lc+lr 0 0, rc+rr+rc+rr+rc+rr 0 2, lc+lr 0 2", 0),
        // The left button sticks after a click on an early flag, so the right one sets none.
        (
            ".*.",
            "rc+rr+lc+lr 0 1, rc+rr 0 2, lc+lr 0 0, lc+lr 0 0, lc+lr 0 2",
            0,
        ),
    ] {
        let script = Script::new(layout, play);
        let mut replay = evf(&script.clone().won());
        assert_eq!(replay.outcome(), Status::Won, "{play}");
        let places = (0..replay.moves().len()).filter(|&place| replay.is_implied(place));
        let places: Vec<usize> = places.collect();
        assert_eq!(places.len(), implied, "{play}");
        assert!(
            places
                .iter()
                .all(|&place| replay.judge(place).unwrap().is_none())
        );
        // A file that claims no win is played by our rules.
        assert_eq!(evf(&script).outcome(), Status::Playing, "{play}");
    }
}

#[test]
fn a_recorded_board_overrules_the_rules() {
    // A flag that an opening takes off, a click that did nothing, a flag and a question mark that
    // came by themselves, and a left click that chords.
    let play = "rc+flag+rr 0 0, lc+lr+open 2 0, open 1 0, open 1 1, open 2 1, open 0 1, open 0 0, \
                lc+lr 2 3, flag 1 2, mark 0 3, lc+lr 1 1, open 0 2, open 2 2";
    let script = Script::new(BOARD, play);
    let early = Script::new(BOARD, play.replace("rc+flag+rr", "pf").leak());
    for file in [
        writers::rmv(&early, 1),
        writers::rmv(&early, 2),
        writers::rawvf(&script),
    ] {
        let replay = Replay::from_file(&file).unwrap();
        assert_eq!(
            (clicks(&replay), ending(&replay).as_str()),
            ([2, 1, 1], "011./01F./011.")
        );
        assert_eq!(replay.question_marks().len(), 1);
        assert_eq!(replay.review().unwrap().len(), 1);
    }
}
