use super::{args, host, output};
use crate::{Action, Game, Guesses, Level};
use wasm_bindgen::prelude::*;

/// One game of Minesweeper. A refused call throws a `MinewiseError` and changes nothing.
#[wasm_bindgen]
pub struct WasmGame(pub(super) Game);

impl WasmGame {
    /// The game, with its clock brought up to date.
    pub(super) fn now(&mut self) -> &mut Game {
        self.0.tick(host::now_ms());
        &mut self.0
    }

    fn play(&mut self, action: Action, row: &JsValue, col: &JsValue) -> Result<JsValue, JsValue> {
        let (row, col) = args::coords(self.0.config().grid(), row, col)?;
        Ok(output::update(
            &self.0.apply_timed(action.at(row, col), host::now_ms)?,
        ))
    }
}

#[wasm_bindgen]
impl WasmGame {
    /// A game whose mines are laid at the first reveal.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] rows: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cols: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mines: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<WasmGame, JsValue> {
        args::game(args::config(&rows, &cols, &mines)?, &options).map(Self)
    }

    /// A game on the given mines, as rows of `*` and `.`. Its first reveal is not protected.
    #[wasm_bindgen(js_name = fromLayout)]
    pub fn from_layout(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<WasmGame, JsValue> {
        Ok(Self(Game::from_layout(
            args::string("text", &text)?.parse()?,
        )))
    }

    /// A game under way in this position, on the layout that `sample` gives.
    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<WasmGame, JsValue> {
        let mut game = Self(Game::from_position(
            &args::position(&position)?,
            args::seed(&seed)?,
        )?);
        game.now();
        Ok(game)
    }

    /// False for a first reveal anywhere but `start`. `reveal` makes such a move all the same.
    pub fn allows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<bool, JsValue> {
        let (row, col) = args::coords(self.0.config().grid(), &row, &col)?;
        Ok(self.0.allows(args::action(&action)?.at(row, col))?)
    }

    /// Whether a cell is a number with as many flags around it, as a chord needs.
    #[wasm_bindgen(js_name = isSatisfied)]
    pub fn is_satisfied(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<bool, JsValue> {
        let (row, col) = args::coords(self.0.config().grid(), &row, &col)?;
        Ok(self.0.view().is_satisfied(row, col))
    }

    /// Opens a covered cell.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn reveal(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.play(Action::Reveal, &row, &col)
    }

    /// Sets or clears a flag.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn flag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.play(Action::Flag, &row, &col)
    }

    /// Opens the unflagged neighbours of a number that has as many flags around it.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn chord(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.play(Action::Chord, &row, &col)
    }

    /// A copy of all that the player sees.
    #[wasm_bindgen(js_name = snapshot, unchecked_return_type = "Snapshot")]
    pub fn js_snapshot(&mut self) -> Result<JsValue, JsValue> {
        let game = self.now();
        Ok(output::snapshot(
            game.board(),
            game.elapsed_ms(),
            game.is_paused(),
            game.is_assisted(),
        ))
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.config().grid().rows()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.0.config().grid().cols()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter)]
    pub fn mines(&self) -> usize {
        self.0.config().mines()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter, js_name = minesLeft)]
    pub fn mines_left(&self) -> i32 {
        self.0.mines_left()
    }

    /// Whether the mines exist yet.
    #[wasm_bindgen(getter, js_name = hasMines)]
    pub fn has_mines(&self) -> bool {
        self.0.has_mines()
    }

    /// A number that goes up by one with each recorded move, undo, retry and restart.
    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.0.revision()
    }

    /// The move that made this `revision`, if a move did.
    #[wasm_bindgen(getter, js_name = lastMove, unchecked_return_type = "TimedMove | undefined")]
    pub fn last_move(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.last_move()))
    }

    /// Sets `assisted`, for help that the game could not see.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        self.0.mark_assisted();
    }

    /// The seed, or `undefined` for a game made from a layout or a position.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> Option<u32> {
        self.0.seed()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter, js_name = status, unchecked_return_type = "Status")]
    pub fn js_status(&self) -> Result<JsValue, JsValue> {
        Ok(output::plain(&self.0.status()))
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter, js_name = elapsedMs)]
    pub fn elapsed_ms(&mut self) -> u32 {
        self.now().elapsed_ms()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter)]
    pub fn paused(&self) -> bool {
        self.0.is_paused()
    }

    /// As in `snapshot()`, without copying the board.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.0.is_assisted()
    }

    /// The rule for the first reveal.
    #[wasm_bindgen(getter, js_name = firstClick, unchecked_return_type = "FirstClick")]
    pub fn js_first_click(&self) -> Result<JsValue, JsValue> {
        Ok(self.0.config().first_click().name().into())
    }

    /// The level that the board was asked to have, if any.
    #[wasm_bindgen(getter, unchecked_return_type = "Level | undefined")]
    pub fn level(&self) -> Result<JsValue, JsValue> {
        Ok(self.0.config().level().map(Level::name).into())
    }

    /// What a risk costs, unless luck decides.
    #[wasm_bindgen(getter, unchecked_return_type = "Guesses | undefined")]
    pub fn guesses(&self) -> Result<JsValue, JsValue> {
        Ok(self.0.config().guesses().map(Guesses::name).into())
    }

    /// Whether a move also plays all that single numbers then force.
    #[wasm_bindgen(getter, js_name = autoSingles)]
    pub fn auto_singles(&self) -> bool {
        self.0.config().auto_singles()
    }

    /// Starts over, on a fresh seed if none is given. A game made from a layout keeps its mines,
    /// and is `assisted` if a cell was open.
    pub fn restart(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<(), JsValue> {
        self.0.restart(args::seed(&seed)?);
        Ok(())
    }

    /// Stops the clock until `resume()` or the next move.
    pub fn pause(&mut self) {
        self.now().pause();
    }

    /// Lets the clock run again.
    pub fn resume(&mut self) {
        self.now().resume();
    }

    /// What the player sees: one line a row, with a space between cells.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// The mines as `fromLayout` reads them, once they exist. Before the end it sets `assisted`.
    pub fn layout(&mut self) -> Option<String> {
        self.0.layout().map(ToString::to_string)
    }
}
