use super::WasmReplay;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_class = Replay)]
impl WasmReplay {
    /// The solved 3BV after each number of moves, from none to all of them.
    pub fn progress(&self) -> Vec<u32> {
        self.0.progress()
    }

    /// How long a lost game would have taken at its pace, if it had one.
    #[wasm_bindgen(getter, js_name = projectedMs)]
    pub fn projected_ms(&self) -> Option<f64> {
        self.0.projected_ms().map(|ms| ms as f64)
    }
}
