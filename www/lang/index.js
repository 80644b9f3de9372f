/** The languages. English is built in, and any other is fetched when it is first wanted. */

import { game } from "./en/game.js";

/**
 * @typedef {typeof import("./en/game.js").board} BoardWords
 * @typedef {typeof import("./en/steps.js").steps} StepWords
 * @typedef {typeof game & { steps?: StepWords, howToPlay?: typeof import("./en/help.js").howToPlay }} GameWords
 * @typedef {typeof import("./en/page.js").page} PageWords
 * @typedef {{ board: BoardWords, game: GameWords }} Translation
 */

/** Each language's own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

/** Written out, so that bundlers find the files. @type {Record<string, () => Promise<Translation>>} */
const LOADERS = { "zh-CN": () => import("./zh-CN/game.js") };

/** Null for one that could not be fetched. @type {Map<string, Translation | null>} */
const translations = new Map();

/** Fired on the window when a site adds a language. */
export const LANGUAGE_REGISTERED = "minewise-language";

/** Each of the package's entries has its own copy of this module. @type {any} */
const shared = globalThis;

/** The languages that the site has added, in whichever entry. @type {Map<string, Translation>} */
export const registered = (shared[Symbol.for(LANGUAGE_REGISTERED)] ??= new Map());

/**
 * A language's words if they are at hand. English has no translation.
 * @param {string} tag
 */
export const translationOf = (tag) => registered.get(tag) ?? translations.get(tag);

/**
 * Fetches a language's words. There is no promise if there is nothing to wait for.
 * @param {string} tag
 */
export function fetchTranslation(tag) {
  if (translations.has(tag)) return undefined;
  return LOADERS[tag]?.()
    .catch(() => null)
    .then((words) => void translations.set(tag, words));
}

/**
 * The game's words in a language, or in English if they cannot be fetched.
 * @param {string} tag
 */
export async function loadWords(tag) {
  await fetchTranslation(tag);
  return translationOf(tag)?.game ?? game;
}

/**
 * The first wish that can be met, at least in its main language; failing that, English.
 * @param {readonly string[]} wishes Language tags.
 */
export function chooseLanguage(wishes) {
  const offers = [...Object.keys(LANGUAGES), ...registered.keys()];
  /** @param {string} tag */
  const main = (tag) => tag.trim().toLowerCase().split(/[-_]/)[0];
  for (const wish of wishes) {
    const match =
      offers.find((offer) => offer.toLowerCase() === wish.toLowerCase()) ??
      offers.find((offer) => main(offer) === main(wish));
    if (match) return match;
  }
  return "en";
}

/**
 * The language for an element: its nearest `lang`, looking out through shadow roots, or else the
 * browser's.
 * @param {Element} element
 * @returns {string}
 */
export function languageOf(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  const lang = element.closest("[lang]")?.getAttribute("lang");
  return !lang && host instanceof Element
    ? languageOf(host)
    : chooseLanguage([lang ?? "", ...navigator.languages]);
}
