import { expect, test, winUnaided } from "../support/fixtures.js";

/** Notes each tone, vibration and scripted animation. */
const listen = (page, settings = {}) =>
  page.addInitScript((settings) => {
    localStorage["minewise.settings"] ??= JSON.stringify({ version: 1, settings });
    window.felt = { tones: [], vibrations: [], motions: [] };
    const spy = (prototype, name, list) => {
      const real = prototype[name];
      prototype[name] = function (...args) {
        list.push(JSON.stringify(args[0]));
        return real.apply(this, args);
      };
    };
    spy(AudioParam.prototype, "exponentialRampToValueAtTime", window.felt.tones);
    spy(Navigator.prototype, "vibrate", window.felt.vibrations);
    spy(Element.prototype, "animate", window.felt.motions);
  }, settings);

/** What was felt since the last call. */
const felt = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return Object.fromEntries(Object.entries(window.felt).map(([name, list]) => [name, list.splice(0)]));
  });

/** The 1 at (1, 1) touches the mine at (0, 0), and the one at (2, 3) is left to lose on. */
const load = (player) => player.element.evaluate((element) => element.load("*....\n.....\n...*.\n....*"));

test("opening, flagging, chording and losing each have an answer of their own", async ({ page, visit }) => {
  await listen(page, { sound: true });
  const player = await visit();
  await load(player);
  await felt(page);
  const answers = [];
  for (const [row, col, button] of [
    [1, 1],
    [0, 0, "right"],
    [1, 1],
    [2, 3],
  ]) {
    await player.cell(row, col).click({ button });
    answers.push(await felt(page));
  }
  expect(await player.game((game) => game.status)).toBe("lost");
  for (const sense of ["tones", "vibrations", "motions"]) {
    const each = answers.map((answer) => answer[sense].join());
    expect(each).not.toContain("");
    expect(new Set(each).size).toBe(4);
  }
});

test("there is no sound until asked for, no motion if it is unwanted, and vibration can be off", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await listen(page, { vibration: false });
  const player = await visit();
  await player.cell(4, 4).click();
  await winUnaided(player);
  expect(await felt(page)).toEqual({ tones: [], vibrations: [], motions: [] });
  expect(await player.element.evaluate((element) => element.noVibration)).toBe(true);
});

test("a best time gets more confetti than a win, and it is never in the way", async ({ page, visit }) => {
  await listen(page);
  const player = await visit();
  const pieces = () =>
    page.evaluate(() => window.felt.motions.splice(0).filter((m) => m.includes("rotate3d")).length);
  await player.cell(4, 4).click();
  await page.waitForTimeout(1500);
  await winUnaided(player);
  await expect(page.locator(".confetti")).toHaveCSS("pointer-events", "none");
  await expect(page.locator(".confetti")).toHaveCount(0);
  const forWin = await pieces();

  await page.keyboard.press("n");
  await player.game((game) => game.reveal(4, 4));
  await winUnaided(player);
  let forBest = 0;
  await expect.poll(async () => (forBest += await pieces())).toBeGreaterThan(2 * forWin);
  expect(forWin).toBeGreaterThan(0);
});
