//! The solver, for games and for positions of the caller's own.

use super::{WasmGame, args, output};
use crate::{Error, Solver, View};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// The buffers of larger boards are let go after each call.
const LARGEST_KEPT: usize = 10_000;

/// Runs `work` on a solver whose buffers outlive the call, if the board is small.
fn with_solver<T>(
    view: &View,
    work: fn(&mut Solver, &View) -> Result<T, Error>,
) -> Result<T, Error> {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    if view.grid().area() > LARGEST_KEPT {
        return work(&mut Solver::default(), view);
    }
    SOLVER.with_borrow_mut(|solver| work(solver, view))
}

/// Each cell's chance of being a mine, in any position. Flags count as covered cells.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(output::analysis(&with_solver(
        &args::position(&position)?,
        Solver::analyze,
    )?))
}

#[wasm_bindgen]
impl WasmGame {
    /// `analyze` of this game's position. While playing it sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn probabilities(&mut self) -> Result<JsValue, JsValue> {
        Ok(output::analysis(&self.0.probabilities()?))
    }

    /// A wrong flag, the simplest deduction or the best guess. While playing it sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&mut self) -> JsValue {
        output::plain(&self.0.hint())
    }

    /// Does a few milliseconds of the search for a no-guess board that starts at this cell.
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
