/** The dialog for sending games out and bringing them in. */

import { h } from "../shared/dom.js";
import { isOver } from "../shared/status.js";
import { acceptTransfers, download, pickerButton } from "./files.js";
import { explain, t } from "./language.js";
import { linkTo } from "./links.js";
import { button, openDialog, problemLine } from "./ui.js";

/**
 * @param {import("../engine.js").WasmGame} game
 * @param {import("./files.js").Receiver} open Throws if it cannot read what it is given.
 */
export function openShare(game, open) {
  const problem = problemLine();
  /** @param {() => void} work */
  const attempt = (work) => {
    try {
      problem.textContent = "";
      work();
    } catch (error) {
      problem.textContent = explain(error);
    }
  };
  /** @type {import("./files.js").Receiver} */
  const receive = (content) =>
    attempt(() => {
      open(content);
      dialog.close();
    });

  const over = isOver(game.status);
  const hasMines = game.status !== "ready" || game.seed === undefined || game.start !== undefined;
  /** @type {(label: string, name: string, content: () => string | Uint8Array) => HTMLElement} */
  const saver = (label, name, content) => button(label, () => attempt(() => download(name, content())));
  const layouts = [
    saver(t.textLayout, "board.txt", () => `${game.layout()}\n`),
    saver(t.mbfLayout, "board.mbf", () => game.toMbf()),
  ];
  const pasted = h("textarea", {
    rows: 2,
    "aria-label": t.pasteHere,
    placeholder: t.pasteHere,
    spellcheck: "false",
  });

  const dialog = openDialog(t.share, [
    hasMines ? linkField(t.boardLink, "board", game.saveBoard()) : h("p", { class: "muted" }, t.noBoardYet),
    over ? linkField(t.replayLink, "replay", game.save()) : "",
    h("h3", {}, t.download),
    h(
      "div",
      { class: "row start" },
      saver(t.savedGame, "game.minewise", () => `${game.save()}\n`),
      ...(hasMines ? layouts : []),
    ),
    hasMines && !over ? h("p", { class: "muted" }, t.layoutAssists) : "",
    h("h3", {}, t.open),
    pasted,
    h(
      "div",
      { class: "row start" },
      button(t.openPasted, () => receive(pasted.value)),
      pickerButton(t.chooseFile, receive),
    ),
    problem,
  ]);
  acceptTransfers(dialog, receive);
}

/**
 * A link to copy, or a file where a link would be too long.
 * @param {string} label
 * @param {"board" | "replay"} kind
 * @param {string} save
 */
function linkField(label, kind, save) {
  const link = linkTo(kind, save);
  if (!link) {
    const instead = button(t.download, () => download(`${kind}.minewise`, `${save}\n`), {
      "aria-label": `${t.download}: ${label}`,
    });
    return h(
      "div",
      { class: "stack tight" },
      h("h3", {}, label),
      h("div", { class: "link" }, h("p", {}, t.tooLong), instead),
    );
  }
  const input = h("input", {
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  const copy = button(
    t.copy,
    async () => {
      try {
        await navigator.clipboard.writeText(link);
        copy.textContent = t.copied;
      } catch {
        // Without the clipboard, a selected link is one keystroke from copied.
        input.focus();
      }
    },
    { "aria-live": "polite" },
  );
  return h("div", { class: "stack tight" }, h("h3", {}, label), h("div", { class: "link" }, input, copy));
}
