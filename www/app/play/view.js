/** All that surrounds the game: its part of the header, the room beside it, and the notices about it. */

import { h, set } from "../../shared/dom.js";
import { isOver } from "../../shared/status.js";
import { restoreFocus } from "../dialog.js";
import { t } from "../language.js";
import { declineFirstLesson, offersFirstLesson } from "../learn/offer.js";
import { goTo } from "../navigation.js";
import { showNotice, withdrawNotice } from "../notice.js";
import { byId, iconButton, item, redraw } from "../ui.js";
import { icon } from "../icons.js";
import { guestBar, sizeBar } from "./board-bar.js";
import { followMessage } from "./message.js";
import { resultPanel } from "./result.js";
import { isLong, showShape } from "./shape.js";
import { standingOf } from "./standing.js";
import { refit } from "./zoom.js";

export class View {
  #play;
  #showSize = () => {};
  /** What each part was drawn from. A control that is drawn again would lose a press or close its list. @type {Map<string, unknown[]>} */
  #drawn = new Map();
  /** Who has finished a game needs no first lesson put before them. */
  #hasFinished = false;

  /** @param {import("./index.js").Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** Brings all up to date. It is cheap where nothing has changed. */
  update() {
    const { games, router } = this.#play;
    const { guest, current, chosen } = games;
    const { game } = current;
    const practising = standingOf(current).badge === "practice" && !(game && isOver(game.status));
    if (game && showShape(game)) refit(current);
    this.#draw("boards", [guest], () => (guest ? guestBar(guest, () => router.goHome()) : this.#sizeBar()));
    this.#showSize();
    followMessage(current);
    if (chosen) this.#drawAside(practising);
    if (practising) showNotice("practice", { text: () => t.isPractice, unasked: true });
    else withdrawNotice("practice");
  }

  /** @param {boolean} practising */
  #drawAside(practising) {
    const { games, autoplay } = this.#play;
    const { game } = games.current;
    const finished = game && isOver(game.status) ? game : undefined;
    const standing = standingOf(games.current);
    this.#hasFinished ||= Boolean(finished);
    const offering = offersFirstLesson() && !this.#hasFinished && !games.guest && !(game && isLong(game));
    // Once a game is under way, the offer stays only where it takes no room from the game's messages.
    const idle = offering && game?.status !== "playing" ? "offer" : "nothing";
    const shows = finished?.status ?? (autoplay.isOpen ? "autoplay" : idle);
    const promising = shows === "nothing" && game?.status === "ready" && game.noGuess;
    const helped = practising || Boolean(game?.assisted);
    set(games.current, { "data-shows": shows, "data-helped": helped });
    this.#draw("standing", [practising, helped], () => [
      helped
        ? h("b", { class: "badge" }, t.setsNoRecord(t.badges[practising ? "practice" : "assisted"]))
        : t.helpCosts,
    ]);
    const result = [finished, finished?.revision, finished && standing.badge];
    this.#draw("after", [autoplay.isOpen, offering, promising, ...result], () => {
      if (finished) return [resultPanel(finished, standing, this.#play)];
      if (autoplay.isOpen) return [autoplay.controls()];
      return [offering ? this.#lessonOffer() : promising ? h("p", { class: "motto" }, t.tagline) : ""];
    });
  }

  /**
   * @param {string} id
   * @param {unknown[]} facts
   * @param {() => (Node | string)[]} build
   */
  #draw(id, facts, build) {
    const sources = [t, ...facts];
    if (this.#drawn.get(id)?.every((source, place) => source === sources[place])) return;
    this.#drawn.set(id, sources);
    if (redraw(byId(id), build())) restoreFocus();
  }

  #sizeBar() {
    const { nodes, update } = sizeBar(this.#play);
    this.#showSize = update;
    return nodes;
  }

  #lessonOffer() {
    const decline = () => {
      declineFirstLesson();
      this.update();
    };
    return h(
      "div",
      { class: "offer" },
      item({ title: t.newHere, detail: t.firstLesson, before: icon("learn") }, () => goTo("learn", "first")),
      iconButton("close", t.noLesson, decline, { class: "icon bare" }),
    );
  }
}
