/** The replay's heavy work, which runs in a worker. */

import init, { explain, lesson } from "../../engine.js";
import { packMoves } from "./moves.js";
import { replayOf } from "./record.js";

/**
 * @typedef {{ serial: number, record: import("./record.js").GameRecord }} Game
 * @typedef {Awaited<ReturnType<typeof outline>>} Outline
 * @typedef {Pick<import("../../engine.js").Reviewed, "verdict" | "mineProbability" | "exact">} Judged
 *
 * @typedef {object} Batch The verdicts on the moves before `reached` that were not reported yet.
 * @property {number} reached
 * @property {number[]} proven
 * @property {[move: number, judged: Judged][]} guesses
 *
 * @typedef {object} Question
 * @property {number} index
 * @property {import("../../engine.js").TimedMove} move
 * @property {boolean} fatal
 * @property {Judged} [known] The review's verdict, if it has come that far.
 *
 * @typedef {object} Account All that the engine can say of one move.
 * @property {import("../../engine.js").Loss} [loss] Of the fatal move, and then alone.
 * @property {Judged} [judged]
 * @property {import("../../engine.js").Explanation} [explanation] Of a safe cell: the one opened, or one that was missed.
 * @property {import("../../engine.js").Lesson} [best] The best guess, beside a forced one.
 */

const REPORT_EVERY_MS = 200;

/** A worker is asked about one game many times. @type {{ serial: number, replay: import("../../engine.js").Replay } | undefined} */
let loaded;

/** @param {Game} game */
async function load({ serial, record }) {
  await init();
  if (loaded?.serial !== serial) {
    const replay = replayOf(record);
    loaded?.replay.free();
    loaded = { serial, replay };
  }
  return loaded.replay;
}

/** @param {Game} game */
export async function outline(game) {
  const replay = await load(game);
  return {
    about: replay.about(),
    moves: packMoves(replay.moves()),
    progress: replay.progress(),
    metrics: replay.metrics(),
    projectedMs: replay.projectedMs,
  };
}

/** @param {Game} game */
export const timing = async (game) => (await load(game)).timing();

/**
 * @param {{ game: Game, count: number }} asked
 * @param {(batch: Batch) => void} report
 */
export async function review({ game, count }, report) {
  const replay = await load(game);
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
 * @param {{ game: Game } & Question} question
 * @returns {Promise<Account>}
 */
export async function account({ game, index, move, fatal, known }) {
  const replay = await load(game);
  if (fatal) return { loss: replay.loss() };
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
