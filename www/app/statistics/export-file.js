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
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    throw refusal("not-an-export");
  }
}
