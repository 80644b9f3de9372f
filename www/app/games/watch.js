/** Watching a kept game, at the address `#game=ID`, or a replay file that was dropped on the page. */

import { Replay } from "../../engine.js";
import { closeDialogs } from "../dialog.js";
import { load } from "../loading.js";
import { answer } from "../notice.js";
import { exposeLayout } from "../play/standing.js";
import { refusal } from "../refusal.js";
import { openReplay } from "../replay/index.js";
import { readReplay } from "../storage/replays.js";
import { words } from "./words.js";

/** @param {string} id */
export async function open(id) {
  const kept = await readReplay(id);
  if (!kept) throw refusal("no-such-game");
  const dialog = await openReplay(kept);
  if ("file" in kept) noteSight(kept.file);
  return dialog;
}

/**
 * @param {import("../files.js").Content} content
 * @param {File} file
 */
export async function watchFile(content, file) {
  closeDialogs();
  await openReplay({ file: content });
  noteSight(content);
  const keep = async () => (await load(import("./import/index.js"))).importFiles([file]);
  answer(() => words.notKeptYet, [() => words.keep, keep]);
}

/** @param {import("../files.js").Content} content */
function noteSight(content) {
  const replay = Replay.fromFile(content);
  exposeLayout(replay.layout());
  replay.free();
}
