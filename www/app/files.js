/**
 * Getting files and text in, by picker, drop or paste, and out. All that comes in is identified
 * here, once. If the place where it lands has no use for its kind, the right place is offered.
 */

import init, { identify } from "../engine.js";
import { h } from "../shared/dom.js";
import { closeDialogs, topDialog } from "./dialog.js";
import { t } from "./language.js";
import { answer, attempt } from "./notice.js";
import { refusal } from "./refusal.js";
import { button } from "./ui.js";

/**
 * @typedef {string | Uint8Array} Content
 * @typedef {import("../engine.js").ContentKind} Kind
 * @typedef {Partial<Record<Kind, (content: Content) => unknown>>} Openers What one throws is told to the player.
 */

/** The engine's limit, which a file is held to before it is read. */
const MOST_BYTES = 64 * 2 ** 20;
/** More than the largest MBF file, so a file that is longer and starts as no text cannot be opened. */
const START_BYTES = 2 ** 18;
/** @type {Kind[]} */
const NOT_TEXT = ["pdf", "image", "archive", "replay", "binary"];

/** What opens each kind in its proper place. @type {Openers} */
let proper = {};
/** @type {WeakMap<HTMLDialogElement, Openers>} */
const dialogOpeners = new WeakMap();

/**
 * Takes what is dropped or pasted from here on.
 * @param {Openers} onPage For while no dialog is open.
 * @param {Openers} inDialogs For the other kinds, once the player agrees to go there.
 */
export function listenForTransfers(onPage, inDialogs) {
  proper = { ...onPage, ...inDialogs };
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const file = data?.files[0];
    if (isInField(event) && !file) return;
    // Left to itself, the browser would navigate to a dropped file.
    event.preventDefault();
    const source = file ?? data?.getData("text/plain");
    const dialog = topDialog();
    if (source) receive(source, dialog ? (dialogOpeners.get(dialog) ?? {}) : onPage);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  // On Linux the middle button pastes, and a chord may be released just off the board.
  for (const type of /** @type {const} */ (["mouseup", "auxclick"]))
    addEventListener(type, (event) => event.button === 1 && !isInField(event) && event.preventDefault());
}

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.matches("textarea, input:read-write");

/**
 * Takes what is dropped or pasted while `dialog` is the topmost. Text for a field is left to the field.
 * @param {HTMLDialogElement} dialog
 * @param {Openers} openers
 */
export const acceptTransfers = (dialog, openers) => void dialogOpeners.set(dialog, openers);

/**
 * A button that opens the file picker.
 * @param {string} label
 * @param {Openers} openers
 */
export function pickerButton(label, openers) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", async () => {
    if (input.files?.length) await receive(input.files[0], openers);
    input.value = "";
  });
  return button(label, () => input.click());
}

/**
 * Hands a file or a text to the opener of its kind, or tells the player what it is instead.
 * @param {File | string} source
 * @param {Openers} openers
 */
export const receive = (source, openers) =>
  attemptToOpen(async () => {
    await init();
    const content = typeof source === "string" ? source : await bytesOf(source);
    const found = identify(content);
    const [open, openElsewhere] = [openers[found], proper[found]];
    if (open) return open(content);
    if (!openElsewhere) throw refusal("wrong-kind", { found });
    const go = () => {
      closeDialogs();
      attemptToOpen(() => openElsewhere(content));
    };
    answer(() => t.thatIs(found), [() => t.openAs[found] ?? t.open, go]);
  });

/** @param {() => unknown} work */
export const attemptToOpen = (work) => attempt(work, (cause) => t.cannotOpen(cause));

/** @param {File} file */
async function bytesOf(file) {
  /** @param {Blob} blob */
  const read = (blob) =>
    blob.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(refusal("unreadable-file")),
    );
  if (file.size > START_BYTES) {
    const found = identify(await read(file.slice(0, START_BYTES)));
    if (NOT_TEXT.includes(found)) throw refusal("wrong-kind", { found });
  }
  if (file.size > MOST_BYTES) throw refusal("too-large", { max: MOST_BYTES });
  return read(file);
}

/**
 * @param {string} name
 * @param {Content | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
