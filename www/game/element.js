/** `<minewise-game>`: draws a board at once, and keeps a game in step with its attributes and its place. */

import { game as english } from "../lang/en/game.js";
import { LANGUAGE_REGISTERED, fetchTranslation, languageOf, translationOf } from "../lang/index.js";
import {
  BaseElement,
  LOOK_ATTRIBUTES,
  adoptEarlyProperties,
  attribute,
  mirrorAttributes,
  readLook,
  spellings,
} from "../shared/attributes.js";
import { OLDEST_BROWSERS, browserIsTooOld } from "../shared/browser.js";
import { set } from "../shared/dom.js";
import { codedError, errorDetail } from "../shared/errors.js";
import { explainError } from "../shared/format.js";
import { guardClicks } from "../shared/presses.js";
import { attachRoom } from "../shared/room.js";
import { StoredValue } from "../shared/storage.js";
import { CurrentGame } from "./current-game.js";
import { EarlyMoves } from "./early-moves.js";
import { engine, loadEngine } from "./engine-loader.js";
import { Emitter, ask } from "./events.js";
import { Frame } from "./frame.js";
import { checkEntry } from "./game-store.js";
import { listenToBoard } from "./input.js";
import { SETTINGS_ATTRIBUTES, expectedSize, readBoard, readSettings } from "./settings.js";
import css from "./styles.js";

/**
 * @typedef {import("./public.js").MinewiseGame} Api
 * @typedef {import("../shared/errors.js").CodedError} CodedError
 */

const MIRRORED = {
  ...SETTINGS_ATTRIBUTES,
  ...LOOK_ATTRIBUTES,
  "storage-key": String,
  controls: String,
  "hover-keys": Boolean,
  "no-click-chord": Boolean,
  tenths: Boolean,
  "question-marks": Boolean,
  "dim-satisfied": Boolean,
};

export class MinewiseGame extends BaseElement {
  static observedAttributes = [...Object.keys(MIRRORED).flatMap(spellings), "lang"];

  #frame = new Frame((command) => this.#run(command));
  #events = new Emitter(this);
  #early = new EarlyMoves(this.#frame);
  /** There is one once the engine has arrived. @type {CurrentGame | undefined} */
  #current;
  /** Whether the attributes have changed since they were last applied. */
  #stale = true;
  /** Set while a new game is waiting to be made. @type {{ offerBack?: boolean } | undefined} */
  #newGame;
  /** What is to be loaded once there is a game for it to replace. @type {string | Uint8Array | undefined} */
  #toLoad;
  /** Ends the listeners that reach outside the element. @type {AbortController | undefined} */
  #connection;
  #ready = deferred();

  constructor() {
    super();
    attachRoom(this, this.#frame.node, css);
    listenToBoard(this.#frame, () => this.#current?.controller ?? this.#early);
    this.#frame.board.addEventListener("minewise-view", () => this.#current?.changed("view"));
  }

  get ready() {
    return this.#ready.promise;
  }

  get game() {
    this.#apply();
    return this.#current?.controller?.game ?? null;
  }

  /** @type {Api["newGame"]} */
  newGame(options) {
    this.#newGame = { offerBack: options?.offerBack };
    this.#toLoad = undefined;
    this.#invalidate();
    this.#apply();
  }

  /** @type {Api["load"]} */
  load(content) {
    this.#apply();
    if (this.#current?.controller) this.#current.load(content);
    else this.#toLoad = content;
  }

  /** @type {Api["hint"]} */
  hint(options) {
    return this.#requireGame("hint").hint(options?.moveCursor ?? true);
  }

  /** @type {Api["move"]} */
  move(action, row, col, options) {
    return this.#requireGame("move").move(action, row, col, options?.signal);
  }

  forget() {
    this.#apply();
    this.#current?.forget();
  }

  focus() {
    this.#frame.focus();
  }

  connectedCallback() {
    adoptEarlyProperties(this, MinewiseGame.prototype);
    this.#connection ??= this.#listen();
    this.#invalidate();
  }

  disconnectedCallback() {
    // A move within the DOM is a removal and an insertion, with no microtask between them.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#current?.park();
      this.#invalidate();
    });
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(_name, before, after) {
    if (before !== after) this.#invalidate();
  }

  #listen() {
    const connection = new AbortController();
    const { signal } = connection;
    guardClicks(this.#frame.node, signal);
    // A hidden tab may be killed without further notice, and follows the others once it is seen again.
    const sync = () =>
      document.hidden ? queueMicrotask(() => this.#current?.flush()) : this.#current?.catchUp();
    document.addEventListener("visibilitychange", sync, { signal });
    for (const type of ["storage", "pageshow"]) addEventListener(type, sync, { signal });
    addEventListener(LANGUAGE_REGISTERED, () => this.#translate(), { signal });
    addEventListener("pagehide", () => this.#current?.flush(), { signal });
    return connection;
  }

  /** @param {string} call */
  #requireGame(call) {
    this.#apply();
    if (this.#current?.controller) return this.#current.controller;
    const message = `${call}() needs an element that shows a game: put it in the document, and await its \`ready\``;
    throw codedError("wrong-status", message, { kind: "no-game", call });
  }

  /** Applies the attributes soon, so that several changes in a row count as one. */
  async #invalidate() {
    this.#stale = true;
    if (this.#ready.settled) this.#ready = deferred();
    if (!this.isConnected) return;
    const ready = this.#ready;
    const words = fetchTranslation(languageOf(this));
    try {
      if (!engine) queueMicrotask(() => this.#drawFirst());
      await loadEngine();
      this.#apply();
    } catch (cause) {
      if (!ready.failed) this.#loadFailed(cause);
      ready.failed = true;
    }
    if (words) await words.then(() => this.#translate());
    // A change made meanwhile settles it in its turn.
    if ((ready.failed || !this.#stale) && !fetchTranslation(languageOf(this))) ready.settle();
  }

  /** Draws the covered board at the size that the game will have. */
  #drawFirst() {
    if (this.#current || !this.isConnected || !this.#stale) return;
    const key = attribute(this, "storage-key");
    const stored = key ? new StoredValue(key, () => {}).peek(checkEntry) : undefined;
    try {
      this.#applyLook();
    } catch {
      // What is wrong is said once the engine has arrived.
    }
    this.#early.draw(expectedSize(this, stored?.deal));
    if (stored) this.#frame.board.place = stored.place;
  }

  #apply() {
    if (!this.#stale || !engine || !this.isConnected) return;
    this.#stale = false;
    const [newGame, makeEarlyMoves] = [this.#newGame, this.#early.handOver()];
    this.#current ??= new CurrentGame(
      engine,
      this.#frame,
      (events) => this.#events.emit(events),
      (kind, cause) => this.#storageFailed(kind, cause),
    );
    try {
      this.#current.useKey(attribute(this, "storage-key"));
      this.#applyLook();
      const settings = readBoard(this, engine) ?? readSettings(this, engine.preset);
      this.#frame.showError(null);
      this.#newGame = undefined;
      this.#current.follow(settings, newGame);
    } catch (error) {
      this.#newGame = newGame;
      return this.#fail(/** @type {CodedError} */ (error));
    }
    this.#loadWaiting();
    if (this.#current.controller) makeEarlyMoves(this.#current.controller);
  }

  /** Its caller has gone, so a refusal is fired and not thrown. */
  #loadWaiting() {
    const content = this.#toLoad;
    this.#toLoad = undefined;
    try {
      if (content !== undefined) this.load(content);
    } catch (error) {
      this.#events.emit({ error: errorDetail(/** @type {CodedError} */ (error)) });
    }
  }

  #applyLook() {
    try {
      this.#frame.offer(this.getAttribute("controls"));
    } finally {
      // What is wrong is said in the player's language.
      this.#translate();
    }
    const { theme, ...look } = readLook(this);
    set(this.#frame.node, { "data-theme": theme });
    Object.assign(this.#frame.board, look);
  }

  #translate() {
    const lang = languageOf(this);
    const words = translationOf(lang)?.game;
    this.#frame.translate(words ? lang : "en", words ?? english);
    this.#current?.controller?.redraw();
  }

  /** @param {unknown} cause */
  #loadFailed(cause) {
    const kind = /unsafe-eval|CSP|Content.Security/i.test(String(cause)) ? "blocked" : "not-loaded";
    const details = browserIsTooOld() ? { kind: "too-old", oldest: OLDEST_BROWSERS } : { kind };
    this.#fail(ownError("load-failed", details, cause));
  }

  /** @type {import("../shared/storage.js").OnTrouble} */
  #storageFailed(kind, cause) {
    const error = ownError("storage-failed", { kind }, cause);
    this.#frame.messages.warn((words) => explainError(error, words));
    // Later, because this can happen while the game is being chosen.
    queueMicrotask(() => this.#events.emit({ error: errorDetail(error) }));
  }

  /**
   * Shows an error in place of the board. A game under way waits behind it, paused.
   * @param {CodedError} error
   */
  #fail(error) {
    this.#current?.controller?.game.pause();
    this.#frame.showError((words) => explainError(error, words));
    this.#events.emit({ error: errorDetail(error) });
  }

  /** @param {import("./frame.js").Command} command */
  #run(command) {
    const current = this.#current;
    if (!current?.controller) return;
    if (command === "flagMode") {
      current.changed("view");
    } else if (command === "newGame") {
      if (!ask(this, "new")) return;
      this.newGame({ offerBack: true });
      const canUndo = current.hasOffer && this.#frame.offers("undo");
      this.#frame.messages.announce((words) => (canUndo ? words.newGameWithOffer : words.newGame));
    } else if (command === "undo" && current.hasOffer && current.controller.game.status === "ready") {
      current.bringBack();
    } else {
      current.controller.run(command);
    }
  }
}

mirrorAttributes(MinewiseGame.prototype, MIRRORED);

/**
 * @param {string} code
 * @param {{ kind: string }} details
 * @param {unknown} cause
 */
const ownError = (code, details, cause) =>
  codedError(code, english.errors[details.kind](details), details, { cause });

function deferred() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((done) => (resolve = done));
  return {
    promise,
    settled: false,
    failed: false,
    settle() {
      this.settled = true;
      resolve();
    },
  };
}
