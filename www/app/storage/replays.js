/** Reading and keeping a game's replay, in the page and its workers alike. */

import { mergeIntoDatabase, outcomeOf, transact } from "./database.js";
import { packTrack, unpackTrack } from "./track.js";

/**
 * @typedef {{ id: string, save: string, pointer?: import("./track.js").Track }} OwnReplay
 * @typedef {OwnReplay | { id: string, file: Uint8Array }} KeptReplay
 */

/**
 * @param {string} id
 * @returns {Promise<KeptReplay | undefined>}
 */
export async function readReplay(id) {
  const [replay, kept] = await transact("readonly", ({ replays, tracks }) =>
    Promise.all([outcomeOf(replays.get(id)), outcomeOf(tracks.get(id))]),
  );
  const pointer = replay && kept && unpackTrack(kept.track);
  return pointer ? { ...replay, pointer } : replay;
}

/** @param {OwnReplay} replay */
export async function keepReplay({ id, save, pointer }) {
  await mergeIntoDatabase({ replays: [{ id, save }] });
  if (pointer?.timeMs.length) await mergeIntoDatabase({ tracks: [{ id, track: packTrack(pointer) }] });
}
