/** The engine as the npm package ships it. Its types come from the source, which needs no dist/. */

/** @type {typeof import("../www/engine.js")} */
export const engine = await import(new URL("../dist/node.js", import.meta.url).href);
export const wasm = await engine.default();
