use super::{replay_file, replay_pointer};
use crate::Replay;
use crate::wasm::{args, output};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("replay.d.ts");

/// A recorded game to look at move by move. Its position starts before the first move.
#[wasm_bindgen(js_name = Replay)]
pub struct WasmReplay(pub(super) Replay);

#[wasm_bindgen(js_class = Replay)]
impl WasmReplay {
    /// Reads what `save()` wrote, once the game had its mines, and adds the pointer's track if given.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "PointerTrack")] pointer: JsValue,
    ) -> Result<WasmReplay, JsValue> {
        let replay = Replay::load(&args::string("text", &text)?)?;
        if pointer.is_undefined() {
            return Ok(Self(replay));
        }
        Ok(Self(replay.with_pointer(replay_pointer::read(&pointer)?)?))
    }

    /// Opens a save, or an AVF, RMV, EVF, MVF or RAWVF replay, telling them apart by their content.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] content: JsValue,
    ) -> Result<WasmReplay, JsValue> {
        Ok(Self(replay_file::read(&content)?))
    }

    /// The game as an EVF file, which names Minewise as its program and has no checksum.
    #[wasm_bindgen(js_name = toEvf)]
    pub fn to_evf(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ player?: string; playedAt?: number }")]
        options: JsValue,
    ) -> Result<Vec<u8>, JsValue> {
        replay_file::write_evf(&self.0, &options)
    }

    /// The game's format, size, result, time and player.
    #[wasm_bindgen(unchecked_return_type = "About")]
    pub fn about(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.about()))
    }

    /// The mines, as rows of `*` and `.`.
    pub fn layout(&self) -> String {
        self.0.layout().to_string()
    }

    /// A copy of the pointer's track, if one was recorded.
    #[wasm_bindgen(unchecked_return_type = "PointerTrack | undefined")]
    pub fn pointer(&self) -> Result<JsValue, JsValue> {
        Ok(replay_pointer::write(self.0.pointer()))
    }

    /// The question marks that another program's player set.
    #[wasm_bindgen(js_name = questionMarks, unchecked_return_type = "QuestionMark[]")]
    pub fn question_marks(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(self.0.question_marks()))
    }

    /// Every move, wasted ones included.
    #[wasm_bindgen(unchecked_return_type = "TimedMove[]")]
    pub fn moves(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.moves().collect::<Vec<_>>()))
    }

    /// The playing time of the whole game.
    #[wasm_bindgen(getter, js_name = elapsedMs)]
    pub fn elapsed_ms(&self) -> u32 {
        self.0.elapsed_ms()
    }

    /// How many moves the position has had.
    #[wasm_bindgen(getter)]
    pub fn played(&self) -> usize {
        self.0.played()
    }

    /// Moves the position to after the first `count` moves, and tells what changed.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Result<JsValue, JsValue> {
        let count = args::integer("count", &count, 0, self.0.moves().len())?;
        Ok(output::update(&self.0.seek(count)?))
    }

    /// A copy of the position, with the clock as it stood at its latest move.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        let Self(replay) = self;
        Ok(output::snapshot(
            replay.board(),
            replay.time_ms(),
            false,
            replay.is_assisted(),
        ))
    }

    /// The review's verdict on `moves()[index]`. It is quickest in ascending order.
    #[wasm_bindgen(unchecked_return_type = "Reviewed | undefined")]
    pub fn judge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> Result<JsValue, JsValue> {
        let index = args::integer("index", &index, 0, self.0.moves().len().saturating_sub(1))?;
        Ok(output::plain(&self.0.judge(index)?))
    }

    /// A verdict on each reveal and chord that opened something but the first.
    #[wasm_bindgen(unchecked_return_type = "Reviewed[]")]
    pub fn review(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.review()?))
    }

    /// How hard the board was, and how well it was played.
    #[wasm_bindgen(unchecked_return_type = "Metrics")]
    pub fn metrics(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.metrics()))
    }

    /// Why the game was lost, if it was.
    #[wasm_bindgen(unchecked_return_type = "Loss | undefined")]
    pub fn loss(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.loss()))
    }
}
