/** The attributes that decide the board. */

import { attributeText, isOn } from "../shared/attributes.js";
import { numberOrText } from "../shared/options.js";
import { PRESETS, isSide } from "../shared/presets.js";

/**
 * The engine checks these when the game is made. As JSON, they are the `deal` of a stored game.
 * @typedef {import("../engine.js").Size & { options?: import("../engine.js").GameOptions, board?: string }} Settings
 *   A `board` is the save that each new game is loaded from.
 */

export const SETTINGS_ATTRIBUTES = {
  preset: String,
  rows: Number,
  cols: Number,
  mines: Number,
  seed: Number,
  "no-guess": Boolean,
  "first-click": String,
  level: String,
  guesses: String,
  "auto-singles": Boolean,
  board: String,
};

/**
 * `rows`, `cols` and `mines` each override the preset, whose density fills in for `mines`.
 * @param {Element} element
 * @param {(name: string) => import("../engine.js").Size} preset
 * @returns {Settings}
 */
export function readSettings(element, preset) {
  const base = preset(attributeText(element, "preset") ?? "beginner");
  const [rows = base.rows, cols = base.cols, mines, seed] = ["rows", "cols", "mines", "seed"].map((name) =>
    numberOrText(attributeText(element, name)),
  );
  const [firstClick, level, guesses] = /** @type {any[]} */ (
    ["first-click", "level", "guesses"].map((name) => attributeText(element, name))
  );
  const noGuess = isOn(element, "no-guess");
  // What is undefined is not in the deal, which so matches one that was stored before it existed.
  const autoSingles = isOn(element, "auto-singles") || undefined;
  return {
    rows,
    cols,
    mines: mines ?? Math.round((base.mines * rows * cols) / (base.rows * base.cols)),
    options: { seed, firstClick, noGuess, level, guesses, autoSingles },
  };
}

/**
 * The board that the site has given, if it has. However it is written, the same board gives the same settings.
 * @param {Element} element
 * @param {import("./engine-loader.js").Engine} engine
 * @returns {Settings | undefined}
 */
export function readBoard(element, { WasmGame }) {
  const text = element.getAttribute("board")?.trim();
  if (!text) return undefined;
  // As in a position, a slash may end a row.
  const game = WasmGame.fromFile(text.replace(/([.*] ?)\//g, "$1\n"));
  const { rows, cols, mines } = game;
  const board = game.hasMines ? game.saveBoard() : game.save();
  game.free();
  return { rows, cols, mines, board };
}

/**
 * The size of the game to come, as far as that can be told without the engine.
 * @param {Element} element
 * @param {string} [storedDeal]
 * @returns {import("../engine.js").Size}
 */
export function expectedSize(element, storedDeal) {
  /** @param {string} name */
  const preset = (name) => Reflect.get(PRESETS, name) ?? PRESETS.beginner;
  try {
    const { rows, cols, mines } = storedDeal ? JSON.parse(storedDeal) : readSettings(element, preset);
    if (isSide(rows) && isSide(cols) && Number.isInteger(mines)) return { rows, cols, mines };
  } catch {
    // What is wrong is said once the engine has arrived.
  }
  return PRESETS.beginner;
}
