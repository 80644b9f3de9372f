use crate::wasm::{WasmGame, args};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WasmGame {
    /// Starts over on the same seed or the given mines, under these rules. Once a move has opened
    /// something, it sets `assisted`.
    #[wasm_bindgen(js_name = restartUnder)]
    pub fn restart_under(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Guesses")] guesses: JsValue,
        #[wasm_bindgen(js_name = autoSingles, unchecked_optional_param_type = "boolean")]
        auto_singles: JsValue,
    ) -> Result<(), JsValue> {
        let guesses = args::word("guesses", &guesses)?;
        let auto_singles = args::switch("autoSingles", &auto_singles)?;
        self.now().restart_under(guesses, auto_singles);
        Ok(())
    }
}
