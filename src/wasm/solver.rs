//! The solver, for games and for positions of the caller's own.

use super::{WasmGame, args, output};
use crate::{Analysis, Error, Solver, View};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("solver.d.ts");

/// The buffers of larger boards are let go after each call.
const LARGEST_KEPT: usize = 10_000;

thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());

/// Each cell's chance of being a mine, in any position. Flags count as covered cells.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
) -> Result<JsValue, JsValue> {
    let view = args::position(&position)?;
    Ok(output::analysis(&analysis_of(&view)?))
}

/// Every provably safe cell and mine of any position, without proofs.
#[wasm_bindgen(unchecked_return_type = "Deductions")]
pub fn deduce(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
) -> Result<JsValue, JsValue> {
    let view = args::position(&position)?;
    deductions(analysis_of(&view), &view)
}

#[inline(never)]
fn deductions(analysis: Result<Analysis, Error>, view: &View) -> Result<JsValue, JsValue> {
    Ok(output::plain(&analysis?.deductions(view)))
}

fn analysis_of(view: &View) -> Result<Analysis, Error> {
    SOLVER.with_borrow_mut(|solver| {
        let analysis = solver.analyze(view);
        if view.grid().area() > LARGEST_KEPT {
            *solver = Solver::default();
        }
        analysis
    })
}

/// The text of a layout that fits a position, each as likely as any other. The seed is random by
/// default. Where `analyze` is not exact, it throws `over-budget`.
#[wasm_bindgen]
pub fn sample(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<String, JsValue> {
    let view = args::position(&position)?;
    Ok(Solver::default()
        .sample(&view, args::seed(&seed)?)?
        .to_string())
}

/// What `hint()` would say of any position. Given a cell, it proves that one, if it is proven.
#[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] row: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] col: JsValue,
) -> Result<JsValue, JsValue> {
    let (view, mut solver) = (args::position(&position)?, Solver::default());
    Ok(output::plain(&match chosen_cell(&view, &row, &col)? {
        Some((row, col)) => solver.prove(&view, row, col),
        None => solver.hint(&view),
    }?))
}

/// Why a cell is safe or a mine, step by step, if that is proven. Without a cell, it picks the safe
/// one that is simplest to explain.
#[wasm_bindgen(unchecked_return_type = "Explanation | undefined")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] row: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] col: JsValue,
) -> Result<JsValue, JsValue> {
    let (view, mut solver) = (args::position(&position)?, Solver::default());
    Ok(output::plain(&match chosen_cell(&view, &row, &col)? {
        Some((row, col)) => solver.explain_cell(&view, row, col),
        None => solver.explain(&view),
    }?))
}

fn chosen_cell(view: &View, row: &JsValue, col: &JsValue) -> Result<Option<(usize, usize)>, Error> {
    let is_given = !row.is_undefined() || !col.is_undefined();
    is_given
        .then(|| args::coords(view.grid(), row, col))
        .transpose()
}

#[wasm_bindgen]
impl WasmGame {
    /// `analyze` of this game's position. While playing it sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn probabilities(&mut self) -> Result<JsValue, JsValue> {
        Ok(output::analysis(&self.0.probabilities()?))
    }

    /// Every provably safe cell and mine, without proofs. While playing it sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Deductions")]
    pub fn deduce(&mut self) -> Result<JsValue, JsValue> {
        deductions(self.0.probabilities(), self.0.view())
    }

    /// A wrong flag, the simplest deduction or the best guess. While playing it sets `assisted`.
    #[wasm_bindgen(js_name = hint, unchecked_return_type = "Hint | undefined")]
    pub fn js_hint(&mut self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.hint()))
    }

    /// A wrong flag or the simplest safe cell, with its steps, or else the best guess. While playing
    /// it sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Lesson | undefined")]
    pub fn lesson(&mut self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.lesson()))
    }

    /// Does one slice of the search for a no-guess board that starts at this cell.
    /// Returns 1 once `reveal` there has no search left to do, and until then a number below 1.
    pub fn prepare(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<f64, JsValue> {
        let (row, col) = args::coords(self.0.config().grid(), &row, &col)?;
        Ok(self.0.prepare(row, col)?)
    }

    /// Whether the board was asked to need no guess.
    #[wasm_bindgen(getter, js_name = noGuess)]
    pub fn no_guess(&self) -> bool {
        self.0.config().no_guess()
    }
}
