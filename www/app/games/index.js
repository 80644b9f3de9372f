/** The place of finished games, with three views of them: the list, statistics and patterns. */

import { h } from "../../shared/dom.js";
import { openScreen } from "../dialog.js";
import { acceptTransfers, pickerButton } from "../files.js";
import { t } from "../language.js";
import { load, useStyles } from "../loading.js";
import { goTo } from "../navigation.js";
import { statisticsView } from "../statistics/index.js";
import { button, chips, redraw } from "../ui.js";
import { exportAll } from "./export/index.js";
import { readFilter, writeFilter } from "./filter.js";
import { importFiles } from "./import/index.js";
import { Library } from "./library.js";
import { listView } from "./list.js";
import { words } from "./words.js";

useStyles(new URL("./games.css", import.meta.url));

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => void} [draw] Called at first, and whenever the games have changed.
 * @property {() => string} [argument] What it shows now, as its address has it.
 *
 * @typedef {(library: Library, argument: string, left: AbortSignal) => View | Promise<View>} MakeView
 */

/** By their addresses. @satisfies {Record<string, MakeView>} */
const VIEWS = {
  games: listView,
  statistics: statisticsView,
  /** @type {MakeView} */
  patterns: async (...given) => (await load(import("../patterns/index.js"))).patternsView(...given),
};

/** @type {Screen | undefined} */
let screen;

/**
 * The place whose address is the name of this view.
 * @param {keyof typeof VIEWS} name
 * @returns {import("../places.js").Place}
 */
export const placeOf = (name) => ({
  open: (argument) => (screen?.isOpen ? screen : (screen = new Screen())).show(name, argument),
});

/**
 * Imports files, and shows where their games will appear.
 * @param {File[]} files
 * @param {boolean} isExport
 */
export function importHere(files, isExport) {
  importFiles(files);
  if (screen?.isOpen) {
    if (!isExport) screen.showImported();
  } else if (isExport) goTo("statistics");
  else goTo("games", "from=imported");
}

class Screen {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #library = new Library(() => this.#draw());
  #tabs = h("div", { class: "tabs" });
  #content = h("div", { class: "view" });
  #problem = h("p", { class: "problem" });
  /** @type {(View & { name: string, left: AbortController }) | undefined} */
  #view;
  /** What each view last showed, for coming back to it. @type {Record<string, string | undefined>} */
  #arguments = {};
  /** Whose games the list or the patterns last showed, for the other to show the same. */
  #from = "";

  get isOpen() {
    return Boolean(this.#dialog?.open);
  }

  /**
   * @param {keyof typeof VIEWS} name
   * @param {string} argument
   */
  async show(name, argument) {
    const left = new AbortController();
    let view;
    try {
      if (!this.#dialog) await this.#library.read();
      view = await /** @type {MakeView} */ (VIEWS[name])(this.#library, argument, left.signal);
    } catch (error) {
      if (!this.#dialog) this.#library.close();
      throw error;
    }
    this.#leaveView();
    this.#view = { ...view, name, left };
    this.#draw();
    const lostFocus = redraw(this.#content, [view.element]);
    this.#drawTabs(name);
    this.#dialog ??= this.#open();
    this.#dialog.scrollTop = 0;
    if (lostFocus) /** @type {HTMLElement} */ (this.#tabs.querySelector("[aria-pressed=true]")).focus();
    return this.#dialog;
  }

  showImported() {
    const isShown = this.#view?.name === "games" && this.#view.argument?.().includes("from=imported");
    if (!isShown) goTo("games", "from=imported", { replace: true });
  }

  #draw() {
    this.#view?.draw?.();
    this.#problem.textContent = this.#library.complete ? "" : words.noDatabase;
  }

  /** @param {string} chosen */
  #drawTabs(chosen) {
    const options = Object.keys(VIEWS).map(
      (name) => /** @type {[string, string]} */ ([name, words.views[name]]),
    );
    /** @param {string} name */
    const go = (name) => name === chosen || goTo(name, this.#argumentFor(name), { replace: true });
    redraw(this.#tabs, [chips(words.view, options, chosen, go, "view")]);
  }

  /** @param {string} name The view to go to. */
  #argumentFor(name) {
    this.#rememberView();
    const last = this.#arguments[name] ?? "";
    return name === "statistics" || readFilter(last).from === this.#from
      ? last
      : writeFilter({ from: this.#from });
  }

  #rememberView() {
    if (!this.#view) return;
    const argument = (this.#arguments[this.#view.name] = this.#view.argument?.() ?? "");
    if (this.#view.name !== "statistics") this.#from = readFilter(argument).from;
  }

  #leaveView() {
    this.#rememberView();
    this.#view?.left.abort();
  }

  #open() {
    const footnote = h("p", { class: "muted footnote" }, words.sentences([t.private, words.exportMeans]));
    const dialog = openScreen(words.title, [this.#tabs, this.#problem, this.#content, footnote], "games");
    /** @type {(isExport: boolean) => (content: unknown, file: File) => void} */
    const importAs = (isExport) => (_, file) => importHere([file], isExport);
    /** @type {import("../files.js").Openers} */
    const openers = {
      replay: importAs(false),
      save: importAs(false),
      statistics: importAs(true),
      // An export that is damaged may be any text, and the import says what is wrong with it.
      text: importAs(true),
      files: (files) => importHere(files, false),
    };
    acceptTransfers(dialog, openers);
    const folder = pickerButton(words.importFolder, openers, { webkitdirectory: true });
    folder.classList.add("folder");
    const transfers = [
      pickerButton(words.import, openers, { multiple: true }),
      folder,
      button(words.export, exportAll),
    ];
    dialog.querySelector("h2")?.after(h("div", { class: "row transfers" }, ...transfers));
    dialog.addEventListener("close", () => {
      this.#leaveView();
      this.#library.close();
    });
    return dialog;
  }
}
