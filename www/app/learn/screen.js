/** The full-screen dialog in which Learn shows one view after another. */

import { h } from "../../shared/dom.js";
import { fillDialog, openScreen } from "../dialog.js";
import { onLanguage } from "../language.js";
import { useStyles } from "../loading.js";
import { goTo } from "../navigation.js";
import { attempt } from "../notice.js";
import { iconButton } from "../ui.js";
import { words } from "./words.js";

/**
 * @typedef {object} View
 * @property {string} title
 * @property {Node} node
 * @property {boolean} [isHome] Any other view has a button that leads home.
 * @property {() => void} [start] Runs once it is on screen, and may move the focus on from the title.
 *
 * @typedef {(context: { signal: AbortSignal, again: () => void }) => View} MakeView
 *   `signal` aborts when the view is left, and `again` makes it anew.
 */

useStyles(new URL("./learn.css", import.meta.url));

export class Screen {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {AbortController | undefined} */
  #showing;

  /** @param {MakeView} make */
  show(make) {
    this.#showing?.abort();
    const { signal } = (this.#showing = new AbortController());
    const again = () => void attempt(() => this.show(make));
    const view = make({ signal, again });
    const dialog = this.#dialog?.open ? this.#dialog : (this.#dialog = openScreen(view.title, [], "learn"));
    fillDialog(dialog, view.title, [view.node]);
    dialog.scrollTop = 0;
    dialog.addEventListener("close", () => this.#showing?.abort(), { signal });
    signal.addEventListener("abort", onLanguage(again));

    const title = /** @type {HTMLElement} */ (dialog.querySelector("h2"));
    if (!view.isHome) title.before(homeButton());
    title.tabIndex = -1;
    title.focus();
    view.start?.();
    return dialog;
  }
}

/** From a puzzle's link, Learn takes that puzzle's place. */
const homeButton = () =>
  iconButton(
    "back",
    words.toHome,
    () => goTo("learn", "", { replace: !location.hash.startsWith("#learn") }),
    { class: "icon bare" },
  );

/**
 * A view that has only something to say, and a way on.
 * @param {string} title
 * @param {string[]} lines
 * @param {HTMLElement} way
 * @returns {View}
 */
export const messageView = (title, lines, way) => ({
  title,
  node: h("div", { class: "card stack note" }, ...lines.map((line) => h("p", {}, line)), way),
});
