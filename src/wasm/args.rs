//! Checking what JavaScript passes in.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `NaN`, `1.7` or `"3"` into a
//! valid integer without a word. They are read by hand, because serde's deserialiser cannot name
//! the argument at fault and brings float formatting into the wasm.

use super::host::{self, Array, Object, Uint8Array};
use crate::formats::{TELLING, starts_as_text};
use crate::{Action, Cell, Config, Error, Game, Grid, View, text};
use std::str::FromStr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Getters spare each call the decoding of four property names.
    type Position;
    #[wasm_bindgen(method, getter, catch)]
    fn rows(this: &Position) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn cols(this: &Position) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn mines(this: &Position) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn cells(this: &Position) -> Result<JsValue, JsValue>;
}

const OPTIONS: [&str; 6] = [
    "seed",
    "firstClick",
    "noGuess",
    "level",
    "guesses",
    "autoSingles",
];
const OPTIONS_IN_WORDS: &str =
    r#""seed", "firstClick", "noGuess", "level", "guesses" or "autoSingles""#;

/// A value as it should appear in a message.
fn describe(value: &JsValue) -> String {
    if let Some(string) = value.as_string() {
        text::quote(&string)
    } else if value.is_array() {
        "an array".into()
    } else if value.is_object() || value.is_function() {
        "an object".into()
    } else {
        host::stringify(value).unwrap_or_default() + if value.is_bigint() { "n" } else { "" }
    }
}

pub fn refuse(name: &'static str, value: &JsValue, allowed: &'static str) -> Error {
    Error::Argument {
        name,
        value: describe(value),
        allowed,
    }
}

fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

pub fn integer(
    name: &'static str,
    value: &JsValue,
    min: usize,
    max: usize,
) -> Result<usize, Error> {
    whole(value)
        .filter(|number| (min as f64..=max as f64).contains(number))
        .map(|number| number as usize)
        .ok_or_else(|| Error::Range {
            name,
            value: describe(value),
            min,
            max,
        })
}

/// An optional boolean, which is off if it is `undefined`.
pub fn switch(name: &'static str, value: &JsValue) -> Result<bool, Error> {
    let on = value.as_bool().or(value.is_undefined().then_some(false));
    on.ok_or_else(|| refuse(name, value, "true or false"))
}

/// An optional value that is given by its name.
pub fn word<T: FromStr<Err = Error>>(
    name: &'static str,
    value: &JsValue,
) -> Result<Option<T>, Error> {
    if value.is_undefined() {
        return Ok(None);
    }
    string(name, value)?.parse().map(Some)
}

pub fn string(name: &'static str, value: &JsValue) -> Result<String, Error> {
    if value.is_string() {
        text::check_size(value.unchecked_ref::<Object>().length())?;
    }
    value
        .as_string()
        .ok_or_else(|| refuse(name, value, "a string"))
}

/// The content of a file, given as bytes or as text.
pub fn content(value: &JsValue) -> Result<Vec<u8>, JsValue> {
    if let Some(bytes) = value.dyn_ref::<Uint8Array>() {
        text::check_size(bytes.length()).map_err(Error::from)?;
        // The wasm's memory never shrinks, so a large file comes in only if it starts as text.
        let start = bytes.read(0, TELLING)?;
        if start.len() < TELLING || !starts_as_text(&start) {
            return Ok(start);
        }
        bytes.read(0, text::MAX_INPUT)
    } else if value.is_string() {
        Ok(string("content", value)?.into_bytes())
    } else {
        Err(refuse("content", value, "a string or a Uint8Array").into())
    }
}

pub fn action(value: &JsValue) -> Result<Action, Error> {
    match value.as_string().as_deref() {
        Some("reveal") => Ok(Action::Reveal),
        Some("flag") => Ok(Action::Flag),
        Some("chord") => Ok(Action::Chord),
        _ => Err(refuse("action", value, "\"reveal\", \"flag\" or \"chord\"")),
    }
}

/// A cell of the board. A whole number that misses it is out of bounds, not an invalid argument.
pub fn coords(grid: Grid, row: &JsValue, col: &JsValue) -> Result<(usize, usize), Error> {
    let read = |name, value, max| {
        integer(name, value, 0, max).map_err(|error| match whole(value) {
            Some(_) => Error::OutOfBounds {
                name,
                value: describe(value),
                max,
            },
            None => error,
        })
    };
    Ok((
        read("row", row, grid.rows() - 1)?,
        read("col", col, grid.cols() - 1)?,
    ))
}

pub fn config(rows: &JsValue, cols: &JsValue, mines: &JsValue) -> Result<Config, Error> {
    let rows = integer("rows", rows, 1, Grid::MAX_SIDE)?;
    let cols = integer("cols", cols, 1, Grid::MAX_SIDE)?;
    Config::new(rows, cols, integer("mines", mines, 0, rows * cols - 1)?)
}

/// The given seed, or a random one for `undefined`.
pub fn seed(value: &JsValue) -> Result<u32, Error> {
    if value.is_undefined() {
        return Ok(host::random_seed());
    }
    Ok(integer("seed", value, 0, u32::MAX as usize)? as u32)
}

/// A game under the constructor's `options`. An option set to `undefined` counts as absent.
pub fn game(config: Config, options: &JsValue) -> Result<Game, JsValue> {
    let [
        given_seed,
        first_click,
        no_guess,
        level,
        guesses,
        auto_singles,
    ] = &option_values(options)?;
    let config = config
        .with_first_click(word("firstClick", first_click)?.unwrap_or_default())
        .with_no_guess(switch("noGuess", no_guess)?)
        .with_level(word("level", level)?)
        .with_guesses(word("guesses", guesses)?)
        .with_auto_singles(switch("autoSingles", auto_singles)?);
    Ok(Game::new(config, seed(given_seed)?))
}

/// The value of each of [`OPTIONS`], which are all the keys that `options` may have.
fn option_values(options: &JsValue) -> Result<[JsValue; OPTIONS.len()], JsValue> {
    let mut values = OPTIONS.map(|_| JsValue::UNDEFINED);
    if options.is_undefined() {
        return Ok(values);
    }
    if !options.is_object() || options.is_array() {
        return Err(refuse("options", options, "an object").into());
    }
    let keys = Object::keys(options)?;
    for place in 0..keys.length() {
        let key = keys.at(place)?;
        let name = key.as_string().unwrap_or_default();
        let known = OPTIONS.iter().position(|&known| known == name);
        let known = known.ok_or_else(|| refuse("an option", &key, OPTIONS_IN_WORDS))?;
        values[known] = options.unchecked_ref::<Object>().get(&key)?;
    }
    Ok(values)
}

/// Other keys are let through, so that a snapshot can serve as a position.
pub fn position(value: &JsValue) -> Result<View, JsValue> {
    if !value.is_object() {
        return Err(refuse(
            "position",
            value,
            "an object with rows, cols, mines and cells",
        )
        .into());
    }
    let position: &Position = value.unchecked_ref();
    let config = config(&position.rows()?, &position.cols()?, &position.mines()?)?;
    let cells = position.cells()?;
    let area = config.grid().area();
    let codes = if let Some(bytes) = cells.dyn_ref::<Uint8Array>() {
        View::check_length(config, bytes.length())?;
        bytes.read(0, area)?
    } else if let Some(array) = cells.dyn_ref::<Array>() {
        View::check_length(config, array.length())?;
        let mut codes = vec![0; area];
        for (index, code) in codes.iter_mut().enumerate() {
            let value = array.at(index)?;
            *code = integer("each of cells", &value, 0, Cell::WrongFlag.code().into())? as u8;
        }
        codes
    } else {
        return Err(refuse("cells", &cells, "an array or a Uint8Array").into());
    };
    Ok(View::from_codes(config, &codes)?)
}
