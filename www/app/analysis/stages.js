/** What Analyse says of a position, as stages: the finding, and then the steps behind it. */

import { coords } from "../../shared/cells.js";
import { lessonStages } from "../../shared/explanation.js";
import { percent } from "../../shared/format.js";
import { explain, gameWords, t } from "../language.js";
import { cellAt, findingOf, statement, verdictWithSteps } from "../study/stages.js";

/**
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("./jobs.js").Refusal} Refusal
 * @typedef {Exclude<Awaited<ReturnType<typeof import("./jobs.js").study>>, Refusal>} Study
 */

/**
 * @param {Position} position
 * @param {Study} study
 * @param {number} [cell] The one that was asked about.
 */
export function studyStages(position, study, cell) {
  const [finding, ...steps] = findings(position, study, cell);
  return [withNotes(finding, [assumption(position), study.exact ? "" : t.oddsAreEstimates]), ...steps];
}

/**
 * @param {Position} position
 * @param {Study} study
 * @param {number} [cell]
 */
function findings(position, { explanation, best, probabilities, exact }, cell) {
  if (explanation) {
    const verdict = t.findings[findingOf(explanation, position)](
      gameWords.place(explanation.row, explanation.col),
    );
    return verdictWithSteps(position, verdict, explanation);
  }
  if (cell === undefined) return best ? lessonStages(best, position) : [statement(t.nothingLeft)];
  const text = t.notSettled(gameWords.place(...coords(cell, position)), percent(probabilities[cell]), exact);
  return [statement(text, [{ cell, shade: "solid" }])];
}

/**
 * An error, with any numbers in conflict marked.
 * @param {Position} position
 * @param {unknown} error
 */
export function problemStages(position, error) {
  const {
    kind,
    numbers = [],
    mines,
  } = /** @type {{ details?: Record<string, any> }} */ (error).details ?? {};
  const cells = /** @type {{ row: number, col: number }[]} */ (numbers).map((at) => cellAt(at, position));
  const problem = statement(explain(error), cells.length ? [{ cells, kind: "conflict" }] : []);
  const isNoBoard = kind === "empty" || kind === "wrong-kind";
  return [
    withNotes(problem, [mines === undefined ? "" : assumption(position), isNoBoard ? t.whatToType : ""]),
  ];
}

/** @param {Position} position */
const assumption = ({ assumed, mines }) => (assumed ? t.minesAssumed(mines) : "");

/**
 * @param {import("../../shared/stage.js").Stage} stage
 * @param {string[]} notes
 * @returns {import("../../shared/stage.js").Stage}
 */
const withNotes = (stage, notes) => ({
  ...stage,
  text: (words) => t.sentences([stage.text(words), ...notes]),
  spoken: (words, board) => t.sentences([stage.spoken(words, board), ...notes]),
});
