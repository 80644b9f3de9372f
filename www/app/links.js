/** Links, which carry everything in the fragment, so no server sees them. */

import { WasmGame, preset } from "../engine.js";

/** @typedef {"board" | "replay" | "daily" | "guest"} LinkKind */

/** Longer links get cut short by mail and chat programs. */
const LONGEST_LINK = 8000;

/**
 * The link to a save, or undefined if it would be too long.
 * @param {LinkKind} kind
 * @param {string} value
 */
export function linkTo(kind, value) {
  const link = new URL(`#${kind}=${value}`, location.href).href;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * Reads a link, or just its fragment.
 * @param {string} text
 */
export function readLink(text) {
  const [, kind, value] = /#(board|replay|daily|guest)=(.*)/is.exec(text) ?? [];
  // A link at the end of a sentence often takes the punctuation with it, and a wrapped one blanks.
  const clean = value?.replace(/%(20|0A|0D)|\s/gi, "").replace(/[.,;:!?)>"']+$/, "");
  return kind ? { kind: /** @type {LinkKind} */ (kind.toLowerCase()), value: clean } : undefined;
}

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

/** The date in UTC, as YYYY-MM-DD. */
export const today = () => new Date().toISOString().slice(0, 10);

/**
 * The save of a day's no-guess board, which starts at the centre.
 * @param {string} name A preset.
 * @param {string} date
 */
export function dailyBoard(name, date) {
  const { rows, cols, mines } = preset(name);
  const game = new WasmGame(rows, cols, mines, { seed: hash(`${date} ${name}`), noGuess: true });
  game.reveal(rows >> 1, cols >> 1);
  const save = game.saveBoard();
  game.free();
  return save;
}
