/** Analyse, opened on the game on show. */

import { allowsHelp } from "../play/tools.js";
import { openAnalysis } from "./index.js";

/** @type {import("../places.js").Place["open"]} */
export async function open(_, { games: { current } }) {
  if (current.game?.status === "playing") {
    if (!(await allowsHelp(current))) return undefined;
    current.game.markAssisted();
  }
  return current.game ? openAnalysis(current.game.toString(), current.game.mines) : undefined;
}
