//! Reading what people type, paste and save.

use super::{args, output};
use crate::{Grid, View};
use wasm_bindgen::prelude::*;

/// Reads a `.mine` file or a written board. `mines` is needed unless the text gives the count.
#[wasm_bindgen(js_name = parsePosition, unchecked_return_type = "Size & { cells: Uint8Array }")]
pub fn parse_position(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] content: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] mines: JsValue,
) -> Result<JsValue, JsValue> {
    let most = Grid::MAX_SIDE * Grid::MAX_SIDE - 1;
    let mines = (!mines.is_undefined())
        .then(|| args::integer("mines", &mines, 0, most))
        .transpose()?;
    Ok(output::position(&View::from_file(
        &args::content(&content)?,
        mines,
    )?))
}
