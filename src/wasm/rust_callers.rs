//! The signatures that Rust programs know, for the methods whose exports need another.

use super::WasmGame;
use wasm_bindgen::JsValue;

impl WasmGame {
    /// See [`js_snapshot`](Self::js_snapshot).
    pub fn snapshot(&mut self) -> JsValue {
        self.js_snapshot().unwrap_or_default()
    }

    /// See [`js_status`](Self::js_status).
    pub fn status(&self) -> JsValue {
        self.js_status().unwrap_or_default()
    }

    /// See [`js_first_click`](Self::js_first_click).
    pub fn first_click(&self) -> JsValue {
        self.js_first_click().unwrap_or_default()
    }

    /// See [`js_start`](Self::js_start).
    pub fn start(&self) -> JsValue {
        self.js_start().unwrap_or_default()
    }

    /// See [`js_moves`](Self::js_moves).
    pub fn moves(&self) -> JsValue {
        self.js_moves().unwrap_or_default()
    }

    /// See [`js_undo`](Self::js_undo).
    pub fn undo(&mut self) -> JsValue {
        self.js_undo().unwrap_or_default()
    }

    /// See [`js_hint`](Self::js_hint).
    pub fn hint(&mut self) -> JsValue {
        self.js_hint().unwrap_or_default()
    }

    /// As [`js_save_board`](Self::js_save_board), but it cannot set `assisted`.
    pub fn save_board(&self) -> Result<String, JsValue> {
        Ok(self.0.fresh_copy()?.save())
    }
}
