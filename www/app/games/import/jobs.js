/** Importing replays and exports, in a worker. */

import init from "../../../engine.js";
import { examine } from "../../read-file.js";
import { refusal } from "../../refusal.js";
import { Intake } from "./intake.js";
import { ReplayFiles } from "./replay-files.js";
import { restore } from "./restore.js";

/**
 * Goes on past a file that fails. It rejects only if nothing can be stored.
 * @param {{ files: File[], waiting: import("../../storage/results.js").Result[], stopChannel: string }} input
 * @param {(done: number) => void} report
 */
export async function importFiles({ files, waiting, stopChannel }, report) {
  const intake = new Intake(waiting, stopChannel, report);
  const replays = new ReplayFiles(intake);
  try {
    await init();
    for (const [index, file] of files.entries()) {
      /** @param {number} part */
      const reach = (part) => intake.reach((index + part) / files.length);
      reach(0);
      await take(file, intake, replays, reach).catch((error) => intake.fail(file.name, error));
      if (intake.tally.stopped) break;
      if (replays.isDue) await replays.store();
    }
    await replays.store();
  } finally {
    intake.end();
  }
  return intake.tally;
}

/**
 * @param {File} file
 * @param {Intake} intake
 * @param {ReplayFiles} replays
 * @param {(done: number) => void} reach
 */
async function take(file, intake, replays, reach) {
  const { found, content } = await examine(file);
  if (found === "replay" || found === "save") return replays.add(file, content);
  // An export that is damaged may be any text, and its reader says what is wrong with it.
  const mayBeExport = found === "text" && content.includes("{".charCodeAt(0));
  if (found !== "statistics" && !mayBeExport) throw refusal("not-a-replay", { found });
  await replays.store();
  replays.forget();
  await restore(file, intake, reach);
}
