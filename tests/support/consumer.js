import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test as base, expect } from "./fixtures.js";

function blocksOf(markdown, language) {
  const blocks = markdown.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"));
  return [...blocks].map(([, code]) => code);
}

/** The code blocks of one language in a Markdown file. */
export const examples = (file, language) => blocksOf(readFileSync(file, "utf8"), language);

/** The code blocks of one language under one heading of the recipes. */
export const recipe = (heading, language) =>
  blocksOf(readFileSync("docs/recipes.md", "utf8").split(`\n## ${heading}\n`)[1].split("\n## ")[0], language);

export const wasmFiles = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".wasm"));

/** The path of one of our development tools' programs. */
export const tool = (path) => resolve("node_modules", path);

const env = { ...process.env, FORCE_COLOR: "0" };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

export const test = base.extend({
  /** A project outside the checkout, with the packed tarball installed. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  project: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "minewise-consumer-"));
    const write = (files) =>
      Object.entries(files).forEach(([name, text]) => writeFileSync(join(root, name), text));
    write({ "package.json": '{ "private": true, "type": "module" }' });
    const install = ["install", "--offline", "--no-audit", process.env.MINEWISE_TARBALL];
    const { status, stderr } = spawnSync("npm", install, { cwd: root, env, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    expect(stderr, "the tarball installs with no warning about it").not.toContain("minewise");
    /** Gives the project some of our development packages. */
    const add = (...names) => {
      for (const name of names) {
        const link = join(root, "node_modules", name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(tool(name), link);
      }
    };
    const shell = (command) => run(root, "sh", "-c", command);
    await use({ root, write, add, shell, node: (...args) => run(root, process.execPath, ...args) });
    rmSync(root, { recursive: true });
  },
});
