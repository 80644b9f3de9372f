/** What has been seen of a board in this browser, which decides whether a game on it may set a record. */

/**
 * @typedef {object} SeenBoard
 * @property {string} id From its mines.
 * @property {number} [seed] Two seeds may lay the same mines on a small board, and are two boards.
 * @property {number} opened The most cells that a game has opened on it.
 * @property {string} openedIn The storage key of that game.
 * @property {boolean} exposed Whether its mines were shown, or a game on it had help.
 * @property {boolean} ended
 * @property {boolean} daily
 * @property {boolean} begunElsewhere
 * @property {string} [day] A daily's date.
 * @property {boolean} [hard] Whether it is the hard daily.
 */

/**
 * @param {string} id
 * @param {number | undefined} seed
 * @returns {SeenBoard}
 */
export const unseenBoard = (id, seed) => ({
  id,
  seed,
  opened: 0,
  openedIn: "",
  exposed: false,
  ended: false,
  daily: false,
  begunElsewhere: false,
});

/**
 * All that two records say of a board. Nothing that was seen is ever unseen.
 * @param {SeenBoard} older
 * @param {SeenBoard} newer
 * @returns {SeenBoard}
 */
export function mergeBoards(older, newer) {
  const seed = newer.seed ?? older.seed;
  if (seed !== (older.seed ?? seed)) return newer;
  return {
    ...(newer.opened > older.opened ? newer : older),
    seed,
    exposed: older.exposed || newer.exposed,
    ended: older.ended || newer.ended,
    daily: older.daily || newer.daily,
    begunElsewhere: older.begunElsewhere || newer.begunElsewhere,
    ...dayOf(older.day ? older : newer),
  };
}

/** @param {{ day?: unknown, hard?: unknown }} board */
const dayOf = ({ day, hard }) => typeof day === "string" && { day, hard: hard === true };

/** @param {Record<string, unknown>} stored */
export function readBoard(stored) {
  const board = unseenBoard("", typeof stored.seed === "number" ? stored.seed : undefined);
  const fields = Object.entries(board).map(([field, blank]) => {
    if (typeof stored[field] !== typeof blank) throw new Error(`a board's ${field} is damaged`);
    return [field, stored[field]];
  });
  return /** @type {SeenBoard} */ ({ ...Object.fromEntries(fields), ...dayOf(stored) });
}
