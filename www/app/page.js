/** Ties the page's controls to the player's game. */

import { h } from "../element/dom.js";
import { boardBar } from "./board-bar.js";
import { t, useLanguage } from "./language.js";
import { openSettings } from "./settings-dialog.js";
import { loadSettings, saveSettings } from "./settings.js";
import { byId, iconButton, redraw } from "./ui.js";

export class Page {
  #settings = loadSettings();
  #element = h("minewise-game");

  async start() {
    this.#applyLook();
    this.#applyRules();
    byId("games").append(this.#element);
    await this.#element.ready;
    this.#element.addEventListener(
      "minewise-change",
      () => this.#element.game?.status === "ready" && this.#applyRules(),
    );
    this.#draw();
  }

  /** @param {Partial<import("./settings.js").Settings>} changes */
  #change(changes) {
    saveSettings(Object.assign(this.#settings, changes));
    this.#applyLook();
    if (this.#element.game?.status !== "playing") this.#applyRules();
    this.#draw();
  }

  #applyLook() {
    const { theme, cellSize, holdDelay, lang } = this.#settings;
    document.documentElement.dataset.theme = theme;
    Object.assign(this.#element, { theme, cellSize, holdDelay, lang: useLanguage(lang) });
  }

  #applyRules() {
    const { rows, cols, mines, noGuess, firstClick } = this.#settings;
    Object.assign(this.#element, { rows, cols, mines, noGuess, firstClick });
  }

  /** @param {import("../engine.js").Size} size */
  #play(size) {
    this.#change(size);
    this.#applyRules();
    this.#element.newGame();
    this.#element.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    byId("tagline").textContent = t.tagline;
    byId("boards").ariaLabel = t.board;
    redraw(
      "boards",
      boardBar(this.#settings, {
        play: (size) => this.#play(size),
        setNoGuess: (noGuess) => this.#change({ noGuess }),
      }),
    );
    redraw("menu", [
      iconButton("settings", () => openSettings(this.#settings, (changes) => this.#change(changes))),
    ]);
  }
}
