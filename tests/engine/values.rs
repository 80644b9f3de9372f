//! The value types, as a library's user stores and compares them.

use crate::game;
use minewise::{Action, Cell, Config, FirstClick, Grid, Layout, Preset, View};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{collections::HashSet, fmt::Debug, hash::Hash};

fn survives<T: Serialize + DeserializeOwned + Hash + Eq + Debug>(value: T, written: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), written);
    let read: T = serde_json::from_value(written).unwrap();
    assert_eq!(HashSet::from([value, read]).len(), 1);
}

fn is_refused<T: DeserializeOwned + Debug>(written: Value, cause: &str) {
    let error = serde_json::from_value::<T>(written).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
#[rustfmt::skip]
fn values_are_written_as_javascript_sees_them_and_read_back() {
    let mut game = game("*../..*");
    let update = game.reveal(0, 0).unwrap();
    let classic = Preset::Expert.config().with_first_click(FirstClick::Safe);
    survives(Cell::Flag, json!(10));
    survives(Preset::Expert, json!("expert"));
    survives(classic.grid(), json!({ "rows": 16, "cols": 30 }));
    survives(classic, json!({ "rows": 16, "cols": 30, "mines": 99, "firstClick": "safe", "noGuess": false }));
    survives(Action::Chord.at(1, 2), json!({ "action": "chord", "row": 1, "col": 2 }));
    survives(update, json!({ "status": "lost", "minesLeft": 2, "changed": [0, 5], "cells": [12, 11] }));
    survives(game.last_move().unwrap(), json!({ "action": "reveal", "row": 0, "col": 0, "timeMs": 0, "wasted": false }));
    survives(game.view().clone(), json!({ "rows": 2, "cols": 3, "mines": 2, "cells": [12, 9, 9, 9, 9, 11] }));
    survives(game.layout().unwrap().clone(), json!(["*..", "..*"]));
}

#[test]
#[rustfmt::skip]
fn what_a_constructor_would_refuse_is_not_read() {
    is_refused::<Cell>(json!(14), "from 0 to 13, not 14");
    is_refused::<Grid>(json!({ "rows": 0, "cols": 1 }), "rows must be");
    is_refused::<Config>(json!({ "rows": 2, "cols": 2, "mines": 4 }), "from 0 to 3, not 4");
    is_refused::<Config>(json!({ "rows": 2, "cols": 2, "mines": 1, "noguess": true }), "noguess");
    is_refused::<View>(json!({ "rows": 1, "cols": 2, "mines": 1, "cells": [9] }), "2 codes, not 1");
    is_refused::<Layout>(json!([]), "rows must be");
    is_refused::<Layout>(json!(["*.", "."]), "line 2");
    is_refused::<Layout>(json!(["*é"]), "\"é\"");
    is_refused::<Layout>(json!(["**"]), "all mines");
}

#[test]
fn a_layout_is_made_from_the_places_of_its_mines() {
    let layout = |mines: &[(usize, usize)]| {
        Layout::from_mines(Grid::new(1, 3).unwrap(), mines.iter().copied())
    };
    assert_eq!(layout(&[(0, 2), (0, 0)]), "*.*".parse());
    for (mines, cause) in [
        (&[(0, 3)][..], "col 3 is off the board"),
        (&[(0, 1), (0, 1)], "not (0, 1) again"),
        (&[(0, 0), (0, 1), (0, 2)], "all mines"),
    ] {
        let error = layout(mines).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
