import { expect, test } from "../support/fixtures.js";

test("hints alone win a no-guess game, each with its sentence and its clues", async ({ page, mount }) => {
  const player = await mount('preset="intermediate" seed="3" no-guess');
  await player.cell(8, 8).click();
  const sentences = await player.element.evaluate((element) => {
    const root = element.shadowRoot;
    const said = new Set();
    for (let hint; (hint = element.hint());) {
      const marks = (mark) => root.querySelectorAll(`[data-mark="${mark}"]`).length;
      if (marks("clue") !== hint.proof.clues.length || marks(hint.kind) !== 1) throw new Error("wrong marks");
      said.add(root.querySelector(".message").textContent);
      element.game[hint.kind === "mine" ? "flag" : "reveal"](hint.row, hint.col);
    }
    return [...said];
  });
  expect(sentences).toContain("This 1 touches only 1 unopened cell, so the marked cell is a mine.");
  expect(
    sentences.every((sentence) => /^[A-Z].*, so the marked cell is (safe|a mine)\.$/.test(sentence)),
  ).toBe(true);
  expect(await player.events("end")).toMatchObject([{ status: "won", assisted: true }]);
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});

test("a hint warns of a wrong flag, and admits to a guess", async ({ page, mount }) => {
  let player = await mount();
  await player.cell(0, 0).click();
  await player.cell(5, 0).click({ button: "right" });
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(player.message).toContainText("a flag is wrong");
  for (const key of "hhh") await page.keyboard.press(key);
  await expect(player.message).toContainText("the marked flag is wrong");
  await expect(player.cell(5, 0)).toHaveAttribute("data-mark", "wrong-flag");

  player = await mount('rows="2" cols="2" mines="1"');
  await player.cell(0, 0).click();
  await page.keyboard.press("h");
  await expect(player.message).toHaveText(/^No cell is provably safe.*\(33% risk\)/);
});

test("the probability overlay follows the game", async ({ page, mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  await page.getByRole("button", { name: "Show probabilities" }).click();
  await expect(player.cell(0, 6)).toHaveText("100");
  await expect(player.cell(5, 0)).toHaveAccessibleName("covered, 0% risk, row 6, column 1");
  await player.cell(5, 0).click();
  await expect(player.cell(5, 0)).toHaveText("2");
  await page.keyboard.press("o");
  await expect(player.cell(0, 6)).toHaveText("");
});

for (const [choice, expected] of [
  ["Try 1 mine", [1, true]],
  ["Play an ordinary board", [2, false]],
]) {
  test(`when no board is found, the player can choose "${choice}"`, async ({ page, mount }) => {
    const player = await mount('rows="2" cols="3" mines="2" no-guess');
    await player.cell(0, 1).click();
    await page.getByRole("button", { name: choice }).waitFor();
    expect(await player.events("error")).toMatchObject([{ code: "no-guess-failed" }]);
    expect(await player.game((game) => game.status)).toBe("ready");
    await page.getByRole("button", { name: choice }).press("Enter");
    expect(await player.game((game) => [game.mines, game.noGuess])).toEqual(expected);
    if (!expected[1]) await player.shows(0, 1, 2);
  });
}

test("the easier board has the size of the loaded game, whatever the attributes say", async ({
  page,
  mount,
}) => {
  const player = await mount();
  await player.element.evaluate((element) =>
    element.load(new element.game.constructor(2, 2, 1, { noGuess: true }).save()),
  );
  await player.cell(0, 0).click();
  await page.getByRole("button", { name: "Play an ordinary board" }).press("Enter");
  expect(await player.game((game) => [game.rows, game.cols, game.status])).toEqual([2, 2, "playing"]);
});

test("a board without mines is never offered", async ({ page, mount }) => {
  const player = await mount('rows="2" cols="2" mines="1" no-guess');
  await player.cell(0, 0).click();
  await expect(page.locator(".curtain button")).toHaveText(["Play an ordinary board", "Cancel"]);
});

test("a long search shows progress, and can be cancelled", async ({ page, mount }) => {
  const player = await mount('rows="1000" cols="1000" mines="600000" no-guess');
  await player.cell(3, 3).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await player.cell(3, 3).click({ button: "right" });
  await player.shows(3, 3, 10);
  expect(await player.game((game) => game.status)).toBe("ready");
});
