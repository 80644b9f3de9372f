/** The view that lists games, a page at a time. */

import { clamp, h, holdsFocus, set } from "../../shared/dom.js";
import { setArgument } from "../navigation.js";
import { button, redraw } from "../ui.js";
import { askToDelete } from "./actions.js";
import { filterBar, sourceChips } from "./filter-bar.js";
import { NO_FILTER, criteriaOf, gamesFrom, readFilter, select, writeFilter } from "./filter.js";
import { gameTable } from "./table.js";
import { words } from "./words.js";

/** @typedef {import("./filter.js").Filter} Filter */

const PAGE = 50;

/** @type {import("./index.js").MakeView} */
export function listView(library, argument) {
  let filter = readFilter(argument);
  const [head, filters, body] = [h("div"), h("div", { class: "foldable" }), h("div", { class: "stack" })];
  /** It stays in the page, so that a screen reader hears it change. */
  const count = h("p", { role: "status", class: "muted", tabindex: -1 });
  const clear = button(words.showAll, () => change({ ...NO_FILTER, from: filter.from, sort: filter.sort }), {
    class: "quiet",
  });
  /** On a small screen the filters would leave no room for games. */
  const unfold = button(
    words.filter,
    () => set(unfold, { "aria-expanded": String(unfold.getAttribute("aria-expanded") === "false") }),
    {
      class: "unfold",
      "aria-expanded": String(criteriaOf(filter).length > 0),
    },
  );
  const summary = h("div", { class: "row count" }, count, clear);
  const element = h(
    "div",
    { class: "stack game-list" },
    h("div", { class: "row top" }, head, unfold),
    filters,
    summary,
    body,
  );

  /** @param {Partial<Filter>} changes */
  function change(changes) {
    filter = { ...filter, page: "", ...changes };
    setArgument(writeFilter(filter));
    draw();
    if (changes.page) count.focus();
  }

  function draw() {
    const [all, passing] = [gamesFrom(library.games, filter), select(library.games, filter)];
    const pages = Math.ceil(passing.length / PAGE);
    const page = clamp(Number(filter.page), 1, pages);
    const shown = passing.slice((page - 1) * PAGE, page * PAGE);
    const hadFocus = holdsFocus(element);
    const focusedRow = [...body.querySelectorAll("tbody tr")].findIndex(holdsFocus);

    redraw(head, [sourceChips(library.games, filter, change)]);
    const bar = filterBar(all, filter, change);
    // An import that goes on meanwhile must not close a list of choices.
    if (!bar.isEqualNode(filters.firstChild)) redraw(filters, [bar]);
    filters.hidden = unfold.hidden = summary.hidden = !all.length;
    const first = (page - 1) * PAGE + 1;
    const said =
      pages > 1 ? words.range(first, first + shown.length - 1, passing.length) : words.count(passing.length);
    if (count.textContent !== said) count.textContent = said;
    clear.hidden = !criteriaOf(filter).length;
    const nothing = all.length ? words.noMatch : filter.from ? words.noImported : words.noGames;
    redraw(
      body,
      shown.length
        ? [gameTable(shown, filter, change), foot(passing, page, pages)]
        : [h("p", { class: "card empty" }, nothing)],
    );
    if (!hadFocus || (holdsFocus(element) && !(clear.hidden && holdsFocus(clear)))) return;
    // The row that had the focus is gone, so the one that has taken its place gets it.
    const row = body.querySelectorAll("tbody tr")[Math.min(focusedRow, shown.length - 1)];
    /** @type {HTMLElement} */ (
      row?.querySelector("a, button") ?? (all.length ? count : head.querySelector("button"))
    ).focus();
  }

  /**
   * @param {import("./filter.js").KeptGame[]} passing
   * @param {number} page
   * @param {number} pages
   */
  function foot(passing, page, pages) {
    /** @type {(label: string, to: number) => HTMLElement} */
    const turn = (label, to) =>
      button(label, () => change({ page: String(to) }), { disabled: to < 1 || to > pages });
    const question = () =>
      words.askDelete(passing.length, Boolean(filter.from), criteriaOf(filter).length > 0);
    return h(
      "div",
      { class: "row foot" },
      pages > 1 ? h("div", { class: "row" }, turn(words.previous, page - 1), turn(words.next, page + 1)) : "",
      button(words.deleteThese(passing.length), () => askToDelete(passing, question), {
        id: "delete-these",
        hidden: passing.length === 1,
        class: "quiet",
      }),
    );
  }

  return { element, draw, argument: () => writeFilter(filter) };
}
