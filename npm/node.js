/** The package's entry under Node, whose `fetch` cannot read a file. */

import { readFileSync } from "node:fs";
import load from "../www/engine.js";

export * from "../www/engine.js";

/** @type {typeof load} */
export default async function init(source) {
  return load(source ?? { module_or_path: readFileSync(new URL("minewise_bg.wasm", import.meta.url)) });
}
