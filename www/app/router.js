/** Decides what is on show, from the address and from what is dropped or pasted on the page. */

import { WasmGame } from "../engine.js";
import { isOver } from "../shared/status.js";
import { PRESETS } from "./board-bar.js";
import { acceptTransfers } from "./files.js";
import { explain, t } from "./language.js";
import { dailyBoard, readLink, today } from "./links.js";
import { notify } from "./notice.js";
import { openReplay } from "./replay/index.js";

export class Router {
  #games;
  #onSwitch;

  /**
   * @param {import("./games.js").Games} games
   * @param {() => void} onSwitch
   */
  constructor(games, onSwitch) {
    this.#games = games;
    this.#onSwitch = onSwitch;
  }

  start() {
    addEventListener("popstate", () => this.#followAddress());
    acceptTransfers(null, (content) => attempt(() => this.open(content)));
    this.#followAddress();
  }

  goHome() {
    this.#games.showOwn();
    this.#arrive("");
  }

  /** @param {string} name A preset. */
  goToDaily(name) {
    this.open(`#daily=${name}.${today()}`);
  }

  /**
   * Opens a link, a save or a layout. What it cannot read makes it throw, and changes nothing.
   * @param {string | Uint8Array} content
   */
  open(content) {
    const link = typeof content === "string" ? readLink(content) : undefined;
    if (link) {
      this.#follow(link);
      return this.#arrive(link.kind === "replay" ? location.hash : `#${link.kind}=${link.value}`);
    }
    const game = WasmGame.fromFile(content);
    const [save, over] = [game.save(), isOver(game.status)];
    game.free();
    if (over) this.#watch(save);
    else this.#arrive(`#guest=${this.#games.showSave(save)}`);
  }

  /** @param {string} hash */
  #arrive(hash) {
    if (hash !== location.hash) history.pushState(null, "", hash || location.pathname + location.search);
    this.#onSwitch();
  }

  #followAddress() {
    const link = readLink(location.hash);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    if (link?.kind === "replay") this.#games.showOwn();
    if (!link || !attempt(() => this.#follow(link))) this.#games.showOwn();
    this.#onSwitch();
  }

  /** @param {NonNullable<ReturnType<typeof readLink>>} link */
  #follow({ kind, value }) {
    if (kind === "replay") {
      this.#watch(value);
    } else if (kind === "board") {
      WasmGame.load(value).free();
      this.#games.showSave(value);
    } else if (kind === "daily") {
      const [, word, date = today()] = /^(\w+)(?:\.(\d{4}-\d\d-\d\d))?$/.exec(value.toLowerCase()) ?? [];
      const name = PRESETS.find((preset) => preset === word);
      if (!name) throw new Error(t.noSuchDaily);
      this.#games.showSave(dailyBoard(name, date), { name, date });
    } else if (!this.#games.showKnown(value)) {
      throw new Error(t.noSuchGuest);
    }
  }

  /** @param {string} save */
  #watch(save) {
    openReplay(save).addEventListener("close", () => {
      // Left in the address, the replay would open again over the game at each reload.
      if (readLink(location.hash)?.value === save)
        history.replaceState(null, "", location.pathname + location.search);
    });
    this.#games.current.game?.pause();
  }
}

/**
 * Tells the player what `work` throws, and tells the caller whether it succeeded.
 * @param {() => void} work
 */
function attempt(work) {
  try {
    work();
    return true;
  } catch (error) {
    notify(t.cannotOpen(explain(error)));
    return false;
  }
}
