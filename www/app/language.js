/** The page's current language. */

import { explainError } from "../shared/format.js";
import { GAME_WORDS, PAGE_WORDS, chooseLanguage } from "../lang/index.js";

/** The page's words. */
export let t = PAGE_WORDS.en;
/** The game's words. */
export let gameWords = GAME_WORDS.en;

/** @param {string} wish A language tag, or "" for the browser's. */
export function useLanguage(wish) {
  const lang = chooseLanguage([wish, ...navigator.languages]);
  document.documentElement.lang = lang;
  t = PAGE_WORDS[lang];
  gameWords = GAME_WORDS[lang];
  return lang;
}

/** @param {unknown} error */
export const explain = (error) => explainError(error, { errors: { ...gameWords.errors, ...t.errors } });
