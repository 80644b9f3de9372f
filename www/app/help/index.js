/** How to play: the rules, the controls of this device, and what a result's figures mean. */

import { h } from "../../shared/dom.js";
import { closeDialogs, openDialog } from "../dialog.js";
import { gameWords, placeWords, t } from "../language.js";
import { entry, list } from "../menu/entry.js";
import { goTo } from "../navigation.js";
import { toolButton } from "../play/tools.js";
import { button, titled } from "../ui.js";

/** @type {typeof import("../../lang/en/guide.js").guide} */
const words = placeWords("guide");

/** @type {import("../places.js").Place["open"]} */
export function open(_, play) {
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const showKeys = () => {
    closeDialogs();
    toolButton(play.games.current, "help").click();
  };
  return openDialog(gameWords.help, [
    h("p", {}, words.rules),
    list(entry("learn", t.newHere, t.firstLesson, () => goTo("learn", "first", { replace: true }))),
    ...section(words.controls, byTouch ? words.touch : words.mouse),
    ...section(words.figures, [
      ["3BV", t.bbbvMeans],
      ["3BV/s", t.speedMeans],
      [t.efficiency, t.efficiencyMeans],
    ]),
    button(words.keys, showKeys),
  ]);
}

/**
 * @param {string} heading
 * @param {string[][]} rows Each is a name and what it means.
 */
const section = (heading, rows) => [
  h("h3", { class: "eyebrow" }, heading),
  list(...rows.map(([name, meaning]) => h("p", { class: "term" }, titled(name, meaning)))),
];
