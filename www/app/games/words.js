/** The words of Games and Statistics, and how they name a game's size, mode and date. */

import { seconds } from "../../shared/format.js";
import { dateLocale, gameWords, placeWords, t } from "../language.js";
import { presetOf } from "../presets.js";
import { variantOf } from "../storage/results.js";

/** @type {typeof import("../../lang/en/games.js").games} */
export const words = placeWords("games");

/** @param {import("../../engine.js").Size} size */
export function sizeName(size) {
  const name = presetOf(size);
  return name ? t[name] : `${size.rows}×${size.cols}/${size.mines}`;
}

/** @param {string} variant As `variantOf` gives it. */
export function modeName(variant) {
  const { noGuess, luck, autoSingles, ...rules } = t.ruleNames;
  const names = new Map(
    Object.entries({
      "no-guess": noGuess,
      ordinary: luck,
      "auto-singles": autoSingles,
      ...rules,
      ...gameWords.levels,
      ...words.modes,
    }),
  );
  // Where guesses are forgiven or strict, luck has no part.
  const parts = variant.replace(/^ordinary (?=forgiven|strict)/, "").split(" ");
  return parts.map((part) => names.get(part) ?? part).join(" · ");
}

/** @param {import("../storage/results.js").Category} category */
export const categoryName = (category) => `${sizeName(category)} · ${modeName(variantOf(category))}`;

/** @param {number} ms */
export const timeText = (ms) => t.seconds(seconds(ms));

/** Making a format costs far more than using it. @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * With the time of day for this year's, and with the year for any other.
 * @param {number} at
 */
export function dateText(at) {
  const locale = dateLocale();
  const recent = new Date(at).getFullYear() === new Date().getFullYear();
  const key = `${locale} ${recent}`;
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = recent ? { hour: "2-digit", minute: "2-digit" } : { year: "numeric" };
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { month: "short", day: "numeric", ...parts });
  formats.set(key, format);
  return format.format(at);
}
