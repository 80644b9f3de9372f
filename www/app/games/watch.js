/** Watching a kept game, or a replay file that was dropped on the page, at the address `#game=ID`. */

import { Replay } from "../../engine.js";
import { acceptTransfers } from "../files.js";
import { load } from "../loading.js";
import { goTo } from "../navigation.js";
import { answer } from "../notice.js";
import { exposeLayout } from "../play/standing.js";
import { refusal } from "../refusal.js";
import { openReplay } from "../replay/index.js";
import { readReplay } from "../storage/replays.js";
import { words } from "./words.js";

/** @typedef {import("../files.js").Content} Content */

/** The file that was last dropped. Its address lasts until a reload. @type {{ id: string, content: Content, file: File } | undefined} */
let dropped;

/** @param {string} id */
export async function open(id) {
  const source = dropped?.id === id ? dropped : undefined;
  const record = source ? { file: source.content } : await readReplay(id);
  if (!record) throw refusal("no-such-game");
  const dialog = await openReplay(record);
  if ("file" in record) exposeLayout(layoutOf(record.file));
  acceptTransfers(dialog, { replay: watchFile });
  if (source) {
    const keep = async () => (await load(import("./import/index.js"))).importFiles([source.file]);
    answer(() => words.fromFile, [() => words.keep, keep]);
  }
  return dialog;
}

/**
 * It takes the place of a replay on show, unless it cannot be read.
 * @param {Content} content
 * @param {File} file
 */
export function watchFile(content, file) {
  Replay.fromFile(content).free();
  dropped = { id: `file-${Date.now().toString(36)}`, content, file };
  goTo("game", dropped.id, { replace: true });
}

/** @param {Content} content */
function layoutOf(content) {
  const replay = Replay.fromFile(content);
  const layout = replay.layout();
  replay.free();
  return layout;
}
