/** A day's results as a few lines to paste. They tell nothing of the boards. */

import { h } from "../../shared/dom.js";
import { clock } from "../../shared/format.js";
import { t } from "../language.js";
import { linkTo } from "../links.js";
import { fragmentOf } from "../navigation.js";
import { button } from "../ui.js";
import { dailiesOf, entryFor } from "./played.js";
import { nameOf, words } from "./words.js";

/** @param {import("../storage/results.js").Result} result */
export function outcomeOf({ won, assisted, ms }) {
  if (!won) return words.lost;
  return (assisted ? words.wonWithHelp : words.won)(clock(ms, true));
}

/**
 * Nothing, until one of the day's boards is finished.
 * @param {import("./index.js").State} state
 * @param {number} streak The days in a row to tell of.
 */
export function resultText({ day, finished }, streak) {
  const results = dailiesOf(day).flatMap((daily) => entryFor(finished, daily) ?? []);
  if (!results.length) return "";
  const lines = [
    words.heading(day),
    ...results.map(({ result, ...daily }) => {
      const mark = result.won ? (result.assisted ? "💡" : "✅") : "💥";
      return `${mark} ${words.line(nameOf(daily), outcomeOf(result))}`;
    }),
    ...(streak > 1 ? [`🔥 ${words.inARow(streak)}`] : []),
    linkTo(fragmentOf("dailies", day)),
  ];
  const text = h("p", { class: "result-text" }, lines.join("\n"));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(lines.join("\n"));
      copier.textContent = t.copied;
    } catch {
      // Without the clipboard, a selected text is one keystroke from copied.
      getSelection()?.selectAllChildren(text);
      copier.textContent = words.selected;
    }
  };
  const copier = button(words.copy, copy, { id: "daily-copy", class: "primary", "aria-live": "polite" });
  return h("section", { class: "card stack" }, text, copier);
}
