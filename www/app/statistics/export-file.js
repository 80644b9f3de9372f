/** The file that statistics are exported to. */

import { refusal } from "../refusal.js";
import { readResult } from "../storage/results.js";
import { textOf } from "../text.js";

const VERSION = 1;

/** @param {import("../storage/results.js").Result[]} results */
export const writeExport = (results) => `${JSON.stringify({ version: VERSION, results })}\n`;

/**
 * Every result of an export, or a refusal that names the first fault.
 * @param {string | Uint8Array} content
 */
export function readExport(content) {
  const { version, results } = parse(textOf(content)) ?? {};
  if (Number.isInteger(version) && version > VERSION) throw refusal("newer-export");
  if (version !== VERSION || !Array.isArray(results)) throw refusal("not-an-export");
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
