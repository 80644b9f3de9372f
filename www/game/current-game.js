/** Which game an element shows: a new one, a loaded one, a stored one, or the one that it replaced. */

import { StoredValue } from "../shared/storage.js";
import { isOver } from "../shared/status.js";
import { Controller } from "./controller.js";
import { GameStore, checkEntry } from "./game-store.js";

/**
 * @typedef {import("../engine.js").WasmGame} WasmGame
 * @typedef {import("./game-store.js").Entry} Entry
 * @typedef {import("./game-store.js").Opened} Opened
 * @typedef {import("./public.js").ChangeCause} Cause
 */

/** A replaced game is on offer until the new one has been played for this long. */
const OFFER_MS = 10_000;

export class CurrentGame {
  /** @type {Controller | undefined} */
  controller;
  #WasmGame;
  #frame;
  #emit;
  #onTrouble;
  /** The settings that the game was dealt under, and those that the attributes last asked for. */
  #deal = "";
  #asked = "";
  /** The deal of the stored game that a given board took the place of, such as yesterday's. */
  #outdated = "";
  /** @type {GameStore | undefined} */
  #store;
  /** Whether the store's entry is yet to be read. */
  #unread = false;
  /** The latest key, which the game belongs to even while the attribute is absent. */
  #ownerKey = "";
  /** The game while the element is out of the document. @type {Entry | undefined} */
  #parked;
  /** The unfinished game that a new one replaced. @type {Entry | undefined} */
  #replaced;
  /** @type {import("./controller.js").Host} */
  #host = {
    emit: (events) => this.#emit(events),
    changed: (change) => this.changed(change),
    playInstead: ({ mines, noGuess, level }, first) => {
      const { rows, cols, seed, firstClick, guesses, autoSingles } = /** @type {Controller} */ (
        this.controller
      ).game;
      const options = { seed, firstClick, noGuess, level, guesses, autoSingles };
      const game = new this.#WasmGame(rows, cols, mines, options);
      const controller = this.#play(game, this.#deal, "new");
      if (controller.takesMoves) controller.move("reveal", ...first);
    },
  };

  /**
   * @param {import("./engine-loader.js").Engine} engine
   * @param {import("./frame.js").Frame} frame
   * @param {import("./events.js").Emitter["emit"]} emit
   * @param {import("../shared/storage.js").OnTrouble} onTrouble
   */
  constructor({ WasmGame }, frame, emit, onTrouble) {
    this.#WasmGame = WasmGame;
    this.#frame = frame;
    this.#emit = emit;
    this.#onTrouble = onTrouble;
  }

  /**
   * Another key means another player. The game is stored as the first one's, and leaves the screen.
   * @param {string | null} key
   */
  useKey(key) {
    if ((key || undefined) === this.#store?.key) return;
    this.#store?.flush();
    if (key && this.#ownerKey && key !== this.#ownerKey) {
      this.#close();
      this.#parked = this.#replaced = undefined;
    }
    this.#ownerKey = key || this.#ownerKey;
    this.#unread = Boolean(key);
    this.#store = key
      ? new GameStore(key, {
          capture: () => this.#capture(),
          open: (stored) => this.#open(checkEntry(stored)),
          adopt: (newer) => this.#resume(newer, "other-tab"),
          onTrouble: this.#onTrouble,
        })
      : undefined;
  }

  /**
   * Keeps the game that there is or was, unless the settings have changed or a new one is wanted.
   * Throws if the engine refuses the settings.
   * @param {import("./settings.js").Settings} settings
   * @param {{ offerBack?: boolean }} [newGame]
   */
  follow(settings, newGame) {
    const asked = JSON.stringify(settings);
    const { rows, cols, mines, options, board } = settings;
    // A site that fetches its board gives it only after the store was first read.
    const unread = this.#unread || (board && asked !== this.#asked && asked !== this.#deal);
    this.#unread = false;
    if (unread) this.#resumeStored(asked, Boolean(board));
    this.catchUp();
    if (this.#parked) this.#resume(this.#open(this.#parked), "stored");
    const old = this.controller;
    if (old && !newGame && (asked === this.#asked || asked === this.#deal)) {
      this.#asked = asked;
      return;
    }
    const game = board ? this.#WasmGame.load(board) : new this.#WasmGame(rows, cols, mines, options);
    this.#asked = asked;
    if (board) {
      // What one try at a board has shown helps in the next, and would help in an earlier one brought back.
      if (old && asked === this.#deal && (old.game.assisted || old.game.status !== "ready"))
        game.markAssisted();
      this.#keepReplaced(undefined);
    } else if (old?.game.status === "playing") {
      this.#replace(old.game, newGame?.offerBack);
    }
    // A tab that has only been opened has nothing to store.
    if (old || newGame) this.#play(game, asked, "new");
    else this.#show(game, asked, "new");
  }

  /** @param {string | Uint8Array} content */
  load(content) {
    const game = this.#WasmGame.fromFile(content);
    this.catchUp();
    this.#keepReplaced(undefined);
    this.#play(game, this.#asked, "loaded");
  }

  /** Takes on whatever another tab has stored. */
  catchUp() {
    const newer = !this.#unread && this.#store?.readNewer();
    if (newer) this.#resume(newer, this.controller ? "other-tab" : "stored");
  }

  /** @param {import("./game-store.js").Change} change */
  changed(change) {
    if (!this.controller) return;
    if (!this.#unread) this.#store?.changed(change);
    if (!this.#replaced) return;
    if (this.controller.game.elapsedMs >= OFFER_MS) this.#keepReplaced(undefined);
    else this.#drawOffer();
  }

  flush() {
    this.#store?.flush();
  }

  forget() {
    this.#keepReplaced(undefined);
    this.#store?.remove();
  }

  /** Holds the game as text, so that its wasm memory can be freed. */
  park() {
    this.flush();
    this.#parked = this.#capture() ?? this.#parked;
    this.#close();
  }

  /** Whether there is a replaced game to bring back. */
  get hasOffer() {
    return this.#replaced !== undefined;
  }

  bringBack() {
    const entry = this.#replaced;
    if (!entry) return;
    const { game } = this.#open(entry);
    game.resume();
    this.#keepReplaced(undefined);
    this.#play(game, entry.deal, "brought-back", entry);
  }

  /**
   * A stored game is resumed under its own settings. One that is under way is so under any but a given board.
   * @param {string} asked
   * @param {boolean} boardIsGiven
   */
  #resumeStored(asked, boardIsGiven) {
    const stored = this.#store?.read();
    this.#outdated = "";
    if (stored && (stored.deal === asked || (stored.game.status === "playing" && !boardIsGiven))) {
      this.#asked = asked;
      return this.#resume(stored, "stored");
    }
    if (stored && boardIsGiven) this.#outdated = stored.deal;
    stored?.game.free();
    if (this.controller) this.changed("play");
    else this.#replaced ??= this.#readReplaced();
  }

  /**
   * @param {Opened} opened
   * @param {Cause} cause
   */
  #resume({ game, ...entry }, cause) {
    // A tab that was left open since yesterday must not take today's board away.
    if (cause === "other-tab" && entry.deal === this.#outdated && entry.deal !== this.#asked)
      return game.free();
    if (this.#store) this.#replaced = this.#readReplaced();
    this.#show(game, entry.deal, cause, entry);
  }

  /**
   * Shows a game that this tab's player has chosen, and stores it.
   * @type {(game: WasmGame, deal: string, cause: Cause, view?: Entry) => Controller}
   */
  #play(game, deal, cause, view) {
    this.#store?.changed("play");
    return this.#show(game, deal, cause, view);
  }

  /** @type {(game: WasmGame, deal: string, cause: Cause, view?: Entry) => Controller} */
  #show(game, deal, cause, view) {
    const frame = this.#frame;
    this.#close();
    this.#parked = undefined;
    this.#deal = deal;
    const controller = (this.controller = new Controller(game, frame, this.#host));
    controller.aids.questions = new Set(view?.questions);
    controller.aids.draw();
    // This tab's view of a game that it follows is its own.
    if (view && cause !== "other-tab") {
      frame.flagMode = Boolean(view.flagMode);
      Object.assign(frame.board, { place: view.place, cursor: view.cursor });
    }
    this.#store?.viewRestored();
    this.#drawOffer();
    this.#emit({ change: { status: game.status, cause } });
    return controller;
  }

  #close() {
    this.controller?.close();
    this.controller = undefined;
  }

  /** @returns {Entry | undefined} */
  #capture() {
    if (!this.controller) return undefined;
    const [{ board, flagMode }, { game, aids }] = [this.#frame, this.controller];
    const { place, cursor } = board;
    const questions = aids.questions.size ? [...aids.questions] : undefined;
    return { deal: this.#deal, save: game.save(), place, cursor, flagMode, questions };
  }

  /**
   * @param {Entry} entry
   * @returns {Opened}
   */
  #open(entry) {
    return { ...entry, game: this.#WasmGame.load(entry.save) };
  }

  get #storedReplaced() {
    return this.#store && new StoredValue(`replaced:${this.#store.key}`, () => {});
  }

  #readReplaced() {
    return this.#storedReplaced?.read((stored) => {
      const { game, ...entry } = this.#open(checkEntry(stored));
      game.free();
      return entry;
    });
  }

  /**
   * A second slip does not cost the game that the first replaced: the one with more moves is kept.
   * @param {WasmGame} game One that is under way.
   * @param {boolean} [offerBack]
   */
  #replace(game, offerBack) {
    const offered = offerBack && this.#replaced ? this.#open(this.#replaced).game : undefined;
    const isLonger = !offered || game.moves().length >= offered.moves().length;
    offered?.free();
    if (isLonger) this.#keepReplaced(offerBack ? this.#capture() : undefined);
  }

  /** @param {Entry | undefined} entry */
  #keepReplaced(entry) {
    this.#replaced = entry;
    if (entry) this.#storedReplaced?.write(entry);
    else this.#storedReplaced?.remove();
    this.#drawOffer();
  }

  #drawOffer() {
    // While the new game is over the line is about that, and the offer waits for the next.
    const shown = this.#replaced && this.controller && !isOver(this.controller.game.status);
    this.#frame.messages.say("offer", shown ? (words) => words.replaced : null, {
      after: { label: (words) => words.bringBack, act: () => this.bringBack() },
    });
  }
}
