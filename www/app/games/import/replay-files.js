/** Adds replay files to the imported games, each game once. */

import { Replay } from "../../../engine.js";
import { refusal } from "../../refusal.js";
import { isFull, readAll } from "../../storage/database.js";
import { boardIdOf, fingerprint } from "../../storage/fingerprint.js";
import { keptGames } from "../../storage/kept-games.js";
import { mergeWithBlobs } from "../../storage/replays.js";
import { LONGEST_NAME, readImported } from "../../storage/results.js";

/** @typedef {import("../../storage/results.js").Imported} Imported */

const STORED_AT_ONCE = { files: 25, bytes: 2 ** 20 };

/** @param {Pick<Imported, "rows" | "cols" | "mines" | "won" | "ms" | "bbbv">} game */
const outlineOf = ({ rows, cols, mines, won, ms, bbbv }) => `${rows} ${cols} ${mines} ${won} ${ms} ${bbbv}`;

export class ReplayFiles {
  #intake;
  /** @type {{ game: Imported, file: Uint8Array }[]} */
  #pending = [];
  /** @type {ReturnType<typeof readKnown> | undefined} */
  #known;

  /** @param {import("./intake.js").Intake} intake */
  constructor(intake) {
    this.#intake = intake;
  }

  /**
   * Throws if it is no replay of a finished game.
   * @param {File} source
   * @param {Uint8Array} file Its content.
   */
  async add(source, file) {
    const { game, boardId } = describe(source, file);
    const { withReplay, ownIds, endedBoards } = await (this.#known ??= readKnown(this.#intake.waiting));
    const ownId = endedBoards.has(boardId) ? ownIds.get(outlineOf(game)) : undefined;
    this.#intake.tally.gameId = ownId ?? game.id;
    if (ownId || withReplay.has(game.id)) return void this.#intake.tally.present++;
    withReplay.add(game.id);
    this.#pending.push({ game, file });
  }

  get isDue() {
    const bytes = this.#pending.reduce((sum, { file }) => sum + file.length, 0);
    return this.#pending.length >= STORED_AT_ONCE.files || bytes >= STORED_AT_ONCE.bytes;
  }

  /** Stores what has been added. It takes room from nothing else. */
  async store(some = this.#pending.splice(0)) {
    if (!some.length) return;
    try {
      await mergeWithBlobs({
        imported: some.map(({ game }) => game),
        replays: some.map(({ game, file }) => ({ id: game.id, file })),
      });
      this.#intake.tally.added += some.length;
    } catch (error) {
      if (!isFull(error)) throw error;
      if (some.length > 1) for (const one of some) await this.store([one]);
      else this.#intake.fail(some[0].game.name, error);
    }
  }

  /** After an export has been restored, more games are known. */
  forget() {
    this.#known = undefined;
  }
}

/** @param {import("../../storage/results.js").Result[]} waiting */
async function readKnown(waiting) {
  const [{ games }, boards] = await Promise.all([keptGames(waiting), readAll("boards")]);
  const watchable = games.filter(({ hasReplay }) => hasReplay);
  return {
    withReplay: new Set(watchable.map(({ id }) => id)),
    ownIds: new Map(watchable.filter(({ imported }) => !imported).map((game) => [outlineOf(game), game.id])),
    endedBoards: new Set(boards.filter(({ ended }) => ended).map(({ id }) => id)),
  };
}

/**
 * The id comes from the game and not from its bytes, so a file that was renamed or converted is the same.
 * @param {File} source
 * @param {Uint8Array} content
 */
function describe(source, content) {
  const replay = Replay.fromFile(content);
  const [about, metrics, layout] = [replay.about(), replay.metrics(), replay.layout()];
  replay.free();
  const { format, rows, cols, mines, won, status, timeMs: ms, player } = about;
  const givenUp = !won && status !== "lost";
  // A save can be played on, and its replay would show the mines.
  if (givenUp && format === "minewise") throw refusal("not-over");
  const game = readImported({
    id: `i-${fingerprint(`${layout} ${metrics.bbbvSolved} ${Math.round(ms / 10)}`)}`,
    at: dateOf(about, source),
    ...{ rows, cols, mines, won, ms, format },
    bbbv: metrics.bbbvSolved,
    clicks: metrics.clicks,
    name: source.name.slice(-LONGEST_NAME),
    player: player?.slice(0, LONGEST_NAME) || undefined,
    noFlags: (won && !metrics.flagged) || undefined,
    givenUp: givenUp || undefined,
  });
  return { game, boardId: boardIdOf(layout) };
}

/**
 * @param {import("../../../engine.js").About} about
 * @param {File} source
 */
function dateOf({ format, playedAt }, { lastModified }) {
  // These give the time on the player's wall, which is shown as it is.
  const shift =
    playedAt && ["avf", "mvf"].includes(format) ? new Date(playedAt).getTimezoneOffset() * 60_000 : 0;
  const now = Date.now();
  return (
    [playedAt && playedAt + shift, lastModified].find((date) => date && date > 0 && date < 2 * now) ?? now
  );
}
