/** Importing files in the background, and telling the player how it went. */

import { h } from "../../../shared/dom.js";
import { openDialog, topDialog } from "../../dialog.js";
import { explain } from "../../language.js";
import { declineFirstLesson } from "../../learn/offer.js";
import { checkProgress, mergeProgress } from "../../learn/progress.js";
import { goTo } from "../../navigation.js";
import { answer, attempt, showNotice, withdrawNotice } from "../../notice.js";
import { askToPersist, waitingRecords } from "../../storage/records.js";
import { titled } from "../../ui.js";
import { jobsOf } from "../../worker.js";
import { words } from "../words.js";

/** @typedef {import("./intake.js").Tally} Tally */

/** @type {import("../../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

/** One at a time, since each must know what the one before has added. @type {Promise<unknown>} */
let queue = Promise.resolve();
let imports = 0;

/**
 * It goes on if the place is closed. What was stored before it is stopped stays.
 * @param {File[]} files
 */
export function importFiles(files) {
  const topic = `import ${imports++}`;
  const progress = h("progress");
  const stops = new BroadcastChannel(`minewise.stop ${Math.random()}`);
  let stopping = false;
  const stop = () => {
    stopping = true;
    stops.postMessage(null);
  };
  /** @param {number} done */
  const onProgress = (done) => {
    progress.value = done;
    // The worker may not have been listening yet.
    if (stopping) stop();
  };
  const work = async () => {
    if (stopping) return;
    const input = { files, waiting: waitingRecords("results"), stopChannel: stops.name };
    const tally = await run("importFiles", input, { onProgress });
    restoreLearning(tally);
    if (tally.added) askToPersist();
    if (tally.added || tally.learn.length) declineFirstLesson();
    tell(tally, files.length);
  };
  withdrawNotice("imported");
  showNotice(topic, {
    text: () => words.importing(files.length),
    progress,
    actions: [[() => words.stop, stop]],
  });
  queue = queue.then(async () => {
    await attempt(work, (cause) => words.importEnded(cause));
    withdrawNotice(topic);
    stops.close();
  });
}

/** @param {Tally} tally */
function restoreLearning(tally) {
  for (const progress of tally.learn) {
    try {
      mergeProgress(checkProgress(progress));
    } catch (error) {
      tally.failed++;
      tally.failures.push({ name: words.learnProgress, details: /** @type {any} */ (error).details });
    }
  }
}

/**
 * A report that leads to failures stays until it is closed, and so does one that comes during a game.
 * @param {Tally} tally
 * @param {number} fileCount
 */
function tell(tally, fileCount) {
  const { added, present, failed, failures, full, stopped, givenUp, gameId } = tally;
  const single = fileCount === 1 && failed === 1;
  const sentences = () =>
    single && !added && !present
      ? [words.notImported(explain(failures[0]))]
      : [
          stopped && words.stopped,
          words.added(added),
          present && words.skipped(present),
          failed && (single ? explain(failures[0]) : words.failed(failed)),
          full && words.restLeftOut,
          givenUp.tracks && words.madeRoom(givenUp),
        ];
  const text = () => words.sentences(sentences().filter((sentence) => typeof sentence === "string"));
  // One old game is hard to find in a long list.
  const isWatchable = fileCount === 1 && !failed && gameId && !isWatching();
  /** @type {import("../../notice.js").Action[]} */
  const actions = isWatchable ? [[() => words.watchIt, () => goTo("game", gameId)]] : [];
  withdrawNotice("imported");
  if (failed && !single)
    showNotice("imported", {
      text,
      actions: [[() => words.showFailures, () => showFailures(tally, text())]],
      unasked: true,
    });
  else if (topDialog()) answer(text, ...actions);
  else showNotice("imported", { text, unasked: true });
}

const isWatching = () => topDialog()?.matches(".replay");

/**
 * @param {Tally} tally
 * @param {string} report
 */
function showFailures({ failed, failures }, report) {
  withdrawNotice("imported");
  const rows = failures.map((failure) => h("li", {}, titled(failure.name, explain(failure))));
  openDialog(words.notImportedTitle, [
    h("p", {}, report),
    h("ul", { class: "list failures", tabindex: 0, "aria-label": words.notImportedTitle }, ...rows),
    failed > rows.length ? h("p", {}, words.andMore(failed - rows.length)) : "",
  ]);
}
