/** Links, which carry everything in the fragment, so no server sees them. */

import { PRESETS } from "../shared/presets.js";
import { refusal } from "./refusal.js";

/**
 * @typedef {"board" | "replay" | "daily" | "guest"} LinkKind
 * @typedef {{ name: keyof typeof PRESETS, date: string, hard?: boolean }} Daily
 */

/** Longer links get cut short by mail and chat programs. */
const LONGEST_LINK = 8000;

/**
 * The link for a fragment, or undefined if it would be too long.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  const link = new URL(fragment, location.href).href;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * The kind of the first link in a text, and what follows its `=`. Where that ends depends on the
 * kind, since a link may be wrapped over lines and have a sentence after it.
 * @param {string} text
 */
export function findLink(text) {
  const [, kind, rest] = /#(board|replay|daily|guest)=([^#]*)/i.exec(text.normalize("NFKC")) ?? [];
  if (!kind) return undefined;
  return { kind: /** @type {LinkKind} */ (kind.toLowerCase()), rest: unescaped(rest).trim() };
}

/** @param {string} text */
export const unescaped = (text) =>
  text.replace(/(%[\da-f]{2})+/gi, (codes) => new URLSearchParams(`x=${codes}`).get("x") ?? "");

/**
 * The start of a text, up to a blank or to punctuation that is not within a word.
 * @param {string} text
 */
export const firstWord = (text) => /^[a-z\d]+(?:[./-]+[a-z\d]+)*/i.exec(text.slice(0, 100))?.[0] ?? "";

/** The date in UTC, as YYYY-MM-DD, or the one so many days from it. */
export const today = (days = 0) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/**
 * Whether the date is in the calendar is for the engine to say.
 * @param {string} rest What follows `#daily=`.
 * @returns {Daily}
 */
export function readDaily(rest) {
  const text = rest.slice(0, 100).toLowerCase();
  const word = firstWord(text);
  const [unwrapped] = /^[a-z]+(?:-hard)?\.\d{4}-\d\d-\d\d/.exec(text.replace(/\s/g, "")) ?? [];
  const [, name, hard, date = today()] =
    /^([a-z]+)(-hard)?(?:\.(\d{4}-\d\d-\d\d))?$/.exec(unwrapped?.startsWith(word) ? unwrapped : word) ?? [];
  if (!Object.hasOwn(PRESETS, name)) throw refusal("no-such-daily");
  return { name: /** @type {Daily["name"]} */ (name), date, ...(hard && { hard: true }) };
}

/** @param {Daily} daily */
export const dailyFragment = ({ name, date, hard }) => `#daily=${name}${hard ? "-hard" : ""}.${date}`;
