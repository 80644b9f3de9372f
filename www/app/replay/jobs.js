/** The replay's heavy work, which runs in a worker. */

import init, { Replay, explain, lesson } from "../../engine.js";
import { packMoves } from "./moves.js";

/**
 * @typedef {Pick<import("../../engine.js").Reviewed, "verdict" | "mineProbability" | "exact">} Judged
 *
 * @typedef {object} Batch The verdicts on the moves before `reached` that were not reported yet.
 * @property {number} reached
 * @property {number[]} proven
 * @property {[move: number, judged: Judged][]} guesses
 *
 * @typedef {object} Account All that the engine can say of one move.
 * @property {import("../../engine.js").Loss} [loss] Of the fatal move, and then alone.
 * @property {Judged} [judged]
 * @property {import("../../engine.js").Explanation} [explanation] Of a safe cell: the one opened, or one that was missed.
 * @property {import("../../engine.js").Lesson} [best] The best guess, beside a forced one.
 */

const REPORT_EVERY_MS = 200;

/** A worker is asked about one game many times. @type {{ save: string, replay: Replay } | undefined} */
let loaded;

/** @param {string} save */
async function load(save) {
  await init();
  if (loaded?.save !== save) {
    const replay = Replay.load(save);
    loaded?.replay.free();
    loaded = { save, replay };
  }
  return loaded.replay;
}

/** @param {string} save */
export async function outline(save) {
  const replay = await load(save);
  const moves = replay.moves();
  return { moves: packMoves(moves), lost: replay.seek(moves.length).status === "lost" };
}

/**
 * @param {{ save: string, count: number }} game
 * @param {(batch: Batch) => void} report
 */
export async function review({ save, count }, report) {
  const replay = await load(save);
  for (let move = 0; move < count;) {
    /** @type {Omit<Batch, "reached">} */
    const { proven, guesses } = { proven: [], guesses: [] };
    const deadline = performance.now() + REPORT_EVERY_MS;
    do {
      const judged = replay.judge(move);
      if (judged?.verdict === "proven") proven.push(move);
      else if (judged) guesses.push([move, judged]);
    } while (++move < count && performance.now() < deadline);
    report({ reached: move, proven, guesses });
  }
}

/**
 * @param {string} save
 * @returns {Promise<Account>}
 */
export const accountOfLoss = async (save) => ({ loss: (await load(save)).loss() });

/**
 * @param {{ save: string, index: number, move: import("../../engine.js").TimedMove, known?: Judged }} question
 *   `known` is the review's verdict, if it has come that far.
 * @returns {Promise<Account>}
 */
export async function accountOfMove({ save, index, move, known }) {
  const replay = await load(save);
  const judged = known ?? replay.judge(index);
  if (!judged) return {};
  replay.seek(index);
  const position = replay.snapshot();
  if (judged.verdict === "forced-guess") return { judged, best: lesson(position) };
  if (judged.verdict === "needless-guess") return { judged, explanation: explain(position) };
  return {
    judged,
    explanation: move.action === "reveal" ? explain(position, move.row, move.col) : undefined,
  };
}
