import { readFileSync } from "node:fs";
import { Player, downloaded, expect, pick, press, test, winUnaided } from "../support/fixtures.js";

/** Games, win rate, streak, longest streak, assisted. */
const totals = (page) => page.getByRole("dialog").locator("dd");

async function start(player) {
  await press(player.page, "Intermediate");
  await player.cell(8, 8).click();
}

const lose = (player) =>
  player.game((game) => {
    const mine = game.constructor.load(game.save()).layout().replaceAll("\n", "").indexOf("*");
    game.reveal(mine >> 4, mine & 15);
  });

test("two tabs add to one set of statistics, in which help sets no record", async ({
  page,
  context,
  site,
  visit,
}) => {
  const [first, second] = [await visit(), new Player(await context.newPage())];
  await second.page.goto(site);
  await start(first);
  await lose(first);
  await press(page, "Undo");
  await winUnaided(first);
  await start(second);
  await winUnaided(second);
  await start(first);
  await press(page, "Hint");
  await winUnaided(first);

  await press(page, "Statistics");
  await expect(totals(page)).toHaveText(["3", "50%", "1", "1", "1"]);
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("img", { name: /per win/ })).toHaveCount(2);
});

test("statistics are exported and imported, without doubles or half imports", async ({ page, visit }) => {
  const fixture = readFileSync("tests/fixtures/statistics-v1.json", "utf8");
  const status = page.getByRole("dialog").getByRole("status");
  await visit();
  await press(page, "Statistics");
  for (const bad of [
    fixture.replace('"ms": 4000', '"ms": "x"'),
    fixture.replace('"version": 1', '"version": 2'),
    "null",
  ]) {
    await pick(page, "Import", bad);
    await expect(status).toContainText("Nothing was imported");
  }
  await pick(page, "Import", `\uFEFF${fixture.replaceAll("\n", "\r\n")}`);
  await expect(status).toHaveText("Added 2 games.");
  await expect(totals(page)).toHaveText(["2", "50%", "0", "1", "0"]);
  const exported = await downloaded(page, "Export");
  expect(JSON.parse(exported)).toEqual(JSON.parse(fixture));
  await pick(page, "Import", exported);
  await expect(status).toHaveText("Added 0 games.");
});
