/** The dialog for sending games out and bringing them in. Opening it changes nothing about the game. */

import { h } from "../../shared/dom.js";
import { isOver } from "../../shared/status.js";
import { openDialog } from "../dialog.js";
import { acceptTransfers, download, pickerButton, receive } from "../files.js";
import { t } from "../language.js";
import { attempt } from "../notice.js";
import { exposeMines } from "../play/standing.js";
import { button } from "../ui.js";
import { linkField } from "./link-field.js";

/**
 * @typedef {import("../../engine.js").WasmGame} WasmGame
 * @typedef {import("../play/games.js").Guest} Guest
 */

/** @type {import("../places.js").Place["open"]} */
export function open(_, { games: { current: element, guest }, router: { openers } }) {
  const pasted = h("textarea", {
    rows: 2,
    "aria-label": t.pasteHere,
    placeholder: t.pasteHere,
    spellcheck: "false",
  });
  const outgoing = h("div", { class: "stack" });
  const draw = () => outgoing.replaceChildren(...(element.game ? waysOut(element.game, guest) : []));
  draw();
  const dialog = openDialog(t.share, [
    outgoing,
    h("h3", {}, t.open),
    pasted,
    h(
      "div",
      { class: "row start" },
      button(t.openPasted, () => receive(pasted.value, openers)),
      pickerButton(t.chooseFile, openers),
    ),
  ]);
  acceptTransfers(dialog, openers);
  // Another tab may replace the game meanwhile.
  element.addEventListener("minewise-change", draw);
  dialog.addEventListener("close", () => element.removeEventListener("minewise-change", draw));
  return dialog;
}

/**
 * @param {WasmGame} game
 * @param {Guest | undefined} guest
 */
function waysOut(game, guest) {
  const over = isOver(game.status);
  /** @type {(label: string, name: string, content: () => string | Uint8Array) => HTMLElement} */
  const saver = (label, name, content) => button(label, () => attempt(() => download(name, content())));
  /** @type {<T>(mines: T) => T} */
  const exposed = (mines) => {
    exposeMines(game);
    return mines;
  };
  const layouts = [
    saver(t.textLayout, "board.txt", () => exposed(`${game.layout()}\n`)),
    saver(t.mbfLayout, "board.mbf", () => exposed(game.toMbf())),
  ];
  return [
    boardLink(game, guest, () => exposed(`#board=${game.saveBoard()}`)),
    over ? linkField(t.replayLink, `#replay=${game.save()}`) : "",
    h("h3", {}, t.download),
    h(
      "div",
      { class: "row start" },
      saver(t.savedGame, "game.minewise", () => `${game.save()}\n`),
      ...(game.hasMines ? layouts : []),
    ),
    game.hasMines && !over ? h("p", { class: "muted" }, t.layoutAssists) : "",
  ];
}

/**
 * The link that a board came by tells nothing new. Any other holds the mines, so before the end of
 * the game it is made only on request.
 * @param {WasmGame} game
 * @param {Guest | undefined} guest
 * @param {() => string} makeFragment
 */
function boardLink(game, guest, makeFragment) {
  if (guest?.daily) return linkField(t.dailyLink, guest.fragment);
  if (guest?.fragment.startsWith("#board=")) return linkField(t.boardLink, guest.fragment);
  if (!game.hasMines) return h("p", { class: "muted" }, t.noBoardYet);
  if (isOver(game.status)) return linkField(t.boardLink, makeFragment());
  const make = () => {
    const made = linkField(t.boardLink, makeFragment());
    offer.replaceWith(made);
    made.querySelector("button")?.focus();
  };
  const offer = h(
    "div",
    { class: "stack tight" },
    h("h3", {}, t.boardLink),
    h("div", { class: "link" }, h("p", { class: "muted" }, t.linkAssists), button(t.makeLink, make)),
  );
  return offer;
}
