/**
 * The games on the page: the player's own, and at times a guest that came from a link or a file.
 * A guest gets an element and a storage key of its own, so it can never destroy another game.
 */

import { h } from "../../shared/dom.js";
import { isOver } from "../../shared/status.js";
import { lookOf, settings } from "../storage/settings.js";
import { byId } from "../ui.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 *
 * @typedef {object} Guest
 * @property {string} id
 * @property {GameElement} element
 * @property {string} fragment Its address.
 * @property {import("../links.js").Daily} [daily]
 */

export class Games {
  /** @type {Guest | undefined} */
  guest;
  /** Whether the engine has arrived and the address has been followed. */
  chosen = false;
  /** The guests that storage has refused, whose elements hold their games for this visit. @type {Map<string, GameElement>} */
  #unstored = new Map();

  /** @param {GameElement} own */
  constructor(own) {
    this.own = own;
  }

  /** The element on show. */
  get current() {
    return this.guest?.element ?? this.own;
  }

  applyLook() {
    for (const element of [this.own, this.current]) Object.assign(element, lookOf(settings));
  }

  /**
   * A guest's element, ready and out of sight, with the game that it was left at or else with `save`.
   * @param {string} id
   * @param {string} [save]
   * @returns {Promise<{ element: GameElement, resumed: boolean } | undefined>} Nothing, if there is neither.
   */
  async prepare(id, save) {
    if (this.guest?.id === id) return { element: this.guest.element, resumed: true };
    const element = this.#unstored.get(id) ?? this.#create(id);
    let resumed = false;
    /** @param {GlobalEventHandlersEventMap["minewise-change"]} event */
    const note = ({ detail }) => (resumed ||= detail.cause !== "new");
    element.addEventListener("minewise-change", note);
    byId("games").append(Object.assign(element, lookOf(settings), { className: "offstage" }));
    await element.ready;
    element.removeEventListener("minewise-change", note);
    if (!resumed && !save) return void this.dismiss({ id, element });
    if (!resumed && save) element.load(save);
    return { element, resumed };
  }

  /** @param {string} id */
  #create(id) {
    const element = h("minewise-game", { "storage-key": `minewise.guest.${id}`, upright: true });
    element.addEventListener("minewise-error", ({ detail }) => {
      if (detail.code === "storage-failed") this.#unstored.set(id, element);
    });
    return element;
  }

  /** @param {Guest} [guest] Without one, the player's own game is shown. */
  show(guest) {
    const [leaving, coming, aside] = [this.guest, guest?.element ?? this.own, byId("aside")];
    if (aside.parentNode !== coming) coming.append(aside);
    if (this.current !== coming) {
      this.current.game?.pause();
      if (leaving) this.dismiss(leaving);
    }
    this.guest = guest;
    this.chosen = true;
    this.own.hidden = Boolean(guest);
    this.current.classList.remove("offstage");
  }

  /**
   * Takes a guest off the page. It keeps its room in storage while it is under way, or is the only
   * copy of a finished daily.
   * @param {Omit<Guest, "fragment">} guest
   */
  dismiss({ id, element, daily }) {
    const { game } = element;
    const untouched = game?.status === "ready" && game.minesLeft === game.mines;
    const done = game && isOver(game.status) && (!daily || standingOf(element).replayKept);
    if (untouched || done) {
      this.#unstored.delete(id);
      element.forget();
    }
    element.remove();
  }
}
