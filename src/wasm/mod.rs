//! The JavaScript API. It converts values and holds no rules.
//!
//! An export that gives a `JsValue` gives it in a `Result`, even if it cannot fail. Node 20 inlines a
//! call that returns a lone reference, and aborts the process if it must undo that in mid-call.

mod args;
mod files;
mod game;
mod host;
mod measure;
mod output;
mod record;
mod rust_callers;
mod serializer;
mod solver;
#[cfg(feature = "study")]
mod study;

pub use game::WasmGame;
pub use measure::measure;
pub use solver::{analyze, deduce, explain, sample};
#[cfg(feature = "study")]
pub use study::WasmReplay;

use crate::Preset;
use wasm_bindgen::prelude::*;

/// As fast as the standard allocator, and 2 KB smaller. `.cargo/config.toml` switches it on.
#[cfg(minewise_allocator)]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// The cell codes: 0 to 8 are open numbers.
#[wasm_bindgen]
#[expect(missing_docs, reason = "a mirror of the engine's `Cell`")]
pub enum Cell {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Covered,
    Flag,
    Mine,
    Exploded,
    WrongFlag,
}

/// The size of "beginner", "intermediate" or "expert".
#[wasm_bindgen(unchecked_return_type = "Size")]
pub fn preset(
    #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
) -> Result<JsValue, JsValue> {
    let preset: Preset = args::string("preset", &name)?.parse()?;
    Ok(output::size(preset.config()))
}
