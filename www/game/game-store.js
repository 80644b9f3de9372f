/**
 * A game under a `storage-key`, which any number of tabs may share. The tab that was played last
 * leads: it writes, and the others follow it. No tab writes over an entry that it has not seen.
 */

import { clamp } from "../shared/dom.js";
import { StoredValue } from "../shared/storage.js";

/**
 * @typedef {import("../engine.js").WasmGame} WasmGame
 * @typedef {"play" | "clock" | "view"} Change
 *
 * @typedef {object} Entry
 * @property {string} deal The settings that the game was dealt under, as JSON.
 * @property {string} save
 * @property {import("../board/public.js").Place} place
 * @property {number} cursor
 * @property {boolean} flagMode
 * @property {number[]} [questions] The cells with a question mark.
 *
 * @typedef {Entry & { game: WasmGame }} Opened
 */

/** A save of up to this many characters is written at once. */
const SHORT_SAVE = 20_000;
/** A longer one waits, so that play does not stall. So does the view, which changes with every frame of a scroll. */
const WAIT = { leastMs: 200, msPerCharacter: 0.01, mostMs: 3000 };
/** How long the tab that led before may take to hear of its successor, and stop writing its clock. */
const HANDOVER_MS = 1500;

export class GameStore {
  #stored;
  #host;
  /** The save in the entry as this tab last saw it, and how far that game had got. */
  #known = { save: "", progress: "" };
  /** When this tab began to lead. @type {number | undefined} */
  #ledSince;
  /** What is waiting to be written. @type {Set<Change>} */
  #unsaved = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} key
   * @param {object} host
   * @param {() => Entry | undefined} host.capture
   * @param {(stored: object) => Opened} host.open Throws if the entry is damaged.
   * @param {(newer: Opened) => void} host.adopt Takes another tab's game in place of this one's.
   * @param {import("../shared/storage.js").OnTrouble} host.onTrouble
   */
  constructor(key, host) {
    this.key = key;
    this.#host = host;
    this.#stored = new StoredValue(key, host.onTrouble);
  }

  /** The stored game, which the caller must free. */
  read() {
    const opened = this.#stored.read(this.#host.open);
    if (opened) this.#known = { save: opened.save, progress: progressOf(opened.game) };
    return opened;
  }

  /** What another tab has stored since this one last looked, if that is newer than its own game. */
  readNewer() {
    if (!this.#stored.changedElsewhere) return undefined;
    const theirs = this.#stored.peek(this.#host.open);
    if (!theirs) return undefined;
    const progress = progressOf(theirs.game);
    const justTookOver = this.#ledSince !== undefined && performance.now() - this.#ledSince < HANDOVER_MS;
    const onlyClock = justTookOver && progress === this.#known.progress;
    if (onlyClock || theirs.save === this.#known.save) {
      theirs.game.free();
      if (onlyClock) this.changed("clock");
      return undefined;
    }
    this.#known = { save: theirs.save, progress };
    this.#ledSince = undefined;
    this.#unsaved.clear();
    return theirs;
  }

  /** @param {Change} change */
  changed(change) {
    if (change === "play") this.#ledSince ??= performance.now();
    const leads = this.#ledSince !== undefined;
    if (leads || change === "view") this.#unsaved.add(change);
    // A tab that is only looked at keeps its view until it is left.
    if (!leads) return;
    const { length } = this.#known.save;
    if (change !== "view" && length <= SHORT_SAVE) queueMicrotask(() => this.flush());
    else
      this.#timer ??= setTimeout(
        () => this.flush(),
        clamp(length * WAIT.msPerCharacter, WAIT.leastMs, WAIT.mostMs),
      );
  }

  /** Writes what is waiting, unless another tab turns out to be ahead. */
  flush() {
    const newer = this.#unsaved.size && this.readNewer();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (newer) return this.#host.adopt(newer);
    const played = this.#unsaved.has("play");
    const entry = this.#unsaved.size && this.#host.capture();
    this.#unsaved.clear();
    if (!entry) return;
    // Only what cannot be read is still unseen here. That is set aside for a move, and else left.
    if (this.#stored.changedElsewhere) {
      if (!played) return;
      this.#stored.read(this.#host.open)?.game.free();
    }
    this.#stored.write(entry);
    this.#known.save = entry.save;
  }

  /** Forgets a change of view that was not the player's. */
  viewRestored() {
    this.#unsaved.delete("view");
  }

  /** Removes the entry, unless another tab has written to it since this one last looked. */
  remove() {
    clearTimeout(this.#timer);
    this.#timer = this.#ledSince = undefined;
    this.#unsaved.clear();
    if (!this.#stored.changedElsewhere) this.#stored.remove();
  }
}

/**
 * The same for two saves of one game that differ only in their clock.
 * @param {WasmGame} game
 */
const progressOf = (game) => [game.seed, game.assisted, game.toString()].join();

/**
 * @param {object} stored
 * @returns {Entry}
 */
export function checkEntry(stored) {
  const entry = /** @type {Entry} */ (stored);
  const { x, y, zoom } = entry.place;
  const cells = [entry.cursor, ...(entry.questions ?? [])];
  if (![x, y, zoom ?? 1].every(Number.isFinite) || !cells.every(Number.isInteger))
    throw new Error("the view is damaged");
  return entry;
}
