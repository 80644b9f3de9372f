/** The dialog that chooses one of today's boards, or an unfinished one of the days before. */

import init, { WasmGame } from "../../engine.js";
import { h } from "../../shared/dom.js";
import { openDialog } from "../dialog.js";
import { t } from "../language.js";
import { today } from "../links.js";
import { isUnfinished } from "../play/standing.js";
import { PRESET_NAMES } from "../presets.js";
import { button } from "../ui.js";

/** @typedef {import("../links.js").Daily} Daily */

const DAYS_BACK = 7;
/** Storage that does not answer must not keep the player from today's boards. */
const PATIENCE_MS = 2000;

/** @param {(daily: Daily) => void} play Closes the dialog once the board is there. */
export async function openDaily(play) {
  const choices = PRESET_NAMES.map((name) => button(t[name], () => play({ name, date: today() })));
  /** @type {Promise<Daily[]>} */
  const givingUp = new Promise((done) => setTimeout(done, PATIENCE_MS, []));
  const earlier = (await Promise.race([unfinishedDailies(), givingUp])).map((daily) =>
    button(t.finishDaily(t[daily.name], daily.date), () => play(daily)),
  );
  const rows = [choices, earlier]
    .filter(({ length }) => length)
    .map((row) => h("div", { class: "row start" }, ...row));
  return openDialog(t.daily, [h("p", {}, t.dailyMeans), ...rows]);
}

async function unfinishedDailies() {
  await init();
  const dates = Array.from({ length: DAYS_BACK }, (_, back) => today(-1 - back));
  const dailies = dates.flatMap((date) => PRESET_NAMES.map((name) => ({ name, date })));
  const unfinished = await Promise.all(
    dailies.map(({ name, date }) => {
      const game = WasmGame.daily(name, date);
      const answer = isUnfinished(game);
      game.free();
      return answer;
    }),
  );
  return dailies.filter((_, place) => unfinished[place]);
}
