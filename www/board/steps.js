/** `minewise/steps`: an explanation as steps to show on a `<minewise-board>`. It loads no wasm. */

import { languageOf, loadWords } from "../lang/index.js";
import { COVERED } from "../shared/cells.js";
import { badArgument, codedError } from "../shared/errors.js";
import { showStage } from "../shared/stage.js";
import { stepStages } from "../shared/steps.js";
import { readPosition } from "./position.js";

export { registerLanguage } from "../shared/register-language.js";

/** @type {typeof import("./steps-public.js").stepsOf} */
export async function stepsOf(board, explanation) {
  if (board?.localName !== "minewise-board") throw badArgument("board", board, "a <minewise-board>");
  if (!explanation?.steps?.length) throw badArgument("explanation", explanation, "what explain() returns");
  await customElements.whenDefined("minewise-board");
  const words = await loadWords(languageOf(board));
  const position = readPosition(board.position);
  try {
    checkFit(explanation, position);
    return stepStages(explanation, position).map((stage) => ({
      text: stage.text(words),
      spoken: stage.spoken(words, board),
      marks: stage.marks(words),
      show: () => showStage(board, stage, words),
    }));
  } catch (cause) {
    const message = "the explanation is damaged, or is not of this board's position";
    throw codedError("invalid-argument", message, { kind: "explanation" }, { cause });
  }
}

/**
 * Every step must be about covered cells, and cite open numbers.
 * @param {import("../engine.js").Explanation} explanation
 * @param {import("./position.js").Position} position
 */
function checkFit({ steps }, { cells }) {
  const fits = steps.every(
    (step) =>
      step.cells.every((cell) => cells[cell] >= COVERED) &&
      step.numbers.every((cell) => cells[cell] < COVERED),
  );
  if (!fits) throw new Error("a step does not fit the cells");
}
