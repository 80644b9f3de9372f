/** What the player has chosen, remembered between visits. */

import { WasmGame, preset } from "../engine.js";
import { CELL_SIZE, HOLD_DELAY, THEMES } from "../shared/options.js";
import { StoredValue } from "../shared/storage.js";
import { reportStorage } from "./notice.js";

/**
 * `lang` is "" for the browser's.
 * @typedef {object} Settings
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {boolean} noGuess
 * @property {import("../engine.js").FirstClick} firstClick
 * @property {string} theme
 * @property {number | null} cellSize
 * @property {number} holdDelay
 * @property {string} lang
 * @property {{ noGuess: boolean, firstClick: import("../engine.js").FirstClick }} [dealt] The rules of the
 *   game on show, while newer ones wait for the next.
 */

const slot = new StoredValue("minewise.settings", reportStorage);

/**
 * Needs the engine, which knows the presets and what a valid board is.
 * @returns {Settings}
 */
export function loadSettings() {
  /** @type {Settings} */
  const defaults = {
    ...preset("beginner"),
    noGuess: true,
    firstClick: "opening",
    theme: "auto",
    cellSize: null,
    holdDelay: HOLD_DELAY.usual,
    lang: "",
  };
  return (
    slot.read((stored) => check({ ...defaults, .../** @type {object} */ (stored.settings) })) ?? defaults
  );
}

/** @param {Settings} settings */
export const saveSettings = (settings) => slot.write({ settings });

/** @param {Settings} settings */
function check(settings) {
  const { rows, cols, mines, noGuess, firstClick, theme, cellSize, holdDelay, lang } = settings;
  for (const rules of [{ noGuess, firstClick }, settings.dealt])
    new WasmGame(rows, cols, mines, rules).free();
  /** @type {(value: number, limits: { min: number, max: number }) => boolean} */
  const within = (value, { min, max }) => Number.isInteger(value) && value >= min && value <= max;
  const sizesFit = within(cellSize ?? CELL_SIZE.min, CELL_SIZE) && within(holdDelay, HOLD_DELAY);
  if (!sizesFit || !THEMES.includes(theme) || typeof lang !== "string")
    throw new Error("a setting is out of range");
  return settings;
}
