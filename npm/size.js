/** Prints what a page fetches for the element, gzipped, and fails above the budget. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 100_000;

/** @type {(name: string, bytes: number) => void} */
const print = (name, bytes) => console.log(`${name.padEnd(18)}${(bytes / 1000).toFixed(1).padStart(6)} KB`);

let total = 0;
for (const file of ["element.js", "index.js", "minewise_bg.wasm"]) {
  const bytes = gzipSync(readFileSync(`dist/${file}`)).length;
  print(file, bytes);
  total += bytes;
}
print("total, gzipped", total);
print("budget", BUDGET);
if (total > BUDGET) {
  console.error(`error: the package is ${total - BUDGET} bytes over its budget`);
  process.exitCode = 1;
}
