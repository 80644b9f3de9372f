//! The plain objects that JavaScript gets back, as `types.d.ts` declares them. All are copies.

use crate::rules::Board;
use crate::{Analysis, Cell, Config, Error, Update, View};
use js_sys::{Float64Array, Reflect, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

pub fn plain(value: &impl Serialize) -> JsValue {
    // Only maps and integers beyond 2^53 can fail to convert, and no output holds either.
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

fn codes(cells: &[Cell]) -> Uint8Array {
    let codes: Vec<u8> = cells.iter().map(|cell| cell.code()).collect();
    codes.as_slice().into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for (key, value) in [("code", error.code().into()), ("details", plain(&error))] {
            // Setting a property of a new `Error` cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &value);
        }
        thrown.into()
    }
}

pub fn size(config: Config) -> JsValue {
    #[derive(Serialize)]
    struct Size {
        rows: u32,
        cols: u32,
        mines: u32,
    }
    let grid = config.grid();
    plain(&Size {
        rows: grid.rows() as u32,
        cols: grid.cols() as u32,
        mines: config.mines() as u32,
    })
}

pub fn update(update: &Update) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Update {
        status: crate::Status,
        mines_left: i32,
        #[serde(with = "preserve")]
        changed: Uint32Array,
        #[serde(with = "preserve")]
        cells: Uint8Array,
    }
    plain(&Update {
        status: update.status,
        mines_left: update.mines_left,
        changed: update.changed.as_slice().into(),
        cells: codes(&update.cells),
    })
}

pub fn snapshot(board: &Board, elapsed_ms: u32, paused: bool, assisted: bool) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Snapshot {
        rows: u32,
        cols: u32,
        mines: u32,
        mines_left: i32,
        revealed: u32,
        status: crate::Status,
        elapsed_ms: u32,
        paused: bool,
        assisted: bool,
        #[serde(with = "preserve")]
        cells: Uint8Array,
    }
    let view = board.view();
    plain(&Snapshot {
        rows: view.grid().rows() as u32,
        cols: view.grid().cols() as u32,
        mines: view.mines() as u32,
        mines_left: board.mines_left(),
        revealed: board.revealed() as u32,
        status: board.status(),
        elapsed_ms,
        paused,
        assisted,
        cells: codes(view.cells()),
    })
}

pub fn analysis(analysis: &Analysis) -> JsValue {
    #[derive(Serialize)]
    struct Analysis {
        exact: bool,
        #[serde(with = "preserve")]
        probabilities: Float64Array,
    }
    plain(&Analysis {
        exact: analysis.exact,
        probabilities: analysis.probabilities.as_slice().into(),
    })
}

pub fn position(view: &View) -> JsValue {
    #[derive(Serialize)]
    struct Position {
        rows: u32,
        cols: u32,
        mines: u32,
        #[serde(with = "preserve")]
        cells: Uint8Array,
    }
    let grid = view.grid();
    plain(&Position {
        rows: grid.rows() as u32,
        cols: grid.cols() as u32,
        mines: view.mines() as u32,
        cells: codes(view.cells()),
    })
}
