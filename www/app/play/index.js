/** The place where games are played: follows the game on show, and keeps all around it in step. */

import { isOver } from "../../shared/status.js";
import { onDialogs, restoreFocus, topDialog } from "../dialog.js";
import { celebrateBest } from "../feel/index.js";
import { onLanguage } from "../language.js";
import { startNavigation } from "../navigation.js";
import { withdrawAnswer } from "../notice.js";
import { onSettings } from "../storage/settings.js";
import { Autoplay } from "./autoplay.js";
import { listenForFastPlay } from "./fast-play.js";
import { Games } from "./games.js";
import { recordPointer } from "./pointer-track.js";
import { Router } from "./router.js";
import { adoptRules, prepareNextGame, startGame } from "./rules.js";
import { resetStanding, standingOf, updateStanding } from "./standing.js";
import { guardTools } from "./tools.js";
import { View } from "./view.js";
import { keepZoom } from "./zoom.js";

export class Play {
  /** @type {Autoplay} */
  autoplay = new Autoplay(
    () => this.games.current,
    () => this.#view.update(),
  );
  #view;
  #started = false;
  /** The game whose clock waits for the dialogs to close. @type {import("../../engine.js").WasmGame | null} */
  #pausedForDialog = null;
  /** The last game whose help has been noted. @type {import("../../engine.js").WasmGame | undefined} */
  #helped;
  /** The moves made so far in one run of a script. */
  #burst = 0;

  /** @param {import("../../game/public.js").MinewiseGame} own */
  constructor(own) {
    this.games = new Games(own);
    this.router = new Router(this.games, (opening) => this.#switched(opening));
    this.#view = new View(this);
    addEventListener("minewise-new", (event) => this.#beforeNewGame(event));
    addEventListener("minewise-move", (event) => this.#isOnShow(event) && this.#moved(event.detail));
    addEventListener("minewise-end", (event) => this.#isOnShow(event) && this.#ended());
    addEventListener("minewise-change", (event) => this.#changed(event));
    listenForFastPlay(this);
    recordPointer(() => this.games.current);
    guardTools(() => this.#noteHelp());
    onDialogs(() => this.#followDialogs());
    onLanguage(() => this.#view.update());
    onSettings(() => {
      this.games.applyLook();
      this.#view.update();
    });
    // A script's help comes with no event, so it is noted ahead of whatever may lead to another game.
    for (const type of ["click", "keydown", "paste", "drop", "popstate", "blur"])
      addEventListener(type, () => this.#noteHelp(), { capture: true });
    this.#view.update();
  }

  /** Needs the engine. */
  async start() {
    await this.games.own.ready;
    // A link may hide this game at once, and it may have ended before the page arrived.
    updateStanding(this.games.own, {});
    keepZoom(this.games.own);
    await startNavigation(this);
    this.#started = true;
    document.body.dataset.ready = "";
  }

  /**
   * Starts a game of the player's own, and shows it.
   * @param {import("../../engine.js").Size} [size]
   */
  newGame(size) {
    startGame(this.games.own, size);
    this.router.goHome();
  }

  /** @param {Event} event */
  #isOnShow({ target }) {
    return target === this.games.current;
  }

  async #updateStanding(opening = false) {
    await updateStanding(this.games.current, { daily: this.games.guest?.daily, opening });
    this.#view.update();
  }

  #noteHelp() {
    const { game } = this.games.current;
    if (!game?.assisted || game === this.#helped) return;
    this.#helped = game;
    this.#updateStanding();
  }

  /** @param {{ row: number, col: number }} move */
  #moved(move) {
    this.autoplay.heard(move);
    // A first move may land behind a dialog, having waited for its board.
    if (topDialog()) this.#followDialogs();
    else withdrawAnswer();
    // Of a script's many moves, the first shows whether the game is behind, and the last how far it got.
    if (this.#burst++) return;
    this.#updateStanding();
    queueMicrotask(() => {
      if (this.#burst > 1) this.#updateStanding();
      this.#burst = 0;
    });
  }

  async #ended() {
    this.autoplay.close();
    this.#view.update();
    await this.#updateStanding();
    if (standingOf(this.games.current).badge?.startsWith("best")) celebrateBest();
  }

  /** @param {GlobalEventHandlersEventMap["minewise-change"]} event */
  #changed(event) {
    const { status, cause } = event.detail;
    const element = /** @type {import("../../game/public.js").MinewiseGame} */ (event.target);
    resetStanding(element);
    keepZoom(element);
    const { game } = this.games.own;
    if (cause === "brought-back" && event.target === this.games.own && game) adoptRules(game);
    if (!this.#isOnShow(event)) return;
    this.autoplay.close();
    if (cause !== "other-tab" && !topDialog()) withdrawAnswer();
    this.#view.update();
    // A game that another tab is playing is that tab's to mark.
    if (cause !== "other-tab" || isOver(status)) this.#updateStanding();
  }

  /**
   * A guest board has no next game, so its button leads back to the player's own.
   * @param {Event} event
   */
  #beforeNewGame(event) {
    if (!this.games.guest) return prepareNextGame(this.games.own);
    event.preventDefault();
    this.router.goHome();
  }

  /** @param {boolean} opening */
  #switched(opening) {
    this.autoplay.close();
    withdrawAnswer();
    this.#view.update();
    this.#updateStanding(opening);
    if (this.#started && !topDialog()) restoreFocus();
  }

  #followDialogs() {
    const { game } = this.games.current;
    if (topDialog()) {
      this.autoplay.stop();
      this.#noteHelp();
      if (game?.status !== "playing" || game.paused) return;
      game.pause();
      this.#pausedForDialog = game;
    } else {
      if (game === this.#pausedForDialog) game?.resume();
      this.#pausedForDialog = null;
      this.#view.update();
    }
  }
}
