/** `<minewise-game>`: keeps a game in step with the element's attributes and its place in the DOM. */

import init, { WasmGame } from "../engine.js";
import { GAME_WORDS, chooseLanguage } from "../lang/index.js";
import {
  ATTRIBUTES,
  HOLD_DELAY,
  adoptEarlyProperties,
  mirrorAttributes,
  readDeal,
  readLook,
} from "./attributes.js";
import { set } from "./dom.js";
import { Frame } from "./frame.js";
import { styleSheet } from "./styles/index.js";
import { Table } from "./table.js";
import { explainError } from "./words.js";

const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

let engineLoaded = false;

export class MinewiseGame extends Base {
  static observedAttributes = [...Object.keys(ATTRIBUTES), "lang"];

  #frame = new Frame(GAME_WORDS.en);
  /** @type {Table | null} */
  #table = null;
  /** The settings that the game was dealt under, as text. */
  #deal = "";
  /** Whether the attributes have changed since they were last applied. */
  #stale = true;
  /** Ends the listeners that reach outside the element. @type {AbortController | null} */
  #connection = null;
  #ready = deferred();
  /** Events that wait their turn while a listener is running. @type {CustomEvent[]} */
  #events = [];
  /** @type {import("./table.js").Owner} */
  #owner = {
    flagMode: false,
    holdDelay: HOLD_DELAY.usual,
    emit: (type, detail) => this.#emit(type, detail),
    concede: ({ mines, noGuess }, first) => {
      const { rows, cols } = this.#frame.board;
      const { seed, firstClick } = readDeal(this).options;
      this.#seat(new WasmGame(rows, cols, mines, { seed, firstClick, noGuess })).play("reveal", first);
    },
  };

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#frame.node);
    this.#frame.onCommand = (command) => this.#run(command);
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
    this.#deal = "";
    this.#invalidate();
    this.#apply();
  }

  hint() {
    this.#apply();
    return this.#table?.hint();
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
      this.#table?.close();
      this.#table = null;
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

  /** @param {unknown} cause */
  #loadFailed(cause) {
    if (this.#ready.settled) return;
    const blocked = /unsafe-eval|CSP|Content.Security/i.test(String(cause));
    const details = { kind: blocked ? "blocked" : "not-loaded" };
    const error = new Error(GAME_WORDS.en.errors[details.kind](details), { cause });
    this.#translate();
    this.#ready.settle();
    this.#fail(Object.assign(error, { code: "load-failed", details }));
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
      set(this.#frame.node, { "data-theme": look.theme, "data-broken": false });
      this.#owner.holdDelay = look.holdDelay;
      if (viewport.preferredSize !== look.cellSize) viewport.place.zoom = null;
      viewport.preferredSize = look.cellSize;
      this.#seatGame();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** Keeps the game that there is, unless the attributes ask for another. */
  #seatGame() {
    const deal = readDeal(this);
    const wanted = JSON.stringify(deal);
    if (this.#table && wanted === this.#deal) {
      this.#table.stateChanged();
      this.#frame.board.viewport.fit();
      return;
    }
    const game = new WasmGame(deal.rows, deal.cols, deal.mines, deal.options);
    this.#deal = wanted;
    this.#seat(game);
  }

  /** @param {WasmGame} game */
  #seat(game) {
    this.#table?.close();
    this.#table = new Table(game, this.#frame, this.#owner);
    this.#emit("change", { status: game.status });
    return this.#table;
  }

  #translate() {
    const lang = chooseLanguage([inheritedLang(this), ...navigator.languages]);
    this.#frame.translate(lang, GAME_WORDS[lang]);
  }

  /**
   * Shows an error in place of the board. A game under way waits behind it, paused.
   * @param {Error & { code?: string }} error
   */
  #fail(error) {
    this.#table?.game.pause();
    set(this.#frame.node, { "data-broken": true });
    this.#frame.cover({ text: (words) => explainError(error, words) });
    this.#emit("error", { code: error.code, message: error.message, error });
  }

  /** @param {import("./frame.js").Command} command */
  #run(command) {
    if (this.#frame.node.hasAttribute("data-broken")) return;
    if (command === "newGame") {
      this.newGame();
      this.#frame.announce((words) => words.newGame);
    } else if (command === "flagMode") {
      this.#setFlagMode(!this.#owner.flagMode);
      this.#frame.announce((words) => words.mode(this.#owner.flagMode));
    } else {
      this.#table?.run(command);
    }
  }

  /** @param {boolean} on */
  #setFlagMode(on) {
    this.#owner.flagMode = on;
    set(this.#frame.buttons.flagMode, { "aria-pressed": String(on) });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    const event = new CustomEvent(`minewise-${type}`, { detail, bubbles: true, composed: true });
    // A listener that makes a move hears of it after it returns, so a bot never recurses.
    if (this.#events.push(event) > 1) return;
    for (const next of this.#events) this.dispatchEvent(next);
    this.#events = [];
  }
}

mirrorAttributes(MinewiseGame.prototype);

/**
 * The nearest `lang`, looking out through shadow roots.
 * @param {Element} element
 * @returns {string}
 */
function inheritedLang(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (host instanceof Element ? inheritedLang(host) : "")
  );
}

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
