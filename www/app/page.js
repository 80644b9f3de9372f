/** Ties the page's controls to the game on show. */

import { h } from "../shared/dom.js";
import { isOver } from "../shared/status.js";
import { openAnalysis } from "./analysis/index.js";
import { Autoplay } from "./autoplay.js";
import { boardBar } from "./board-bar.js";
import { endBar } from "./game-bar.js";
import { Games } from "./games.js";
import { t, useLanguage } from "./language.js";
import { notify } from "./notice.js";
import { allResults, recordResult } from "./results.js";
import { Router } from "./router.js";
import { openSettings } from "./settings-dialog.js";
import { loadSettings, saveSettings } from "./settings.js";
import { openShare } from "./share.js";
import { openStatistics } from "./statistics.js";
import { categoryOf, summarise } from "./summary.js";
import { button, byId, iconButton, redraw } from "./ui.js";

export class Page {
  #settings = loadSettings();
  #games = new Games();
  #router = new Router(this.#games, () => this.#switched());
  #autoplay = new Autoplay(
    () => this.#games.current,
    () => this.#drawGameBar(),
  );
  /** Whether the game on show has just set a best time. */
  #isRecord = false;

  async start() {
    this.#applyLook();
    this.#applyRules(this.#settings.dealt);
    byId("games").append(this.#games.own);
    await this.#games.own.ready;
    addEventListener("minewise-new", (event) => this.#beforeNewGame(event));
    addEventListener("minewise-end", () => this.#ended());
    addEventListener("minewise-change", () => {
      this.#isRecord = false;
      this.#drawGameBar();
    });
    this.#router.start();
  }

  /** @param {Partial<import("./settings.js").Settings>} changes */
  #change(changes) {
    Object.assign(this.#settings, changes);
    this.#applyLook();
    if ("noGuess" in changes || "firstClick" in changes) {
      // New rules mean a new board, so they wait while there is one to lose.
      const { game, noGuess, firstClick } = this.#games.own;
      if (game?.status === "ready" && !game.start) {
        this.#applyRules();
      } else {
        this.#settings.dealt = { noGuess, firstClick: firstClick ?? "opening" };
        notify(t.fromNextGame);
      }
    }
    saveSettings(this.#settings);
    this.#draw();
  }

  #applyLook() {
    const { theme, cellSize, holdDelay, lang } = this.#settings;
    document.documentElement.dataset.theme = theme;
    this.#games.look = { theme, cellSize, holdDelay, lang: useLanguage(lang) };
  }

  /** @param {import("./settings.js").Settings["dealt"]} [rules] In place of those for the next game. */
  #applyRules(rules) {
    const { rows, cols, mines, noGuess, firstClick } = { ...this.#settings, ...rules };
    Object.assign(this.#games.own, { rows, cols, mines, noGuess, firstClick });
    if (!rules && this.#settings.dealt) saveSettings(Object.assign(this.#settings, { dealt: undefined }));
  }

  /** @param {import("../engine.js").Size} size */
  #play(size) {
    this.#router.goHome();
    this.#change(size);
    this.#applyRules();
    this.#games.own.newGame();
    this.#games.own.scrollIntoView({ block: "nearest" });
  }

  /**
   * A guest board has no next game, so its button leads back to the player's own.
   * @param {Event} event
   */
  #beforeNewGame(event) {
    if (!this.#games.guest) return this.#applyRules();
    event.preventDefault();
    this.#router.goHome();
  }

  #switched() {
    this.#isRecord = false;
    const isFirst = !byId("menu").firstChild;
    this.#autoplay.stop();
    this.#draw();
    if (!isFirst && !document.querySelector("dialog[open]")) this.#games.current.focus();
  }

  #ended() {
    const { guest, current } = this.#games;
    const result =
      current.game && recordResult(current.game, guest ? (guest.daily ? "daily" : "shared") : undefined);
    const rivals = result?.won
      ? allResults().filter((other) => categoryOf(other) === categoryOf(result))
      : [];
    this.#isRecord = rivals.length > 1 && summarise(rivals).best[0]?.id === result?.id;
    this.#drawGameBar();
  }

  #draw() {
    const { guest } = this.#games;
    /** @param {(game: import("../engine.js").WasmGame) => unknown} use */
    const withGame = (use) => () => this.#games.current.game && use(this.#games.current.game);
    byId("tagline").textContent = t.tagline;
    redraw("menu", [
      iconButton(
        "analysis",
        withGame((game) => this.#analyse(game)),
      ),
      iconButton(
        "share",
        withGame((game) => openShare(game, (content) => this.#router.open(content))),
      ),
      iconButton("statistics", openStatistics),
      iconButton("settings", () => openSettings(this.#settings, (changes) => this.#change(changes))),
    ]);
    const actions = {
      play: (/** @type {import("../engine.js").Size} */ size) => this.#play(size),
      setNoGuess: (/** @type {boolean} */ noGuess) => this.#change({ noGuess }),
      playDaily: (/** @type {string} */ name) => this.#router.goToDaily(name),
    };
    const title = guest?.daily ? t.dailyTitle(t[guest.daily.name], guest.daily.date) : t.guestTitle;
    const back = button(t.backToOwn, () => this.#router.goHome(), { id: "back" });
    byId("boards").ariaLabel = t.board;
    redraw("boards", guest ? [h("h2", {}, title), back] : boardBar(this.#settings, actions));
    this.#drawGameBar();
  }

  #drawGameBar() {
    const { game } = this.#games.current;
    const lostFocus = redraw(
      "after",
      game && isOver(game.status) ? endBar(game, this.#isRecord) : this.#autoplay.controls(),
    );
    if (lostFocus) this.#games.current.focus();
  }

  /** @param {import("../engine.js").WasmGame} game */
  #analyse(game) {
    // Analysing a game in progress is help, so it goes through the call that says so.
    game.probabilities();
    game.pause();
    openAnalysis(game.toString(), game.snapshot().mines);
  }
}
