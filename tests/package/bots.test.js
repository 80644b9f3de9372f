import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.js";
import { examples, test } from "../support/consumer.js";
import { expect } from "../support/fixtures.js";

const ENTRIES = { minewise: "index.js", "minewise/study": "study.js" };

/** Uses every export before `init`, and every member after `free`. It runs in Node and in a page. */
async function misuse(url) {
  const { default: init, ...engine } = await import(url);
  const outcome = (call) => {
    try {
      return `gave ${call()}`;
    } catch (error) {
      return `${error instanceof Error} ${error.code} ${error.details?.kind}: ${error.message}`;
    }
  };
  const members = (owner) =>
    Object.getOwnPropertyNames(owner).filter(
      (name) => !/^(_|(length|name|prototype|constructor|free)$)/.test(name),
    );
  const [early, late] = [{}, {}];
  for (const [name, value] of Object.entries(engine)) {
    if (typeof value !== "function" || name === "initSync") continue;
    if (!value.prototype?.free) early[name] = outcome(() => value());
    else for (const member of members(value)) early[`${name}.${member}`] = outcome(() => value[member]());
  }
  early.new = outcome(() => new engine.WasmGame(9, 9, 10));

  const [first, second] = await Promise.all([init(), init()]);
  if (first !== second) throw new Error("two calls to init made two instances");
  const [game, other] = [1, 2].map(() => new engine.WasmGame(9, 9, 10, { seed: 42 }));
  game.reveal(0, 0);
  const objects = { game, ...(engine.Replay && { replay: engine.Replay.load(game.save()) }) };
  for (const [name, object] of Object.entries(objects)) {
    object.free();
    object.free();
    object[Symbol.dispose]?.();
    for (const member of members(Object.getPrototypeOf(object)))
      late[`${name}.${member}`] = outcome(() => object[member]());
  }
  // An error thrown from inside the wasm would use up its stack.
  for (let tries = 0; tries < 100_000; tries++) outcome(() => game.reveal(0, 0));
  return { early, late, opened: other.reveal(0, 0).changed.length };
}

function expectCodedErrors(entry, { early, late, opened }) {
  const only = (outcomes) => [...new Set(Object.values(outcomes))];
  expect(only(early)).toEqual([`true not-initialized not-initialized: await the init() of ${entry} first`]);
  expect(only(late)).toEqual([
    "true freed freed: this game or replay was freed, by free() or by its element",
  ]);
  expect(Object.keys({ ...early, ...late })).toEqual(
    expect.arrayContaining([
      ...["analyze", "new", "WasmGame.load", "game.status", "game.toString"],
      ...(entry === "minewise" ? [] : ["Replay.fromFile", "replay.seek"]),
    ]),
  );
  expect(opened).toBe(65);
}

test("in Node, a forgotten init and a freed object give coded errors, and initSync works", ({ project }) => {
  for (const entry of Object.keys(ENTRIES)) {
    project.write({ "main.js": `console.log(JSON.stringify(await (${misuse})("${entry}")));` });
    expectCodedErrors(entry, JSON.parse(project.node("main.js")));
  }
  project.write({
    "main.js": `import { readFileSync } from "node:fs";
      import init, { initSync, preset } from "minewise";
      const { memory } = initSync({ module: readFileSync("node_modules/minewise/dist/minewise_bg.wasm") });
      console.log(preset("expert").mines, memory === (await init()).memory);`,
  });
  expect(project.node("main.js")).toBe("99 true\n");
});

test("in a browser too, and for a game that its element has let go", async ({ page, project }) => {
  const server = await serve(project.root, { pages: { "/index.html": "<!doctype html><minewise-game>" } });
  const dist = `${server.url}node_modules/minewise/dist/`;
  await page.goto(server.url);
  for (const [entry, file] of Object.entries(ENTRIES))
    expectCodedErrors(entry, await page.evaluate(misuse, dist + file));
  const codes = await page.evaluate(async (script) => {
    await import(script);
    const element = document.querySelector("minewise-game");
    await element.ready;
    const { game } = element;
    element.preset = "expert";
    await new Promise((done) => setTimeout(done));
    const uses = [() => game.status, () => game.reveal(0, 0), () => element.game.mines];
    return Promise.all(
      uses.map((use) =>
        Promise.resolve()
          .then(use)
          .catch((error) => error.code),
      ),
    );
  }, `${dist}element.js`);
  server.close();
  expect(codes).toEqual(["freed", "freed", 99]);
});

test("the API's manual prints what it says, and lists what only minewise/study has", ({ project }) => {
  const programs = examples("docs/api.md", "js");
  expect(programs.length).toBeGreaterThan(3);
  for (const program of programs) {
    project.write({ "main.js": program });
    const promised = program.match(/(?<=^console\.log.*; \/\/ ).*\n/gm);
    expect(project.node("main.js"), program).toBe(promised.join(""));
  }

  project.write({
    "main.js": `import * as main from "minewise";
      import * as study from "minewise/study";
      const names = (entry) => [entry, entry.WasmGame, entry.WasmGame.prototype].map(Object.getOwnPropertyNames);
      console.log(JSON.stringify(names(study).flatMap((all, i) => all.filter((name) => !names(main)[i].includes(name)))));`,
  });
  const [section] = readFileSync("docs/api.md", "utf8").match(/(?<=## `minewise\/study`)[^]*?```/);
  const firstColumn = section.match(/^\|[^|]*/gm).join();
  const listed = Array.from(firstColumn.matchAll(/`(?:\w+\.)?(\w+)[^`]*`/g), ([, name]) => name);
  expect(listed.sort()).toEqual(JSON.parse(project.node("main.js")).sort());
});

test("a finished game's snapshot is a position that gives nothing away", ({ project }) => {
  project.write({
    "main.js": `import { deepStrictEqual } from "node:assert";
      import init, { WasmGame, advise, analyze, deduce, explain, sample } from "minewise";
      await init();
      const game = WasmGame.fromLayout("*..*.\\n....*");
      for (const [row, col] of [[0, 1], [1, 0], [1, 1]]) game.reveal(row, col);
      game.flag(0, 2);
      game.flag(1, 4);
      const before = game.snapshot();
      console.log(game.assisted, game.deduce(), game.assisted);
      game.reveal(0, 0);
      const after = game.snapshot();
      const fromPosition = (position) => WasmGame.fromPosition(position, 1).toString();
      for (const ask of [advise, analyze, deduce, explain, (position) => sample(position, 1), fromPosition]) {
        deepStrictEqual(ask(after), ask(before));
        deepStrictEqual(ask({ ...after, cells: [...after.cells] }), ask(before));
      }
      console.log(...after.cells);`,
  });
  expect(project.node("main.js")).toBe(
    "false { exact: true, safe: [ 2, 7 ], mines: [ 0 ] } true\n12 1 13 11 9 1 1 9 9 10\n",
  );
});
