/**
 * The page's places. Each is a folder that is fetched when it is first opened, and has the address
 * `#NAME` or `#NAME=ARGUMENT`. `navigation.js` leads to them.
 */

/**
 * @typedef {object} Place
 * @property {(argument: string, play: import("./play/index.js").Play) => Shown | Promise<Shown>} open
 *   Called again when the address changes, and may then return a dialog that it has open.
 *   What it throws is told to the player.
 *
 * @typedef {HTMLDialogElement | undefined} Shown
 */

/** @type {Record<string, () => Promise<Place>>} */
export const PLACES = {
  analysis: () => import("./analysis/place.js"),
  custom: () => import("./custom/index.js"),
  dailies: () => import("./daily/index.js"),
  game: () => import("./games/watch.js"),
  games: async () => (await import("./games/index.js")).placeOf("games"),
  help: () => import("./help/index.js"),
  learn: () => import("./learn/index.js"),
  menu: () => import("./menu/index.js"),
  patterns: async () => (await import("./games/index.js")).placeOf("patterns"),
  puzzle: () => import("./learn/linked-puzzle.js"),
  review: () => import("./review/index.js"),
  rules: () => import("./rules/index.js"),
  settings: () => import("./settings/index.js"),
  share: () => import("./share/index.js"),
  size: () => import("./menu/size.js"),
  statistics: async () => (await import("./games/index.js")).placeOf("statistics"),
};
