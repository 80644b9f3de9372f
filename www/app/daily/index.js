/** The Daily place: a day's boards and results, the streak, and a calendar. Its argument is the day. */

import { h } from "../../shared/dom.js";
import { fillDialog, openScreen, topDialog } from "../dialog.js";
import { onLanguage, t } from "../language.js";
import { today } from "../links.js";
import { useStyles } from "../loading.js";
import { setArgument } from "../navigation.js";
import { onGamesChanged } from "../storage/changes.js";
import { button, facts, item } from "../ui.js";
import { calendar } from "./calendar.js";
import { DAY_MS, FIRST_DAY, formatDay, isDay } from "../days.js";
import { dailiesOf, entryFor, readPlayed } from "./played.js";
import { outcomeOf, resultText } from "./result-text.js";
import { streaksOf } from "./streak.js";
import { nameOf, words } from "./words.js";

useStyles(new URL("./daily.css", import.meta.url));

/**
 * @typedef {import("../links.js").Daily} Daily
 * @typedef {import("./played.js").Played & { day: string, today: string }} State `day` is the one on show.
 */

const MINUTE_MS = 60_000;
/** Storage that does not answer must not keep the player from today's boards. */
const PATIENCE_MS = 2000;
/** Safari limits how often the address may change, and a held arrow key would pass that. */
const ADDRESS_DELAY_MS = 300;
const MOST_TO_FINISH = 3;

/** @type {import("../places.js").Place["open"]} */
export async function open(argument, { router }) {
  const isPast = isDay(argument) && FIRST_DAY <= argument && argument < today();
  /** @type {State} */
  const state = { day: isPast ? argument : today(), today: today(), finished: [], unfinished: [] };
  /** @type {HTMLDialogElement | undefined} */
  let dialog = undefined;
  let [reads, addressTimer, minuteTimer] = [0, 0, 0];

  /** @param {Partial<State>} changes */
  const update = (changes) => {
    const before = JSON.stringify(state);
    if (JSON.stringify(Object.assign(state, changes)) !== before) draw();
  };
  const draw = () => dialog?.open && fillDialog(dialog, t.daily, content());
  const content = () => screen(state, (daily) => router.goToDaily(daily), choose);
  /** @param {string} day */
  const choose = (day) => {
    // On a phone the day's results are above the calendar, which must not move from under a finger.
    const calendarTop = () => dialog?.querySelector(".calendar")?.getBoundingClientRect().top ?? 0;
    const before = calendarTop();
    update({ day });
    dialog?.scrollBy(0, calendarTop() - before);
    clearTimeout(addressTimer);
    const record = () => topDialog() === dialog && setArgument(day === state.today ? "" : day);
    addressTimer = window.setTimeout(record, ADDRESS_DELAY_MS);
  };
  const read = async () => {
    const request = ++reads;
    const played = await readPlayed();
    if (request === reads) update(played);
  };
  const followClock = () => {
    const now = today();
    update({ today: now, day: state.day === state.today || state.day > now ? now : state.day });
    dialog?.querySelector("#daily-next")?.replaceChildren(timeLeft());
    clearTimeout(minuteTimer);
    minuteTimer = window.setTimeout(followClock, MINUTE_MS - (Date.now() % MINUTE_MS));
  };

  await Promise.race([read(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  dialog = openScreen(t.daily, content(), "daily");
  followClock();
  // Timers stop while a device sleeps, and a game begun in another tab announces nothing.
  const onReturn = () => document.hidden || (followClock(), read());
  document.addEventListener("visibilitychange", onReturn);
  const stops = [
    onLanguage(draw),
    onGamesChanged(read),
    () => document.removeEventListener("visibilitychange", onReturn),
    () => clearTimeout(minuteTimer),
  ];
  for (const stop of stops) dialog.addEventListener("close", stop);
  return dialog;
}

function timeLeft() {
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  return words.next(Math.floor(minutes / 60), minutes % 60);
}

/**
 * @param {State} state
 * @param {(daily: Daily) => void} play Closes the place once the board is there.
 * @param {(day: string) => void} choose
 */
function screen(state, play, choose) {
  const { day, today, finished, unfinished } = state;
  const { current, longest, wonToday } = streaksOf(finished, today);
  const date = formatDay(day, { dateStyle: "long" });
  const toFinish = unfinished.filter((daily) => daily.date !== day && daily.date <= today);
  /** @param {string} other */
  const lead = (other) => {
    choose(other);
    document.getElementById("daily-beginner")?.focus();
    topDialog()?.scrollTo(0, 0);
  };
  const boards = h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "day" },
      h("h3", {}, day === today ? words.today(date) : date),
      day === today ? "" : button(words.toToday, () => lead(today), { id: "daily-today" }),
    ),
    h("div", { class: "boards" }, ...dailiesOf(day).map((daily) => boardButton(daily, state, play))),
    h("div", { class: "muted" }, h("p", {}, words.means), h("p", { id: "daily-next" }, timeLeft())),
    ...toFinish
      .slice(0, MOST_TO_FINISH)
      .map((daily, place) =>
        button(words.finish(nameOf(daily), daily.date), () => play(daily), { id: `daily-finish-${place}` }),
      ),
    resultText(state, day === today && wonToday ? current : 0),
  );
  const streak = h(
    "section",
    { class: "card stack tight" },
    facts([
      [words.streak, current],
      [words.longest, longest],
      [words.boardsWon, finished.filter(({ result }) => result.won).length],
    ]),
    h("small", { class: "muted" }, wonToday ? words.streakKept : words.streakRule),
  );
  return [
    h(
      "div",
      { class: "columns" },
      boards,
      h("div", { class: "stack" }, streak, calendar(state, choose, lead)),
    ),
  ];
}

/**
 * @param {Daily} daily
 * @param {State} state
 * @param {(daily: Daily) => void} play
 */
function boardButton(daily, { finished, unfinished }, play) {
  const result = entryFor(finished, daily)?.result;
  const waiting = entryFor(unfinished, daily) ? words.unfinished : words.notPlayed;
  const [title, detail] = [nameOf(daily), result ? outcomeOf(result) : waiting];
  return item({ title, detail }, () => play(daily), {
    id: `daily-${daily.name}${daily.hard ? "-hard" : ""}`,
    "data-outcome": result && (result.won ? "won" : "lost"),
  });
}
