//! Saves, files, history and the review.

use super::{WasmGame, args, output};
use crate::Game;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WasmGame {
    /// The options, mines and timed moves as one line of URL-safe text. It is also the replay.
    pub fn save(&mut self) -> String {
        self.now().save()
    }

    /// A save of a new game on the same mines and from the same `start`, to give to someone.
    /// While playing it sets `assisted`.
    #[wasm_bindgen(js_name = saveBoard)]
    pub fn js_save_board(&mut self) -> Result<String, JsValue> {
        Ok(self.0.save_board()?)
    }

    /// Reads what `save()` wrote. A running game loads paused.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<WasmGame, JsValue> {
        Ok(Self(Game::load(&args::string("text", &text)?)?))
    }

    /// Opens a save, a text layout or an MBF layout, telling them apart by their content.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] content: JsValue,
    ) -> Result<WasmGame, JsValue> {
        Ok(Self(Game::from_file(&args::content(&content)?)?))
    }

    /// The mines as an MBF file. Before the end it sets `assisted`.
    #[wasm_bindgen(js_name = toMbf)]
    pub fn to_mbf(&mut self) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.to_mbf()?)
    }

    /// Takes back the last move that changed something, and sets `assisted`.
    #[wasm_bindgen(js_name = undo, unchecked_return_type = "Update")]
    pub fn js_undo(&mut self) -> Result<JsValue, JsValue> {
        Ok(output::update(&self.now().undo()))
    }

    /// Covers the same mines again, and sets `assisted`.
    pub fn retry(&mut self) -> Result<(), JsValue> {
        Ok(self.0.retry()?)
    }

    /// The cell from which a shared or retried board is meant to be played.
    #[wasm_bindgen(
        getter,
        js_name = start,
        unchecked_return_type = "[row: number, col: number] | undefined"
    )]
    pub fn js_start(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.start()))
    }

    /// Every move so far, wasted ones included.
    #[wasm_bindgen(js_name = moves, unchecked_return_type = "TimedMove[]")]
    pub fn js_moves(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.moves().collect::<Vec<_>>()))
    }

    /// A copy that goes on by itself. While playing it sets `assisted`, in both.
    #[wasm_bindgen(js_name = clone)]
    pub fn trial_copy(&mut self) -> WasmGame {
        Self(self.now().trial_copy())
    }

    /// A paused copy of the game after its first `count` moves. While playing it sets `assisted`.
    pub fn replay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Result<WasmGame, JsValue> {
        let count = args::integer("count", &count, 0, self.0.moves().len())?;
        Ok(Self(self.0.replay(count)?))
    }

    /// How hard the board was and how well it was played, once the game is over.
    #[wasm_bindgen(unchecked_return_type = "Metrics")]
    pub fn metrics(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.metrics()?))
    }

    /// A verdict on each reveal and chord that opened something but the first, once the game is over.
    #[wasm_bindgen(unchecked_return_type = "Reviewed[]")]
    pub fn review(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.review()?))
    }

    /// The entry of `review()` for the move that ended the game, without the cost of the others.
    #[wasm_bindgen(js_name = judgeLast, unchecked_return_type = "Reviewed | undefined")]
    pub fn judge_last(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.judge_last()?))
    }

    /// Why the game was lost, if it was.
    #[wasm_bindgen(unchecked_return_type = "Loss | undefined")]
    pub fn loss(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.loss()))
    }

    /// The verdict that `review()` would give this move, without making it. It sets `assisted`.
    #[wasm_bindgen(unchecked_return_type = "Reviewed | undefined")]
    pub fn judge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<JsValue, JsValue> {
        let (row, col) = args::coords(self.0.config().grid(), &row, &col)?;
        Ok(output::plain(
            &self.0.judge(args::action(&action)?.at(row, col))?,
        ))
    }
}
