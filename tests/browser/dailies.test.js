import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";

const { saves } = JSON.parse(readFileSync("tests/fixtures/dailies-v1.json", "utf8"));

test("a daily link opens the board that it always has", async ({ page, visit }) => {
  const player = await visit();
  for (const [daily, save] of Object.entries(saves).filter((_, place) => place % 4 === 0)) {
    await page.evaluate((daily) => (location.hash = `daily=${daily}`), daily);
    await expect.poll(() => player.game((game) => game.save()).catch(String), daily).toBe(save);
  }
});
