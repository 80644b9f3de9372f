//! A replay from a file's content, and to EVF.

use crate::formats::{Fault, TELLING};
use crate::wasm::args;
use crate::wasm::host::{Object, Uint8Array};
use crate::{Error, Replay, ReplayFormat, text};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // The host has GBK's table already.
    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> Result<String, JsValue>;
}

fn decode_gbk(bytes: &[u8]) -> Option<String> {
    let text = TextDecoder::new("gbk")
        .ok()?
        .decode(&Uint8Array::new(bytes));
    text.ok()
        .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
}

pub fn read(content: &JsValue) -> Result<Replay, JsValue> {
    Ok(Replay::from_file_with(&bytes(content)?, decode_gbk)?)
}

/// As [`args::content`], which takes only the start of a large binary file, but all of a replay.
fn bytes(content: &JsValue) -> Result<Vec<u8>, JsValue> {
    if let Some(bytes) = content.dyn_ref::<Uint8Array>()
        && let Some(format) = ReplayFormat::of(&bytes.read(0, TELLING)?)
    {
        if bytes.length() > text::MAX_INPUT {
            return Err(Error::from(Fault::TooLarge.in_format(format)).into());
        }
        return bytes.read(0, text::MAX_INPUT);
    }
    args::content(content)
}

pub fn write_evf(replay: &Replay, options: &JsValue) -> Result<Vec<u8>, JsValue> {
    if options.is_undefined() {
        return Ok(replay.to_evf()?);
    } else if !options.is_object() || options.is_array() {
        return Err(args::refuse("options", options, "an object").into());
    }
    let (mut replay, keys) = (replay.clone(), Object::keys(options)?);
    for place in 0..keys.length() {
        let key = keys.at(place)?;
        let value = options.unchecked_ref::<Object>().get(&key)?;
        replay = match key.as_string().unwrap_or_default().as_str() {
            "player" | "playedAt" if value.is_undefined() => replay,
            "player" => replay.with_player(&args::string("player", &value)?),
            "playedAt" => {
                let ms = value.as_f64().filter(|ms| (0.0..=8.64e15).contains(ms));
                let refusal = || args::refuse("playedAt", &value, "milliseconds since 1970");
                replay.with_played_at(ms.ok_or_else(refusal)? as u64)
            }
            _ => return Err(args::refuse("an option", &key, "\"player\" or \"playedAt\"").into()),
        };
    }
    Ok(replay.to_evf()?)
}
