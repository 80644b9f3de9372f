/** The first release's export: results alone, as one JSON value. */

import { refusal } from "../../refusal.js";
import { readResult } from "../../storage/results.js";
import { textOf } from "../../text.js";
import { VERSION } from "./format.js";

/**
 * Every result of an export, or a refusal that names the first fault.
 * @param {Uint8Array} content
 */
export function readVersion1(content) {
  const { version, results } = parse(textOf(content)) ?? {};
  if (Number.isInteger(version) && version > VERSION) throw refusal("newer-export");
  if (version !== 1 || !Array.isArray(results)) throw refusal("not-an-export");
  return results.map(readResult);
}

/**
 * A sentence or a code fence may stand around it.
 * @param {string} text
 */
function parse(text) {
  const json = text
    .slice(0, text.lastIndexOf("}") + 1)
    .replace(/^[^{]+/, (before) => before.replace(/./g, ""));
  try {
    return JSON.parse(json);
  } catch (error) {
    // Each browser words its error in its own way, and not all give a line.
    throw refusal("not-an-export", { line: /\bline (\d+) column/.exec(String(error))?.[1] });
  }
}
