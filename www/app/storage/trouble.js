/** What is wrong with storage. It is noted from the first moment, and told once the page has words. */

/** @typedef {{ failing: ("settings" | "results" | "progress")[], setAside: boolean }} Trouble */

/** What could not be stored when it was last tried. @type {Set<Trouble["failing"][number]>} */
const failing = new Set();
let setAside = false;
/** @type {((trouble: Trouble) => void) | undefined} */
let listener;

const tell = () => listener?.({ failing: [...failing].sort().reverse(), setAside });

/** @param {(trouble: Trouble) => void} follower Called at once, and after each report. */
export function followTrouble(follower) {
  listener = follower;
  tell();
}

/**
 * @param {Trouble["failing"][number]} what
 * @param {boolean} kept
 */
export function reportKept(what, kept) {
  failing[kept ? "delete" : "add"](what);
  tell();
}

/**
 * For a `StoredValue`, whose writes say for themselves whether they failed.
 * @param {"unreadable" | "not-saved"} kind
 */
export function reportProblem(kind) {
  setAside ||= kind === "unreadable";
  tell();
}
