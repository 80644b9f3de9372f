/** Remembering the player's zoom for each size of board. An element keeps only that of its own game. */

import { changeSettings, settings } from "../storage/settings.js";

/** @typedef {import("../../game/public.js").MinewiseGame} GameElement */

/** A pinch changes the zoom with every frame, so it is stored once it has come to rest. */
const REST_MS = 250;
const MOST_SIZES = 12;

/** @type {WeakSet<GameElement>} */
const followed = new WeakSet();

/** @param {GameElement} element */
const boardOf = (element) =>
  /** @type {import("../../board/public.js").MinewiseBoard} */ (
    element.shadowRoot?.querySelector('[part="stage"]')
  );

/** @param {{ rows: number, cols: number }} board */
const keyOf = ({ rows, cols }) => `${rows}x${cols}`;

/** @param {GameElement} element */
export const isZoomed = (element) => boardOf(element).place.zoom !== null;

/** @param {GameElement} element */
export const fitBoard = (element) => void (boardOf(element).place = { zoom: null, x: 0, y: 0 });

/** @param {GameElement} element One whose board has other room, though its own size is the same. */
export const refit = (element) => void (boardOf(element).place = { ...boardOf(element).place });

/**
 * Gives an element's board the zoom that its size last had, and remembers any other from here on.
 * @param {GameElement} element
 */
export function keepZoom(element) {
  const board = boardOf(element);
  const zoom = settings.zooms[keyOf(board)];
  if (zoom && !isZoomed(element)) board.place = { ...board.place, zoom };
  if (followed.has(element)) return;
  followed.add(element);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let seen = board.place.zoom;
  board.addEventListener("minewise-view", () => {
    if (seen === board.place.zoom) return;
    seen = board.place.zoom;
    clearTimeout(timer);
    timer = setTimeout(() => remember(keyOf(board), board.place.zoom), REST_MS);
  });
}

/**
 * @param {string} key
 * @param {number | null} zoom
 */
function remember(key, zoom) {
  if ((settings.zooms[key] ?? null) === zoom) return;
  const zooms = Object.entries(settings.zooms).filter(([other]) => other !== key);
  if (zoom) zooms.push([key, zoom]);
  changeSettings({ zooms: Object.fromEntries(zooms.slice(-MOST_SIZES)) });
}
