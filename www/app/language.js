/** The page's current language, whose words are fetched when it is first used. */

import { loadWords } from "../lang/index.js";

/** The page's words. @type {import("../lang/index.js").PageWords} */
export let t;
/** The game's words. @type {import("../lang/index.js").GameWords} */
export let gameWords;

/** @type {Set<() => void>} */
const listeners = new Set();
let wanted = "";

/**
 * Calls `listener` whenever `t` and `gameWords` have changed.
 * @param {() => void} listener
 * @returns {() => void} Ends that.
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * If the words cannot be fetched, this rejects and the language stays as it is.
 * @param {string} tag One of `LANGUAGES`.
 */
export async function useLanguage(tag) {
  wanted = tag;
  const [{ page }, game] = await Promise.all([import(`../lang/${tag}/page.js`), loadWords(tag)]);
  if (tag !== wanted || page === t) return;
  [t, gameWords] = [page, game];
  document.documentElement.lang = tag;
  listeners.forEach((listener) => listener());
}

/**
 * An error in the player's words. Its `message` is written for programmers, and is never shown.
 * @param {unknown} error
 */
export function explain(error) {
  const { details } = /** @type {Partial<import("../engine.js").MinewiseError>} */ (error);
  const wording = details && t.errors[details.kind];
  if (wording) return wording(details);
  console.error(error);
  return t.errors.unexpected({});
}
