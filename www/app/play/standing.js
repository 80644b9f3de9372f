/**
 * Decides what a game counts for, and records its result.
 *
 * There is one rule, whatever way a board came by: a game sets a record only if it is the first in
 * this browser to get as far on those mines, and they were never shown. Any other is practice.
 */

import { WasmGame } from "../../engine.js";
import { isOver } from "../../shared/status.js";
import { mergeBoards, unseenBoard } from "../storage/boards.js";
import { fingerprint } from "../storage/fingerprint.js";
import { askToPersist, isBestTime, readRecord, writeRecords } from "../storage/records.js";
import { modeOf } from "../storage/results.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 *
 * @typedef {object} Standing
 * @property {"practice" | "assisted" | "begunElsewhere" | "bestTime"} [badge]
 * @property {boolean} [replayKept] Whether the database has the board's first ending.
 *
 * @typedef {{ boardId: string, resultId: string }} Ids
 * @typedef {Standing & Ids & { seenBefore?: boolean }} Followed
 */

/** What is known of each element's game. @type {WeakMap<GameElement, Followed>} */
const followed = new WeakMap();
/** Each look at the records waits for the one before. @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/**
 * @param {WasmGame} game One that has its mines.
 * @returns {Ids}
 */
function idsOf(game) {
  // Asking the game itself for its mines would count as help.
  const copy = WasmGame.load(game.save());
  const layout = copy.layout();
  copy.free();
  return { boardId: fingerprint(`undefined ${layout}`), resultId: fingerprint(`${game.seed} ${layout}`) };
}

/**
 * @param {GameElement} element
 * @returns {Standing}
 */
export const standingOf = (element) => followed.get(element) ?? {};

/** @param {GameElement} element One whose game has changed other than by a move. */
export const resetStanding = (element) => void followed.delete(element);

/**
 * Notes that the player has had sight of a game's mines.
 * @param {WasmGame} game
 */
export function exposeMines(game) {
  if (!game.hasMines) return;
  const board = { ...unseenBoard(idsOf(game).boardId, game.seed), exposed: true };
  inTurn(() => writeRecords({ boards: [board] }));
}

/**
 * The save of the first game that was finished on the same mines, if it was kept.
 * @param {WasmGame} game
 */
export function firstEnding(game) {
  const { resultId } = idsOf(game);
  return inTurn(async () => (await readRecord("replays", resultId))?.save);
}

/**
 * Whether a game on the same mines was begun, and none has ended.
 * @param {WasmGame} game
 */
export function isUnfinished(game) {
  const { boardId } = idsOf(game);
  return inTurn(async () => {
    const board = await readRecord("boards", boardId);
    return Boolean(board?.opened && !board.ended);
  });
}

/**
 * Notes how far the game has come, marks it if it is practice, and records its result if it has one.
 * Doing so twice, or in two tabs, does no harm.
 * @param {GameElement} element
 * @param {{ daily?: boolean, opening?: boolean }} context `opening` is for a game that comes from a file or link.
 */
export async function updateStanding(element, { daily = false, opening = false }) {
  const { game } = element;
  if (!game?.hasMines) return;
  /** @type {Followed} */
  const state = followed.get(element) ?? idsOf(game);
  followed.set(element, state);
  // The game may be gone by its turn, so all is read from it here.
  const { seed, assisted } = game;
  const [opened, openedIn] = [game.snapshot().revealed, element.storageKey ?? ""];
  const ending = isOver(game.status) ? endingOf(game, state.resultId) : undefined;

  await inTurn(async () => {
    const [stored, first, replay] = await Promise.all([
      readRecord("boards", state.boardId),
      readRecord("results", state.resultId),
      ending && readRecord("replays", state.resultId),
    ]);
    const unseen = unseenBoard(state.boardId, seed);
    const before = mergeBoards(stored ?? unseen, unseen);
    const ended = before.ended || Boolean(first);
    const behind = before.opened > opened && before.openedIn !== openedIn;
    const known = ended || behind || before.exposed;
    state.seenBefore ||= behind || (before.exposed && !assisted && !ended);
    const board = mergeBoards(before, {
      ...unseen,
      opened,
      openedIn,
      daily,
      ended: ended || Boolean(ending),
      exposed: Boolean(ending) || (assisted && !behind),
      begunElsewhere: opening && opened > before.opened,
    });

    if (!ending) {
      const now = followed.get(element) === state ? element.game : null;
      if (known && now && !isOver(now.status)) now.markAssisted();
      state.badge = ended || state.seenBefore ? "practice" : undefined;
      if (JSON.stringify(board) !== JSON.stringify(stored)) await writeRecords({ boards: [board] });
      return;
    }
    if (ended) {
      const same =
        first?.ms === ending.result.ms && first.won === ending.result.won && first.assisted >= assisted;
      await writeRecords({ boards: [board] });
      state.badge = same && !state.seenBefore ? await badgeOf(first) : "practice";
      state.replayKept = Boolean(replay);
      return;
    }
    const result = {
      ...ending.result,
      ...(board.daily && { mode: /** @type {const} */ ("daily") }),
      ...(board.begunElsewhere && { begunElsewhere: true }),
      assisted: assisted || Boolean(state.seenBefore),
    };
    await writeRecords({
      boards: [board],
      results: [result],
      replays: [{ id: result.id, save: ending.save }],
    });
    askToPersist();
    state.badge = state.seenBefore ? "practice" : await badgeOf(result);
    state.replayKept = Boolean(await readRecord("replays", result.id));
  });
}

/**
 * Only a board that was dealt for the player has a seed, so a save of one is filed under its rules.
 * @param {WasmGame} game
 * @param {string} id
 */
function endingOf(game, id) {
  const { rows, cols, mines, assisted } = game;
  const { bbbvSolved: bbbv, clicks } = game.metrics();
  const mode = game.seed === undefined ? "shared" : modeOf(game);
  const won = game.status === "won";
  /** @type {import("../storage/results.js").Result} */
  const result = {
    id,
    at: Date.now(),
    rows,
    cols,
    mines,
    mode,
    won,
    assisted,
    ms: game.elapsedMs,
    bbbv,
    clicks,
  };
  return { result, save: game.save() };
}

/**
 * @param {import("../storage/results.js").Result} result
 * @returns {Promise<Standing["badge"]>}
 */
async function badgeOf(result) {
  if (result.assisted) return "assisted";
  if (result.begunElsewhere) return "begunElsewhere";
  return (await isBestTime(result)) ? "bestTime" : undefined;
}
