import { siteFiles } from "../../scripts/site-files.js";
import { downloaded, expect, test } from "../support/fixtures.js";
import { cell, control, markedCells, puzzleOnShow, solve, status, stored, title } from "../support/learn.js";
import { finishedSave, importFiles } from "../support/games.js";
import { test as offlineTest } from "../support/offline.js";
import { begin, fixture, lose, notice, preload, reload } from "../support/page.js";
import { caption } from "../support/study.js";

const STORED = fixture("learn-v1");
const DAY = 86_400_000;

/** Plays a seeded game: after its opening, a lucky guess and then a provable mine. */
const playBadly = (player) =>
  player.element.evaluate(async (element) => {
    const { analyze, WasmGame } = await import("/engine.js");
    element.seed = 7;
    element.newGame();
    const { game } = element;
    game.reveal(4, 4);
    const mines = WasmGame.load(game.save()).layout().replaceAll("\n", "");
    for (const isWanted of [(risk, i) => risk > 0 && mines[i] === ".", (risk) => risk === 1]) {
      const index = analyze(game.snapshot()).probabilities.findIndex(isWanted);
      game.reveal(Math.floor(index / 9), index % 9);
    }
  });

test("the first lesson is offered until it is declined, and not to one who has played", async ({
  page,
  visit,
  site,
}) => {
  const offer = page.getByRole("button", { name: "Learn it in two minutes" });
  await visit();
  await reload(page);
  await expect(offer).toBeVisible();
  await page.getByRole("button", { name: "No, thanks" }).click();
  await expect.poll(() => stored(page)).not.toBeNull();
  await reload(page);
  await expect(offer).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await page.getByRole("button", { name: "Games" }).click();
  await importFiles(page, { "game.minewise": finishedSave(1) });
  await expect.poll(() => stored(page)).not.toBeNull();
  await page.keyboard.press("Escape");
  await expect(offer).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await preload(page, site, fixture("storage-v1"));
  await visit();
  await expect(offer).toBeHidden();

  await preload(page, site, {});
  await page.evaluate(() => localStorage.clear());
  const daily = await visit("#daily=beginner");
  await begin(daily);
  await lose(daily);
  await expect.poll(() => stored(page)).not.toBeNull();
});

test("autoplay's moves are no mistakes, even where it has to guess", async ({ page, visit }) => {
  await visit();
  const found = await page.evaluate(async () => {
    const [{ WasmGame }, { findMistakes }] = await Promise.all([
      import("/engine.js"),
      import("/app/learn/jobs.js"),
    ]);
    const games = [1, 2, 3, 4, 5, 6].map((seed) => new WasmGame(9, 9, 20, { seed }));
    for (const game of games)
      for (let hint; (hint = game.hint());)
        game[hint.kind === "mine" ? "flag" : "reveal"](hint.row, hint.col);
    const mistakes = await Promise.all(games.map((game) => findMistakes(game.save())));
    return [games.some(({ status }) => status === "lost"), mistakes.flat()];
  });
  expect(found).toEqual([true, []]);
});

test("a game's mistakes come back as puzzles, until they are put right", async ({ page, visit, site }) => {
  await playBadly(await visit());
  await expect
    .poll(async () => (await stored(page))?.mistakes.map(({ kind }) => kind).sort())
    .toEqual(["needless-guess", "proven-mine"]);
  await page.goto(`${site}#learn`);
  await expect(page.locator("#learn-mistakes")).toContainText("2 to solve");
  await page.locator("#learn-mistakes").click();

  let now = Date.now();
  for (const days of [1, 3, 7, undefined]) {
    for (const left of ["2 to solve", "1 to solve"]) {
      await expect(status(page)).toContainText(left);
      const { code, safe } = await puzzleOnShow(page);
      const mistake = (await stored(page)).mistakes.find((each) => each.code === code);
      await expect(caption(page)).toContainText(mistake.kind === "proven-mine" ? /flag it.$/ : /safe cell.$/);
      if (mistake.kind === "proven-mine") await cell(page, mistake.cell).click({ button: "right" });
      else await cell(page, safe.at(-1)).click();
      await expect(caption(page)).toContainText(days ? `comes back in ${days} day` : "right for good");
      await control(page, "Next").press("Enter");
    }
    await expect(page.locator(".note")).toContainText(
      days ? `comes back in ${days} day` : "nothing to put right",
    );
    await page.clock.setFixedTime((now += (days ?? 0) * DAY + 3_600_000));
    await page.reload();
  }
});

test("a mistake that fits no puzzle comes back as a puzzle of its pattern", async ({ page, visit, site }) => {
  await visit();
  const missed = await page.evaluate(async () => {
    const { Replay, WasmGame } = await import("/engine.js");
    const game = new WasmGame(16, 16, 50, { seed: 10 });
    game.reveal(8, 8);
    const twin = WasmGame.load(game.save());
    twin.resume();
    const mines = twin.layout().replaceAll("\n", "");
    // On to the ending, where only the count of the whole board shows a safe cell.
    for (let next; !(next = twin.lesson()).explanation?.steps.some(({ total }) => total);)
      for (const each of [game, twin])
        each[mines[next.row * 16 + next.col] === "." ? "reveal" : "flag"](next.row, next.col);
    game.reveal(14, 3);
    await (await import("/app/learn/mistakes.js")).onFinished({ replay: { save: game.save() } });
    return Replay.load(game.save())
      .mistakes()
      .map(({ pattern, puzzle }) => [pattern, Boolean(puzzle)]);
  });
  expect(missed).toEqual([["counting", false]]);
  await page.goto(`${site}#learn=mistakes`);
  await expect(caption(page)).toContainText("on a wider board: Mine counting");
  await solve(page, await puzzleOnShow(page));
  await expect(caption(page)).toContainText("comes back in 1 day");
});

test("stored progress opens, is exported, and is merged by a restore unless it is damaged", async ({
  page,
  site,
}) => {
  const broken = { ...STORED.mistakes[0], code: "1.nonsense", madeAt: 5, seenAt: 5 };
  await preload(page, site, { "minewise.learn": { ...STORED, mistakes: [...STORED.mistakes, broken] } });
  await page.goto(`${site}#learn`);
  await expect(page.locator("#learn-puzzles")).toContainText("1180");
  await expect(page.locator("#learn-next")).toContainText(/Up next: 1-1.*1 of 12/);
  await expect(page.locator("#learn-1-1")).toContainText("Needs practice");
  await page.locator("#learn-mistakes").click();
  await expect(status(page)).toContainText("1 to solve");
  expect(await markedCells(page, "played")).toEqual([15]);

  await page.goto(`${site}#statistics`);
  const exported = String(await downloaded(page, "Export"));
  expect(JSON.parse(exported.trim().split("\n").at(-1))).toEqual({ learn: STORED });

  const hole = { pattern: "hole", solved: 1, recent: [[1, true]] };
  const own = { ...STORED, rating: { value: 700, tries: 1, at: 1 }, skills: [hole], mistakes: [] };
  await preload(page, site, { "minewise.learn": own });
  await page.goto(`${site}#statistics`);
  await page.getByRole("dialog").waitFor();
  await importFiles(page, { damaged: exported.replace('"solved":7', '"solved":"7"') });
  await expect(page.getByText("The progress in Learn is damaged")).toBeVisible();
  await page.reload();
  expect(await stored(page)).toEqual(own);
  await importFiles(page, { exported });
  await expect.poll(() => stored(page)).toEqual({ ...STORED, skills: [hole, ...STORED.skills] });
});

test("with storage full, progress lasts for the visit and the player is told", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(`${site}#learn=single.drill`);
  await solve(page, await puzzleOnShow(page));
  await expect(notice(page)).toContainText("progress cannot be kept");
  await control(page, "Next").press("Enter");
  await expect(status(page)).toContainText("1 of 5");
});

offlineTest(
  "Learn is fetched on demand, and works offline without having been opened",
  async ({ page, host }) => {
    host.clear();
    host.upload({ "/files.json": JSON.stringify(siteFiles()) });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await host.firstVisit();
    expect(fetched.filter((url) => /learn|course/.test(url) && !/(offer|link)\.js$/.test(url))).toEqual([]);
    host.close();
    await page.goto(`${host.url}index.html#learn=hole.drill`);
    await expect(title(page)).toHaveText("Holes");
    await solve(page, await puzzleOnShow(page));
    await expect(status(page)).toContainText("1 of 5");
  },
);
