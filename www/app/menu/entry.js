/** The rows of the menu and of the choice of size. */

import { h } from "../../shared/dom.js";
import { icon } from "../icons.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { rulesLabel } from "../play/rules.js";
import { item } from "../ui.js";

/**
 * @param {import("../icons.js").Icon | Node} picture
 * @param {string} title
 * @param {string | undefined} detail
 * @param {() => unknown} act
 */
export const entry = (picture, title, detail, act) =>
  item({ title, detail, before: typeof picture === "string" ? icon(picture) : picture }, act);

/**
 * Leads on to a place, from which closing returns to the game.
 * @param {string} name
 */
export const leadTo = (name) => () => goTo(name, "", { replace: true });

/** @param {(Node | string)[]} entries */
export const list = (...entries) => h("div", { class: "list" }, ...entries);

/** @param {import("../play/index.js").Play} play */
export const otherWaysToPlay = ({ games }) =>
  list(
    entry("daily", t.daily, t.dailyIs, leadTo("dailies")),
    entry("rules", t.rules, rulesLabel(games.own), leadTo("rules")),
  );
