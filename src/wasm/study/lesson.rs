use crate::Solver;
use crate::wasm::{args, output};
use wasm_bindgen::prelude::*;

/// What a game's `lesson()` would say of any position.
#[wasm_bindgen(unchecked_return_type = "Lesson | undefined")]
pub fn lesson(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
) -> Result<JsValue, JsValue> {
    let view = args::position(&position)?;
    Ok(output::plain(&Solver::default().lesson(&view)?))
}
