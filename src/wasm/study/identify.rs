use crate::wasm::{args, output};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("identify.d.ts");

/// Tells what a file or a pasted text is. A damaged save or board keeps its kind.
#[wasm_bindgen(unchecked_return_type = "ContentKind")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] content: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(output::plain(&crate::identify(&args::content(&content)?)))
}
