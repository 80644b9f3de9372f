/** A link to copy, or a file where a link would be too long. */

import { h } from "../../shared/dom.js";
import { download } from "../files.js";
import { t } from "../language.js";
import { linkTo } from "../links.js";
import { button } from "../ui.js";

/**
 * @param {string} label
 * @param {string} fragment
 */
export function linkField(label, fragment) {
  const link = linkTo(fragment);
  const controls = link ? copyable(label, link) : downloadable(label, fragment);
  return h("div", { class: "stack tight" }, h("h3", {}, label), h("div", { class: "link" }, ...controls));
}

/**
 * @param {string} label
 * @param {string} link
 */
function copyable(label, link) {
  const input = h("input", {
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      copier.textContent = t.copied;
    } catch {
      // Without the clipboard, a selected link is one keystroke from copied.
      input.focus();
    }
  };
  const copier = button(t.copy, copy, { "aria-live": "polite" });
  return [input, copier];
}

/**
 * @param {string} label
 * @param {string} fragment
 */
function downloadable(label, fragment) {
  const [kind, save] = fragment.slice(1).split("=");
  const attributes = { "aria-label": `${t.download}: ${label}` };
  return [
    h("p", {}, t.tooLong),
    button(t.download, () => download(`${kind}.minewise`, `${save}\n`), attributes),
  ];
}
