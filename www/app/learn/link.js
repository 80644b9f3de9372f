/** Finding a link to Learn in what was pasted. It loads nothing else of Learn. */

import { readPuzzle } from "../../engine.js";
import { unescaped } from "../links.js";

/**
 * The place and argument of the first link to a puzzle or a lesson in a text, without the punctuation
 * after it. A puzzle's code may be wrapped over lines, so it takes as many words as make it whole.
 * @param {string} text
 */
export function findLearnLink(text) {
  const [, name, rest] = /#(puzzle|learn)=([^#]{0,500})/i.exec(text.normalize("NFKC")) ?? [];
  if (!name) return undefined;
  const place = name.toLowerCase();
  const words = unescaped(rest).match(/[^\s>\p{Cf}]+/gu) ?? [""];
  const readings = words.map((_, last) => /^(\.?[\w-])*/.exec(words.slice(0, last + 1).join(""))?.[0] ?? "");
  return { place, argument: (place === "puzzle" && readings.find(isPuzzle)) || readings[0] };
}

/** @param {string} code */
function isPuzzle(code) {
  try {
    return Boolean(readPuzzle(code));
  } catch {
    return false;
  }
}
