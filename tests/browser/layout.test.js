import { expectNoViolations } from "../support/axe.js";
import { expect, press, test, winUnaided } from "../support/fixtures.js";
import { LINKS, badge, begin, close, lose, open, preload, reload } from "../support/page.js";

test.use({ reducedMotion: "reduce" });

const control = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** Where the board's view is, its cells' size, and how much of the board and of the page is out of sight. */
const measure = (player) =>
  player.element.locator(".scroller").evaluate((view) => {
    const { x, y, width, height } = view.getBoundingClientRect();
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      box: { x, y, width, height },
      cell: view.querySelector("[data-row]").offsetWidth,
      hiddenX: view.scrollWidth - view.clientWidth,
      hiddenY: view.scrollHeight - view.clientHeight,
      pageScrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    };
  });

/** In the window, and with nothing over it. */
async function expectInReach(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  await locator.click({ trial: true, timeout: 5000 });
}

const SCREENS = [
  { width: 360, height: 640, phone: true },
  { width: 390, height: 844, phone: true },
  { width: 844, height: 390, phone: true },
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
];

for (const { width, height, phone = false } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: phone, isMobile: phone });

    test("every preset fits, all is in reach, and nothing that appears moves the board", async ({
      page,
      visit,
    }) => {
      const player = await visit();
      for (const name of ["Learn", "Games", "Menu", "No, thanks", "Hint", "Flag mode"])
        await expectInReach(control(page, name));
      if (height > width) expect((await control(page, "Hint").boundingBox()).y).toBeGreaterThan(height - 100);
      expect((await measure(player)).box.width).toBeGreaterThan(Math.min(width, height) * 0.75);
      for (const preset of ["Beginner", "Intermediate", "Expert"]) {
        await press(page, preset);
        const { box, cell, ...overflow } = await measure(player);
        expect(cell, preset).toBeGreaterThanOrEqual(22);
        expect(overflow, preset).toMatchObject({
          hiddenX: 0,
          pageScrolls: false,
          ...((width > height || height >= 844) && { hiddenY: 0 }),
        });
        if (phone) expect(box.y, preset).toBeLessThanOrEqual(120);
      }

      const { box } = await measure(player);
      const expectStill = async () =>
        expect(await measure(player)).toMatchObject({ box, pageScrolls: false });
      await begin(player);
      await press(page, "Hint");
      await expect(player.message).not.toBeEmpty();
      await expectStill();
      await lose(player);
      await expectInReach(control(page, "Try again"));
      await expectInReach(page.locator("#next-game"));
      await expectStill();
      await page.locator("#next-game").press("Enter");
      await begin(player);
      await winUnaided(player);
      await expect(page.locator("#after button")).toHaveText(["New game", "Review game", "Same board"]);
      await expectInReach(page.locator("#next-game"));
      await expectStill();

      await visit(LINKS.daily);
      await expectInReach(control(page, "Back to your game"));
      await expect(page.locator("#boards h2")).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test("the board and every control keep clear of a phone's notch and home bar", async ({ page, visit }) => {
  const cdp = await page.context().newCDPSession(page);
  const player = await visit();
  await press(page, "Expert");
  for (const [width, height, insets] of [
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const parts = page.getByRole("button").or(player.element.locator(".scroller"));
    const intruders = () =>
      parts.evaluateAll(
        (all, safe) =>
          all.filter((part) => {
            const { top, right, bottom, left } = part.getBoundingClientRect();
            return (
              top < safe.top ||
              left < safe.left ||
              right > innerWidth - safe.right + 0.5 ||
              bottom > innerHeight - safe.bottom + 0.5
            );
          }).length,
        insets,
      );
    await expect.poll(intruders).toBe(0);
  }
});

test("on a small phone on its side, Expert is whole, and the offer of a lesson leaves a hint its room", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 780, height: 360 });
  const player = await visit();
  const offer = control(page, "No, thanks");
  await expectInReach(offer);
  await begin(player);
  await expect(offer).toBeHidden();
  await press(page, "Expert");
  await expect.poll(() => measure(player)).toMatchObject({ hiddenX: 0, hiddenY: 0 });
  await expectInReach(control(page, "Bring it back"));
});

test("with text twice as large, the tools and New game are still on a small screen", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const player = await visit();
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await expectInReach(control(page, "Hint"));
  await begin(player);
  await winUnaided(player);
  await expectInReach(page.locator("#next-game"));
  expect(await measure(player)).toMatchObject({ hiddenX: 0, hiddenY: 0, pageScrolls: false });
});

test("a narrow board squeezes no message, and six digits fit the counter", async ({ page, site, visit }) => {
  const choose = (settings) => preload(page, site, { "minewise.settings": { version: 1, settings } });
  const phones = SCREENS.filter(({ phone }) => phone);
  await choose({ rows: 30, cols: 3, mines: 20, noGuess: false });
  const player = await visit();
  await begin(player);
  await press(page, "Pause");
  const lines = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getClientRects().length;
  };
  for (const screen of phones) {
    await page.setViewportSize(screen);
    expect(await control(page, "Resume").evaluate(lines)).toBe(1);
    expect((await player.message.boundingBox()).width).toBeGreaterThan(300);
  }
  await choose({ rows: 400, cols: 1000, mines: 188_888 });
  await page.evaluate(() => localStorage.removeItem("minewise.game"));
  await visit();
  await expect(page.getByRole("group", { name: "Mines left" })).toHaveText("188888");
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const parts = player.element.locator("[part=value], [part~=tool-new]");
    const [counter, face, clock] = await parts.evaluateAll((all) =>
      all.map((part) => part.getBoundingClientRect().toJSON()),
    );
    expect([counter.right <= face.left, face.right <= clock.left, clock.right <= screen.width]).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test("each size keeps its zoom, through other games and a reload, until it is fitted again", async ({
  page,
  visit,
}) => {
  const player = await visit();
  const cell = async () => (await measure(player)).cell;
  await press(page, "Expert");
  const fitted = await cell();
  await player.cell(0, 0).press("+");
  const zoomed = await cell();
  expect(zoomed).toBeGreaterThan(fitted);
  await page.waitForFunction(() => localStorage["minewise.settings"].includes("16x30"));
  await press(page, "Beginner");
  expect(await measure(player)).toMatchObject({ hiddenX: 0, hiddenY: 0 });
  await reload(page);
  await press(page, "Expert");
  expect(await cell()).toBe(zoomed);
  await press(page, "Menu");
  await press(page, "Fit the board to the screen");
  expect(await cell()).toBe(fitted);
  await page.waitForFunction(() => !localStorage["minewise.settings"].includes("16x30"));
});

test.describe("help", () => {
  test.use({ acceptsHelp: false });

  test("costs a game its record only once the player has agreed, and is then shown to have", async ({
    page,
    visit,
  }) => {
    const player = await visit();
    const [question, standing] = [
      page.getByRole("dialog", { name: "Play on with help?" }),
      page.locator("#standing"),
    ];
    const assisted = () => player.game((game) => game.assisted);
    await press(page, "Intermediate");
    await player.cell(8, 8).click();
    await expect(standing).toHaveText("Using these means no record for this game");
    for (const key of "huo") {
      await page.keyboard.press(key);
      await question.waitFor();
      await close(page);
    }
    await press(page, "Analyse");
    await question.getByRole("button", { name: "Close" }).click();
    await expect(page).toHaveURL(/#menu$/);
    await close(page);
    expect(await assisted()).toBe(false);

    await press(page, "Hint");
    await expectNoViolations(page);
    await page.keyboard.press("Enter");
    await expect(player.message).not.toBeEmpty();
    await expect(standing).toHaveText("Assisted · no record");
    await press(page, "Show probabilities");
    await expect(control(page, "Show probabilities")).toHaveAttribute("aria-pressed", "true");

    await press(page, "Intermediate");
    await begin(player);
    await press(page, "Undo");
    await question.getByRole("switch").check();
    await page.locator("#accept-help").press("Enter");
    await press(page, "Intermediate");
    await begin(player);
    await press(page, "Hint");
    await expect.poll(assisted).toBe(true);
  });
});

for (const [theme, lang, media] of [
  ["light", "en"],
  ["dark", "zh-CN"],
  ["classic", "en"],
  ["auto", "en", { forcedColors: "active" }],
]) {
  test(`${theme}, ${lang}: axe finds nothing on the first screen, in the menu or in a best time`, async ({
    page,
    site,
    visit,
  }) => {
    await page.emulateMedia(media ?? {});
    await page.setViewportSize({ width: 390, height: 844 });
    await page.clock.install();
    await preload(page, site, { "minewise.settings": { version: 1, settings: { theme, lang } } });
    const player = await visit();
    await expectNoViolations(page);
    const bars = page.locator("meta[name=theme-color]").first();
    if (theme === "dark") await expect(bars).toHaveAttribute("content", "rgb(16, 19, 31)");
    await page.locator("#to-menu").click();
    await page.getByRole("dialog").waitFor();
    await expectNoViolations(page);
    await open(page, lang === "en" ? "Settings" : "设置");
    await expectNoViolations(page);
    await close(page);
    for (const ms of [60_000, 1000]) {
      await player.cell(0, 0).press("n");
      await begin(player);
      await page.clock.fastForward(ms);
      await winUnaided(player);
    }
    await expect(badge(page)).toBeVisible();
    await expect(page.locator(".result.best .heading p")).toContainText(/\d\d\.\d\d/);
    await expectNoViolations(page);
  });
}
