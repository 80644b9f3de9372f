/** Reading a file without taking into memory more than could be opened, in the page and its workers alike. */

import { identify } from "../engine.js";
import { refusal } from "./refusal.js";

/** The engine's limit, which a file is held to before it is read. */
const MOST_BYTES = 64 * 2 ** 20;
/** More than the largest MBF file, so a file that is longer and starts as no text cannot be opened. */
const START_BYTES = 2 ** 18;
/** @type {import("../engine.js").ContentKind[]} */
const NEVER_OPENED = ["pdf", "image", "archive", "binary"];

/** @param {Blob} blob */
const read = (blob) =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(refusal("unreadable-file")),
  );

/** @param {Blob} file */
export async function readWhole(file) {
  if (file.size > MOST_BYTES) throw refusal("too-large", { max: MOST_BYTES });
  return read(file);
}

/**
 * A file's kind and bytes. An export may be of any size, so only its start is read. Needs the engine.
 * @param {Blob} file
 */
export async function examine(file) {
  if (file.size > START_BYTES) {
    const content = await read(file.slice(0, START_BYTES));
    const found = identify(content);
    if (found === "statistics") return { found, content };
    if (NEVER_OPENED.includes(found)) throw refusal("wrong-kind", { found });
  }
  const content = await readWhole(file);
  return { found: identify(content), content };
}
