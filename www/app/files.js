/**
 * Getting files and text in, by picker, drop or paste, and out. All that comes in is identified
 * here, once. If the place where it lands has no use for its kind, the right place is offered.
 */

import init, { identify } from "../engine.js";
import { h } from "../shared/dom.js";
import { closeDialogs, topDialog } from "./dialog.js";
import { t } from "./language.js";
import { load } from "./loading.js";
import { answer, attempt } from "./notice.js";
import { examine } from "./read-file.js";
import { refusal } from "./refusal.js";
import { button } from "./ui.js";

/**
 * @typedef {string | Uint8Array} Content
 * @typedef {import("../engine.js").ContentKind} Kind
 * @typedef {(content: Content, file: File) => unknown} Opener What it throws is told to the player.
 *   An export may be too large for memory, so its `content` may be only the start of its `file`.
 * @typedef {Partial<Record<Kind, Opener>> & { files?: (files: File[]) => unknown }} Openers
 *   `files` takes several at once.
 */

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
    const dialog = topDialog();
    const openers = dialog ? (dialogOpeners.get(dialog) ?? {}) : onPage;
    // The browser empties `data` when this event is over.
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const text = data?.getData("text/plain");
    if (entries.some(({ isDirectory }) => isDirectory)) receiveFolders(entries, openers);
    else if (file) receiveFiles([...data.files], openers);
    else if (text) receive(text, openers);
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
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} attributes
 */
export function pickerButton(label, openers, attributes = {}) {
  const input = h("input", { type: "file", ...attributes });
  input.addEventListener("change", async () => {
    if (input.files?.length) await receiveFiles([...input.files], openers);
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
    const isText = typeof source === "string";
    const { found, content } = isText ? { found: identify(source), content: source } : await examine(source);
    const file = isText ? new File([source], "") : source;
    const [open, openElsewhere] = [openers[found], proper[found]];
    if (open) return open(content, file);
    if (!openElsewhere) throw refusal("wrong-kind", { found });
    offer(
      () => t.thatIs(found),
      () => t.openAs[found] ?? t.open,
      () => openElsewhere(content, file),
    );
  });

/**
 * @param {File[]} all
 * @param {Openers} openers
 */
async function receiveFiles(all, openers) {
  // What a system hides in a folder is nobody's replay.
  const files = all.length > 1 ? all.filter(({ name }) => !name.startsWith(".")) : all;
  if (files.length === 1) await receive(files[0], openers);
  else if (!files.length) answer(() => t.emptyFolder);
  else if (openers.files) await attemptToOpen(() => openers.files?.(files));
  else
    offer(
      () => t.thoseAre(files.length),
      () => t.importThem,
      () => proper.files?.(files),
    );
}

/**
 * @param {FileSystemEntry[]} entries
 * @param {Openers} openers
 */
const receiveFolders = (entries, openers) =>
  attemptToOpen(async () => {
    const { filesIn } = await load(import("./folders.js"));
    await receiveFiles(await filesIn(entries), openers);
  });

/**
 * Says what has come, and offers the place for it.
 * @param {() => string} text
 * @param {() => string} label
 * @param {() => unknown} open
 */
function offer(text, label, open) {
  const go = () => {
    closeDialogs();
    attemptToOpen(open);
  };
  answer(text, [label, go]);
}

/** @param {() => unknown} work */
export const attemptToOpen = (work) => attempt(work, (cause) => t.cannotOpen(cause));

/**
 * @param {string} name
 * @param {Content | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
