/** A kept game or a file, as the page and its worker both open it. */

import { Replay } from "../../engine.js";

/**
 * @typedef {{ save: string, pointer?: import("../../engine.js").PointerTrack }} OwnGame
 * @typedef {OwnGame | { file: string | Uint8Array }} GameRecord
 */

/** @param {GameRecord} record */
export const replayOf = (record) =>
  "file" in record ? Replay.fromFile(record.file) : Replay.load(record.save, record.pointer);
