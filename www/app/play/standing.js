/**
 * Decides what a game counts for, and records its result.
 *
 * There is one rule, whatever way a board came by: a game sets a record only if it is the first in
 * this browser to get as far on those mines, and they were never shown. Any other is practice.
 */

import { isOver } from "../../shared/status.js";
import { mergeBoards, unseenBoard } from "../storage/boards.js";
import { keepFinished } from "../storage/finished.js";
import { boardIdOf, idsOfGame } from "../storage/fingerprint.js";
import { readRecord, timeBeaten, writeRecords } from "../storage/records.js";
import { keepReplay } from "../storage/replays.js";
import { modeOf } from "../storage/results.js";
import { pointerTrackOf } from "./pointer-track.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 * @typedef {import("../../engine.js").WasmGame} WasmGame
 *
 * @typedef {object} Standing
 * @property {"practice" | "assisted" | "begunElsewhere" | "bestTime" | "bestNoFlags"} [badge]
 * @property {number} [beatenMs] With a best time, the one that stood before it.
 * @property {string} [resultId] Names the board's first ending in the address `#game=ID`.
 * @property {boolean} [replayKept] Whether the database has the board's first ending.
 *
 * @typedef {Standing & ReturnType<typeof idsOfGame> & { seenBefore?: boolean }} Followed
 */

/** @type {Standing} */
const PRACTICE = { badge: "practice", beatenMs: undefined };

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
  if (game.hasMines) expose(idsOfGame(game).boardId, game.seed);
}

/** @param {string} layout As text: the mines of a replay that the player has had sight of. */
export const exposeLayout = (layout) => expose(boardIdOf(layout), undefined);

/** @type {(...board: Parameters<typeof unseenBoard>) => void} */
const expose = (id, seed) =>
  void inTurn(() => writeRecords({ boards: [{ ...unseenBoard(id, seed), exposed: true }] }));

/**
 * The save of the first game that was finished on the same mines, if it was kept.
 * @param {WasmGame} game
 */
export function firstEnding(game) {
  const { resultId } = idsOfGame(game);
  return inTurn(async () => {
    const replay = await readRecord("replays", resultId);
    return replay && "save" in replay ? replay.save : undefined;
  });
}

/**
 * Notes how far the game has come, marks it if it is practice, and records its result if it has one.
 * Doing so twice, or in two tabs, does no harm.
 * @param {GameElement} element
 * @param {object} context
 * @param {{ date: string, hard?: boolean }} [context.daily]
 * @param {boolean} [context.opening] For a game that comes from a file or link.
 */
export async function updateStanding(element, { daily, opening = false }) {
  const { game } = element;
  if (!game?.hasMines) return;
  /** @type {Followed} */
  const state = followed.get(element) ?? idsOfGame(game);
  followed.set(element, state);
  // A guess that is forgiven or punished lays the mines again, and so makes another board.
  const formerId = state.boardId;
  const { boardId, resultId } = Object.assign(state, game.guesses && idsOfGame(game));
  // The game may be gone by its turn, so all is read from it here.
  const { seed, assisted } = game;
  const [opened, openedIn] = [game.snapshot().revealed, element.storageKey ?? ""];
  const ending = isOver(game.status) ? endingOf(game, resultId) : undefined;
  const pointer = ending && pointerTrackOf(element);

  await inTurn(async () => {
    if (formerId !== boardId) await carryOver(formerId, boardId);
    const [stored, first, replay] = await Promise.all([
      readRecord("boards", boardId),
      readRecord("results", resultId),
      ending && readRecord("replays", resultId),
    ]);
    const unseen = unseenBoard(boardId, seed);
    const before = mergeBoards(stored ?? unseen, unseen);
    const ended = before.ended || Boolean(first);
    const behind = before.opened > opened && before.openedIn !== openedIn;
    const known = ended || behind || before.exposed;
    state.seenBefore ||= behind || (before.exposed && !assisted && !ended);
    const board = mergeBoards(before, {
      ...unseen,
      opened,
      openedIn,
      ...(daily && { daily: true, day: daily.date, hard: Boolean(daily.hard) }),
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
      // A tab that follows this game may have recorded it first, but only this one has the track.
      if (same && replay && pointer)
        await keepReplay({ id: resultId, save: ending.save, pointer }).catch(() => {});
      Object.assign(state, same && !state.seenBefore ? await badgeOf(first) : PRACTICE);
      state.replayKept = Boolean(replay);
      return;
    }
    const result = {
      ...ending.result,
      ...(board.daily && dailyFields(board)),
      ...(board.begunElsewhere && { begunElsewhere: true }),
      assisted: assisted || Boolean(state.seenBefore),
    };
    await keepFinished(result, { id: result.id, save: ending.save, pointer }, board);
    Object.assign(state, state.seenBefore ? PRACTICE : await badgeOf(result));
    state.replayKept = Boolean(await readRecord("replays", result.id));
  });
}

/**
 * What was known of a game holds for its new mines, and a copy that still has the old ones is behind.
 * @param {string} formerId
 * @param {string} id
 */
async function carryOver(formerId, id) {
  const former = await readRecord("boards", formerId);
  if (former)
    await writeRecords({
      boards: [
        { ...former, id },
        { ...former, exposed: true },
      ],
    });
}

/**
 * Only a board that was dealt for the player has a seed, so a save of one is filed under its rules.
 * @param {WasmGame} game
 * @param {string} id
 */
function endingOf(game, id) {
  const { rows, cols, mines, assisted, level, guesses, autoSingles } = game;
  const { bbbvSolved: bbbv, clicks, flagged } = game.metrics();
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
    ...(level && { level }),
    ...(guesses && { guesses }),
    ...(autoSingles && { autoSingles }),
    ...(won && !flagged && { noFlags: true }),
  };
  return { result, save: game.save() };
}

/**
 * @param {import("../storage/boards.js").SeenBoard} board
 * @returns {Pick<import("../storage/results.js").Result, "mode" | "day" | "level">}
 */
const dailyFields = ({ day, hard }) => ({
  mode: "daily",
  ...(day && { day }),
  ...(hard && { level: "hard" }),
});

/**
 * @param {import("../storage/results.js").Result} result
 * @returns {Promise<Standing>}
 */
async function badgeOf(result) {
  if (result.assisted) return { badge: "assisted", beatenMs: undefined };
  if (result.begunElsewhere) return { badge: "begunElsewhere", beatenMs: undefined };
  const [amongAll, withoutFlags] = await Promise.all([timeBeaten(result), timeBeaten(result, true)]);
  return {
    badge: amongAll ? "bestTime" : withoutFlags ? "bestNoFlags" : undefined,
    beatenMs: amongAll ?? withoutFlags,
  };
}
