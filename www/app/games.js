/**
 * The games on the page: the player's own, and at times a guest that came from a link or a file.
 * A guest gets an element and a storage key of its own, so it can never destroy another game.
 */

import { h } from "../shared/dom.js";
import { fingerprint } from "./links.js";
import { byId } from "./ui.js";

/**
 * @typedef {import("../game/public.js").MinewiseGame} Element
 * @typedef {{ element: Element, id: string, daily?: { name: (typeof import("./board-bar.js").PRESETS)[number], date: string } }} Guest
 */

export class Games {
  own = h("minewise-game", { "storage-key": "minewise.game" });
  /** @type {Guest | null} */
  guest = null;
  /** Every guest of this visit, so that an unfinished one outlives blocked storage. @type {Map<string, Element>} */
  #guests = new Map();
  #look = {};

  /** The element on show. */
  get current() {
    return this.guest?.element ?? this.own;
  }

  /** @param {object} look Properties for every element. */
  set look(look) {
    this.#look = look;
    for (const element of [this.own, ...this.#guests.values()]) Object.assign(element, look);
  }

  /**
   * Shows a save as the guest, going on from where it was left if it was opened before.
   * @param {string} save
   * @param {Guest["daily"]} [daily]
   */
  showSave(save, daily) {
    const id = fingerprint(save);
    if (!this.showKnown(id, daily)) this.#show(id, daily).load(save);
    return id;
  }

  /**
   * Shows an earlier guest, and tells whether there is one of that id.
   * @param {string} id
   * @param {Guest["daily"]} [daily]
   */
  showKnown(id, daily) {
    const known = this.#guests.has(id) || withStorage((storage) => storage.getItem(keyOf(id)));
    // An unreadable record leaves the element with a fresh game of its own, which is no guest.
    const game = known ? this.#show(id, daily).game : null;
    return Boolean(game && (game.status !== "ready" || game.seed === undefined || game.start));
  }

  showOwn() {
    this.#dismissGuest();
    this.own.hidden = false;
  }

  /**
   * @param {string} id
   * @param {Guest["daily"]} daily
   */
  #show(id, daily) {
    if (this.guest?.id === id) return this.guest.element;
    this.#dismissGuest();
    this.own.game?.pause();
    this.own.hidden = true;
    const element = this.#guests.get(id) ?? h("minewise-game", { "storage-key": keyOf(id) });
    this.#guests.set(id, Object.assign(element, this.#look));
    this.guest = { element, id, daily };
    byId("games").append(element);
    return element;
  }

  /** Only a guest that is under way is worth its room in storage. */
  #dismissGuest() {
    if (!this.guest) return;
    const { element, id } = this.guest;
    this.guest = null;
    element.game?.pause();
    if (element.game?.status !== "playing") {
      this.#guests.delete(id);
      // After the element's own last write, which follows its removal.
      setTimeout(() => this.#guests.has(id) || withStorage((storage) => storage.removeItem(keyOf(id))));
    }
    element.remove();
  }
}

/** @param {string} id */
const keyOf = (id) => `minewise.guest.${id}`;

/**
 * Blocked storage is the element's to report.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
