use super::WasmReplay;
use crate::wasm::host::{Array, Object};
use crate::wasm::{args, output};
use crate::{ExplanationKind, Mistake, Pattern, Puzzle};
use output::plain;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("puzzle.d.ts");

/// Every pattern, simplest first.
#[wasm_bindgen(js_name = patternNames, unchecked_return_type = "Pattern[]")]
pub fn pattern_names() -> Result<JsValue, JsValue> {
    Ok(plain(Pattern::ALL))
}

/// A puzzle cut from a random game. A seed may give another in a later version, so keep its code.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Puzzle")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PuzzleOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (pattern, rating) = read_options(&options)?;
    Ok(write(&Puzzle::make(args::seed(&seed)?, pattern, rating)?))
}

/// The puzzle that a code carries.
#[wasm_bindgen(js_name = readPuzzle, unchecked_return_type = "Puzzle")]
pub fn read_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write(&Puzzle::from_code(&args::string("code", &code)?)?))
}

/// The puzzle that a position of at most 9×9 poses. Its flags must be provable.
#[wasm_bindgen(js_name = puzzleFrom, unchecked_return_type = "Puzzle")]
pub fn puzzle_from(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write(&Puzzle::new(args::position(&position)?)?))
}

/// Judges the claim that a covered cell of a puzzle is safe, or a mine.
#[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "Answer")]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    #[wasm_bindgen(unchecked_param_type = "\"safe\" | \"mine\"")] claim: JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = Puzzle::from_code(&args::string("code", &code)?)?;
    let (row, col) = args::coords(puzzle.view().grid(), &row, &col)?;
    let claim = [ExplanationKind::Safe, ExplanationKind::Mine]
        .into_iter()
        .find(|kind| plain(kind) == claim)
        .ok_or_else(|| args::refuse("claim", &claim, "\"safe\" or \"mine\""))?;
    Ok(plain(&puzzle.check(row, col, claim)?))
}

#[wasm_bindgen(js_class = Replay)]
impl WasmReplay {
    /// The needless guesses and the opening of a provable mine, each cut into a puzzle. At most 20.
    #[wasm_bindgen(unchecked_return_type = "Mistake[]")]
    pub fn mistakes(&self) -> Result<JsValue, JsValue> {
        let list = Array::new();
        for mistake in self.0.mistakes() {
            list.push(write_mistake(&mistake));
        }
        Ok(list.into())
    }
}

fn read_options(options: &JsValue) -> Result<(Option<Pattern>, Option<u32>), JsValue> {
    let (mut pattern, mut rating) = (None, None);
    if options.is_undefined() {
        return Ok((pattern, rating));
    }
    if !options.is_object() || options.is_array() {
        return Err(args::refuse("options", options, "an object").into());
    }
    let keys = Object::keys(options)?;
    for place in 0..keys.length() {
        let key = keys.at(place)?;
        let value = options.unchecked_ref::<Object>().get(&key)?;
        match key.as_string().unwrap_or_default().as_str() {
            "pattern" | "rating" if value.is_undefined() => {}
            "pattern" => {
                let named = Pattern::ALL.iter().find(|&known| plain(known) == value);
                let unknown = || args::refuse("pattern", &value, "one of patternNames()");
                pattern = Some(*named.ok_or_else(unknown)?);
            }
            "rating" => {
                let (min, max) = Puzzle::RATINGS.into_inner();
                rating = Some(args::integer("rating", &value, min as usize, max as usize)? as u32);
            }
            _ => return Err(args::refuse("an option", &key, "\"pattern\" or \"rating\"").into()),
        }
    }
    Ok((pattern, rating))
}

fn write(puzzle: &Puzzle) -> JsValue {
    let object = Object::new();
    object.put("code", puzzle.code().into());
    object.put("pattern", plain(&puzzle.pattern()));
    object.put("rating", plain(&puzzle.rating()));
    object.put("position", output::position(puzzle.view()));
    object.put("text", puzzle.view().to_string().into());
    object.put("minesLeft", plain(&puzzle.mines_left()));
    object.put("safe", plain(puzzle.safe()));
    object.put("mines", plain(puzzle.mines()));
    object.put("explanation", plain(&puzzle.explanation()));
    object.put("best", plain(&puzzle.best()));
    object.put("probabilities", plain(&puzzle.probabilities()));
    object.into()
}

fn write_mistake(mistake: &Mistake) -> JsValue {
    let object = Object::new();
    object.put("kind", plain(&mistake.kind));
    object.put("move", plain(&mistake.move_index));
    object.put("row", plain(&mistake.row));
    object.put("col", plain(&mistake.col));
    object.put("fatal", mistake.fatal.into());
    object.put("pattern", plain(&mistake.pattern));
    object.put("puzzle", mistake.puzzle.as_ref().map(write).into());
    object.put("cell", plain(&mistake.cell));
    object.put("clicked", plain(&mistake.clicked));
    object.into()
}
