/** Keeps a finished game although storage is full, and tells the player what that cost. */

import { showNotice } from "../notice.js";
import { moveWaitingRecords, waitingRecords } from "../storage/records.js";
import { jobsOf } from "../worker.js";
import { exportAll } from "./export/index.js";
import { words } from "./words.js";

/** @type {import("../worker.js").Jobs<Pick<typeof import("../storage/room.js"), "keepInPlaceOfOthers">>} */
const run = jobsOf(new URL("../storage/room.js", import.meta.url));

/** A browser may count their room as free only much later, so other games' replays go once a visit. */
let spareReplays = false;

/** @param {import("../storage/replays.js").OwnReplay} replay */
export async function keepAnyway(replay) {
  const input = { replay, waiting: waitingRecords("results"), spareReplays };
  const { kept, givenUp } = await run("keepInPlaceOfOthers", input);
  spareReplays ||= Boolean(givenUp.replays);
  await moveWaitingRecords();
  const sentences = () => [
    words.roomIsShort,
    ...(Object.keys(givenUp).length ? [words.madeRoom(givenUp)] : []),
    ...(kept ? [] : [words.replayNotKept]),
  ];
  showNotice("room", {
    text: () => words.sentences(sentences()),
    actions: [[() => words.export, exportAll]],
    unasked: true,
  });
}
