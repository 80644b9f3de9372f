/** Has games studied in the worker. Each is studied as it ends, as its replay may later be given up for room. */

import { jobsOf } from "../worker.js";

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
export const run = jobsOf(new URL("./jobs.js", import.meta.url));

/** @param {import("../storage/finished.js").Finished} game */
export const onFinished = ({ result }) => result.assisted || run("studyGames", [result.id]);
