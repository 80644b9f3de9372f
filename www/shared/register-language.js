/** A site's own language for the elements. */

import { board, game } from "../lang/en/game.js";
import { withFallback } from "../lang/fallback.js";
import { LANGUAGE_REGISTERED, registered } from "../lang/index.js";
import { badArgument } from "./errors.js";

/** @type {typeof import("../lang/public.js").registerLanguage} */
export function registerLanguage(tag, words) {
  if (typeof tag !== "string" || !tag) throw badArgument("tag", tag, "a language tag");
  if (typeof words !== "object" || !words) throw badArgument("words", words, "an object");
  // The copy is a plain object, even of a module.
  registered.set(tag, { board: withFallback(board, { ...words }), game: withFallback(game, { ...words }) });
  globalThis.dispatchEvent?.(new Event(LANGUAGE_REGISTERED));
}
