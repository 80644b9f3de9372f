/** The results of daily boards, by their dates. */

import { PRESETS } from "../../shared/presets.js";
import { presetOf } from "../presets.js";
import { jobsOf } from "../worker.js";
import { outcomeOf, rankRange, transact } from "./database.js";
import { waitingRecords } from "./records.js";
import { categoryOf } from "./results.js";

/** @typedef {import("./results.js").Result} Result */

/** @type {import("../worker.js").Jobs<typeof import("./daily-dates.js")>} */
const run = jobsOf(new URL("./daily-dates.js", import.meta.url));

/** The first ending of every daily that was finished in this browser. It never rejects. */
export async function dailyResults() {
  const waiting = waitingRecords("results").filter(({ mode }) => mode === "daily");
  const stored = await storedDailies().catch(() => []);
  const results = [...new Map([...waiting, ...stored].map((result) => [result.id, result])).values()];
  const undated = results.filter(({ day }) => !day);
  const dated = undated.length ? await run("findDates", undated).catch(() => []) : [];
  return [...results, ...dated].flatMap((result) => {
    const name = presetOf(result);
    return name && result.day ? [{ name, date: result.day, hard: result.level === "hard", result }] : [];
  });
}

/** @returns {Promise<Result[]>} */
const storedDailies = () =>
  transact("readonly", async ({ results }) => {
    const ranges = Object.values(PRESETS).map((size) =>
      rankRange(categoryOf({ ...size, mode: "daily" }), true),
    );
    return (await Promise.all(ranges.map((range) => outcomeOf(results.index("rank").getAll(range))))).flat();
  });
