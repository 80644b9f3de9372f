/** Decides which game is on show, from the address and from the links and files that are opened. */

import { WasmGame, identify } from "../../engine.js";
import { isOver } from "../../shared/status.js";
import { closeDialogs } from "../dialog.js";
import { attemptToOpen } from "../files.js";
import { t } from "../language.js";
import { findLearnLink } from "../learn/link.js";
import { dailyFragment, findLink, firstWord, readDaily } from "../links.js";
import { load } from "../loading.js";
import { gameFragment, goTo, setGameFragment } from "../navigation.js";
import { answer } from "../notice.js";
import { refusal } from "../refusal.js";
import { fingerprint } from "../storage/fingerprint.js";
import { textOf } from "../text.js";
import { dailyGame } from "./daily-game.js";
import { exposeMines, firstEnding } from "./standing.js";

/** @typedef {import("../files.js").Content} Content */

export class Router {
  #games;
  #onSwitch;
  /** Counts what has been asked for, so that what was slow to open gives way to what was asked later. */
  #requests = 0;
  /** Guests are prepared one at a time, as two may be the same. @type {Promise<unknown>} */
  #preparing = Promise.resolve();
  /** Whether the address has led here, and so needs no new entry in the history. */
  #followingAddress = false;

  /**
   * What one cannot read makes it throw, and changes nothing.
   * @satisfies {import("../files.js").Openers}
   */
  openers = {
    link: (/** @type {Content} */ content) => this.#request(() => this.#openLink(textOf(content))),
    save: (/** @type {Content} */ content) => this.#request(() => this.#openFile(read(content))),
    layout: (/** @type {Content} */ content) =>
      this.#request(() => this.#openFile(read(content, exposeMines))),
  };

  /**
   * @param {import("./games.js").Games} games
   * @param {(opening: boolean) => void} onSwitch `opening` is true if the game comes fresh from a file or link.
   */
  constructor(games, onSwitch) {
    this.#games = games;
    this.#onSwitch = onSwitch;
  }

  /** @param {string} fragment */
  isAt(fragment) {
    return fragment === (this.#games.guest?.fragment ?? "");
  }

  goHome() {
    this.#request(() => this.#show(undefined));
  }

  /** @param {import("../links.js").Daily} daily */
  goToDaily(daily) {
    return attemptToOpen(() => this.#request(() => this.#openDaily(daily)));
  }

  /** @param {() => unknown} work */
  #request(work, followingAddress = false) {
    this.#requests++;
    this.#followingAddress = followingAddress;
    return work();
  }

  /** @param {string} hash The address of a game, which the browser has come to. */
  follow(hash) {
    const link = findLink(hash);
    closeDialogs();
    const follow = async () => {
      const request = this.#requests;
      if (!link || link.kind === "replay") this.#show(undefined);
      try {
        if (link) await this.#openLink(hash);
      } catch (error) {
        if (request === this.#requests) this.#show(undefined);
        throw error;
      }
    };
    return attemptToOpen(() => this.#request(follow, true));
  }

  /** @param {string} text */
  async #openLink(text) {
    const link = findLink(text);
    const lesson = link ? undefined : findLearnLink(text);
    if (lesson) return goTo(lesson.place, lesson.argument);
    if (!link) throw refusal("wrong-kind", { found: "text" });
    const { kind, rest } = link;
    if (kind === "daily") return this.#openDaily(readDaily(rest));
    if (kind === "guest") {
      const id = firstWord(rest);
      return this.#openGuest({ id, fragment: `#guest=${id}` });
    }
    if (identify(rest) !== "save") throw refusal("damaged");
    const { save, over } = read(rest);
    if (kind === "replay" || over) return this.#watch(save);
    return this.#openGuest({ id: fingerprint(save), fragment: `#board=${save}` }, save);
  }

  /** @param {import("../links.js").Daily} daily */
  async #openDaily(daily) {
    const game = dailyGame(daily);
    const [save, finished] = [game.save(), firstEnding(game)];
    game.free();
    const guest = { id: fingerprint(save), fragment: dailyFragment(daily), daily };
    await this.#openGuest(
      guest,
      finished.then((ending) => ending ?? save),
    );
  }

  /** @param {ReturnType<typeof read>} file */
  async #openFile({ save, over, position }) {
    if (over) return this.#watch(save);
    /** @param {string} id */
    const openAs = (id) => this.#openGuest({ id, fragment: `#guest=${id}` }, save);
    const { own } = this.#games;
    const isOwn = own.game !== null && continues(own.game, save);
    if (isOwn) {
      closeDialogs();
      this.#show(undefined);
    }
    const element = isOwn ? own : await openAs(fingerprint(save));
    if (!element || element.game?.toString() === position) return;
    // Under another id, so that the later progress stays.
    const asSaved = () => openAs(fingerprint(`${Date.now()} ${save}`));
    answer(() => t.playedOnSince, [() => t.openAsSaved, () => attemptToOpen(() => this.#request(asSaved))]);
  }

  /**
   * Shows a guest, going on from where it was left if it was opened before.
   * @param {Omit<import("./games.js").Guest, "element">} guest
   * @param {string | Promise<string>} [save] For if it was not.
   */
  #openGuest(guest, save) {
    const request = this.#requests;
    const opening = this.#preparing.then(async () => {
      const prepared = await this.#games.prepare(guest.id, await save);
      if (!prepared) throw refusal("no-such-guest");
      const { element, resumed } = prepared;
      if (request !== this.#requests) {
        if (element !== this.#games.current) this.#games.dismiss({ ...guest, element });
        return undefined;
      }
      closeDialogs();
      this.#show({ ...guest, element }, !resumed);
      return element;
    });
    this.#preparing = opening.catch(() => {});
    return opening;
  }

  /** @param {import("./games.js").Guest | undefined} guest */
  #show(guest, opening = false) {
    const fragment = guest?.fragment ?? "";
    this.#games.show(guest);
    if (!this.#followingAddress) setGameFragment(fragment);
    // With its date in the address, a daily is still the same one after midnight.
    else if (guest?.daily) setGameFragment(fragment, { replace: true });
    this.#onSwitch(opening);
  }

  /** @param {string} save */
  async #watch(save) {
    const [request, hash] = [this.#requests, gameFragment()];
    const { openReplay } = await load(import("../replay/index.js"));
    if (request !== this.#requests) return;
    closeDialogs();
    const dialog = await openReplay({ save });
    if (request !== this.#requests) return dialog.close();
    read(save, exposeMines);
    if (!this.#followingAddress) return;
    // Left in the address, the replay would open again over the game at each reload.
    dialog.addEventListener(
      "close",
      () => request === this.#requests && hash === gameFragment() && setGameFragment("", { replace: true }),
    );
  }
}

/**
 * Whether a game under way is the one that a save was made from, or what that has become.
 * @param {WasmGame} game
 * @param {string} save
 */
function continues(game, save) {
  const saved = WasmGame.load(save);
  const [seed, moves, begun] = [saved.seed, saved.moves(), saved.status === "playing"];
  saved.free();
  const same = begun && game.status === "playing" && seed !== undefined && seed === game.seed;
  return same && JSON.stringify(game.moves().slice(0, moves.length)) === JSON.stringify(moves);
}

/**
 * @param {Content} content A save or a layout.
 * @param {(game: WasmGame) => void} [use]
 */
function read(content, use) {
  const game = WasmGame.fromFile(content);
  use?.(game);
  const file = { save: game.save(), over: isOver(game.status), position: game.toString() };
  game.free();
  return file;
}
