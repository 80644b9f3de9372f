//! The results that hold typed arrays, and errors, as `types.d.ts` declares them. All are copies.

pub use super::serializer::plain;

use super::host::{self, Float64Array, Object, Uint8Array, Uint32Array};
use crate::rules::Board;
use crate::{Analysis, Cell, Config, Error, Grid, Update, View};
use wasm_bindgen::prelude::*;

fn codes(cells: &[Cell]) -> JsValue {
    let codes: Vec<u8> = cells.iter().map(|cell| cell.code()).collect();
    Uint8Array::new(&codes).into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = host::Error::new(&error.to_string());
        thrown.put("code", error.code().into());
        thrown.put("details", plain(&error));
        thrown.into()
    }
}

fn sized(grid: Grid, mines: usize) -> Object {
    let object = Object::new();
    object.put("rows", plain(&grid.rows()));
    object.put("cols", plain(&grid.cols()));
    object.put("mines", plain(&mines));
    object
}

pub fn size(config: Config) -> JsValue {
    sized(config.grid(), config.mines()).into()
}

pub fn position(view: &View) -> JsValue {
    let object = sized(view.grid(), view.mines());
    object.put("cells", codes(view.cells()));
    object.into()
}

pub fn snapshot(board: &Board, elapsed_ms: u32, paused: bool, assisted: bool) -> JsValue {
    let object = sized(board.view().grid(), board.view().mines());
    object.put("minesLeft", plain(&board.mines_left()));
    object.put("revealed", plain(&board.revealed()));
    object.put("status", plain(&board.status()));
    object.put("elapsedMs", plain(&elapsed_ms));
    object.put("paused", paused.into());
    object.put("assisted", assisted.into());
    object.put("cells", codes(board.view().cells()));
    object.into()
}

pub fn update(update: &Update) -> JsValue {
    let object = Object::new();
    object.put("status", plain(&update.status));
    object.put("minesLeft", plain(&update.mines_left));
    object.put("changed", Uint32Array::new(&update.changed).into());
    object.put("cells", codes(&update.cells));
    if update.forgiven {
        object.put("forgiven", true.into());
    }
    object.into()
}

pub fn analysis(analysis: &Analysis) -> JsValue {
    let object = Object::new();
    object.put("exact", analysis.exact.into());
    let probabilities = Float64Array::new(&analysis.probabilities);
    object.put("probabilities", probabilities.into());
    object.into()
}
