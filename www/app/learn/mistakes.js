/** Keeps the mistakes of each finished game, to come back as puzzles. */

import { jobsOf } from "../worker.js";
import { declineFirstLesson, offersFirstLesson } from "./offer.js";
import { changeProgress } from "./progress.js";

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

/** @param {import("../storage/finished.js").Finished} game */
export async function onFinished({ replay }) {
  // A finished daily or shared board leaves nothing else by which a later visit knows the player at once.
  if (offersFirstLesson()) declineFirstLesson();
  const found = await run("findMistakes", replay.save);
  const now = Date.now();
  const fresh = found.map((mistake) => ({ ...mistake, madeAt: now, seenAt: now, streak: 0 }));
  if (fresh.length) changeProgress(({ mistakes }) => ({ mistakes: [...mistakes, ...fresh] }));
}
