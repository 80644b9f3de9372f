import { build } from "esbuild";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { recipe, test, tool, wasmFiles } from "../support/consumer.js";
import { Player, expect, winUnaided } from "../support/fixtures.js";

const [COPY_WASM] = recipe("esbuild and Rollup", "sh");
const SCRIPT = '<!doctype html><html lang="en"><script type="module" src="dist/main.js"></script>';

const esbuild = (project, entry, options) =>
  build({
    absWorkingDir: project.root,
    entryPoints: [entry],
    outdir: "dist",
    bundle: true,
    format: "esm",
    logLevel: "error",
    ...options,
  });

async function win(page) {
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
  await winUnaided(player);
  return player;
}

test("the React recipe has types, and survives server rendering and hydration", async ({ page, project }) => {
  project.add("react", "react-dom", "@types/react");
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    jsx: "react-jsx",
    types: [],
    skipLibCheck: false,
  };
  project.write({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "game.tsx": recipe("React", "tsx")[0],
    "props.tsx": `import "minewise/element";
      export const good = [
        <minewise-game key="a" className="b" rows="5" cols={5} no-guess onminewise-end={(e) => e.detail.assisted} />,
        <minewise-board readonly position="1 ." marks={[{ cell: 1, kind: "mine" }]} />,
      ];
      // @ts-expect-error
      export const preset = <minewise-game preset="huge" />;
      // @ts-expect-error
      export const detail = <minewise-board onminewise-gesture={(e) => e.detail.nonsense} />;`,
    "server.js": `import { createElement } from "react"; import { renderToString } from "react-dom/server";
      import { Game } from "./game.js";
      console.log(renderToString(createElement(Game, { onEnd() {} })).trim());`,
    "main.js": `import { createElement } from "react"; import { hydrateRoot } from "react-dom/client";
      import { Game } from "./game.js";
      hydrateRoot(document.querySelector("main"), createElement(Game, { onEnd: (status) => (document.title = status) }));`,
  });
  project.node(tool("typescript/bin/tsc"));
  project.write({ "index.html": `${SCRIPT}<main>${project.node("server.js").trim()}</main>` });
  await esbuild(project, "main.js");
  project.shell(COPY_WASM);
  const complaints = [];
  page.on("console", (message) => /hydrat/i.test(message.text()) && complaints.push(message.text()));
  const server = await serve(project.root);
  await page.goto(server.url);
  const player = await win(page).finally(server.close);
  expect(await player.game((game) => [game.noGuess, game.cols])).toEqual([true, 30]);
  await expect(page).toHaveTitle("won");
  expect(complaints).toEqual([]);
});

test("the Vue recipe follows a binding both ways, and hears the end", async ({ page, project }) => {
  const { compileScript, parse } = await import("vue/compiler-sfc");
  const compilerOptions = { isCustomElement: (tag) => tag.startsWith("minewise-") };
  const { descriptor } = parse(recipe("Vue", "vue")[0], { templateParseOptions: compilerOptions });
  project.add("vue");
  project.write({
    "index.html": `${SCRIPT}<main></main>`,
    "game.js": compileScript(descriptor, {
      id: "game",
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    }).content,
    "main.js": `import { createApp, h, ref } from "vue"; import Game from "./game.js";
      window.fair = ref(false);
      createApp(() => h(Game, { fair: fair.value, onEnd: (status) => (document.title = status) })).mount("main");`,
  });
  await esbuild(project, "main.js");
  project.shell(COPY_WASM);
  const server = await serve(project.root);
  await page.goto(server.url);
  const player = await win(page).finally(server.close);
  await expect(page).toHaveTitle("won");
  expect(await player.game((game) => game.noGuess)).toBe(false);
  await page.evaluate(() => (window.fair.value = true));
  await expect.poll(() => player.game((game) => game.noGuess)).toBe(true);
});

test("Rollup needs the wasm copied, and until then says so", async ({ page, project }) => {
  const [{ rollup }, { nodeResolve }] = await Promise.all([
    import("rollup"),
    import("@rollup/plugin-node-resolve"),
  ]);
  project.write({
    "index.html": `${SCRIPT}<minewise-game></minewise-game>`,
    "main.js": 'import "minewise/element"; import init from "minewise"; window.init = init;',
  });
  const bundle = await rollup({
    input: join(project.root, "main.js"),
    plugins: [nodeResolve()],
    logLevel: "silent",
  });
  await bundle.write({ dir: join(project.root, "dist") });
  const server = await serve(project.root);
  await page.goto(server.url);
  const advice = /minewise_bg\.wasm.*beside the script.*init\(\)/;
  await expect(page.locator(".curtain")).toContainText(advice);
  expect(await page.evaluate(() => window.init().catch(({ code, message }) => [code, message]))).toEqual([
    "load-failed",
    expect.stringMatching(advice),
  ]);
  project.shell(COPY_WASM);
  await page.reload();
  await win(page).finally(server.close);
});

test("esbuild's plain script is told where the wasm is", async ({ page, project }) => {
  project.write({
    "index.html": '<!doctype html><minewise-game></minewise-game><script src="dist/main.js"></script>',
    "main.js": recipe("esbuild and Rollup", "js")[0],
  });
  await esbuild(project, "main.js", { format: "iife" });
  project.shell(`mkdir assets && ${COPY_WASM.replace(/dist\/\n$/, "assets/")}`);
  const server = await serve(project.root);
  await page.goto(server.url);
  await win(page).finally(server.close);
});

test("minewise/study runs in Node and under Vite, and each entry brings only its own wasm", async ({
  page,
  project,
}) => {
  const study = `import init, { Replay, WasmGame } from "minewise/study";
    await init();
    const game = WasmGame.fromLayout("*..");
    game.reveal(0, 2);
    const result = String(Replay.load(game.save()).about().won);`;
  project.write({ "main.js": `${study} console.log(result);` });
  expect(project.node("main.js")).toBe("true\n");

  const vite = await import("vite");
  const dist = join(project.root, "dist");
  for (const [script, wasm] of [
    ['import "minewise/element";', /minewise_bg/],
    ['import init from "minewise"; init();', /minewise_bg/],
    [`${study} document.title = result;`, /minewise_study_bg/],
  ]) {
    rmSync(dist, { recursive: true, force: true });
    project.write({ "index.html": `<!doctype html><script type="module">${script}</script>` });
    await vite.build({ root: project.root, configFile: false, logLevel: "error" });
    expect(wasmFiles(dist), script).toEqual([expect.stringMatching(wasm)]);
  }
  const server = await serve(dist);
  await page.goto(server.url);
  await expect(page).toHaveTitle("true").finally(server.close);
});

test("custom-elements.json has each attribute that the tags observe, and each event in the manual", async ({
  project,
}) => {
  const folder = join(project.root, "node_modules/minewise");
  const read = (path) => JSON.parse(readFileSync(join(folder, path), "utf8"));
  const { modules } = read(read("package.json").customElements);
  expect(modules.map(({ declarations }) => declarations[0].tagName)).toEqual([
    "minewise-game",
    "minewise-board",
  ]);
  for (const { path, declarations } of modules) {
    const [{ name, attributes }] = declarations;
    const { observedAttributes } = (await import(join(folder, path)))[name];
    const listed = attributes.flatMap(({ name }) => [name, name.replaceAll("-", "")]);
    expect(new Set([...listed, "lang"])).toEqual(new Set(observedAttributes));
  }
  const events = modules.flatMap(({ declarations }) => declarations[0].events.map(({ name }) => name));
  expect(events).toEqual(
    expect.arrayContaining(readFileSync("docs/embedding.md", "utf8").match(/(?<=^\| `)minewise-\w+/gm)),
  );
});
