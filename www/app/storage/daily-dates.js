/** Finds the dates of the first release's daily results, which have none. It runs in a worker. */

import init, { WasmGame } from "../../engine.js";
import { DAY_MS } from "../days.js";
import { presetOf } from "../presets.js";
import { outcomeOf, transact } from "./database.js";
import { idsOfGame } from "./fingerprint.js";

/** That release offered an unfinished daily for a week. */
const DAYS_BACK = 7;

/**
 * Those whose board is the daily of a day shortly before they ended, each with that day, which is stored too.
 * @param {import("./results.js").Result[]} results
 */
export async function findDates(results) {
  await init();
  const dated = results.flatMap((result) => {
    const day = dayOf(result);
    return day ? [{ ...result, day }] : [];
  });
  await transact("readwrite", async ({ results }) => {
    for (const { id, day } of dated) {
      const stored = await outcomeOf(results.get(id));
      if (stored) results.put({ ...stored, day });
    }
  }).catch(() => {});
  return dated;
}

/** @param {import("./results.js").Result} result */
function dayOf(result) {
  const name = presetOf(result);
  for (let back = 0; name && back <= DAYS_BACK; back++) {
    const day = new Date(result.at - back * DAY_MS).toISOString().slice(0, 10);
    // A date past the year 9999 has another form, and no daily.
    if (day.startsWith("+")) break;
    const game = WasmGame.daily(name, day);
    const { resultId } = idsOfGame(game);
    game.free();
    if (resultId === result.id) return day;
  }
  return undefined;
}
