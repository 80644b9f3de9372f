/** The ids under which games and boards are stored. They are stored data, so they never change. */

import { WasmGame } from "../../engine.js";

/**
 * A 32-bit FNV-1a hash.
 * @param {string} text
 */
function hash(text) {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state >>> 0;
}

/**
 * A short name that is the same for the same text, and all but certainly not for another.
 * @param {string} text
 */
export const fingerprint = (text) => `${hash(text).toString(36)}-${hash(`+${text}`).toString(36)}`;

/** @param {string} layout As text. */
export const boardIdOf = (layout) => fingerprint(`undefined ${layout}`);

/** @param {WasmGame} game One that has its mines. */
export function idsOfGame(game) {
  // Asking the game itself for its mines would count as help.
  const copy = WasmGame.load(game.save());
  const layout = /** @type {string} */ (copy.layout());
  copy.free();
  return { boardId: boardIdOf(layout), resultId: fingerprint(`${game.seed} ${layout}`) };
}
