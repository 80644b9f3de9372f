/** The engine as wasm-pack builds it, behind an `init` that any number of callers can share. */

import load from "./pkg/minewise.js";

export * from "./pkg/minewise.js";

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/**
 * Loads the wasm once. Two overlapping calls to wasm-pack's own `init` would each make an
 * instance, and the second would orphan the games of the first.
 * @type {typeof load}
 */
export default function init(source) {
  loading ??= load(source)
    .catch(loadPastVite)
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/**
 * Before version 8, Vite's dev server copies a package's JS elsewhere and leaves its wasm behind.
 * @param {unknown} error
 */
function loadPastVite(error) {
  const here = import.meta.url;
  const wasm = here.replace(/\.vite\/deps\/.*/, "minewise/dist/minewise_bg.wasm");
  if (wasm === here) throw error;
  return load({ module_or_path: wasm });
}
