/**
 * The languages. Each is one file, which exports the words of the `game` and of our `page`.
 * The two tables are kept apart so that the package can leave the page's words out.
 */

import { game as en } from "./en/game.js";
import { page as enPage } from "./en/page.js";
import { game as zh } from "./zh-CN/game.js";
import { page as zhPage } from "./zh-CN/page.js";

/**
 * @typedef {typeof en} GameWords
 * @typedef {typeof enPage} PageWords
 */

/** @type {Record<string, GameWords>} */
export const GAME_WORDS = { en: en, "zh-CN": zh };

/** @type {Record<string, PageWords>} */
export const PAGE_WORDS = { en: enPage, "zh-CN": zhPage };

/**
 * The first wish that can be met, at least in its main language; failing that, English.
 * @param {readonly string[]} wishes Language tags.
 */
export function chooseLanguage(wishes) {
  const offers = Object.keys(GAME_WORDS);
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
