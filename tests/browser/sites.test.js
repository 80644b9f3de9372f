import { readFileSync } from "node:fs";
import { Player, SEEDED, expect, test } from "../support/fixtures.js";

const [TODAY, TOMORROW] = ["*.*./..../..../.*..", "*..*/..../..../..../..*."];
const puzzle = (board) => `storage-key="puzzle" board="${board}"`;
const state = (player) => player.game(({ rows, status, assisted }) => `${rows} ${status} ${assisted}`);
const assign = (player, properties) =>
  player.element.evaluate((element, properties) => Object.assign(element, properties).ready, properties);

test('an attribute may lack its hyphens, and "false" is off', async ({ mount }) => {
  const player = await mount('noguess firstclick="safe" cellsize="20" auto-singles="false" tenths="false"');
  const rules = () => player.game((game) => [game.noGuess, game.firstClick, game.autoSingles]);
  expect(await rules()).toEqual([true, "safe", false]);
  expect((await player.cell(0, 0).boundingBox()).width).toBe(20);
  await expect(player.element.getByRole("timer")).toHaveText("0:00");
  await assign(player, { noGuess: false, firstClick: null, autoSingles: true });
  expect(await rules()).toEqual([false, "opening", true]);
  await player.element.evaluate((element) => element.setAttribute("noGuess", ""));
  expect(await rules()).toEqual([true, "opening", true]);
});

test("a tool that is withheld comes back by no other road", async ({ page, mount }) => {
  const player = await mount(`${SEEDED} storage-key="k"`);
  const timer = await player.element.getByRole("timer").boundingBox();
  await player.cell(0, 0).click();
  for (const key of "omh") await page.keyboard.press(key);
  await expect(page.locator(".shade, [data-mark]").first()).toBeAttached();
  await assign(player, { controls: "help" });
  await expect(page.locator(".shade, [data-mark], div.odds, [aria-pressed=true]")).toHaveCount(0);
  await expect(page.getByRole("button")).toHaveCount(1);
  expect(await player.element.getByRole("timer").boundingBox()).toEqual(timer);
  const before = await player.board();
  for (const key of "nuhomp") await page.keyboard.press(key);
  expect(await player.game((game) => [game.toString(), game.paused])).toEqual([before, false]);
  await page.keyboard.press("?");
  await expect(page.locator("dt").nth(6)).toHaveText("F");
  await expect(page.locator("dt")).toHaveCount(8);
  await page.keyboard.press("Escape");

  await mount(`${SEEDED} storage-key="k" controls=""`);
  await page.getByRole("button", { name: "Resume" }).press("Enter");
  await player.cell(5, 1).click();
  await expect(page.getByRole("button")).toHaveText(["Why?"]);
  await assign(player, { controls: "Undo, hint" });
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();

  await assign(player, { controls: "hints" });
  await expect(page.locator(".curtain")).toContainText(
    /controls must be some of new .* flag-mode, not "hints"/,
  );
  expect(await player.events("error")).toMatchObject([{ code: "invalid-argument" }]);
});

test("a given board keeps its progress and its mark of help until the next board", async ({
  page,
  mount,
}) => {
  const player = await mount(puzzle(TODAY));
  await player.cell(1, 1).click();
  const played = await player.board();
  await mount(puzzle(TODAY.replaceAll("/", "\n")));
  expect([await player.board(), await state(player)]).toEqual([played, "4 playing false"]);
  await player.game((game) => void game.reveal(0, 0));

  // As a site does that fetches its board.
  await mount('storage-key="puzzle"');
  await assign(player, { board: TODAY });
  expect(await state(player)).toBe("4 lost false");
  await player.cell(1, 1).focus();
  for (const key of "nn") await page.keyboard.press(key);
  await mount(puzzle(TODAY));
  expect(await state(player)).toBe("4 ready true");
  await player.cell(1, 1).click();
  expect(await player.board()).toBe(played);
  await page.keyboard.press("n");
  await expect(page.getByRole("button", { name: "Bring it back" })).toBeHidden();
  await player.game((game) => void game.reveal(1, 1));

  await mount(puzzle(TOMORROW));
  expect(await state(player)).toBe("5 ready false");
  await assign(player, { board: "minewise.1.AAAA" });
  expect(await player.events("error")).toMatchObject([{ code: "invalid-format" }]);
});

test("a tab left open on the last board does not take the next one away", async ({
  page,
  mount,
  context,
}) => {
  const stale = await mount(puzzle(TODAY));
  await stale.game((game) => void game.reveal(1, 1));
  const tab = await context.newPage();
  await tab.goto(page.url());
  await tab.evaluate(
    (html) => {
      document.body.innerHTML = html;
      return document.body.firstChild.ready;
    },
    `<minewise-game ${puzzle(TOMORROW)}></minewise-game>`,
  );
  const heard = tab.evaluate(() => new Promise((done) => addEventListener("storage", () => done())));
  const fresh = new Player(tab);
  await state(fresh);
  await stale.game((game) => void game.reveal(1, 0));
  await heard;
  expect(await state(fresh)).toBe("5 ready false");
  await fresh.game((game) => void game.reveal(1, 0));
  await expect.poll(() => state(stale)).toBe("5 playing false");
});

test("progress on a given board that was stored earlier still opens", async ({ page, mount }) => {
  await mount();
  const stored = readFileSync("tests/fixtures/storage-v1-board.json", "utf8");
  await page.evaluate((stored) => localStorage.setItem("puzzle", stored), stored);
  expect(await state(await mount(puzzle(TODAY)))).toBe("4 playing false");
});

test("a help that cannot be fetched says so, and the game goes on", async ({ page, mount }) => {
  await page.route("**/game/help.js", (route) => route.abort());
  const player = await mount();
  await player.cell(0, 0).click();
  await page.keyboard.press("?");
  await expect(page.locator(".warning")).toHaveText("The help could not be fetched.");
  await expect(player.cell(0, 0)).toBeFocused();
  await expect.poll(() => player.game((game) => game.paused)).toBe(false);
});

test("load() before ready waits for the game, and fires a refusal", async ({ page, site }) => {
  await page.goto(`${site}host.html`);
  const sizes = await page.evaluate(async () => {
    const elements = ["*..\n...", "nonsense"].map((content) => {
      const element = document.createElement("minewise-game");
      element.load(content);
      return document.body.appendChild(element);
    });
    await Promise.all(elements.map(({ ready }) => ready));
    return elements.map(({ game }) => game.cols);
  });
  expect(sizes).toEqual([3, 9]);
  expect(await new Player(page).events("error")).toMatchObject([{ code: "invalid-format" }]);
});
