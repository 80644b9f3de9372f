/** The page's current language, whose words are fetched when it is first used. */

import { loadWords } from "../lang/index.js";

/** The page's words. @type {import("../lang/index.js").PageWords} */
export let t;
/** The game's words. @type {import("../lang/index.js").GameWords} */
export let gameWords;

/** @type {Set<() => void>} */
const listeners = new Set();
/** The words of each place that has been fetched. @type {Map<string, object>} */
const places = new Map();
let wanted = "";
let current = "";

/**
 * A place's own words, asked for at the top of a module: the export `name` of `lang/TAG/name.js`.
 * The object is filled by the time that `load` gives the module, and follows the language.
 * @param {string} name
 * @returns {any}
 */
export function placeWords(name) {
  if (!places.has(name)) places.set(name, {});
  return places.get(name);
}

/** Fills what `placeWords` has given out. */
export async function fetchPlaceWords() {
  const tag = current;
  const adopt = await wordsOfPlaces(tag);
  if (tag === current) adopt();
  else await fetchPlaceWords();
}

/**
 * @param {string} tag
 * @returns {Promise<() => void>} Puts the fetched words in force.
 */
async function wordsOfPlaces(tag) {
  const names = [...places.keys()];
  const modules = await Promise.all(names.map((name) => import(`../lang/${tag}/${name}.js`)));
  return () => names.forEach((name, i) => Object.assign(placeWords(name), modules[i][name]));
}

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
  const [{ page }, game, adopt] = await Promise.all([
    import(`../lang/${tag}/page.js`),
    loadWords(tag),
    wordsOfPlaces(tag),
  ]);
  if (tag !== wanted || page === t) return;
  [t, gameWords, current] = [page, game, tag];
  adopt();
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

/** The page's language as the player's own region writes it, which decides the order of a date. */
export function dateLocale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
}
