/** Getting files in, by picker, drop or paste, and out. */

import { h } from "../shared/dom.js";
import { button } from "./ui.js";

/** One byte past the engine's limit is enough for it to refuse the file by size. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** @typedef {(content: string | Uint8Array) => void} Receiver */

/** @param {File} file */
const bytesOf = async (file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that opens the file picker.
 * @param {string} label
 * @param {Receiver} receive
 */
export function pickerButton(label, receive) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) receive(await bytesOf(file));
    input.value = "";
  });
  return button(label, () => input.click());
}

/**
 * Takes what is dropped or pasted while `scope` is the topmost dialog, or while there is none for
 * a `scope` of null. Text that goes into a field is left to the field.
 * @param {HTMLDialogElement | null} scope
 * @param {Receiver} receive
 */
export function acceptTransfers(scope, receive) {
  const stop = new AbortController();
  /** @type {(event: Event, data: DataTransfer | null) => Promise<void>} */
  const take = async (event, data) => {
    const file = data?.files[0];
    const intoField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!data || (intoField && !file)) return;
    // Left to itself, the browser would navigate to a dropped file.
    event.preventDefault();
    const topmost = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
    if (topmost === scope) receive(file ? await bytesOf(file) : data.getData("text/plain"));
  };
  addEventListener("dragover", (event) => event.preventDefault(), stop);
  addEventListener("drop", (event) => take(event, event.dataTransfer), stop);
  addEventListener("paste", (event) => take(event, event.clipboardData), stop);
  scope?.addEventListener("close", () => stop.abort());
}
