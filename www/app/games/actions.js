/** Downloading and deleting kept games. */

import { Replay } from "../../engine.js";
import { h } from "../../shared/dom.js";
import { dayAt } from "../days.js";
import { openDialog } from "../dialog.js";
import { download } from "../files.js";
import { gameWords } from "../language.js";
import { answer, attempt } from "../notice.js";
import { refusal } from "../refusal.js";
import { readReplay } from "../storage/replays.js";
import { button, item } from "../ui.js";
import { sizeOf } from "./filter.js";
import { deleteGames } from "./library.js";
import { words } from "./words.js";

/** @typedef {import("./filter.js").KeptGame} KeptGame */

/**
 * An imported game is given back as the file that it came in, and for one's own there is a choice.
 * @param {KeptGame} game
 */
export const offerDownload = (game) =>
  attempt(async () => {
    const kept = await readReplay(game.id);
    if (!kept) throw refusal("no-such-game");
    const name = `minewise-${sizeOf(game)}-${dayAt(game.at)}-${game.ms}ms`;
    if ("file" in kept) return download(game.imported ? game.name : name, kept.file);
    /** @type {(title: string, detail: string, ending: string, content: () => string | Uint8Array) => HTMLElement} */
    const choice = (title, detail, ending, content) =>
      item(
        { title, detail },
        async () => (await attempt(() => download(name + ending, content()))) && dialog.close(),
      );
    const dialog = openDialog(words.downloadAs, [
      h(
        "div",
        { class: "list" },
        choice(words.asSave, words.asSaveMeans, ".minewise", () => kept.save),
        choice(words.asEvf, words.asEvfMeans, ".evf", () => evfOf(kept, game)),
      ),
    ]);
  });

/**
 * @param {import("../storage/replays.js").OwnReplay} kept
 * @param {KeptGame} game
 */
function evfOf({ save, pointer }, { at, ms }) {
  const replay = Replay.load(save, pointer);
  try {
    return replay.toEvf({ playedAt: Math.max(0, at - ms) });
  } finally {
    replay.free();
  }
}

/**
 * Deleting cannot be undone, so it asks first.
 * @param {KeptGame[]} games
 * @param {() => string} question
 */
export function askToDelete(games, question) {
  const confirm = async () => {
    dialog.close();
    if (await attempt(() => deleteGames(games.map(({ id }) => id))))
      answer(() => words.deleted(games.length));
  };
  const dialog = openDialog(words.delete, [
    h("p", { id: "delete-question" }, question()),
    h(
      "div",
      { class: "row start" },
      button(words.delete, confirm, { class: "primary" }),
      button(gameWords.cancel, () => dialog.close()),
    ),
  ]);
  dialog.setAttribute("aria-describedby", "delete-question");
}
