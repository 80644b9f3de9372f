/** Exporting all that is kept as one file. */

import { h } from "../../../shared/dom.js";
import { download } from "../../files.js";
import { gameWords } from "../../language.js";
import { exportProgress } from "../../learn/progress.js";
import { today } from "../../links.js";
import { attempt, showNotice, withdrawNotice } from "../../notice.js";
import { waitingRecords } from "../../storage/records.js";
import { jobsOf } from "../../worker.js";
import { words } from "../words.js";

/** @type {import("../../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

let exporting = false;

/** It goes on if the place is closed. */
export async function exportAll() {
  if (exporting) return;
  exporting = true;
  const [stop, progress] = [new AbortController(), h("progress")];
  const work = async () => {
    const outside = {
      results: waitingRecords("results"),
      boards: waitingRecords("boards"),
      learn: exportProgress(),
    };
    const file = await run("exportAll", outside, {
      signal: stop.signal,
      onProgress: (done) => (progress.value = done),
    });
    download(`minewise-${today()}.jsonl`, file);
  };
  showNotice("export", {
    text: () => words.exporting,
    progress,
    actions: [[() => gameWords.cancel, () => stop.abort()]],
  });
  await attempt(
    () => work().catch((error) => stop.signal.aborted || Promise.reject(error)),
    (cause) => words.notExported(cause),
  );
  withdrawNotice("export");
  exporting = false;
}
