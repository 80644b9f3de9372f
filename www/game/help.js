/** What the help says. It is fetched when the help is first opened, with its English and its styles. */

import { howToPlay as english } from "../lang/en/help.js";
import { withFallback } from "../lang/fallback.js";
import { h, set } from "../shared/dom.js";
import { adoptStyles, rootOf } from "../shared/room.js";
import css from "./help-styles.js";

/** @param {import("./frame.js").Frame} frame */
export function fillHelp({ help: dialog, words, buttons }) {
  if (!dialog.open || !dialog.isConnected) return;
  const { rules, controls } = withFallback(english, words.howToPlay);
  const withheld = Object.values(buttons).map((button) => button.hidden && button.ariaKeyShortcuts);
  const rows = controls
    // A tool's row begins with its key.
    .filter(([input]) => !withheld.includes(input.split(/[,、]/)[0]))
    .flatMap(([input, effect]) => [h("dt", {}, input), h("dd", {}, effect)]);
  const close = h("button", { type: "button", part: "button", onclick: () => dialog.close() }, words.close);
  adoptStyles(rootOf(dialog), css);
  set(dialog, { "aria-label": words.help });
  dialog.replaceChildren(
    h("header", {}, h("h2", {}, words.help), close),
    h("p", {}, rules),
    h("dl", {}, ...rows, h("slot", { name: "keys" })),
  );
  close.focus();
}
