/** The page's places, such as Settings or Replay: each is a folder, fetched when it is first opened. */

import init from "../engine.js";
import { attempt } from "./notice.js";
import { refusal } from "./refusal.js";

/** Counts the places asked for, since only the last may open. */
let requests = 0;
/** Whether a place is gathering what it will show, and so must not be opened again. */
let opening = false;

/**
 * A module that is being imported, once the engine is there for it too.
 * @template Module
 * @param {Promise<Module>} importing
 */
export const load = (importing) =>
  Promise.all([importing, init()]).then(
    ([module]) => module,
    () => Promise.reject(refusal("not-fetched")),
  );

/**
 * Opens a place, or tells the player why not.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {(module: Module) => unknown} open
 */
export function openPlace(importing, open) {
  const request = ++requests;
  return attempt(async () => {
    const module = await load(importing);
    if (request !== requests || opening) return;
    opening = true;
    try {
      await open(module);
    } finally {
      opening = false;
    }
  });
}
