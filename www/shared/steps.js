/** The steps of an explanation, each as marks on a board and one sentence. The reasoning is the engine's. */

import { steps as english } from "../lang/en/steps.js";
import { FLAG } from "./cells.js";
import { stage } from "./stage.js";

/**
 * @typedef {import("../engine.js").Step} Step
 * @typedef {import("../engine.js").Group} Group
 * @typedef {import("../board/public.js").Mark} Mark
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {import("./stage.js").Position} Position
 * @typedef {import("./stage.js").Stage} Stage
 *
 * @typedef {object} Amount From `min` to `max` mines in `size` cells.
 * @property {number} min
 * @property {number} max
 * @property {number} size
 *
 * @typedef {Amount & { letter: string, number?: number, step?: number, known: number }} PremiseFacts
 *   A number as it is shown, an earlier step counted from one, or with neither the whole board.
 *
 * @typedef {object} StepFacts All that a step's sentence is made of.
 * @property {PremiseFacts} a
 * @property {PremiseFacts} b
 * @property {number[]} terms What a count adds up, for each of its groups.
 * @property {Amount} shared
 * @property {Amount} result
 */

const SHADES = /** @type {const} */ (["stripes", "dots"]);

/**
 * A translation brings its own words for explanations. The English ones come with this module, so
 * that they are fetched only with it.
 * @param {Words} words
 */
export const wordsFor = (words) => words.steps ?? english;

/**
 * @param {import("../engine.js").Explanation} explanation
 * @param {Position} position
 * @param {{ wrongFlag?: boolean }} [options] Whether the point of it is that its cell's flag is wrong.
 * @returns {Stage[]}
 */
export function stepStages({ steps, row, col }, position, { wrongFlag = false } = {}) {
  const target = row * position.cols + col;
  /** The steps that have settled cells, and where each open supposition began among them. @type {Step[]} */
  let settled = [];
  /** @type {number[]} */
  const suppositions = [];
  return steps.map((step, place) => {
    const [before, supposing] = [settled, suppositions.length > 0];
    if (step.suppose) suppositions.push(settled.length);
    if (step.impossible) settled = settled.slice(0, suppositions.pop());
    if (kindOf(step)) settled = [...settled, step];
    const last = place === steps.length - 1;
    // A count's known mines are far away and many, and those that are flagged show already.
    const known = step.total ? [] : step.premises.flatMap(({ mines }) => mines);
    /** @type {Mark[]} */
    const given = [...before.map(settledMark), { cells: known, kind: "mine" }];
    /** @type {Mark[]} */
    const answer = last && wrongFlag ? [{ cell: target, kind: "wrong-flag" }] : [];
    const distrusted =
      !wrongFlag && step.premises.some((premise) => isCited(premise) && hasFlag(premise, position));
    const cited = [...step.numbers, ...step.premises.filter(isCited).flatMap(({ cells }) => cells)];
    return stage(position, {
      marks: (words) => [...given, ...stepMarks(step, wordsFor(words)), ...answer],
      news: (words) => [...answer, ...stepMarks(step, wordsFor(words))],
      cells: [...(last ? [target] : []), ...cited, ...step.cells],
      answer: last ? target : undefined,
      text: (words) =>
        wordsFor(words).sentence(wordsFor(words).rules[step.rule](factsOf(step, position)), {
          place: place + 1,
          count: steps.length,
          supposing,
          distrusted,
          wrongFlag: wrongFlag && last,
        }),
    });
  });
}

/** @type {(group: Group) => "safe" | "mine" | undefined} */
const kindOf = ({ cells, min, max }) => (max === 0 ? "safe" : min === cells.length ? "mine" : undefined);

/** @type {(step: Step) => Mark} */
const settledMark = (step) => ({ cells: step.cells, kind: kindOf(step) });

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
 * @param {typeof english} words
 */
function stepMarks(step, words) {
  const [kind, label] = [kindOf(step), words.amount(amountOf(step))];
  /** @type {Mark[]} */
  const marks = [
    {
      cells: step.cells,
      kind,
      shade: kind ? undefined : "solid",
      label: step.suppose ? words.supposed(label) : label,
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
