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
    .catch((cause) => {
      loading = undefined;
      const message = `could not load minewise_bg.wasm: serve it beside the script, or name it in init(). ${cause}`;
      throw Object.assign(new Error(message, { cause }), {
        code: "load-failed",
        details: { kind: "not-loaded" },
      });
    });
  return loading;
}

/**
 * Before version 8, Vite's dev server copies a package's JS elsewhere and leaves its wasm behind.
 * @param {unknown} error
 */
function loadPastVite(error) {
  // A bundle that is not a module has no address.
  const here = import.meta.url;
  const wasm = here?.replace(/\.vite\/deps\/.*/, "minewise/dist/minewise_bg.wasm");
  if (wasm === here) throw error;
  return load({ module_or_path: wasm });
}
