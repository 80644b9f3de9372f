/**
 * The address and the browser's history. A place has the fragment to itself, so that a link to it
 * is short, and the fragment of the game behind it is kept in the history's entry.
 */

/**
 * @typedef {object} Entry What the history keeps with a place's address.
 * @property {string} [behind] The fragment of the game.
 * @property {number} [steps] How many entries back the player was before this place. A link has none.
 */

/** A browser that has forgotten the entry never arrives at it. */
const PATIENCE_MS = 1000;

/** What waits for the page's own step back to arrive. @type {(() => void)[] | undefined} */
let waiting;

/** @returns {Entry} */
export const currentEntry = () => history.state ?? {};

/**
 * Runs `work` now, or after a step back that is under way, which would undo it.
 * @param {() => void} work
 */
export const whenArrived = (work) => (waiting ? void waiting.push(work) : work());

/**
 * @param {string} fragment
 * @param {{ entry?: Entry, replace?: boolean }} options
 */
export function writeAddress(fragment, { entry, replace = false } = {}) {
  const url = fragment || location.pathname + location.search;
  history[replace ? "replaceState" : "pushState"](entry ?? null, "", url);
}

/** @param {number} steps */
export function stepBack(steps) {
  waiting = [];
  const mine = waiting;
  history.go(-steps);
  setTimeout(() => waiting === mine && arrive(), PATIENCE_MS);
}

/** @param {(byPlayer: boolean) => void} listener Hears Back and Forward, and the page's own steps back. */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    listener(!waiting);
    arrive();
  });
}

function arrive() {
  const work = waiting;
  waiting = undefined;
  work?.forEach(whenArrived);
}
