/** `<minewise-game>`: keeps a game in step with the element's attributes and its place in the DOM. */

import init, { WasmGame } from "../engine.js";
import { GAME_WORDS, languageOf } from "../lang/index.js";
import { ATTRIBUTES, adoptEarlyProperties, mirrorAttributes, readDeal, readLook } from "./attributes.js";
import { clamp, h, set } from "../shared/dom.js";
import { HOLD_DELAY } from "../shared/options.js";
import { Emitter, errorEvent } from "./events.js";
import { Frame } from "./frame.js";
import { Keeper } from "./keeper.js";
import { styleSheet } from "./styles/index.js";
import { Table } from "./table.js";
import { explainError } from "../shared/format.js";

const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

let engineLoaded = false;

export class MinewiseGame extends Base {
  static observedAttributes = [...Object.keys(ATTRIBUTES), "lang"];

  #frame = new Frame(GAME_WORDS.en);
  #events = new Emitter(this);
  #keeper = new Keeper(
    () => this.#capture(),
    (kind, cause) => this.#storageFailed(kind, cause),
  );
  /** @type {Table | null} */
  #table = null;
  /** The settings that the game was dealt under, as text. */
  #deal = "";
  /** Whether the attributes have changed since they were last applied. */
  #stale = true;
  #wantsNewGame = false;
  /** Ends the listeners that reach outside the element. @type {AbortController | null} */
  #connection = null;
  #ready = deferred();
  /** @type {import("./table.js").Owner} */
  #owner = {
    flagMode: false,
    holdDelay: HOLD_DELAY.usual,
    emit: (events) => {
      this.#keeper.claim();
      this.#events.emit(events);
    },
    keep: (now) => {
      this.#keeper.touch();
      if (now) this.#keeper.flush();
    },
    concede: ({ mines, noGuess }, first) => {
      const { rows, cols } = this.#frame.board;
      const { seed, firstClick } = readDeal(this).options;
      this.#seat(new WasmGame(rows, cols, mines, { seed, firstClick, noGuess }));
      this.move("reveal", ...first);
    },
  };

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#frame.board.viewport.strut, h("div", { class: "room" }, this.#frame.node));
    this.#frame.onCommand = (command) => this.#run(command);
    this.#frame.board.onViewChange = () => this.#table && this.#keeper.touch();
    this.#setFlagMode(false);
  }

  get ready() {
    return this.#ready.promise;
  }

  get game() {
    this.#apply();
    return this.#table?.game ?? null;
  }

  newGame() {
    this.#wantsNewGame = true;
    this.#invalidate();
    this.#apply();
  }

  /** @param {string | Uint8Array} content */
  load(content) {
    this.#requireTable("load");
    this.#seat(WasmGame.fromFile(content));
  }

  hint() {
    return this.#requireTable("hint").hint();
  }

  /**
   * @param {import("../engine.js").Action} action
   * @param {number} row
   * @param {number} col
   */
  move(action, row, col) {
    this.#requireTable("move").play(action, [row, col]);
  }

  focus() {
    this.#frame.focus();
  }

  connectedCallback() {
    adoptEarlyProperties(this);
    this.#invalidate();
  }

  disconnectedCallback() {
    // A move within the DOM is a removal and an insertion, with no microtask between them.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.#keeper.park();
      this.#table?.close();
      this.#table = null;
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

  /** @param {string} call */
  #requireTable(call) {
    this.#apply();
    if (this.#table) return this.#table;
    const message = `${call}() needs an element that shows a game: put it in the document, and await its \`ready\``;
    throw Object.assign(new Error(message), { code: "wrong-status" });
  }

  /** Applies the attributes soon, so that several changes in a row count as one. */
  #invalidate() {
    this.#stale = true;
    if (this.#ready.settled) this.#ready = deferred();
    if (!this.isConnected) return;
    init().then(
      () => {
        engineLoaded = true;
        this.#apply();
      },
      (cause) => this.#loadFailed(cause),
    );
  }

  #apply() {
    if (!this.#stale || !engineLoaded || !this.isConnected) return;
    this.#stale = false;
    this.#ready.settle();
    this.#translate();
    const { viewport } = this.#frame.board;
    if (!this.#connection) {
      this.#connection = new AbortController();
      viewport.watch(this, this.#connection.signal);
    }
    try {
      const look = readLook(this);
      set(this.#frame.node, { "data-theme": look.theme });
      this.#frame.fail(null);
      this.#owner.holdDelay = look.holdDelay;
      if (viewport.preferredSize !== look.cellSize) viewport.place.zoom = null;
      viewport.preferredSize = look.cellSize;
      this.#chooseGame();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** Keeps the game that there is or was, unless the attributes or `newGame` ask for another. */
  #chooseGame() {
    const deal = readDeal(this);
    const wanted = JSON.stringify(deal);
    const key = this.getAttribute("storage-key");
    // One key in place of another means another player's game, which this one must not become.
    const handedOver = key && this.#keeper.key && key !== this.#keeper.key;
    const recalled = this.#keeper.recall(key, wanted);
    if (!this.#wantsNewGame && !handedOver && !recalled && this.#table && wanted === this.#deal) {
      this.#table.stateChanged();
      this.#frame.board.viewport.fit();
      return;
    }
    const resumed = this.#wantsNewGame ? recalled?.game.free() : recalled;
    const game = resumed?.game ?? new WasmGame(deal.rows, deal.cols, deal.mines, deal.options);
    this.#wantsNewGame = false;
    this.#deal = wanted;
    this.#seat(game, resumed ?? undefined);
  }

  /**
   * @param {WasmGame} game
   * @param {import("./keeper.js").Kept} [kept] How it was being looked at.
   */
  #seat(game, kept) {
    this.#keeper.unpark();
    this.#table?.close();
    this.#table = new Table(game, this.#frame, this.#owner);
    const { board } = this.#frame;
    if (kept) {
      this.#setFlagMode(Boolean(kept.flagMode));
      board.viewport.place = { ...kept.place };
      board.viewport.fit();
      board.moveCursor(clamp(kept.cursor, 0, board.cells.length - 1));
    }
    this.#owner.emit({ change: { status: game.status } });
  }

  /** @returns {import("./keeper.js").Kept | undefined} */
  #capture() {
    if (!this.#table) return undefined;
    const { viewport, cursor } = this.#frame.board;
    return {
      deal: this.#deal,
      save: this.#table.game.save(),
      place: viewport.place,
      cursor,
      flagMode: this.#owner.flagMode,
    };
  }

  #translate() {
    const lang = languageOf(this);
    this.#frame.translate(lang, GAME_WORDS[lang]);
  }

  /** @param {unknown} cause */
  #loadFailed(cause) {
    if (this.#ready.settled) return;
    const blocked = /unsafe-eval|CSP|Content.Security/i.test(String(cause));
    this.#translate();
    this.#ready.settle();
    this.#fail(failure("load-failed", blocked ? "blocked" : "not-loaded", cause));
  }

  /**
   * @param {string} kind
   * @param {unknown} cause
   */
  #storageFailed(kind, cause) {
    const error = failure("storage-failed", kind, cause);
    this.#frame.warn((words) => explainError(error, words));
    // Later, because this can happen while the game is being chosen.
    queueMicrotask(() => this.#events.emit(errorEvent(error)));
  }

  /**
   * Shows an error in place of the board. A game under way waits behind it, paused.
   * @param {Error & { code?: string }} error
   */
  #fail(error) {
    this.#table?.game.pause();
    this.#frame.fail((words) => explainError(error, words));
    this.#events.emit(errorEvent(error));
  }

  /** @param {import("./frame.js").Command} command */
  #run(command) {
    if (command === "newGame") {
      if (!this.#events.ask("new")) return;
      this.newGame();
      this.#frame.announce((words) => words.newGame);
    } else if (command === "flagMode") {
      this.#setFlagMode(!this.#owner.flagMode);
      this.#frame.announce((words) => words.mode(this.#owner.flagMode));
      this.#keeper.touch();
    } else {
      this.#table?.run(command);
    }
  }

  /** @param {boolean} on */
  #setFlagMode(on) {
    this.#owner.flagMode = on;
    set(this.#frame.buttons.flagMode, { "aria-pressed": String(on) });
  }
}

mirrorAttributes(MinewiseGame.prototype);

/**
 * An error of the element's own, in the shape of the engine's.
 * @param {string} code
 * @param {string} kind
 * @param {unknown} cause
 */
const failure = (code, kind, cause) =>
  Object.assign(new Error(GAME_WORDS.en.errors[kind]({}), { cause }), { code, details: { kind } });

function deferred() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((done) => (resolve = done));
  return {
    promise,
    settled: false,
    settle() {
      this.settled = true;
      resolve();
    },
  };
}
