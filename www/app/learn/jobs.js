/** Learn's heavy work, which runs in a worker. */

import init, { Replay, makePuzzle } from "../../engine.js";

/** One careless game must not crowd out the mistakes of all the others. */
const MOST_PER_GAME = 3;

/**
 * The last mistakes of a game, as puzzles. The solver makes none, so autoplay's moves are never among them.
 * @param {string} save
 * @returns {Promise<Pick<import("./progress-format.js").Mistake, "code" | "kind" | "cell">[]>}
 */
export async function findMistakes(save) {
  await init();
  const replay = Replay.load(save);
  try {
    return replay
      .mistakes()
      .slice(-MOST_PER_GAME)
      .map(({ kind, pattern, puzzle, cell, clicked }) =>
        puzzle
          ? { code: puzzle.code, kind, cell: kind === "proven-mine" ? cell : clicked }
          : { code: makePuzzle(undefined, { pattern }).code, kind: "pattern" },
      );
  } finally {
    replay.free();
  }
}
