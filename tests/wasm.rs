//! `WasmGame` in a browser: `wasm-pack test --headless --firefox`.
#![cfg(target_arch = "wasm32")]

mod common;

use common::{number, records, text};
use js_sys::{Function, Reflect, Uint8Array, Uint32Array};
use minewise::wasm::{WasmGame, WasmReplay, sample};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// The value of a JavaScript expression.
fn js(source: &str) -> JsValue {
    Function::new_no_args(&format!("return {source}"))
        .call0(&JsValue::NULL)
        .unwrap()
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn json(value: &JsValue) -> String {
    js_sys::JSON::stringify(value).unwrap().into()
}

fn beginner(options: &str) -> Result<WasmGame, JsValue> {
    WasmGame::new(9.into(), 9.into(), 10.into(), js(options))
}

fn code<T>(result: Result<T, JsValue>) -> String {
    let error = result.err().expect("the call should throw");
    assert!(error.is_instance_of::<js_sys::Error>());
    get(&error, "code").as_string().unwrap()
}

#[wasm_bindgen_test]
fn seeded_boards_match_the_known_answers() {
    for known in records(include_str!("data/seeded-boards.jsonl")) {
        let [rows, cols, mines] = ["rows", "cols", "mines"].map(|key| number(&known[key]).into());
        let options = format!(
            "{{ seed: {}, firstClick: {} }}",
            known["seed"], known["firstClick"]
        );
        let mut game = WasmGame::new(rows, cols, mines, js(&options)).unwrap();
        let [row, col] = [0, 1].map(|axis| number(&known["first"][axis]).into());
        assert_eq!(
            get(&game.reveal(row, col).unwrap(), "status"),
            known["status"].as_str().unwrap()
        );
        assert_eq!(
            get(&game.snapshot(), "revealed"),
            number(&known["revealed"])
        );
        assert_eq!(game.layout(), Some(text(&known["layout"])));
    }
}

#[wasm_bindgen_test]
fn updates_are_typed_arrays_of_what_changed() {
    let mut game = WasmGame::from_layout("*..*".into()).unwrap();
    let update = game.flag(0.into(), 3.into()).unwrap();
    assert_eq!(
        get(&update, "changed")
            .dyn_into::<Uint32Array>()
            .unwrap()
            .to_vec(),
        [3]
    );
    assert_eq!(
        get(&update, "cells")
            .dyn_into::<Uint8Array>()
            .unwrap()
            .to_vec(),
        [10]
    );
    assert_eq!(get(&update, "minesLeft"), 1);
    game.reveal(0.into(), 2.into()).unwrap();
    assert_eq!(
        get(&game.chord(0.into(), 2.into()).unwrap(), "status"),
        "won"
    );
    assert_eq!((game.to_text().as_str(), game.seed()), ("F 1 1 F", None));
}

#[wasm_bindgen_test]
fn numbers_are_never_coerced() {
    let mut game = beginner("{ seed: 1 }").unwrap();
    for bad in [
        "NaN",
        "undefined",
        "null",
        "1.7",
        "'3'",
        "Infinity",
        "1n",
        "[1]",
        "Symbol()",
    ] {
        assert_eq!(
            code(game.reveal(js(bad), 0.into())),
            "invalid-argument",
            "{bad}"
        );
        assert_eq!(
            code(WasmGame::new(
                9.into(),
                js(bad),
                1.into(),
                JsValue::UNDEFINED
            )),
            "invalid-argument"
        );
    }
    for bad in ["-1", "9", "2 ** 32 + 1"] {
        assert_eq!(code(game.flag(0.into(), js(bad))), "out-of-bounds", "{bad}");
    }
    assert_eq!(code(game.restart(js("2 ** 32"))), "invalid-argument");
    assert_eq!((game.status(), game.seed()), ("ready".into(), Some(1)));
    assert_eq!(
        get(&game.reveal(0.into(), 0.into()).unwrap(), "status"),
        "playing"
    );
}

#[wasm_bindgen_test]
fn options_and_texts_are_checked() {
    for bad in [
        "{ sead: 1 }",
        "{ seed: -1 }",
        "{ seed: '1' }",
        "{ firstClick: 'x' }",
        "null",
        "7",
        "[]",
    ] {
        assert_eq!(code(beginner(bad)), "invalid-argument", "{bad}");
    }
    assert!(
        beginner("{ seed: undefined, firstClick: undefined }")
            .unwrap()
            .seed()
            .is_some()
    );
    assert_eq!(code(WasmGame::from_layout(7.into())), "invalid-argument");
    assert_eq!(
        code(WasmGame::from_layout("*.\n.".into())),
        "invalid-format"
    );
}

#[wasm_bindgen_test]
fn pause_and_restart() {
    let mut game = beginner("{ seed: 42 }").unwrap();
    game.reveal(0.into(), 0.into()).unwrap();
    game.pause();
    assert_eq!(get(&game.snapshot(), "paused"), true);
    game.resume();
    assert!(!game.paused());
    game.restart(7.into()).unwrap();
    assert_eq!(
        (game.seed(), game.layout(), game.elapsed_ms()),
        (Some(7), None, 0)
    );
}

#[wasm_bindgen_test]
fn the_rules_are_options_with_getters() {
    let rules = |game: &WasmGame| {
        (
            game.level().unwrap().as_string(),
            game.guesses().unwrap().as_string(),
            game.auto_singles(),
            game.no_guess(),
        )
    };
    let mut game =
        beginner("{ level: 'hard', noGuess: false, guesses: 'strict', autoSingles: true }")
            .unwrap();
    assert_eq!(
        rules(&game),
        (Some("hard".into()), Some("strict".into()), true, true)
    );
    game.restart_under(JsValue::UNDEFINED, JsValue::UNDEFINED)
        .unwrap();
    assert_eq!(rules(&game), (Some("hard".into()), None, false, true));
    assert_eq!(
        rules(&beginner("{ level: undefined }").unwrap()),
        (None, None, false, false)
    );
    for options in [
        "{ level: 3 }",
        "{ guesses: 'kind' }",
        "{ guesses: null }",
        "{ autoSingles: 1 }",
    ] {
        assert_eq!(code(beginner(options)), "invalid-argument");
    }
}

#[wasm_bindgen_test]
fn a_game_begins_from_a_sample_and_its_clone_goes_on_alone() {
    let position = |mines| {
        js(&format!(
            "{{ rows: 1, cols: 5, mines: {mines}, cells: [9, 1, 9, 9, 9] }}"
        ))
    };
    let mut game = WasmGame::from_position(position(2), 7.into()).unwrap();
    assert!(
        game.status() == "playing" && !game.paused() && !game.assisted() && game.seed().is_none()
    );
    let mut copy = game.trial_copy();
    assert!(game.assisted() && copy.assisted());
    copy.flag(0.into(), 4.into()).unwrap();
    assert_eq!([game.to_text(), copy.to_text()], [". 1 . . .", ". 1 . . F"]);
    assert_eq!(game.layout(), sample(position(2), 7.into()).ok());
    assert_eq!(code(sample(position(4), 7.into())), "inconsistent-position");
    assert_eq!(code(sample(position(2), 0.5.into())), "invalid-argument");
}

#[wasm_bindgen_test]
fn saves_are_the_same_as_native_ones() {
    let fixtures = [
        include_str!("fixtures/saves-v1.jsonl"),
        include_str!("fixtures/saves-v2.jsonl"),
    ];
    for known in fixtures.into_iter().flat_map(records) {
        let save = known["save"].as_str().unwrap();
        let mut game = WasmGame::load(save.into()).unwrap();
        assert_eq!(
            (game.to_text(), game.save()),
            (text(&known["board"]), save.into())
        );
    }
    assert_eq!(
        code(WasmGame::load("minewise.2.AAAA".into())),
        "invalid-format"
    );
}

#[wasm_bindgen_test]
fn a_no_guess_board_is_the_same_as_the_native_one() {
    let mut game = WasmGame::new(
        16.into(),
        30.into(),
        130.into(),
        js("{ seed: 7, noGuess: true }"),
    )
    .unwrap();
    game.reveal(8.into(), 15.into()).unwrap();
    assert_eq!(
        game.layout().unwrap(),
        include_str!("data/no-guess-seed-7.txt").trim_end()
    );
}

#[wasm_bindgen_test]
fn a_board_is_measured_with_or_without_a_start() {
    let measure = |start: &str| minewise::wasm::measure("...\n...\n*.*".into(), js(start));
    assert_eq!(
        json(&measure("[0, 0]").unwrap()),
        r#"{"bbbv":2,"openings":1,"islands":1,"zini":2,"logic":{"level":"medium","pairs":1,"deep":0}}"#
    );
    assert!(get(&measure("[2, 0]").unwrap(), "logic").is_null());
    assert!(get(&measure("undefined").unwrap(), "logic").is_undefined());
    assert_eq!(code(measure("[3, 0]")), "out-of-bounds");
    for start in ["null", "[0]", "[0, 0, 0]", "[0.5, 0]", "'00'"] {
        assert_eq!(code(measure(start)), "invalid-argument", "{start}");
    }
}

#[wasm_bindgen_test]
fn positions_are_checked_and_analysed() {
    let position = |cells: &str| {
        minewise::wasm::analyze(js(&format!(
            "{{ rows: 1, cols: 3, mines: 1, cells: {cells} }}"
        )))
    };
    for cells in ["[9, 1, 10]", "[12, 1, 13]", "Uint8Array.of(11, 1, 10)"] {
        let probabilities = get(&position(cells).unwrap(), "probabilities");
        assert_eq!(
            js_sys::Float64Array::from(probabilities).to_vec(),
            [0.5, 0.0, 0.5]
        );
    }
    for cells in [
        "[9, 1]",
        "[9, 1, 14]",
        "[9, 1.5, 9]",
        "[9, , 9]",
        "'919'",
        "Uint8Array.of(9, 1, 200)",
    ] {
        assert_eq!(code(position(cells)), "invalid-argument", "{cells}");
    }
    assert_eq!(code(position("[9, 3, 9]")), "inconsistent-position");
    assert_eq!(
        code(minewise::wasm::analyze(JsValue::NULL)),
        "invalid-argument"
    );
}

#[wasm_bindgen_test]
fn metrics_and_review_wait_for_the_end() {
    let mut game = WasmGame::from_layout("*..*".into()).unwrap();
    game.reveal(0.into(), 1.into()).unwrap();
    assert_eq!(
        [code(game.metrics()), code(game.review())],
        ["wrong-status"; 2]
    );
    game.reveal(0.into(), 0.into()).unwrap();
    assert_eq!(
        json(&game.review().unwrap()),
        r#"[{"row":0,"col":0,"verdict":"forced-guess","mineProbability":0.5,"exact":true}]"#
    );
    assert!(game.hint().is_undefined());
    assert_eq!(get(&game.undo(), "status"), "playing");
}

#[wasm_bindgen_test]
fn a_daily_is_followed_by_its_revision_and_opens_at_its_start() {
    let daily = |date: &str| WasmGame::daily("beginner".into(), date.into());
    assert_eq!(code(daily("2027-99-99")), "invalid-argument");
    let mut game = daily("2027-01-31").unwrap();
    let allows = |row: u8| game.allows("reveal".into(), row.into(), 4.into());
    assert_eq!([allows(4), allows(0)], [Ok(true), Ok(false)]);
    assert_eq!(code(allows(9)), "out-of-bounds");
    assert!(game.has_mines() && game.last_move().unwrap().is_undefined());
    game.reveal(4.into(), 4.into()).unwrap();
    assert_eq!(game.revision(), 1);
    assert_eq!(
        json(&game.last_move().unwrap()),
        r#"{"action":"reveal","row":4,"col":4,"timeMs":0,"wasted":false}"#
    );
}

#[wasm_bindgen_test]
fn a_replay_seeks_and_judges() {
    let mut game = WasmGame::from_layout("*..*".into()).unwrap();
    game.reveal(0.into(), 1.into()).unwrap();
    game.reveal(0.into(), 0.into()).unwrap();
    let mut replay = WasmReplay::load(game.save().into(), JsValue::UNDEFINED).unwrap();
    assert_eq!(get(&replay.seek(1.into()).unwrap(), "status"), "playing");
    assert_eq!(get(&replay.snapshot().unwrap(), "revealed"), 1);
    assert!(replay.judge(0.into()).unwrap().is_undefined());
    let fatal = replay.judge(1.into()).unwrap();
    assert_eq!(get(&fatal, "verdict"), "forced-guess");
    assert_eq!(code(replay.seek(3.into())), "invalid-argument");
    let loss = replay.loss().unwrap();
    assert_eq!(get(&loss, "kind"), "forced-guess");
    assert_eq!(get(&loss, "badLuck"), true);
    assert_eq!(get(&get(&loss, "instead"), "mineProbability"), 0.5);
}

#[wasm_bindgen_test]
fn an_error_has_the_same_details_as_in_json() {
    let impossible = minewise::View::parse("3.", Some(1)).unwrap();
    let errors = [
        minewise::Solver::default().analyze(&impossible).err(),
        minewise::Config::new(0, 1, 0).err(),
        minewise::Game::load("x").err(),
        "*.\n*é".parse::<minewise::Layout>().err(),
    ];
    for error in errors.map(Option::unwrap) {
        let mut expected = serde_json::to_value(&error).unwrap();
        let fields = expected.as_object_mut().unwrap();
        fields.retain(|_, value| !value.is_null());
        let details = json(&get(&error.into(), "details"));
        assert_eq!(records(&details), [expected]);
    }
}

#[wasm_bindgen_test]
fn what_a_getter_throws_reaches_the_caller() {
    let thrown = beginner("{ get seed() { throw 7 } }").err();
    assert_eq!(thrown, Some(7.into()));
}

#[wasm_bindgen_test]
fn an_explanation_is_the_plain_value_that_rust_gives() {
    let text = "...\n...\n121";
    let position = js("{ rows: 3, cols: 3, mines: 3, cells: [9, 9, 9, 9, 9, 9, 1, 2, 1] }");
    let explain = |row: JsValue, col: JsValue| minewise::wasm::explain(position.clone(), row, col);
    let view = minewise::View::parse(text, Some(3)).unwrap();
    let native = minewise::Solver::default().explain(&view).unwrap();
    let simplest = explain(JsValue::UNDEFINED, JsValue::UNDEFINED).unwrap();
    assert_eq!(json(&simplest), serde_json::to_string(&native).unwrap());
    assert_eq!(get(&simplest, "pattern"), "1-2-1");
    assert_eq!(get(&explain(1.into(), 0.into()).unwrap(), "kind"), "mine");
    assert!(explain(0.into(), 0.into()).unwrap().is_undefined());
    assert_eq!(code(explain(3.into(), 0.into())), "out-of-bounds");
    assert_eq!(
        code(explain(1.into(), JsValue::UNDEFINED)),
        "invalid-argument"
    );
}
