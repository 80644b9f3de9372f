/** What the replay says of a move, as stages: the verdict, and then the steps behind it. */

import { lossStages } from "../../shared/explanation.js";
import { percent, seconds } from "../../shared/format.js";
import { wordsFor } from "../../shared/steps.js";
import { gameWords, t } from "../language.js";
import { cellAt, statement, verdictWithSteps } from "../study/stages.js";
import { gradeOf } from "./review.js";
import { patternNames, words } from "./words.js";

/**
 * @typedef {import("../../engine.js").TimedMove} TimedMove
 * @typedef {import("../../engine.js").Snapshot} Position
 */

/** @type {(move: TimedMove, position: Position) => import("../../board/public.js").Mark} */
export const markOf = (move, position) => ({ cell: cellAt(move, position), kind: "played" });

/**
 * The cells to bring into view for a move. The first has nothing to be seen from close by.
 * @type {(move: TimedMove, position: Position) => number[]}
 */
export const viewOf = (move, position) =>
  position.status === "ready"
    ? [cellAt(move, position), 0, position.cells.length - 1]
    : [cellAt(move, position)];

/**
 * @param {TimedMove} move
 * @param {import("./jobs.js").Account} account
 * @param {Position} position As it was before the move.
 */
export function moveStages(move, { loss, judged, explanation, best }, position) {
  if (loss) return lossStages(loss, position);
  const played = markOf(move, position);
  if (!judged) return [{ ...statement(unjudged(move, position), [played]), cells: viewOf(move, position) }];

  const verdict = verdictOn(move, judged, { explanation, best });
  if (explanation) {
    const others = judged.verdict === "proven" ? [] : [played];
    return verdictWithSteps(position, verdict, explanation, others);
  }
  const differs = best && percent(best.mineProbability) !== percent(judged.mineProbability);
  const marks = differs
    ? [played, { cell: cellAt(best, position), kind: /** @type {const} */ ("guess") }]
    : [played];
  return [statement(verdict, marks)];
}

/**
 * @param {TimedMove} move
 * @param {import("./jobs.js").Judged} judged
 * @param {import("./jobs.js").Account} more
 */
export function verdictOn({ forgiven }, judged, { explanation, best } = {}) {
  const risk = percent(judged.mineProbability);
  const verdict = {
    proven: () => words.wasProven,
    mistake: () => words.wasMistake,
    "needless-guess": () => words.wasNeedless(risk, explanation !== undefined),
    "forced-guess": () =>
      words.wasForced(
        risk,
        wordsFor(gameWords).noSafeCell(judged.exact),
        best && percent(best.mineProbability),
      ),
  }[gradeOf(judged)]();
  return t.sentences([verdict, forgiven ? words.wasForgiven : ""]);
}

/**
 * A long wait: where the player was looking, and what could be proved there.
 * @param {import("../../engine.js").Hesitation} hesitation
 * @param {Position} position As it was during the wait.
 */
export function hesitationStages(hesitation, position) {
  const { durationMs, pointer, near, pattern, explanation } = hesitation;
  const waited = words.waited(seconds(durationMs));
  /** @type {import("../../board/public.js").Mark} */
  const rest = { cells: [cellAt(hesitation, position)], shade: "dots", label: words.restedAt(pointer) };
  if (!explanation) return [statement(t.sentences([waited, pattern ? words.hadToGuess : ""]), [rest])];
  const provable = words.wasProvable(explanation.kind, near, pointer);
  const named = pattern ? words.byPattern(patternNames[pattern]) : "";
  return verdictWithSteps(position, t.sentences([waited, provable, named]), explanation, [rest]);
}

/**
 * Why a move has no verdict. It says nothing of one that the review has yet to reach.
 * @param {TimedMove} move
 * @param {Position} position
 */
function unjudged({ wasted, action }, { status }) {
  if (wasted) return words.wasted;
  if (action === "flag") return words.flagNotJudged;
  return status === "ready" ? words.firstNotJudged : "";
}
