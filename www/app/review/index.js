/** The replay of the game on show, once that has ended. */

import { isOver } from "../../shared/status.js";
import { pointerTrackOf } from "../play/pointer-track.js";
import { openReplay } from "../replay/index.js";

/** @type {import("../places.js").Place["open"]} */
export function open(_, { games }) {
  const { game } = games.current;
  return game && isOver(game.status)
    ? openReplay({ save: game.save(), pointer: pointerTrackOf(games.current) })
    : undefined;
}
