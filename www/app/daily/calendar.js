/** A month of days, each marked with how its dailies went. The keys move as in a date picker. */

import { h } from "../../shared/dom.js";
import { button } from "../ui.js";
import { FIRST_DAY, addDays, addMonths, formatDay, weekdayOf, weeksAround } from "../days.js";
import { words } from "./words.js";

/** The chosen day always has this id, so the focus follows it when the calendar is drawn again. */
const CHOSEN_ID = "daily-day";

/** @type {Record<string, (day: string) => string>} */
const KEYS = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: (day) => addDays(day, -weekdayOf(day)),
  End: (day) => addDays(day, 6 - weekdayOf(day)),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

/**
 * @param {import("./index.js").State} state
 * @param {(day: string) => void} choose Draws all again, for that day.
 * @param {(day: string) => void} lead Does so too, and goes on to the day's boards.
 */
export function calendar(state, choose, lead) {
  const { day, today } = state;
  const month = day.slice(0, 7);
  /** @param {string} other */
  const chooseNearest = (other) => choose([FIRST_DAY, other, today].sort()[1]);

  /** @type {(months: number, label: string, glyph: string, limit: string) => HTMLElement} */
  const turner = (months, label, glyph, limit) => {
    // A disabled button would drop the focus.
    const isLast = limit.startsWith(month);
    return button(glyph, () => isLast || chooseNearest(addMonths(day, months)), {
      id: `daily-turn${months}`,
      "aria-label": label,
      "aria-disabled": isLast && "true",
    });
  };
  /** @param {string} other */
  const cell = (other) => {
    if (!other.startsWith(month)) return h("td");
    if (other > today) return h("td", { class: "muted", "aria-disabled": "true" }, dateOf(other));
    return h("td", { "aria-selected": String(other === day) }, dayButton(other, state, lead));
  };
  /** @param {Event} event */
  const onkeydown = (event) => {
    const { key, altKey, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    if (!Object.hasOwn(KEYS, key) || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    chooseNearest(KEYS[key](day));
    document.getElementById(CHOSEN_ID)?.focus();
  };

  const weeks = weeksAround(day);
  const weekdays = weeks[0].map((other) =>
    h("th", { abbr: formatDay(other, { weekday: "long" }) }, formatDay(other, { weekday: "short" })),
  );
  const title = formatDay(day, { year: "numeric", month: "long" });
  return h(
    "section",
    { class: "card stack tight calendar" },
    h(
      "div",
      { class: "month" },
      h("h3", {}, title),
      turner(-1, words.previousMonth, "‹", FIRST_DAY),
      turner(1, words.nextMonth, "›", today),
    ),
    h(
      "table",
      { role: "grid", "aria-label": title, onkeydown },
      h("thead", {}, h("tr", {}, ...weekdays)),
      h("tbody", {}, ...weeks.map((week) => h("tr", {}, ...week.map(cell)))),
    ),
  );
}

/** @param {string} day */
const dateOf = (day) => String(Number(day.slice(8)));

/**
 * @param {string} day
 * @param {import("./index.js").State} state
 * @param {(day: string) => void} choose
 */
function dayButton(day, { day: chosen, today, finished, unfinished }, choose) {
  const results = finished.filter(({ date }) => date === day);
  const wins = results.filter(({ result }) => result.won).length;
  const isTried = results.length > 0 || unfinished.some(({ date }) => date === day);
  const node = button(dateOf(day), () => choose(day), {
    id: day === chosen && CHOSEN_ID,
    class: wins ? "won" : isTried && "tried",
    tabindex: day === chosen ? 0 : -1,
    "aria-label": words.dayLabel(formatDay(day, { dateStyle: "long" }), wins, isTried),
    "aria-current": day === today && "date",
  });
  node.append(h("small", { "aria-hidden": "true" }, wins ? "●".repeat(wins) : isTried ? "○" : ""));
  return node;
}
