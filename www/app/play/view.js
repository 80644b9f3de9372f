/** All that surrounds the game: the bars above and below it, and the notices about it. */

import { h } from "../../shared/dom.js";
import { isOver } from "../../shared/status.js";
import { restoreFocus } from "../dialog.js";
import { t } from "../language.js";
import { showNotice, withdrawNotice } from "../notice.js";
import { button, byId, redraw } from "../ui.js";
import { boardBar } from "./board-bar.js";
import { endBar } from "./end-bar.js";
import { currentRules, startGame } from "./rules.js";
import { standingOf } from "./standing.js";

export class View {
  #games;
  #router;
  #autoplay;
  #showRules = () => {};
  /** What each bar was drawn from. A control that is drawn again would lose a press or close its list. @type {Map<string, unknown[]>} */
  #drawn = new Map();

  /**
   * @param {import("./games.js").Games} games
   * @param {import("./router.js").Router} router
   * @param {import("./autoplay.js").Autoplay} autoplay
   */
  constructor(games, router, autoplay) {
    this.#games = games;
    this.#router = router;
    this.#autoplay = autoplay;
  }

  /** Brings all up to date. It is cheap where nothing has changed. */
  update() {
    const { own, guest, current } = this.#games;
    const finished = current.game && isOver(current.game.status) ? current.game : undefined;
    const { badge } = standingOf(current);
    const practising = badge === "practice" && !finished;
    this.#draw("boards", [guest, guest && practising], () =>
      guest ? this.#guestBar(guest, practising) : this.#ownBar(),
    );
    this.#showRules();
    if (this.#games.chosen)
      this.#draw("after", [finished, finished?.revision, finished && badge], () =>
        finished ? endBar(finished, badge) : this.#autoplay.controls(),
      );
    if (currentRules(own).waiting)
      showNotice("rules", { text: () => t.fromNextGame, unasked: !navigator.userActivation.isActive });
    else withdrawNotice("rules");
    if (practising) showNotice("practice", { text: () => t.isPractice, unasked: true });
    else withdrawNotice("practice");
  }

  scrollToResult() {
    byId("after").scrollIntoView({ block: "nearest" });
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

  #ownBar() {
    const { own } = this.#games;
    /** @param {import("../../engine.js").Size} size */
    const play = (size) => {
      startGame(own, size);
      this.#router.goHome();
    };
    const { nodes, update } = boardBar(own, play);
    this.#showRules = update;
    return nodes;
  }

  /**
   * @param {import("./games.js").Guest} guest
   * @param {boolean} practising
   */
  #guestBar({ daily, element }, practising) {
    const other = element.game?.seed === undefined ? t.sharedBoard : t.savedGame;
    return [
      h("h2", {}, daily ? t.dailyTitle(t[daily.name], daily.date) : other),
      practising ? h("b", { class: "badge" }, t.badges.practice) : "",
      button(t.backToOwn, () => this.#router.goHome(), { id: "back" }),
    ];
  }
}
