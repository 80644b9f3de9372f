import { SEEDED, expect, test } from "../support/fixtures.js";

const pressed = (page) => page.locator("[data-pressed]");

/** A game in which a chord on (4, 0) opens (5, 0). */
async function readyToChord(mount) {
  const player = await mount();
  await player.game((game) => void (game.reveal(0, 0), game.flag(5, 1)));
  await player.page.mouse.move(...(await player.centre(4, 0)));
  return player;
}

test("a cell opens on release, where the pressed preview has followed the pointer", async ({
  page,
  mount,
}) => {
  const player = await mount();
  await page.mouse.move(...(await player.centre(4, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await player.centre(0, 0)));
  await expect(pressed(page)).toHaveAccessibleName("covered, row 1, column 1");
  await page.mouse.up();
  expect(await player.events("move")).toMatchObject([{ action: "reveal", row: 0, col: 0 }]);
});

test("pressed cells clear on leaving and on blur", async ({ page, mount }) => {
  const player = await mount();
  for (const interrupt of [
    () => page.mouse.move(2, 2),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ]) {
    await page.mouse.move(...(await player.centre(4, 4)));
    await page.mouse.down({ button: "middle" });
    await expect(pressed(page)).toHaveCount(9);
    await interrupt();
    await expect(pressed(page)).toHaveCount(0);
    await page.mouse.up({ button: "middle" });
  }
  expect(await player.events("move")).toEqual([]);
});

test("a flag goes down on press, and Ctrl-click flags once", async ({ page, mount }) => {
  const player = await mount();
  await page.mouse.move(...(await player.centre(1, 1)));
  await page.mouse.down({ button: "right" });
  await player.shows(1, 1, 10);
  await page.mouse.up({ button: "right" });
  await player.cell(2, 2).click({ modifiers: ["Control"] });
  await player.cell(2, 2).dispatchEvent("contextmenu", { ctrlKey: true });
  expect(await player.events("move")).toMatchObject([{ action: "flag" }, { action: "flag", row: 2 }]);
});

for (const gesture of [
  "+left -left",
  "+left -left +left -left",
  "+middle -middle",
  "+left +right -left",
  "+left +right -right",
  "+right +left -right -left",
]) {
  test(`${gesture} on a number chords, once`, async ({ page, mount }) => {
    const player = await readyToChord(mount);
    for (const step of gesture.split(" "))
      await page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
    await player.shows(5, 0, 2);
    expect((await player.events("move")).slice(2)).toMatchObject([{ action: "chord" }]);
    await expect(pressed(page)).toHaveCount(0);
  });
}

test("the browser's menu is suppressed over the board only", async ({ page, mount }) => {
  const player = await mount();
  const allowed = (node) =>
    node.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect([
    await player.cell(0, 0).evaluate(allowed),
    await page.getByRole("timer").evaluate(allowed),
  ]).toEqual([false, true]);
});

test("no click is lost however fast they come, and each is drawn at once", async ({ page, mount }) => {
  const player = await mount(SEEDED.replace("beginner", "expert"));
  await player.element.evaluate((element) => {
    window.drawn = [];
    element.addEventListener("mousedown", (event) => window.drawn.push(event.composedPath()[0].dataset.cell));
  });
  const [x, y] = await player.centre(0, 0);
  const size = (await player.centre(0, 1))[0] - x;
  for (let col = 0; col < 30; col++) await page.mouse.click(x + col * size, y, { button: "right" });
  expect(await page.evaluate(() => window.drawn)).toEqual(Array(30).fill("10"));
});
