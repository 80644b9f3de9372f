/** What a puzzle's outcome does to the player's skills, rating and mistakes, and what those say. */

import { clamp } from "../../shared/dom.js";
import { DAY_MS } from "../days.js";
import { DAYS_TO_WAIT, RATINGS, isPutRight } from "./progress-format.js";

/**
 * @typedef {import("./progress-format.js").Progress} Progress
 * @typedef {import("./progress-format.js").Mistake} Mistake
 */

/** Clean solutions after which a pattern counts as learned. */
export const TO_LEARN = 5;
/** A pattern needs practice after so many misses in so many tries. */
const SHAKY = { misses: 3, tries: 5 };
/** The most that one puzzle can move a rating. That shrinks with each try, as the rating settles. */
const STAKE = { first: 240, less: 12, least: 40 };
/** How far below the player's rating puzzles are asked for, so that about two in three are solved. */
const EASE = 120;
const MINUTE_MS = 60_000;
/** A mistake that was missed again waits this long, so that it is solved and not just remembered. */
const AFTER_MISS_MS = 10 * MINUTE_MS;

/** Now, but later than the time before even if the clock has been set back. @param {number} before */
const after = (before) => Math.max(Date.now(), before + 1);

/**
 * @param {Progress} progress
 * @param {string} pattern
 */
export function skillOf({ skills }, pattern) {
  const { solved = 0, recent = [] } = skills.find((skill) => skill.pattern === pattern) ?? {};
  const misses = recent.slice(-SHAKY.tries).filter(([, clean]) => !clean).length;
  const lastTried = recent.at(-1)?.[0] ?? 0;
  return { solved, recent, lastTried, learned: solved >= TO_LEARN, shaky: misses >= SHAKY.misses };
}

/**
 * @param {Progress} progress
 * @param {string} pattern
 * @param {boolean} clean
 * @returns {Progress["skills"]}
 */
export function skillsAfter(progress, pattern, clean) {
  const { solved, lastTried } = skillOf(progress, pattern);
  return [
    ...progress.skills,
    { pattern, solved: solved + Number(clean), recent: [[after(lastTried), clean]] },
  ];
}

/** @param {Progress} progress */
export const wantedRating = ({ rating }) => Math.max(RATINGS.min, rating.value - EASE);

/**
 * Elo's rule, with the puzzle as the opponent.
 * @param {Progress} progress
 * @param {number} puzzleRating
 * @param {boolean} clean
 */
export function ratingAfter({ rating: { value, tries, at } }, puzzleRating, clean) {
  const expected = 1 / (1 + 10 ** ((puzzleRating - value) / 400));
  const stake = Math.max(STAKE.least, STAKE.first - STAKE.less * tries);
  const next = Math.round(value + stake * (Number(clean) - expected));
  return { value: clamp(next, RATINGS.min, RATINGS.max), tries: tries + 1, at: after(at) };
}

/** When a mistake comes back. A new one does so at once. @param {Mistake} mistake */
export const dueAt = ({ madeAt, seenAt, streak }) =>
  seenAt === madeAt ? 0 : seenAt + (DAYS_TO_WAIT[streak] * DAY_MS || AFTER_MISS_MS);

/**
 * The mistakes by where they stand, each list with the soonest first.
 * @param {Progress} progress
 */
export function mistakesOf({ mistakes }, now = Date.now()) {
  const open = mistakes.filter((mistake) => !isPutRight(mistake)).sort((a, b) => dueAt(a) - dueAt(b));
  return {
    due: open.filter((mistake) => dueAt(mistake) <= now),
    waiting: open.filter((mistake) => dueAt(mistake) > now),
    putRight: mistakes.filter(isPutRight),
  };
}

/**
 * @param {Mistake} mistake
 * @param {boolean} clean
 * @returns {Mistake}
 */
export const mistakeAfter = (mistake, clean) => ({
  ...mistake,
  seenAt: after(mistake.seenAt),
  streak: clean ? mistake.streak + 1 : 0,
});
