/** The player's progress in Learn, shared by all tabs: each change is made to what is stored at that moment. */

import { StoredValue } from "../../shared/storage.js";
import { refusal } from "../refusal.js";
import { reportKept, reportProblem } from "../storage/trouble.js";
import { NO_PROGRESS, merge, readProgress } from "./progress-format.js";

/** @typedef {import("./progress-format.js").Progress} Progress */

const KEY = "minewise.learn";
const VERSION = 1;

const entry = new StoredValue(KEY, reportProblem);
/** What storage has refused, which lasts for this visit. */
let unsaved = NO_PROGRESS;

export const progress = () => merge(entry.read(checkProgress) ?? NO_PROGRESS, unsaved);

/** @param {(now: Progress) => Partial<Progress>} change */
export function changeProgress(change) {
  const now = progress();
  const next = merge(NO_PROGRESS, { ...now, ...change(now) });
  const kept = entry.write(next);
  unsaved = kept ? NO_PROGRESS : next;
  reportKept("progress", kept);
}

/** Remembers that this is no first visit. If that fails, nothing is lost that the player need hear of. */
export const noteVisit = () => void entry.write(progress());

/**
 * Calls `listener` when another tab has made progress.
 * @param {() => void} listener
 * @param {AbortSignal} signal Ends that.
 */
export const onProgressElsewhere = (listener, signal) =>
  addEventListener("storage", ({ key }) => key === KEY && listener(), { signal });

/** The progress as a part of an export, if there is any. */
export function exportProgress() {
  const now = progress();
  return JSON.stringify(now) === JSON.stringify(NO_PROGRESS) ? undefined : { version: VERSION, ...now };
}

/**
 * Reads what was stored or exported, or throws.
 * @param {any} value
 */
export function checkProgress(value) {
  const checked = value?.version === VERSION && readProgress(value);
  if (!checked) throw refusal("bad-progress");
  return checked;
}

/**
 * Adds restored progress to what is here.
 * @param {Progress} restored From `checkProgress`.
 */
export const mergeProgress = (restored) => changeProgress((now) => merge(now, restored));
