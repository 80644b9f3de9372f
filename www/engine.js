/** The engine as wasm-pack builds it, behind an `init` that says what to do if the wasm is not found. */

import load from "./pkg/minewise.js";

export * from "./pkg/minewise.js";

/**
 * Loads the wasm once. Calls that overlap share one instance, and a failure can be tried again.
 * @type {typeof load}
 */
export default function init(source) {
  return load(source)
    .catch(loadPastVite)
    .catch((cause) => {
      const message = `could not load minewise_bg.wasm: serve it beside the script, or name it in init(). ${cause}`;
      throw Object.assign(new Error(message, { cause }), {
        code: "load-failed",
        details: { kind: "not-loaded" },
      });
    });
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
