/** The steps of an explanation, each as marks on a board and one sentence. The reasoning is the engine's. */

import { steps as english } from "../lang/en/steps.js";
import { withFallback } from "../lang/fallback.js";
import { FLAG } from "./cells.js";
import { stage } from "./stage.js";

/**
 * @typedef {import("../engine.js").Step} Step
 * @typedef {import("../engine.js").Group} Group
 * @typedef {import("../board/public.js").Mark} Mark
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {import("./stage.js").Position} Position
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("../lang/en/steps.js").Amount} Amount
 * @typedef {import("../lang/en/steps.js").Facts} StepFacts
 */

const SHADES = /** @type {const} */ (["stripes", "dots"]);

/**
 * A translation brings its own words for explanations. The English ones come with this module, so
 * that they are fetched only with it.
 * @param {Words} words
 */
export const wordsFor = (words) => withFallback(english, words.steps);

/**
 * @param {import("../engine.js").Explanation} explanation
 * @param {Position} position
 * @param {{ wrongFlag?: boolean }} [options] Whether the point of it is that its cell's flag is wrong.
 * @returns {Stage[]}
 */
export function stepStages({ steps, row, col }, position, { wrongFlag = false } = {}) {
  const target = row * position.cols + col;
  /** @type {Mark[]} */
  const flagMarks = wrongFlag ? [{ cell: target, kind: "wrong-flag" }] : [];
  /** What the steps so far have settled, and where each open supposition began in that. @type {Mark[]} */
  let settled = [];
  /** @type {number[]} */
  const suppositions = [];
  return steps.map(withCertainMinesKnown).flatMap((step, place) => {
    const [before, supposing] = [settled, suppositions.length > 0];
    if (step.suppose) suppositions.push(settled.length);
    if (step.impossible) settled = settled.slice(0, suppositions.pop());
    // What rests on a supposition must never look like a cell that may be opened.
    const [kind, supposed] = [kindOf(step), suppositions.length > 0];
    if (kind) settled = [...settled, { cells: step.cells, kind: `${supposed ? "if" : "known"}-${kind}` }];

    const last = place === steps.length - 1;
    const answer = last ? flagMarks : [];
    // The flags of a count are many, and show as they are.
    const known = step.premises
      .flatMap(({ mines }) => mines)
      .filter((cell) => !step.total || position.cells[cell] !== FLAG);
    /** @type {Stage["marks"]} */
    const news = (words) => [...stepMarks(step, supposed, wordsFor(words)), ...answer];
    const cited = step.premises.filter(isCited);
    const about = {
      place: place + 1,
      count: steps.length,
      supposing,
      distrusted: !wrongFlag && cited.some((premise) => hasFlag(premise, position)),
      wrongFlag: wrongFlag && last && !step.impossible,
    };
    const shown = stage({
      marks: (words) => [{ cells: known, kind: "known-mine" }, ...before, ...news(words)],
      news,
      cells: [
        ...(last ? [target] : []),
        ...step.numbers,
        ...cited.flatMap(({ cells }) => cells),
        ...step.cells,
      ],
      answer: last ? target : undefined,
      text: (words) =>
        wordsFor(words).sentence(wordsFor(words).rules[step.rule](factsOf(step, position)), about),
    });
    if (!last || !step.impossible) return shown;
    // What is left on show is only what is true.
    const conclusion = stage({
      marks: () => [{ cell: target, kind }, ...flagMarks],
      cells: [target],
      answer: target,
      text: (words) => wordsFor(words).afterSupposing(kind === "mine", wrongFlag),
    });
    return [shown, conclusion];
  });
}

/**
 * The numbers that an explanation is worth pointing at.
 * @param {import("../engine.js").Explanation} explanation
 */
export const numbersOf = ({ steps }) => [
  ...new Set(steps.flatMap((step) => withCertainMinesKnown(step).numbers)),
];

/**
 * Without flags, most groups of a count are nothing but mines. They are shown as known mines, which
 * leaves a sum that is short enough to check.
 * @param {Step} step
 * @returns {Step}
 */
function withCertainMinesKnown(step) {
  if (!step.rule.startsWith("count")) return step;
  const [total, ...groups] = step.premises;
  const certain = groups.filter((group) => kindOf(group) === "mine").flatMap(({ cells }) => cells);
  const open = groups.filter((group) => kindOf(group) !== "mine");
  const left = total.min - certain.length;
  if (left < 0) return step;
  return {
    ...step,
    numbers: open.flatMap(({ number }) => number ?? []),
    premises: [{ ...total, min: left, max: left, mines: [...total.mines, ...certain] }, ...open],
  };
}

/** @type {(group: Group) => "safe" | "mine" | undefined} */
const kindOf = ({ cells, min, max }) => (max === 0 ? "safe" : min === cells.length ? "mine" : undefined);

/** The whole board is a premise too, but not one to point at. @param {import("../engine.js").Premise} premise */
const isCited = ({ number, step }) => number !== undefined || step !== undefined;

/** @type {(group: Group, position: Position) => boolean} */
const hasFlag = (group, { cells }) => group.cells.some((cell) => cells[cell] === FLAG);

/** @type {(group: Group) => Amount} */
const amountOf = ({ cells, min, max }) => ({ min, max, size: cells.length });

/** Two premises are told apart by a letter. @type {(step: Step, place: number) => string} */
const letterOf = ({ premises, total }, place) => (premises.length === 2 && !total ? "AB"[place] : "");

/**
 * @param {Step} step
 * @param {Position} position
 * @returns {StepFacts}
 */
function factsOf(step, { cells }) {
  const [a, b] = step.premises.slice(0, 2).map((premise, place) => ({
    ...amountOf(premise),
    letter: letterOf(step, place),
    number: premise.number === undefined ? undefined : cells[premise.number],
    step: premise.step === undefined ? undefined : premise.step + 1,
    known: premise.mines.length,
  }));
  const shared = amountOf(step.shared ?? step);
  return {
    a,
    b,
    terms: step.premises.slice(1).map((premise) => termOf(step, premise)),
    shared,
    result: amountOf(step),
  };
}

/** What a count adds up of each group. @type {(step: Step, premise: Group) => number} */
const termOf = ({ rule }, { min, max }) =>
  rule === "count-at-most" || rule === "count-too-many" ? min : max;

/**
 * The conclusion, and then each premise with its number, in a shade of its own.
 * @param {Step} step
 * @param {boolean} supposed Whether it rests on a supposition.
 * @param {typeof english} words
 */
function stepMarks(step, supposed, words) {
  const [kind, label] = [kindOf(step), words.amount(amountOf(step))];
  /** @type {Mark[]} */
  const marks = [
    {
      cells: step.cells,
      kind: kind && supposed ? `if-${kind}` : kind,
      shade: kind && !supposed ? undefined : "solid",
      label: supposed ? words.supposed(label, Boolean(step.suppose)) : label,
    },
  ];
  const shaded = !["all-safe", "all-mines", "every-layout"].includes(step.rule);
  step.premises.filter(isCited).forEach((premise, place) => {
    const [letter, { cells, number }] = [letterOf(step, place), premise];
    if (number !== undefined) marks.push({ cell: number, kind: "clue", text: letter || undefined });
    // A count may have dozens of groups, which have room only for their part of the sum.
    const label = step.total
      ? String(termOf(step, premise))
      : words.named(letter, words.amount(amountOf(premise)));
    if (shaded && cells.length) marks.push({ cells, label, shade: SHADES[place % 2] });
  });
  return marks;
}
