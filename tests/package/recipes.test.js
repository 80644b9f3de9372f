import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { recipe, test as base, tool } from "../support/consumer.js";
import { Player, expect, winUnaided } from "../support/fixtures.js";

const imports = Object.fromEntries(
  ["element", "board", "steps"].map((name) => [
    `minewise/${name}`,
    `./node_modules/minewise/dist/${name}.js`,
  ]),
);
const ELEMENT = '<script type="module">import "minewise/element";</script>';

const test = base.extend({
  /** Shows this HTML as the project's page. */
  show: async ({ page, project }, use) => {
    const server = await serve(project.root);
    await use(async (html) => {
      const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
      project.write({ "index.html": `<!doctype html><html lang="en">${map}${html}` });
      await page.goto(server.url);
      await page.evaluate(() => document.querySelector("minewise-game")?.ready);
      return new Player(page);
    });
    server.close();
  },
});

test("a competition", async ({ page, show }) => {
  const player = await show(ELEMENT + recipe("A competition", "html")[0]);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
  for (const key of "houp") await page.keyboard.press(key);
  await expect(page.getByRole("button")).toHaveCount(3);
  expect(await player.game(({ status, assisted, paused }) => [status, assisted, paused])).toEqual([
    "playing",
    false,
    false,
  ]);
});

test("a puzzle of the day, and its check on the server", async ({ page, project, show }) => {
  project.write({ "server.js": `${recipe("A puzzle of the day", "js").join("\n")} export { WasmGame };` });
  const { board, solves, WasmGame } = await import(join(project.root, "server.js"));
  const player = await show(recipe("A puzzle of the day", "html")[0].replace("BOARD", board));
  await page.locator("[data-mark=start]").click();
  const unfinished = await player.game((game) => game.save());
  const [request] = await Promise.all([page.waitForRequest("**/results"), winUnaided(player)]);
  expect(solves(request.postData(), board)).toBe(true);

  /** Opens the safe cells in reading order, after the start if asked to. */
  const won = (game, fromStart) => {
    const rows = WasmGame.load(game.save()).layout().trim().split("\n");
    if (fromStart) game.reveal(...game.start);
    rows.forEach((marks, row) => [...marks].forEach((mark, col) => mark === "." && game.reveal(row, col)));
    expect(game.status).toBe("won");
    return game.save();
  };
  const refused = {
    unfinished,
    "begun elsewhere": won(WasmGame.load(board), false),
    "another board": won(WasmGame.daily("beginner", "2027-02-01"), true),
    "cut short": request.postData().slice(0, -3),
    "not text": undefined,
  };
  for (const [why, save] of Object.entries(refused)) expect(solves(save, board), why).toBe(false);
});

test("a post steps through a stored explanation with no wasm", async ({ page, project, show }) => {
  project.write({ "build.js": recipe("A post about a pattern", "js")[0] });
  project.node("build.js");
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  await show(recipe("A post about a pattern", "html")[0]);
  await expect(page.locator("#words")).toContainText(/the [12]/i);
  const first = await page.locator("#words").textContent();
  await expect(page.locator("[data-mark=clue]").first()).toBeVisible();
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(page.locator("#words")).not.toHaveText(first);
  expect(fetched.sort()).toEqual(["", "board.js", "steps.js", "why.json"]);

  const [chinese, ...refusals] = await page.evaluate(async () => {
    const [{ stepsOf }, board] = [await import("minewise/steps"), document.querySelector("minewise-board")];
    const why = await (await fetch("why.json")).json();
    board.lang = "zh-CN";
    const [{ text }] = await stepsOf(board, why);
    board.position = "1 .";
    const bad = [[board, why], [board], [board, { steps: [{}] }], [null, why]];
    return [text, ...(await Promise.all(bad.map((given) => stepsOf(...given).catch(({ code }) => code))))];
  });
  expect(chinese).toMatch(/\p{Script=Han}/u);
  expect(refusals).toEqual(Array(4).fill("invalid-argument"));
});

test("your own language is typed, reaches elements on the page, and falls back to English", async ({
  page,
  project,
  show,
}) => {
  const [german] = recipe("Your own language", "js");
  const compilerOptions = { strict: true, module: "nodenext", types: [], skipLibCheck: false };
  project.write({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "german.ts": german,
    "checks.ts": `import { registerLanguage, type Words } from "minewise/steps";
      export const nested: Words = { steps: { rules: { "all-safe": ({ result }) => result.size.toFixed() } } };
      // @ts-expect-error
      registerLanguage("de", { newGaem: "" });
      // @ts-expect-error
      registerLanguage("de", { won: "Gewonnen" });`,
  });
  project.node(tool("typescript/bin/tsc"));
  // The board's own file defines its tag here, and so the game's grid is not of the copy that registers.
  const player =
    await show(`<script type="module">import "minewise/board"; import "minewise/element";</script>
    <minewise-game lang="de-AT" seed="42"></minewise-game>`);
  await page.evaluate(() => import("./german.js"));
  await expect(page.getByRole("button", { name: "Neues Spiel" })).toBeVisible();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Minenfeld, 9 mal 9");
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(page.getByRole("dialog")).toContainText(/Öffne jedes Feld.*Click or tap/);
  await page.keyboard.press("Escape");

  const refusal = await page.evaluate(async () => {
    const { registerLanguage } = await import("minewise/element");
    registerLanguage("de", { newGame: "Noch mal", welcome: "not a function", steps: { rules: {} } });
    try {
      registerLanguage("de");
    } catch ({ message }) {
      return message;
    }
  });
  expect(refusal).toBe('words must be an object, not "undefined"');
  await expect(page.getByRole("button", { name: "Noch mal" })).toBeVisible();
  await expect(player.message).toContainText("Open every cell");
  await player.game((game) => void game.reveal(0, 0));
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(player.message).toContainText(/safe|Look/);
});

test("your own flag, mine and face", async ({ page, project, show }) => {
  project.write({
    "flag.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>',
  });
  const css = recipe("Your own flag, mine and face", "css")[0];
  const player = await show(
    `${ELEMENT}<style>${css}</style><minewise-game board="*.*/..*/..."></minewise-game>`,
  );
  await player.game((game) => void [game.reveal(2, 0), game.flag(0, 0), game.reveal(0, 2)]);
  const drawn = (locator) =>
    locator.evaluate((node) => {
      const [{ content, backgroundImage, clipPath }, after] = ["::before", "::after"].map((part) =>
        getComputedStyle(node, part),
      );
      return [content, backgroundImage.replace(/.*\//, ""), clipPath, after.display === "none"].join();
    });
  expect(await drawn(player.cell(0, 0))).toBe('"",flag.svg"),none,false');
  expect(await drawn(player.cell(0, 2))).toBe('"🐝",none,none,true');
  expect(await drawn(player.cell(1, 2))).toBe('"🐝",none,none,true');
  expect(await drawn(page.locator(".newGame"))).toBe('"🤕",none,none,false');
  await expect(page.locator(".newGame svg")).toBeHidden();
});
