/** Importing, exporting and deleting results, and telling the player how it went. */

import { h } from "../../shared/dom.js";
import { download } from "../files.js";
import { gameWords, t } from "../language.js";
import { answer, attempt, showNotice, withdrawNotice } from "../notice.js";
import { askToPersist, readRecord, removeWaiting, waitingRecords } from "../storage/records.js";
import { categoryOf } from "../storage/results.js";
import { jobsOf } from "../worker.js";

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

let imports = 0;

export const loadStatistics = () => run("statistics", waitingRecords("results"));

export const exportResults = () =>
  attempt(async () =>
    download("minewise-statistics.json", await run("exportResults", waitingRecords("results"))),
  );

/**
 * It goes on if the dialog is closed.
 * @param {import("../files.js").Content} content
 */
export async function importResults(content) {
  const topic = `import ${imports++}`;
  const [stop, progress] = [new AbortController(), h("progress")];
  /** @type {string | undefined} */
  let witness;
  /** @param {{ done: number, witness?: string }} report */
  const onProgress = (report) => {
    progress.value = report.done;
    witness = report.witness;
  };
  const work = async () => {
    try {
      const input = { content, waiting: waitingRecords("results") };
      const { added, present } = await run("importResults", input, { signal: stop.signal, onProgress });
      askToPersist();
      answer(() => t.imported(added, present));
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      // The import may have been past stopping. If one of its results is there, all are.
      const tooLate = witness && (await readRecord("results", witness));
      answer(() => (tooLate ? t.importedAnyway : t.importCancelled));
    }
  };
  showNotice(topic, {
    text: () => t.importing,
    progress,
    actions: [[() => gameWords.cancel, () => stop.abort()]],
  });
  await attempt(work, (cause) => t.notImported(cause));
  withdrawNotice(topic);
}

/**
 * Deleting cannot be undone, so it asks first.
 * @param {import("./jobs.js").Selection} selection
 * @param {() => string} question
 * @param {() => void} onDeleted
 */
export function askToDelete(selection, question, onDeleted) {
  const work = async () => {
    const waiting = waitingRecords("results").filter(
      (result) =>
        (selection.id ?? result.id) === result.id &&
        (selection.category ?? categoryOf(result)) === categoryOf(result),
    );
    removeWaiting("results", waiting);
    await run("deleteResults", selection).catch((error) => {
      // Without a database, those that were waiting were all there were.
      if (!waiting.length || error.details?.kind !== "storage-blocked") throw error;
    });
    answer(() => t.deleted);
  };
  answer(question, [() => t.delete, () => attempt(work).then(onDeleted)]);
}
