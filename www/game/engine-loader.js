/** Fetching the engine, which the element can be drawn without. */

import { browserIsTooOld } from "../shared/browser.js";

/** @typedef {typeof import("../engine.js")} Engine */

/** A script that is there within this many milliseconds was loaded before, and may have its wasm. */
const ALREADY_LOADED_MS = 10;

/** The engine, once it has arrived. @type {Engine | undefined} */
export let engine;
/** @type {Promise<void> | undefined} */
let loading;

/** A failure is tried again by the next call. */
export function loadEngine() {
  loading ??= fetchSideBySide().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Left to itself, the engine's script would ask for the wasm only once it had arrived. */
async function fetchSideBySide() {
  if (browserIsTooOld()) throw new Error("the browser is too old");
  /** @type {Promise<Response> | undefined} */
  let wasm;
  const timer = setTimeout(() => {
    wasm = fetch(new URL("../pkg/minewise_bg.wasm", import.meta.url));
    // The failure is reported by `init`, if that has a use for this copy.
    wasm.catch(() => {});
  }, ALREADY_LOADED_MS);
  const script = await import("../engine.js").finally(() => clearTimeout(timer));
  await script.default(wasm && { module_or_path: wasm });
  engine = script;
}
