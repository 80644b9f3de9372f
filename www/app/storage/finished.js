/** Keeps a game that has just ended, and hands it to the places that study games. */

import { load } from "../loading.js";
import { announceChange } from "./changes.js";
import { isFull } from "./database.js";
import { askToPersist, writeRecords } from "./records.js";
import { keepReplay } from "./replays.js";

/**
 * @typedef {object} Finished A board's first ending in this browser. Imported games are not among them.
 * @property {import("./results.js").Result} result
 * @property {import("./replays.js").OwnReplay} replay
 */

/**
 * The modules that study each finished game, fetched when the first one ends.
 * @type {(() => Promise<{ onFinished: (game: Finished) => unknown }>)[]}
 */
const STUDIES = [() => import("../learn/mistakes.js"), () => import("../patterns/study.js")];

/**
 * Settles once the game is stored. The studies go on after that.
 * @param {Finished["result"]} result
 * @param {Finished["replay"]} replay
 * @param {import("./boards.js").SeenBoard} board
 */
export async function keepFinished(result, replay, board) {
  await writeRecords({ boards: [board], results: [result] });
  await keepReplay(replay)
    .catch(
      async (error) => isFull(error) && (await load(import("../games/short-of-room.js"))).keepAnyway(replay),
    )
    .catch(console.warn);
  askToPersist();
  announceChange();
  study({ result, replay });
}

/**
 * One after another, so that they share a worker. A study that fails costs the player no game.
 * @param {Finished} game
 */
async function study(game) {
  for (const load of STUDIES) {
    try {
      await (await load()).onFinished(game);
    } catch (error) {
      console.warn(error);
    }
  }
}
