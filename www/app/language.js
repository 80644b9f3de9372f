/** The page's current language. */

import { explainError } from "../shared/format.js";
import { chooseLanguage } from "../lang/index.js";
import { game as enGame } from "../lang/en/game.js";
import { page as enPage } from "../lang/en/page.js";
import { game as zhGame } from "../lang/zh-CN/game.js";
import { page as zhPage } from "../lang/zh-CN/page.js";

/** @type {Record<string, typeof enGame>} */
const GAME_WORDS = { en: enGame, "zh-CN": zhGame };
/** @type {Record<string, typeof enPage>} */
const PAGE_WORDS = { en: enPage, "zh-CN": zhPage };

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
