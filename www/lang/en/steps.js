/** The sentences of an explanation, in English. */

import { sum } from "../sum.js";
import { capital, some } from "./grammar.js";

/**
 * @typedef {import("../../shared/steps.js").Amount} Amount
 * @typedef {import("../../shared/steps.js").PremiseFacts} Premise
 * @typedef {import("../../shared/steps.js").StepFacts} Facts
 */

/** @param {Amount} amount */
const bound = ({ min, max }) => (min === max ? `exactly ${min}` : min ? `at least ${min}` : `at most ${max}`);

/** @param {Premise} premise */
function name({ letter, number, step }) {
  if (number !== undefined) return letter ? `the ${number}\u00a0(${letter})` : `this ${number}`;
  return step ? `${letter ? `group ${letter}` : "the group"} from step ${step}` : "the board";
}

/** A premise's name, and the settled mines that it allows for. @param {Premise} premise */
const subject = (premise) =>
  name(premise) + (premise.known ? `, with ${some(premise.known, "mine")} known,` : "");

/** @type {(premise: Premise, count: number) => string} */
const mines = ({ known }, count) => (known ? `${count} more` : some(count, "mine"));

/** @param {Premise} a */
const needs = (a) => `${subject(a)} needs ${a.min < a.max ? "at least " : ""}${mines(a, a.min)}`;

/** @param {Premise} a */
const takes = (a) => `${subject(a)} can take only ${mines(a, a.max)}`;

/**
 * @param {Amount} result
 * @param {string} cell What one of its cells is called.
 */
function claim(result, cell = "the marked cell") {
  const { min, max, size } = result;
  if (size === 1) return `${cell} is ${max ? "a mine" : "safe"}`;
  return `${cell}s ${max === 0 ? "are safe" : min === size ? "are mines" : `hold ${bound(result)}`}`;
}

/** @param {Amount} result */
const rest = (result) => claim(result, "A’s other cell");

/** Why the second premise must put mines among the first's cells. @param {Facts} facts */
function mustShare({ b, shared }) {
  const outside = b.size - shared.size;
  return outside
    ? `${needs(b)} and has only ${some(outside, "cell")} outside A, so it puts at least ${shared.min} in A`
    : `${needs(b)}, all within A`;
}

/** @param {Premise} board */
const left = ({ min, known }) =>
  `${known ? `with ${known} known, ` : ""}${some(min, "mine")} ${min === 1 ? "is" : "are"} left`;

/** @type {(terms: number[], verb: string) => string} */
const groups = ({ length }, verb) =>
  length === 1 ? `the shaded group ${verb}s` : `the ${length} shaded groups ${verb}`;

/** @param {Amount} result */
const refuted = ({ max }) => `which cannot be, so that cell is ${max ? "a mine" : "safe"} after all`;

const PATTERNS = { hole: "a hole pattern", corner: "a corner pattern" };

export const steps = {
  /** @type {(wrongFlag: boolean, counts: boolean) => string} */
  whereToLook(wrongFlag, counts) {
    const found = wrongFlag ? "a flag is wrong" : "a cell is safe";
    return counts
      ? `Count the mines that are left, and those that the shaded area needs: that shows that ${found}.`
      : `The numbers in the shaded area show that ${found}. Can you find it?`;
  },
  /** @param {import("../../shared/cells.js").Span} span */
  area: ({ top, bottom, left, right }) =>
    `It lies in rows ${top + 1} to ${bottom}, columns ${left + 1} to ${right}.`,
  /** @type {(count: number, counts: boolean, pattern: import("../../engine.js").Explanation["pattern"], reduced: boolean) => string} */
  whichNumbers(count, counts, pattern, reduced) {
    const these = count === 1 ? "This number" : `These ${count} numbers`;
    if (counts) return `${these} and the count of mines are all that you need.`;
    const shape = pattern && (Reflect.get(PATTERNS, pattern) ?? `a ${pattern} pattern`);
    const look = shape
      ? ` ${reduced ? "Take away the mines that they must touch, and look" : "Look"} for ${shape}.`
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
      `${name(a)} ${a.known ? `already has its ${some(a.known, "mine")}` : "has no mine"}, so ${claim(result)}`,
    "all-mines": ({ a, result }) =>
      `${needs(a)} and has only ${some(a.size, "cell")} left, so ${claim(result)}`,
    subset: ({ a, b, shared, result }) =>
      `${a.min ? needs(a) : takes(a)}, and ${subject(b)} puts exactly ${shared.min} in the shared cells, so ${rest(result)}`,
    "at-least": ({ a, b, shared, result }) =>
      `${needs(a)}, but ${subject(b)} allows at most ${shared.max} in the shared cells, so ${rest(result)}`,
    "at-most": (facts) =>
      `${mustShare(facts)}; ${takes(facts.a)}, so ${claim(facts.result, "its other cell")}`,
    "part-at-least": ({ a, result }) =>
      `${needs(a)} and has only ${some(a.size - result.size, "other cell")}, so ${claim(result)}`,
    "part-at-most": ({ a, result }) => `${takes(a)}, so ${claim(result)}`,
    "count-at-most": ({ a, terms, result }) =>
      `${left(a)}, and ${groups(terms, "need")} ${sum(terms)}, so ${claim(result, "the other cell")}`,
    "count-at-least": ({ a, terms, result }) =>
      `${left(a)}, and ${groups(terms, "take")} at most ${sum(terms)}, so ${claim(result, "the other cell")}`,
    suppose: ({ result }) => `suppose that ${claim(result)}`,
    "too-many": ({ a, result }) => `${name(a)} has too many mines, ${refuted(result)}`,
    "too-few": ({ a, result }) => `${needs(a)} with ${some(a.size, "cell")} left, ${refuted(result)}`,
    clash: ({ a, b, shared, result }) =>
      `${name(a)} needs ${shared.min} in the shared cells, where ${name(b)} allows ${shared.max}, ${refuted(result)}`,
    "count-too-many": ({ a, terms, result }) =>
      `${left(a)}, yet ${groups(terms, "need")} ${sum(terms)}, ${refuted(result)}`,
    "count-too-few": ({ a, shared, result }) =>
      `${left(a)}, yet there is room for only ${shared.max + a.size - shared.size}, ${refuted(result)}`,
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
  /** @param {string} amount */
  supposed: (amount) => `suppose: ${amount}`,

  /** Exact if the whole position was counted. @type {(exact: boolean) => string} */
  noSafeCell: (exact) => (exact ? "no cell was provably safe" : "no safe cell was found"),
  losses: {
    firstMove: "You lost: that was a mine.",
    wrongFlag: "You lost on a wrong flag: the numbers showed that the crossed one was on a safe cell.",
    /** @param {boolean} oneCell Whether it was clear which cell. */
    provenMine: (oneCell) =>
      `You lost on a missed deduction: the ${oneCell ? "marked numbers showed that this was a mine" : "move had to hit a mine"}.`,
    /** @param {string} risk */
    needlessGuess: (risk) =>
      `You lost on a needless guess, at a ${risk}% risk: the ticked cell was provably safe.`,
    /** @type {(risk: string, best: string, none: string) => string} */
    badLuck: (risk, best, none) =>
      `You lost to bad luck: ${none}, and ${risk === best ? "the best guess had the same" : `the best guess had ${best}% against your`} ${risk}% risk.`,
    /** @type {(risk: string, best: string, none: string) => string} */
    poorGuess: (risk, best, none) =>
      `You lost on a poor guess: ${none}, but you took a ${risk}% risk where the dotted cell had ${best}%.`,
    /** @param {string} verdict */
    afterChord: (verdict) => `${verdict} The crossed flag was wrong.`,
  },
};
