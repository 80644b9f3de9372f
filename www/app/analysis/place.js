/** Analyse, opened on the game on show. */

import { openAnalysis } from "./index.js";

/** @type {import("../places.js").Place["open"]} */
export function open(_, { games }) {
  const { game } = games.current;
  if (game?.status === "playing") game.markAssisted();
  return game ? openAnalysis(game.toString(), game.mines) : undefined;
}
