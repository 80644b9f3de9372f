/** The view of what each pattern costs across games, and how that changes. */

import { patternNames } from "../../engine.js";
import { h } from "../../shared/dom.js";
import { filterBar, sourceChips } from "../games/filter-bar.js";
import { NO_FILTER, gamesFrom, readFilter, select, writeFilter } from "../games/filter.js";
import { words as gamesWords } from "../games/words.js";
import { explain } from "../language.js";
import { useStyles } from "../loading.js";
import { setArgument } from "../navigation.js";
import { redraw } from "../ui.js";
import { report, words } from "./cards.js";
import { run } from "./study.js";

useStyles(new URL("./patterns.css", import.meta.url));

/** @type {import("../games/index.js").MakeView} */
export function patternsView(library, argument, left) {
  const { from, size, mode, date } = readFilter(argument);
  let filter = { ...NO_FILTER, from, size, mode, date };
  const [head, body] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** It stays in the page, so that a screen reader hears it change. The count of games that wait is not in it. */
  const status = h("span", { role: "status" });
  const progress = h("span", {});
  const element = h(
    "div",
    { class: "stack patterns" },
    head,
    h("p", { class: "row start muted" }, status, progress),
    body,
  );
  /** @type {AbortController | undefined} */
  let job;
  left.addEventListener("abort", () => job?.abort());

  /** @param {Partial<typeof filter>} changes */
  function change(changes) {
    filter = { ...filter, ...changes };
    setArgument(writeFilter(filter));
    draw();
  }

  function draw() {
    const all = gamesFrom(library.games, filter);
    redraw(head, [
      sourceChips(library.games, filter, change),
      all.length ? filterBar(all, filter, change, ["size", "mode", "date"]) : "",
    ]);
    const passing = select(library.games, filter).reverse();
    const unaided = passing.filter((game) => game.imported || !game.assisted);
    const noGames = filter.from ? gamesWords.noImported : words.noGames;
    const nothing = !all.length ? noGames : passing.length ? words.nothingToStudy : gamesWords.noMatch;

    /** @param {import("./jobs.js").Progress} summary */
    function show(summary) {
      const { games, waiting } = summary;
      const said = waiting ? words.studying : games ? words.from(games, passing.length - unaided.length) : "";
      if (status.textContent !== said) status.textContent = said;
      progress.textContent = waiting ? words.waiting(waiting) : "";
      const empty = waiting ? [] : [h("p", { class: "card empty" }, nothing)];
      redraw(body, games ? report(summary, patternNames()) : empty);
    }

    job?.abort();
    const { signal } = (job = new AbortController());
    const games = unaided.map(({ id, hasReplay }) => ({ id, hasReplay }));
    run("catchUp", games, { signal, onProgress: show }).then(show, (error) => {
      if (signal.aborted) return;
      [status.textContent, progress.textContent] = [explain(error), ""];
      redraw(body, []);
    });
  }

  return { element, draw, argument: () => writeFilter(filter) };
}
