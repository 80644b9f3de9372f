/** Links to a kept game's replay, and to a list of games. */

import { h } from "../../shared/dom.js";
import { fragmentOf, goTo } from "../navigation.js";
import { writeFilter } from "./filter.js";

/**
 * A real link, so that it can be opened in another tab too.
 * @param {Parameters<typeof goTo>} place
 * @param {string} text
 * @param {import("../../shared/dom.js").Attributes} attributes
 */
function link(place, text, attributes) {
  const node = h("a", { href: fragmentOf(place[0], place[1]), ...attributes }, text);
  node.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Closing the replay gives the focus back to where it was.
    node.focus({ preventScroll: true });
    goTo(...place);
  });
  return node;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {string} label
 */
export const linkToReplay = (id, text, label) =>
  link(["game", id], text, { id: `watch-${id}`, "aria-label": label });

/**
 * From another view of the same place.
 * @param {Partial<import("./filter.js").Filter>} filter
 * @param {string} text
 */
export const linkToList = (filter, text) => link(["games", writeFilter(filter), { replace: true }], text, {});
