/** What the replay says of a move, as stages: the verdict, and then the steps behind it. */

import { lossStages } from "../../shared/explanation.js";
import { percent } from "../../shared/format.js";
import { wordsFor } from "../../shared/steps.js";
import { gameWords, t } from "../language.js";
import { cellAt, statement, verdictWithSteps } from "../study/stages.js";
import { gradeOf } from "./review.js";

/**
 * @typedef {import("../../engine.js").TimedMove} TimedMove
 * @typedef {import("../../engine.js").Snapshot} Position
 */

/** @type {(move: TimedMove, position: Position) => import("../../board/public.js").Mark} */
export const markOf = (move, position) => ({ cell: cellAt(move, position), kind: "played" });

/**
 * @param {TimedMove} move
 * @param {import("./jobs.js").Account} account
 * @param {Position} position As it was before the move.
 */
export function moveStages(move, { loss, judged, explanation, best }, position) {
  if (loss) return lossStages(loss, position);
  const played = markOf(move, position);
  if (!judged) return [statement(position, unjudged(move, position), [played])];

  const risk = percent(judged.mineProbability);
  const verdict = {
    proven: () => t.wasProven,
    mistake: () => t.wasMistake,
    "needless-guess": () => t.wasNeedless(risk, explanation !== undefined),
    "forced-guess": () =>
      t.wasForced(risk, wordsFor(gameWords).noSafeCell(judged.exact), best && percent(best.mineProbability)),
  }[gradeOf(judged)]();
  if (explanation) {
    const others = judged.verdict === "proven" ? [] : [played];
    return verdictWithSteps(position, verdict, explanation, others);
  }
  const differs = best && percent(best.mineProbability) !== risk;
  const marks = differs
    ? [played, { cell: cellAt(best, position), kind: /** @type {const} */ ("guess") }]
    : [played];
  return [statement(position, verdict, marks)];
}

/**
 * Why a move has no verdict. It says nothing of one that the review has yet to reach.
 * @param {TimedMove} move
 * @param {Position} position
 */
function unjudged({ wasted, action }, { status }) {
  if (wasted) return t.wasted;
  if (action === "flag") return t.flagNotJudged;
  return status === "ready" ? t.firstNotJudged : "";
}
