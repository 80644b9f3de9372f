//! Measuring a board.

use super::host::{Array, Object};
use super::{args, output};
use crate::Layout;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("measure.d.ts");

/// How many clicks a layout takes and, from the first reveal `start`, how much reasoning.
#[wasm_bindgen(unchecked_return_type = "Measure")]
pub fn measure(
    #[wasm_bindgen(unchecked_param_type = "string")] layout: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "readonly number[]")] start: JsValue,
) -> Result<JsValue, JsValue> {
    let layout: Layout = args::string("layout", &layout)?.parse()?;
    let mut logic = JsValue::UNDEFINED;
    if !start.is_undefined() {
        let cell = start.dyn_ref::<Array>().filter(|cell| cell.length() == 2);
        let cell = cell.ok_or_else(|| args::refuse("start", &start, "[row, col]"))?;
        let (row, col) = args::coords(layout.config().grid(), &cell.at(0)?, &cell.at(1)?)?;
        let found = layout.logic(row, col)?;
        logic = found.map_or(JsValue::NULL, |found| output::plain(&found));
    }
    let measure: Object = output::plain(&layout.measure()).unchecked_into();
    measure.put("logic", logic);
    Ok(measure.into())
}
