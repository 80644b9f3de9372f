/** The dialog that says how to play. */

import { h, set } from "../shared/dom.js";

/**
 * @param {HTMLDialogElement} dialog
 * @param {import("../lang/index.js").GameWords} words
 */
export function openHelp(dialog, words) {
  const rows = words.controls.flatMap(([input, effect]) => [h("dt", {}, input), h("dd", {}, effect)]);
  const close = h("button", { type: "button", part: "button", onclick: () => dialog.close() }, words.close);
  set(dialog, { "aria-label": words.help });
  dialog.replaceChildren(
    h("header", {}, h("h2", {}, words.help), close),
    h("p", {}, words.rules),
    h("dl", {}, ...rows, h("slot", { name: "keys" })),
  );
  dialog.showModal();
}
