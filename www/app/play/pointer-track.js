/** Records the mouse in the page's games, for their replays. A track is no part of a save or a link. */

import { clamp } from "../../shared/dom.js";
import { toCells } from "../board-points.js";
import { Track } from "./track.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 * @typedef {import("../../engine.js").WasmGame} Game
 *
 * @typedef {object} Recording
 * @property {Track} track
 * @property {string} [anchor] A move of its game, by which that is known again after a reload.
 */

const KEY = "minewise.pointer";
const VERSION = 1;
/** Enough for the game on show, one that can be brought back, and a guest. */
const MOST_REMEMBERED = 3;
const [LEFT, RIGHT, ALL_BUTTONS] = [1, 2, 7];

/** @type {WeakMap<Game, Recording>} */
const recordings = new WeakMap();
/** The latest first. @type {Recording[]} */
let remembered = [];

/**
 * The mouse's track in an element's game, if a mouse was used.
 * @param {GameElement} element
 */
export function pointerTrackOf(element) {
  const track = element.game && recordingOf(element, element.game).track;
  return track && !track.isEmpty ? track.toPointer() : undefined;
}

/** @param {() => GameElement} onShow */
export function recordPointer(onShow) {
  remembered = readRemembered();
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
    addEventListener(type, (event) => record(event, onShow()), { capture: true, passive: true });
  // Ahead of the listeners that ask for the track.
  for (const type of ["minewise-start", "minewise-change", "minewise-end"])
    addEventListener(type, follow, { capture: true });
  addEventListener("pagehide", writeRemembered);
  document.addEventListener("visibilitychange", () => document.hidden && writeRemembered());
}

/**
 * @param {PointerEvent} event A second button going down or up comes as a `pointermove`.
 * @param {GameElement} element
 */
function record(event, element) {
  const game = event.pointerType === "mouse" && element.game;
  if (!game || game.paused) return;
  const { status, elapsedMs, rows, cols } = game;
  // Before the clock runs, only the click that starts it matters.
  const starts = status === "ready" && event.button >= 0 && event.target === element;
  if (!starts && status !== "playing") return;
  const point = toCells(element, { rows, cols }, event);
  if (!point) return;
  const recording = recordingOf(element, game);
  if (starts && event.type === "pointerdown") recording.track = new Track();
  const held = event.buttons & ALL_BUTTONS;
  const buttons = event.ctrlKey && held === LEFT ? RIGHT : held;
  recording.track.add([elapsedMs, nearBoard(point.x, cols), nearBoard(point.y, rows), buttons]);
  const { lastMove } = game;
  if (lastMove && !starts) remember(recording, anchorOf(element, game, lastMove));
}

/**
 * To a sixty-fourth of a cell, and no further than a cell beyond the edge.
 * @type {(at: number, length: number) => number}
 */
const nearBoard = (at, length) => Math.round(clamp(at, -1, length + 1) * 64) / 64;

/**
 * Follows a game that has begun or ended, or has gone back by an undo or to its start.
 * @param {Event} event
 */
function follow({ target }) {
  const element = /** @type {GameElement} */ (target);
  const { game } = element;
  const recording = game && recordings.get(game);
  if (!recording) return;
  const move = game.status === "ready" ? undefined : (game.lastMove ?? game.moves().at(-1));
  recording.track.dropAfter(move ? game.elapsedMs : -1);
  if (move) remember(recording, anchorOf(element, game, move));
  else recording.anchor = undefined;
}

/**
 * A game that is resumed or brought back is another object, which takes up the track that it had.
 * @param {GameElement} element
 * @param {Game} game
 */
function recordingOf(element, game) {
  let recording = recordings.get(game);
  if (recording) return recording;
  const { seed, elapsedMs } = game;
  const moves = remembered.length ? game.moves() : [];
  const anchors = new Set(moves.map((move) => anchorOf(element, { seed }, move)));
  recording = remembered.find(({ anchor }) => anchor && anchors.has(anchor)) ?? { track: new Track() };
  recording.track.dropAfter(elapsedMs);
  recordings.set(game, recording);
  return recording;
}

/** @type {(element: GameElement, game: { seed?: number }, move: import("../../engine.js").TimedMove) => string} */
const anchorOf = ({ storageKey }, { seed }, { timeMs, row, col }) =>
  [storageKey, seed, timeMs, row, col].join();

/**
 * @param {Recording} recording
 * @param {string} anchor
 */
function remember(recording, anchor) {
  recording.anchor = anchor;
  if (remembered[0] === recording) return;
  remembered = [recording, ...remembered.filter((other) => other !== recording)].slice(0, MOST_REMEMBERED);
}

/** The tab's own storage, which takes no room from the games. Without a track, a replay shows the clicks. */
function writeRemembered() {
  try {
    if (remembered.length) sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, remembered }));
  } catch {
    // The track lasts for this visit.
  }
}

/** @returns {Recording[]} */
function readRemembered() {
  try {
    /** @type {{ version: number, remembered: { anchor?: string, track: import("./track.js").Sample[] }[] }} */
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const isSound = stored.remembered.every(({ track }) =>
      track.every((sample) => sample.length === 4 && sample.every(Number.isFinite)),
    );
    if (stored.version !== VERSION || !isSound) return [];
    return stored.remembered.map(({ anchor, track }) => ({ anchor, track: new Track(track) }));
  } catch {
    return [];
  }
}
