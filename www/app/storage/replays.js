/** Reading and keeping a game's replay, in the page and its workers alike. */

import { isFull, mergeIntoDatabase, outcomeOf, transact } from "./database.js";
import { packTrack, unpackTrack } from "./track.js";

/**
 * @typedef {{ id: string, save: string, pointer?: import("./track.js").Track }} OwnReplay
 * @typedef {OwnReplay | { id: string, file: Uint8Array }} KeptReplay
 * @typedef {import("./database.js").Bytes} Bytes
 */

/**
 * @param {string} id
 * @returns {Promise<KeptReplay | undefined>}
 */
export async function readReplay(id) {
  const [replay, kept] = await transact("readonly", ({ replays, tracks }) =>
    Promise.all([outcomeOf(replays.get(id)), outcomeOf(tracks.get(id))]),
  );
  if (replay?.file) return { id, file: await bytesOf(replay.file) };
  // A game can be watched without a track that cannot be read.
  const pointer = replay && kept && (await bytesOf(kept.track).then(unpackTrack, () => undefined));
  return pointer ? { ...replay, pointer } : replay;
}

/** @param {OwnReplay} replay */
export async function keepReplay({ id, save, pointer }) {
  await mergeIntoDatabase({ replays: [{ id, save }] });
  if (pointer?.timeMs.length) await mergeWithBlobs({ tracks: [{ id, track: packTrack(pointer) }] });
}

/**
 * Stores tracks and files as blobs, because Chrome counts the room of anything else as taken long
 * after it was deleted. Safari's private windows store no blobs.
 * @param {import("./database.js").Batch} batch
 */
export async function mergeWithBlobs(batch) {
  const tracks = batch.tracks?.map(({ id, track }) => ({ id, track: asBlob(track) }));
  const replays = batch.replays?.map((each) =>
    "file" in each ? { ...each, file: asBlob(each.file) } : each,
  );
  try {
    await mergeIntoDatabase({ ...batch, tracks, replays });
  } catch (error) {
    if (isFull(error)) throw error;
    await mergeIntoDatabase(batch);
  }
}

/** @param {Bytes} bytes */
const asBlob = (bytes) => new Blob([/** @type {BlobPart} */ (bytes)]);

/** @param {Bytes} bytes */
export const bytesOf = async (bytes) =>
  bytes instanceof Blob ? new Uint8Array(await bytes.arrayBuffer()) : bytes;
