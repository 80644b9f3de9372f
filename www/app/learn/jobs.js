/** Learn's heavy work, which runs in a worker. */

import init, { Replay } from "../../engine.js";

/** One careless game must not crowd out the mistakes of all the others. */
const MOST_PER_GAME = 3;

/**
 * The last mistakes of a game that fit a puzzle. The solver makes none, so autoplay's moves are never among them.
 * @param {string} save
 */
export async function findMistakes(save) {
  await init();
  const replay = Replay.load(save);
  try {
    return replay
      .mistakes()
      .flatMap(({ kind, puzzle, cell, clicked }) =>
        puzzle ? { code: puzzle.code, kind, cell: kind === "proven-mine" ? cell : clicked } : [],
      )
      .slice(-MOST_PER_GAME);
  } finally {
    replay.free();
  }
}
