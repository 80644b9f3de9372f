/** The dialog in which a position is studied: its board, its explanation and its controls, all on screen. */

import "../../board/index.js";
import { h } from "../../shared/dom.js";
import { openDialog } from "../dialog.js";
import { useStyles } from "../loading.js";
import { lookOf, settings } from "../storage/settings.js";

useStyles(new URL("./study.css", import.meta.url));

/**
 * A board with the player's look.
 * @param {import("../../shared/dom.js").Attributes} attributes
 */
export const createBoard = (attributes = {}) =>
  Object.assign(h("minewise-board", attributes), lookOf(settings));

/**
 * @param {string} title
 * @param {{ board: Node, stepper: Node, controls: Node[], more: Node[] }} parts A phone scrolls to the end of `more`.
 */
export const openStudy = (title, { board, stepper, controls, more }) =>
  openDialog(
    title,
    [
      h(
        "div",
        { class: "parts" },
        board,
        stepper,
        h("div", { class: "controls stack" }, ...controls),
        h("div", { class: "more stack" }, ...more),
      ),
    ],
    { class: "study" },
  );
