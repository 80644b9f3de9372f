/** Writes the types of the elements and their words into dist/. */

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { posix } from "node:path";

/** The phrases' types are those of the English ones, which tsc writes out here. */
const EMITTED = "target/types";
const WORDS = ["game", "help", "steps"];

/** Each module in www/ whose types are published, and its name in dist/. */
const NAMES = {
  "game/public": "element",
  "board/public": "board",
  "board/steps-public": "steps",
  "shared/jsx": "jsx",
  "lang/public": "words",
  ...Object.fromEntries(WORDS.map((name) => [`lang/en/${name}`, `words-${name}`])),
};

export async function writeTypes() {
  execFileSync(process.execPath, [
    "node_modules/typescript/bin/tsc",
    ...["--ignoreConfig", "--allowJs", "--noCheck", "--strict", "--declaration", "--emitDeclarationOnly"],
    ...["--rootDir", ".", "--outDir", EMITTED, ...WORDS.map((name) => `www/lang/en/${name}.js`)],
  ]);
  for (const [module, name] of Object.entries(NAMES)) {
    const types = await readFile(
      `${module.startsWith("lang/en/") ? EMITTED : "."}/www/${module}.d.ts`,
      "utf8",
    );
    const flat = types.replace(/"(\.[./\w-]+)\.js"/g, (_, path) => {
      const imported = posix.join(module, "..", path);
      const published = imported === "engine" ? "index" : Reflect.get(NAMES, imported);
      if (!published)
        throw new Error(`the types of ${module} need those of ${imported}, which are not published`);
      return `"./${published}.js"`;
    });
    await writeFile(`dist/${name}.d.ts`, flat);
  }
}
