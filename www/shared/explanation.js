/** A hint or a loss as stages to go through, so that the game, the replay and Analyse tell it alike. */

import { block, spanOf } from "./cells.js";
import { percent } from "./format.js";
import { showStage, stage } from "./stage.js";
import { numbersOf, stepStages, wordsFor } from "./steps.js";

export { numbersOf, showStage, stepStages };

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./stage.js").Position} Position
 */

/** @type {(at: { row: number, col: number }, position: Position) => number} */
const indexOf = ({ row, col }, { cols }) => row * cols + col;

/**
 * Where to look, then which numbers, then the steps. What one number shows is simply said.
 * @param {import("../engine.js").Lesson} lesson
 * @param {Position} position
 * @param {import("../engine.js").Guesses} [guesses] The game's rule for guesses.
 * @returns {Stage[]}
 */
export function lessonStages(lesson, position, guesses) {
  const { explanation, reason = "safest", mineProbability, exact } = lesson;
  if (!explanation) {
    const cell = indexOf(lesson, position);
    const isFree = guesses && exact && reason !== "start";
    /** @type {Stage["text"]} */
    const text = (words) =>
      isFree ? wordsFor(words).freeGuess : words.guesses[reason](percent(mineProbability), exact);
    return [stage({ marks: () => [{ cell, kind: "guess" }], cells: [cell], answer: cell, text })];
  }
  const wrongFlag = lesson.kind === "wrong-flag";
  const steps = stepStages(explanation, position, { wrongFlag });
  const [numbers, { pattern, patternNumbers }] = [numbersOf(explanation), explanation];
  if (!numbers.length || (steps.length === 1 && explanation.steps[0].premises.length === 1)) return steps;

  const counts = explanation.steps.some(({ total }) => total);
  const area = [...new Set(numbers.flatMap((number) => block(number, position)))];
  const shown = patternNumbers.map((cell) => position.cells[cell]);
  const reduced = /^\d/.test(pattern ?? "") && pattern?.split("-").sort().join() !== shown.sort().join();
  /** @type {Stage["text"]} */
  const whereToLook = (words) => wordsFor(words).whereToLook(wrongFlag, counts);
  return [
    {
      marks: () => [{ cells: area, shade: "solid" }],
      cells: area,
      text: whereToLook,
      spoken: (words, board) => `${whereToLook(words)} ${wordsFor(words).area(spanOf(area, board))}`,
    },
    stage({
      marks: () => [{ cells: numbers, kind: "clue" }],
      cells: numbers,
      text: (words) => wordsFor(words).whichNumbers(numbers.length, counts, pattern, reduced),
    }),
    ...steps,
  ];
}

/**
 * The verdict, with what was missed marked, and then its steps.
 * @param {import("../engine.js").Loss} loss
 * @param {Position} position As it was before the fatal move.
 * @returns {Stage[]}
 */
export function lossStages(loss, position) {
  const { kind, mine, wrongFlag, instead, exact } = loss;
  const [fatal, risk] = [indexOf(loss, position), percent(loss.mineProbability)];
  const best = percent(instead?.mineProbability ?? 0);
  // A flag that nothing could disprove was a guess, and is judged as one.
  const explanation = wrongFlag?.explanation ?? mine ?? instead?.explanation;
  const better = explanation ?? (loss.badLuck ? undefined : instead);
  const numbers = explanation ? numbersOf(explanation) : [];
  const flagIsDisproved = wrongFlag?.explanation !== undefined;

  /** @type {Stage["marks"]} */
  const marks = (words) => {
    const { yourGuess, bestGuess } = wordsFor(words).losses;
    const comparesGuesses = better && !explanation;
    /** @type {import("../board/public.js").Mark[]} */
    const list = [{ cell: fatal, kind: "played", label: comparesGuesses ? yourGuess(risk) : undefined }];
    if (numbers.length) list.push({ cells: numbers, kind: "clue" });
    if (comparesGuesses)
      list.push({ cell: indexOf(better, position), kind: "guess", label: bestGuess(best) });
    if (explanation && !flagIsDisproved)
      list.push({ cell: indexOf(explanation, position), kind: explanation.kind });
    if (wrongFlag) list.push({ cell: indexOf(wrongFlag, position), kind: "wrong-flag" });
    return list;
  };

  /** @type {Stage["text"]} */
  const text = (words) => {
    const { losses, noSafeCell } = wordsFor(words);
    if (kind === "first-move") return losses.firstMove;
    if (flagIsDisproved) return losses.wrongFlag;
    const verdict =
      kind === "proven-mine"
        ? losses.provenMine(mine !== undefined)
        : kind === "needless-guess"
          ? loss.strict
            ? losses.strict
            : losses.needlessGuess(risk)
          : losses[loss.badLuck ? "badLuck" : "poorGuess"](risk, best, noSafeCell(exact));
    return wrongFlag ? losses.afterChord(verdict) : verdict;
  };
  const counts = explanation?.steps.some(({ total }) => total);
  const cells = [...(better ? [indexOf(better, position)] : []), fatal, ...(counts ? [] : numbers)];
  return [
    stage({ marks, cells, text }),
    ...(explanation ? stepStages(explanation, position, { wrongFlag: flagIsDisproved }) : []),
  ];
}
