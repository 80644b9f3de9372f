/** A board outside any game, for replays and analysis. It looks and moves like the element's. */

import { Board } from "../board/board.js";
import { h } from "../shared/dom.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { HOLD_DELAY } from "../shared/options.js";
import { styleSheet } from "../game/styles/index.js";
import { listenToZoom } from "../board/zoom.js";
import { gameWords } from "./language.js";

/**
 * @param {AbortSignal} signal Ends its listeners.
 * @param {import("../board/gestures.js").Listener["act"]} act
 */
export function figure(signal, act = () => {}) {
  const board = new Board(gameWords);
  const node = h("div", { class: "figure" });
  const root = node.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet()];
  root.append(
    h(
      "div",
      { class: "frame", part: "frame", "data-theme": document.documentElement.dataset.theme },
      board.viewport.stage,
    ),
  );
  board.viewport.watch(node, signal);
  listenToZoom(board.viewport, signal);
  listenToKeys(board, act, signal);
  listenToPointer(board, { act, preview: () => {}, holdDelay: HOLD_DELAY.usual }, signal);
  return { node, board };
}
