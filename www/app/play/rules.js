/**
 * The size and rules of the player's own games. The settings hold those for the next game, and the
 * game on show knows its own. Only this file sets them on the element, which makes it deal again.
 */

import { FLAG, coords } from "../../shared/cells.js";
import { modeOf } from "../storage/results.js";
import { changeSettings, rulesOnShow, settings } from "../storage/settings.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 * @typedef {import("../../engine.js").Size} Size
 */

/**
 * What the controls show: the game as it is, but for rules that were chosen since it began.
 * @param {GameElement} own
 */
export function currentRules(own) {
  const game = own.game ?? rulesOnShow(settings);
  const { rows, cols, mines } = game;
  const { noGuess } = settings.dealt ? settings : game;
  return {
    rows,
    cols,
    mines,
    noGuess,
    waiting: Boolean(settings.dealt) && modeOf(settings) !== modeOf(game),
  };
}

/**
 * Sets the element up for its next game.
 * @param {GameElement} own
 * @param {Size} size
 */
export function prepareNextGame(own, size = currentRules(own)) {
  const { rows, cols, mines } = size;
  changeSettings({ rows, cols, mines, dealt: undefined });
  Object.assign(own, rulesOnShow(settings));
}

/**
 * @param {GameElement} own
 * @param {Size} [size]
 */
export function startGame(own, size) {
  prepareNextGame(own, size);
  own.newGame({ offerBack: true });
}

/**
 * New rules mean new mines, so they wait if the game has its own. If not, its flags stay.
 * @param {GameElement} own
 * @param {Partial<import("../storage/settings.js").Rules>} changes
 */
export function changeRules(own, changes) {
  const { game } = own;
  if (game?.hasMines) {
    const { noGuess, firstClick } = rulesOnShow(settings);
    return changeSettings({ ...changes, dealt: { noGuess, firstClick } });
  }
  const board = game?.snapshot();
  changeSettings(changes);
  startGame(own);
  board?.cells.forEach((code, cell) => code === FLAG && own.game?.flag(...coords(cell, board)));
}

/**
 * Remembers what a game that was brought back was dealt under, so that a reload finds it.
 * @param {import("../../engine.js").WasmGame} game
 */
export function adoptRules({ rows, cols, mines, noGuess, firstClick }) {
  const same = noGuess === settings.noGuess && firstClick === settings.firstClick;
  changeSettings({ rows, cols, mines, dealt: same ? undefined : { noGuess, firstClick } });
}
