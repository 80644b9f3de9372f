//! A pointer track as JavaScript holds it: four parallel typed arrays.

use crate::wasm::args;
use crate::wasm::host::{Object, Uint8Array, Uint32Array};
use crate::{Error, PointerSample};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Float32Array;
    #[wasm_bindgen(constructor)]
    fn new(items: &[f32]) -> Float32Array;

    /// A copy of any array of numbers.
    #[wasm_bindgen(catch, js_namespace = Float64Array, js_name = from)]
    fn numbers(array: &JsValue) -> Result<Vec<f64>, JsValue>;
}

pub fn read(track: &JsValue) -> Result<Vec<PointerSample>, JsValue> {
    const SHAPE: &str = "an object with the arrays timeMs, x, y and buttons, all of one length";
    let refusal = || JsValue::from(args::refuse("pointer", track, SHAPE));
    if !track.is_object() {
        return Err(refusal());
    }
    let column = |name: &str| {
        let array = track.unchecked_ref::<Object>().get(&name.into())?;
        if !array.is_object() {
            return Err(refusal());
        }
        let length = array.unchecked_ref::<Object>().get(&"length".into())?;
        args::integer("the pointer's length", &length, 0, PointerSample::MAX_COUNT)?;
        numbers(&array).map_err(|_| refusal())
    };
    let (times, xs) = (column("timeMs")?, column("x")?);
    let (ys, buttons) = (column("y")?, column("buttons")?);
    if [xs.len(), ys.len(), buttons.len()] != [times.len(); 3] {
        return Err(refusal());
    }
    let sample = |at: usize| {
        let time_ms = whole("a pointer's time", times[at], u32::MAX)?;
        let buttons = whole("a pointer's buttons", buttons[at], u8::MAX.into())?;
        let (x, y) = (xs[at] as f32, ys[at] as f32);
        Ok(PointerSample::new(time_ms, x, y, buttons as u8))
    };
    (0..times.len()).map(sample).collect()
}

fn whole(name: &'static str, number: f64, max: u32) -> Result<u32, Error> {
    match number as u32 {
        whole if f64::from(whole) == number && whole <= max => Ok(whole),
        _ => Ok(args::integer(name, &number.into(), 0, max as usize)? as u32),
    }
}

/// The track, or `undefined` for an empty one.
pub fn write(track: &[PointerSample]) -> JsValue {
    fn column<T>(track: &[PointerSample], field: fn(&PointerSample) -> T) -> Vec<T> {
        track.iter().map(field).collect()
    }
    if track.is_empty() {
        return JsValue::UNDEFINED;
    }
    let object = Object::new();
    let (times, buttons) = (
        column(track, |at| at.time_ms),
        column(track, |at| at.buttons),
    );
    object.put("timeMs", Uint32Array::new(&times).into());
    object.put("x", Float32Array::new(&column(track, |at| at.x)).into());
    object.put("y", Float32Array::new(&column(track, |at| at.y)).into());
    object.put("buttons", Uint8Array::new(&buttons).into());
    object.into()
}
