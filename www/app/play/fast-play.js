/** Keys that start a game from anywhere on the page, and the focus that keys under the mouse need. */

import { h } from "../../shared/dom.js";
import { runKey } from "../../shared/keys.js";
import { PRESETS } from "../../shared/presets.js";
import { topDialog } from "../dialog.js";
import { gameWords, onLanguage, t } from "../language.js";
import { PRESET_NAMES } from "../presets.js";
import { settings } from "../storage/settings.js";

/** @param {import("./index.js").Play} play */
export function listenForFastPlay(play) {
  const { games } = play;
  /** @param {import("../../engine.js").Size} [size] */
  const start = (size) => {
    // As with its button, a guest has no next game, and leads back to the player's own.
    if (games.guest && !size) play.router.goHome();
    else play.newGame(size);
    games.own.focus();
  };
  const commands = {
    f2: () => start(),
    ...Object.fromEntries(PRESET_NAMES.map((name, place) => [place + 1, () => start(PRESETS[name])])),
  };
  addEventListener("keydown", (event) => {
    if (games.chosen && !topDialog() && !isForOthers(event)) runKey(event, commands);
  });
  addEventListener("mousemove", (event) => settings.hoverKeys && focusHovered(games.current, event));

  const listKeys = () => [games.own, games.current].forEach(addToHelp);
  listKeys();
  onLanguage(listKeys);
  addEventListener("minewise-change", ({ target }) => addToHelp(/** @type {Element} */ (target)));
}

/**
 * Whether a key is being typed, or was pressed in the game's own help.
 * @param {KeyboardEvent} event
 */
const isForOthers = (event) =>
  event.defaultPrevented ||
  event.isComposing ||
  event.composedPath().some((node) => node instanceof Element && node.matches(":read-write, select, dialog"));

/**
 * Otherwise Space would press the button that was last clicked.
 * @param {HTMLElement} game
 * @param {MouseEvent} event
 */
function focusHovered(game, event) {
  /** @param {unknown} node */
  const isCell = (node) => node instanceof Element && node.matches("[data-row]");
  if (event.target === game && isCell(event.composedPath()[0]) && !isCell(game.shadowRoot?.activeElement))
    game.focus();
}

/** @param {Element} game */
function addToHelp(game) {
  for (const row of game.querySelectorAll('[slot="keys"]')) row.remove();
  const rows = [
    ["F2", gameWords.newGame],
    ["1, 2, 3", PRESET_NAMES.map((name) => t[name]).join(" / ")],
  ];
  for (const [keys, effect] of rows)
    game.append(h("dt", { slot: "keys" }, keys), h("dd", { slot: "keys" }, effect));
}
