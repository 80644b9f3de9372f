/** Prints the package's files, gzipped, and fails if what a page fetches is over either budget. */

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The package's tests check that a page fetches these files and no others. */
const BUDGETS = [
  { name: "to draw the board", limit: 30_000, files: ["element.js"] },
  {
    name: "to play, with hints",
    limit: 120_000,
    files: ["element.js", "index.js", "minewise_bg.wasm", "explanation.js"],
  },
];

/** @param {string} file */
const gzipped = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
/** @param {number} bytes */
const kb = (bytes) => `${(bytes / 1000).toFixed(1).padStart(6)} KB`;

for (const file of readdirSync("dist").filter((name) => !name.endsWith(".ts")))
  console.log(file.padEnd(20), kb(gzipped(file)));
for (const { name, limit, files } of BUDGETS) {
  const total = files.reduce((sum, file) => sum + gzipped(file), 0);
  console.log(name.padEnd(20), kb(total), "of", kb(limit).trim());
  if (total <= limit) continue;
  console.error(`error: what is fetched ${name} is ${total - limit} bytes over its budget`);
  process.exitCode = 1;
}
