/** The replay: a game on its own clock, with a verdict on each move and where its time went. */

import { useStyles } from "../loading.js";
import { GameJobs } from "./game-jobs.js";
import { Viewer } from "./viewer.js";

useStyles(new URL("./replay.css", import.meta.url));

/**
 * Opens a loss at its fatal move and any other game at its start, or rejects if it cannot be read.
 * @param {import("./record.js").GameRecord} record
 */
export async function openReplay(record) {
  const jobs = new GameJobs(record);
  return new Viewer(record, await jobs.outline(), jobs).dialog;
}
