/** The sentences of an explanation, in English. */

import { sum } from "../sum.js";
import { capital, some } from "./grammar.js";

/**
 * @typedef {object} Amount From `min` to `max` mines in `size` cells.
 * @property {number} min
 * @property {number} max
 * @property {number} size
 *
 * @typedef {Amount & { letter: string, number?: number, step?: number, known: number }} Premise
 *   A number as it is shown, an earlier step counted from one, or with neither the whole board.
 *
 * @typedef {object} Facts All that a step's sentence is made of.
 * @property {Premise} a
 * @property {Premise} b
 * @property {number[]} terms What a count adds up, for each of its groups.
 * @property {Amount} shared
 * @property {Amount} result
 */

/** @param {Amount} amount */
const bound = ({ min, max }) => (min === max ? `exactly ${min}` : min ? `at least ${min}` : `at most ${max}`);

/** Who says it, and the settled mines that it allows for. @param {Premise} premise */
function subject({ letter, number, step, known }) {
  const name =
    number !== undefined
      ? `${letter ? "the" : "this"} ${number}`
      : step
        ? `${letter ? "" : "the group of "}step ${step}`
        : "the board";
  return name + (known ? `, with ${some(known, "mine")} known,` : "");
}

/** @type {(premise: Premise, count: number) => string} */
const mines = ({ known, letter }, count) =>
  (known ? `${count} more` : some(count, "mine")) + (letter && ` in\u00a0${letter}`);

/** @param {Premise} premise */
const needs = (premise) =>
  `${subject(premise)} ${premise.step && premise.letter ? "puts" : "needs"} ${premise.min < premise.max ? "at least " : ""}${mines(premise, premise.min)}`;

/** @param {Premise} premise */
const allows = (premise) => `${subject(premise)} allows only ${mines(premise, premise.max)}`;

/**
 * @param {Amount} result
 * @param {string} cell What one of its cells is called.
 */
function claim(result, cell = "the marked cell") {
  const { min, max, size } = result;
  if (size === 1) return `${cell} is ${max ? "a mine" : "safe"}`;
  return `${cell}s ${max === 0 ? "are safe" : min === size ? "are mines" : `hold ${bound(result)}`}`;
}

/** What is claimed of the cells of A that are not in B. @param {Amount} result */
const rest = (result) =>
  `the rest of\u00a0A ${result.max === 0 ? "is safe" : result.min < result.size ? `holds ${bound(result)}` : result.size === 1 ? "is a mine" : "is all mines"}`;

/** Why the second premise must put mines among the first's cells. @param {Facts} facts */
function mustShare({ b, shared }) {
  const outside = b.size - shared.size;
  return outside
    ? `${needs(b)}, which has only ${some(outside, "cell")} outside A, so at least ${shared.min} ${shared.min === 1 ? "lies" : "lie"} inside`
    : `${needs(b)}, which lies inside A`;
}

/** @param {Premise} board */
const left = ({ min, known }) =>
  known
    ? `with ${some(known, "mine")} certain, ${min || "none"} ${min > 1 ? "are" : "is"} left`
    : `the board has ${some(min, "mine")}`;

/** @type {(terms: number[], verb: string, limit?: string) => string} */
const groups = (terms, verb, limit = "") =>
  terms.length
    ? `, and the ${terms.length === 1 ? `shaded group ${verb}s` : `${terms.length} shaded groups ${verb}`} ${limit}${sum(terms)}`
    : "";

/** @param {Amount} result */
const refuted = ({ max }) => `which cannot be, so the supposed cell is ${max ? "a mine" : "safe"} after all`;

const PATTERNS = {
  "1-1": "two side by side that each need 1 mine",
  "1-2": "two side by side that need 1 mine and 2",
  "1-2-1": "three in a line that need 1, 2 and 1 mines",
  "1-2-2-1": "four in a line that need 1, 2, 2 and 1 mines",
  hole: "one in a gap in the wall, and one in front of it",
  corner: "three round a corner",
};

export const steps = {
  /** @type {(wrongFlag: boolean, counts: boolean) => string} */
  whereToLook(wrongFlag, counts) {
    const found = wrongFlag ? "a flag is wrong" : "a cell is safe";
    return counts
      ? `Count the mines that are left, and those that the shaded area needs: that shows that ${found}.`
      : `The numbers in the shaded area show that ${found}. Can you find it?`;
  },
  /** @param {Record<"top" | "bottom" | "left" | "right", number>} span Its ends are excluded. */
  area: ({ top, bottom, left, right }) =>
    `It lies in rows ${top + 1} to ${bottom}, columns ${left + 1} to ${right}.`,
  /** @type {(count: number, counts: boolean, pattern: import("../../engine.js").Explanation["pattern"], reduced: boolean) => string} */
  whichNumbers(count, counts, pattern, reduced) {
    const these = count === 1 ? "This number" : `These ${count} numbers`;
    if (counts) return `${these} and the count of mines are all that you need.`;
    const shape = pattern && Reflect.get(PATTERNS, pattern);
    const look = shape
      ? ` Look for the ${pattern} pattern: ${shape}${reduced ? ", besides any certain ones" : ""}.`
      : "";
    return `${these} ${count === 1 ? "is" : "are"} all that you need.${look}`;
  },

  /** @type {(clause: string, about: { place: number, count: number, supposing: boolean, distrusted: boolean, wrongFlag: boolean }) => string} */
  sentence: (clause, { place, count, supposing, distrusted, wrongFlag }) =>
    (count > 1 ? `${place}/${count}. ` : "") +
    (supposing ? `If so, ${clause}` : capital(clause)) +
    (wrongFlag ? ": the marked flag is wrong." : ".") +
    (distrusted ? " A flag is no proof." : ""),

  /** @type {Record<import("../../engine.js").StepRule, (facts: Facts) => string>} */
  rules: {
    "all-safe": ({ a, result }) =>
      `${subject({ ...a, known: 0 })} ${a.known ? `already has its ${some(a.known, "mine")}` : "has no mine"}, so ${claim(result)}`,
    "all-mines": ({ a, result }) =>
      `${needs(a)} and has only ${some(a.size, "cell")} left, so ${claim(result)}`,
    subset: ({ a, b, result }) =>
      `${a.min ? needs(a) : allows(a)}, and ${needs(b)}, which lies inside A, so ${rest(result)}`,
    "at-least": ({ a, b, result }) => `${needs(a)}, but ${allows(b)}, so ${rest(result)}`,
    "at-most": (facts) => `${mustShare(facts)}; ${allows(facts.a)}, so ${rest(facts.result)}`,
    "part-at-least": ({ a, result }) =>
      `${needs(a)} and has only ${some(a.size - result.size, "other cell")}, so ${claim(result)}`,
    "part-at-most": ({ a, result }) => `${allows(a)}, so ${claim(result)}`,
    "count-at-most": ({ a, terms, result }) =>
      `${left(a)}${groups(terms, "need")}, so ${claim(result, "the other cell")}`,
    "count-at-least": ({ a, terms, result }) =>
      `${left(a)}${groups(terms, "take", "at most ")}, so ${claim(result, "the other cell")}`,
    suppose: ({ result }) => `suppose that ${claim(result)}`,
    "too-many": ({ a, result }) => `${subject({ ...a, known: 0 })} has too many mines, ${refuted(result)}`,
    "too-few": ({ a, result }) => `${needs(a)} with ${some(a.size, "cell")} left, ${refuted(result)}`,
    clash: ({ shared, result }) =>
      `A needs ${some(shared.min, "mine")} where it overlaps B, and B allows only ${shared.max} there, ${refuted(result)}`,
    "count-too-many": ({ a, terms, result }) => `${left(a)}${groups(terms, "need")}, ${refuted(result)}`,
    "count-too-few": ({ a, terms, shared, result }) =>
      `${left(a)}${groups(terms, "take", "at most ")}, with only ${some(a.size - shared.size, "other cell")}, ${refuted(result)}`,
    "every-layout": ({ result }) => `in every way to satisfy these numbers, ${claim(result)}`,
  },

  /** A group's label. @param {Amount} amount */
  amount: (amount) =>
    amount.max === 0
      ? "safe"
      : amount.min < amount.size
        ? bound(amount)
        : amount.size === 1
          ? "mine"
          : "mines",
  /** @type {(letter: string, amount: string) => string} */
  named: (letter, amount) => (letter ? `${letter}: ${amount}` : amount),
  /** @type {(amount: string, isSupposition: boolean) => string} */
  supposed: (amount, isSupposition) => `${isSupposition ? "suppose" : "if so"}: ${amount}`,
  /** @type {(mine: boolean, wrongFlag: boolean) => string} */
  afterSupposing: (mine, wrongFlag) =>
    `The supposition failed, so the marked cell is ${mine ? "a mine" : "safe"}${wrongFlag ? ": its flag is wrong" : ""}.`,

  /** Exact if the whole position was counted. @type {(exact: boolean) => string} */
  noSafeCell: (exact) => (exact ? "no cell was provably safe" : "no safe cell was found"),
  freeGuess:
    "No cell is provably safe, so a guess cannot lose under these rules. The marked one is a good try.",

  losses: {
    firstMove: "You lost: that was a mine.",
    wrongFlag: "You lost on a wrong flag: the numbers showed that the crossed one was on a safe cell.",
    /** @param {boolean} oneCell Whether it was clear which cell. */
    provenMine: (oneCell) =>
      `You lost on a missed deduction: the ${oneCell ? "numbers showed that this was a mine" : "move had to hit a mine"}.`,
    /** @param {string} risk */
    needlessGuess: (risk) =>
      `You lost on a needless guess, at a ${risk}% risk: the ticked cell was provably safe.`,
    strict: "You lost by strict rules: you guessed while the ticked cell was provably safe.",
    /** @type {(risk: string, best: string, none: string) => string} */
    badLuck: (risk, best, none) =>
      `You lost to bad luck: ${none}, and ${risk === best ? "the best guess had the same" : `the best guess had ${best}% against your`} ${risk}% risk.`,
    /** @type {(risk: string, best: string, none: string) => string} */
    poorGuess: (risk, best, none) =>
      `You lost on a poor guess: ${none}, but you took a ${risk}% risk where the best guess had ${best}%.`,
    /** @param {string} risk */
    yourGuess: (risk) => `yours: ${risk}%`,
    /** @param {string} risk */
    bestGuess: (risk) => `best: ${risk}%`,
    /** @param {string} verdict */
    afterChord: (verdict) => `${verdict} The crossed flag was wrong.`,
  },
};
