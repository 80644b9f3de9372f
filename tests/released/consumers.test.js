import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.js";
import { test, tool } from "../support/consumer.js";
import { expect } from "../support/fixtures.js";

function compile(project, name) {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [] };
  project.write({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "main.ts": readFileSync(`tests/released/${name}`),
  });
  project.node(tool("typescript/bin/tsc"));
}

test("a program written against the released engine still runs", ({ project }) => {
  compile(project, "engine.ts");
  expect(project.node("main.js")).toBe("as released\n");
});

test("a site written against the released element still runs", async ({ page, project }) => {
  compile(project, "element.ts");
  const dist = "./node_modules/minewise/dist";
  const imports = { minewise: `${dist}/index.js`, "minewise/element": `${dist}/element.js` };
  project.write({
    "index.html": `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body>`,
  });
  const server = await serve(project.root);
  await page.goto(server.url);
  await page.evaluate(() => import("./main.js")).finally(server.close);
  await expect(page).toHaveTitle("as released");
});
