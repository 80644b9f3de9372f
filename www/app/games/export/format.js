/** The export: a header and then one record a line, so that no more than a line is ever in memory. */

import { refusal } from "../../refusal.js";
import { readBoard } from "../../storage/boards.js";
import { readImported, readResult } from "../../storage/results.js";
import { countSamples } from "../../storage/track.js";
import { encodingOf } from "../../text.js";

/**
 * @typedef {Omit<import("../../storage/database.js").Records, "timings"> & { learn: unknown }} Parts
 * @typedef {{ [P in keyof Parts]: { part: P, record: Parts[P] } }[keyof Parts]} Entry
 * @typedef {Record<keyof Parts, number>} Counts
 */

export const VERSION = 2;
const LONGEST_HEADER = 4096;
/** A file of 64 MiB, the largest that is imported, as base64. */
const LONGEST_LINE = 90_000_000;
/** How many bytes a function may take as its arguments. */
const BYTES_AT_ONCE = 0x8000;

/** @param {Counts} counts */
export const headerOf = (counts) => `${JSON.stringify({ version: VERSION, counts })}\n`;

/** @param {Entry} entry Its bytes are a `Uint8Array`. */
export const lineOf = ({ part, record }) =>
  `${JSON.stringify({ [part]: record }, (_, value) => (value instanceof Uint8Array ? toBase64(value) : value))}\n`;

/**
 * How many records the header promises, or undefined if the file has no header.
 * @param {Blob} file
 */
export async function readHeader(file) {
  const start = new Uint8Array(await file.slice(0, LONGEST_HEADER).arrayBuffer());
  const [line] = new TextDecoder(encodingOf(start)).decode(start).trimStart().split("\n");
  let header;
  try {
    header = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (Number.isInteger(header?.version) && header.version > VERSION) throw refusal("newer-export");
  const counts = header?.version === VERSION && header.counts ? Object.values(header.counts) : [];
  return counts.length && counts.every(Number.isInteger)
    ? counts.reduce((sum, count) => sum + count)
    : undefined;
}

/**
 * The lines of a file, each with its number from one and the bytes read so far.
 * @param {Blob} file
 */
export async function* linesOf(file) {
  const reader = file.stream().getReader();
  /** @type {TextDecoder | undefined} */
  let decoder;
  let [begun, number, bytes] = ["", 0, 0];
  for (;;) {
    const { value } = await reader.read().catch(() => Promise.reject(refusal("unreadable-file")));
    if (!value) break;
    bytes += value.length;
    decoder ??= new TextDecoder(encodingOf(value));
    const pieces = decoder.decode(value, { stream: true }).split("\n");
    pieces[0] = begun + pieces[0];
    begun = /** @type {string} */ (pieces.pop());
    if (begun.length > LONGEST_LINE) throw refusal("not-an-export", { line: number + 1 });
    for (const text of pieces) yield { text, number: ++number, bytes };
  }
  yield { text: begun, number: number + 1, bytes };
}

/** @type {{ [P in keyof Parts]: (stored: any) => Parts[P] }} */
const READERS = {
  results: readResult,
  imported: readImported,
  boards: readBoard,
  learn: (stored) => stored,
  replays: ({ id, save, file }) => (typeof save === "string" ? { id, save } : { id, file: fromBase64(file) }),
  tracks({ id, track }) {
    const bytes = fromBase64(track);
    if (countSamples(bytes) === undefined) throw new Error("a track is damaged");
    return { id, track: bytes };
  },
};

/**
 * Throws if the line is damaged. Whether a replay can be played is for the engine to say.
 * @param {string} line
 * @returns {Entry}
 */
export function readEntry(line) {
  const [[name, stored], ...more] = Object.entries(JSON.parse(line));
  if (more.length || !Object.hasOwn(READERS, name)) throw new Error("a line has no one part");
  const part = /** @type {keyof Parts} */ (name);
  return /** @type {Entry} */ ({ part, record: READERS[part](stored) });
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_AT_ONCE));
  return btoa(binary);
}

/** @param {unknown} text */
function fromBase64(text) {
  if (typeof text !== "string") throw new Error("bytes are missing");
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
