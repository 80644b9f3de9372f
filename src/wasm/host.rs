//! All that the engine asks of JavaScript: the time, entropy, and a few of its built-in types.
//!
//! They are declared here because js-sys, and whatever depends on it, brings kilobytes of closure
//! and promise support into the wasm whether or not it is used.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // The globals rather than `window`'s, so that workers and Node have them too.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(catch, js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(numbers: &mut [u32]) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;

    #[wasm_bindgen(catch, js_name = String)]
    pub fn stringify(value: &JsValue) -> Result<String, JsValue>;

    pub type Object;
    #[wasm_bindgen(constructor)]
    pub fn new() -> Object;
    #[wasm_bindgen(catch, static_method_of = Object)]
    pub fn keys(value: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, method, indexing_getter)]
    pub fn get(this: &Object, key: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Object, key: &JsValue, value: JsValue);
    /// Of a string or any kind of array.
    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Object) -> usize;

    #[wasm_bindgen(extends = Object)]
    pub type Error;
    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> Error;

    #[wasm_bindgen(extends = Object, is_type_of = JsValue::is_array)]
    pub type Array;
    #[wasm_bindgen(constructor)]
    pub fn new() -> Array;
    #[wasm_bindgen(catch, method, indexing_getter)]
    pub fn at(this: &Array, index: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    pub fn push(this: &Array, value: JsValue);

    #[wasm_bindgen(extends = Object)]
    pub type Uint8Array;
    #[wasm_bindgen(constructor)]
    pub fn new(items: &[u8]) -> Uint8Array;
    /// A copy of the bytes from `start` up to `end`.
    #[wasm_bindgen(catch, method, js_name = subarray)]
    pub fn read(this: &Uint8Array, start: usize, end: usize) -> Result<Vec<u8>, JsValue>;

    pub type Uint32Array;
    #[wasm_bindgen(constructor)]
    pub fn new(items: &[u32]) -> Uint32Array;

    pub type Float64Array;
    #[wasm_bindgen(constructor)]
    pub fn new(items: &[f64]) -> Float64Array;
}

pub fn now_ms() -> u64 {
    now() as u64
}

/// A random seed. A board needs variety, not secrecy, so a host without Web Crypto still gets one.
pub fn random_seed() -> u32 {
    let mut seed = [0];
    match fill_at_random(&mut seed) {
        Ok(()) => seed[0],
        Err(_) => (random() * f64::from(u32::MAX)) as u32,
    }
}
