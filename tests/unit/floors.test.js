import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";

test("ESLint keeps each floor of www/ to those below it, and to their entry points", async () => {
  const eslint = new ESLint();
  const allowed = {
    'app/place/x.js import "../../game/index.js"': true,
    'app/place/x.js import "../../game/frame.js"': false,
    'app/x.js import("../board/grid.js")': false,
    'app/x.js import "../pkg/minewise.js"': false,
    'game/x.js import("../engine.js")': true,
    'game/x.js import "../engine.js"': false,
    'game/x.js import "../board/viewport.js"': false,
    'board/x.js import "../shared/dom.js"': true,
    'board/x.js import("../engine.js")': false,
    'shared/x.js export * from "../app/main.js"': false,
  };
  for (const [line, expected] of Object.entries(allowed)) {
    const [file, ...code] = line.split(" ");
    const [{ errorCount }] = await eslint.lintText(code.join(" "), { filePath: `www/${file}` });
    expect(errorCount === 0, line).toBe(expected);
  }
});
