//! `minewise analyze --json`.

use crate::{finish, run, spawn};
use serde_json::{Value, json};

fn analyze(flags: &str, board: &str) -> Value {
    let output = run(&format!("analyze - --json {flags}"), board);
    assert_eq!(output.lines().count(), 1);
    serde_json::from_str(&output).unwrap()
}

#[test]
fn json_holds_all_that_the_text_shows() {
    let board = "4x2x2\n11HH\nHHHH";
    let mut report = analyze("", board);
    let [best, advice] = ["best", "advice"].map(|key| report[key].take());
    let expected = json!({
        "rows": 2, "cols": 4, "mines": 2, "cells": [1, 1, 9, 9, 9, 9, 9, 9],
        "exact": true, "probabilities": [0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.0, 0.5],
        "proven": { "exact": true, "safe": [2, 6], "mines": [] },
        "best": null, "advice": null,
    });
    assert_eq!(report, expected);
    assert_eq!(
        json!([
            best["kind"],
            best["row"],
            best["col"],
            best["explanation"]["pattern"]
        ]),
        json!(["safe", 0, 2, "1-1"])
    );
    let text = run("analyze -", board);
    assert_eq!(
        text.trim_end().split_once("\n\n(").unwrap().1,
        &advice.as_str().unwrap()[1..]
    );
}

#[test]
fn a_won_game_has_no_best_move_and_a_lost_one_gives_nothing_away() {
    assert_eq!(analyze("--mines 1", "0 1 F")["best"], Value::Null);
    assert_eq!(
        analyze("--mines 2", "1 1 ! *\nX . . ."),
        analyze("--mines 2", "1 1 F .\n. . . .")
    );
}

#[test]
fn an_error_is_json_too() {
    for (file, board, code, kind) in [
        (
            "-",
            "3x1x1\n0H1",
            "inconsistent-position",
            json!("inconsistent"),
        ),
        ("-", "1 . .", "invalid-format", json!("no-mine-count")),
        ("- --mines 3", "1 . .", "invalid-argument", json!("range")),
        ("no-such-file", "", "unreadable-file", Value::Null),
    ] {
        let output = finish(spawn(&format!("analyze --json {file}")), board.as_bytes());
        let failure: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(
            (&failure["code"], &failure["details"]["kind"]),
            (&json!(code), &kind)
        );
        let complaint = format!("error: {}\n", failure["error"].as_str().unwrap());
        assert_eq!(String::from_utf8_lossy(&output.stderr), complaint);
    }
}
