use crate::Game;
use crate::wasm::{WasmGame, args};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WasmGame {
    /// The no-guess board that everyone gets for a preset on a `YYYY-MM-DD`, with its `start`.
    pub fn daily(
        #[wasm_bindgen(unchecked_param_type = "string")] preset: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Result<WasmGame, JsValue> {
        let preset = args::string("preset", &preset)?.parse()?;
        Ok(Self(Game::daily(preset, &args::string("date", &date)?)?))
    }

    /// Another board for the same preset and day, whose level is "hard".
    #[wasm_bindgen(js_name = hardDaily)]
    pub fn hard_daily(
        #[wasm_bindgen(unchecked_param_type = "string")] preset: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Result<WasmGame, JsValue> {
        let preset = args::string("preset", &preset)?.parse()?;
        Ok(Self(Game::hard_daily(
            preset,
            &args::string("date", &date)?,
        )?))
    }
}
