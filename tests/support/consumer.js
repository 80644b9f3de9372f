import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "./fixtures.js";

/** The code blocks of one language in a Markdown file. */
export function examples(file, language) {
  const blocks = readFileSync(file, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"));
  return [...blocks].map(([, code]) => code);
}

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
    await use({ root, write, node: (...args) => run(root, process.execPath, ...args) });
    rmSync(root, { recursive: true });
  },
});
