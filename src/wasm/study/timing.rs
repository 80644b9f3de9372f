use super::WasmReplay;
use crate::wasm::output;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("timing.d.ts");

#[wasm_bindgen(js_class = Replay)]
impl WasmReplay {
    /// Where the time went: the longest waits, the wasted clicks, and the cost of each pattern.
    #[wasm_bindgen(unchecked_return_type = "Timing")]
    pub fn timing(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.timing()))
    }
}
