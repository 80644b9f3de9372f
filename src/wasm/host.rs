//! What the engine leaves to its host: the time and entropy.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // The global rather than `window.performance`, so that workers and Node have it too.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn now_ms() -> u64 {
    PERFORMANCE.with(web_sys::Performance::now) as u64
}

/// A random seed. A board needs variety, not secrecy, so a host without Web Crypto still gets one.
pub fn random_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}
