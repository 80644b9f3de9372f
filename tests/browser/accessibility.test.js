import { expectNoViolations } from "../support/axe.js";
import { SEEDED, expect, test } from "../support/fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a game is won from the accessibility tree and the keyboard alone", async ({ page, mount }) => {
  const player = await mount(SEEDED);
  const cdp = await page.context().newCDPSession(page);
  const read = async () => {
    const { nodes } = await cdp.send("Accessibility.getFullAXTree");
    const labels = nodes.filter((node) => node.role?.value === "gridcell").map((node) => node.name.value);
    return labels
      .map((label) => label.match(/^(.*), row (\d+), column (\d+)$/))
      .map(([, state, row, col]) => ({ state, row: +row, col: +col }));
  };
  let here = { row: 1, col: 1 };
  const act = async (to, key) => {
    const walk = (steps, more, less) => Array(Math.abs(steps)).fill(steps > 0 ? more : less);
    const keys = [
      ...walk(to.row - here.row, "ArrowDown", "ArrowUp"),
      ...walk(to.col - here.col, "ArrowRight", "ArrowLeft"),
    ];
    for (const next of [...keys, key]) await page.keyboard.press(next);
    here = to;
  };
  /** One move by the rules of one number, or of the counter, or false. */
  const deduce = async () => {
    const cells = await read();
    const covered = (all) => all.filter(({ state }) => state === "covered");
    for (const clue of cells.filter(({ state }) => /nearby/.test(state))) {
      const around = cells.filter(
        ({ row, col }) => Math.abs(row - clue.row) <= 1 && Math.abs(col - clue.col) <= 1,
      );
      const missing = parseInt(clue.state) - around.filter(({ state }) => state === "flagged").length;
      const open = covered(around);
      if (open.length && missing === 0) return act(clue, "Enter").then(() => true);
      if (open.length && missing === open.length) return act(open[0], "f").then(() => true);
    }
    return false;
  };

  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await act(here, "Enter");
  await expect(player.spoken).toHaveText("Opened 65 cells.");
  for (let moves = 0; moves < 81 && !(await player.spoken.textContent()).includes("won"); moves++) {
    if (await deduce()) continue;
    do await page.keyboard.press("h");
    while (!/hint: (safe|best guess)/i.test(await player.spoken.textContent()));
    const [, row, col] = (await page.locator("[role=gridcell]:focus").getAttribute("aria-label")).match(
      /row (\d+), column (\d+)/,
    );
    here = { row: +row, col: +col };
    await act(here, "Enter");
  }
  await expect(player.spoken).toContainText("You won");
});

test("each move's result is announced, and a bare click from assistive technology counts", async ({
  mount,
}) => {
  const player = await mount();
  await player.game((game) => void game.reveal(0, 0));
  await player.cell(5, 0).evaluate((node) => node.click());
  await expect(player.spoken).toHaveText("Opened: 2 mines nearby.");
  await player.cell(5, 1).press("f");
  await expect(player.spoken).toHaveText("Flagged. 9 mines left.");
  await player.cell(5, 1).press("Enter");
  await expect(player.spoken).toHaveText("Nothing changed.");
});

const LOOKS = [
  ["light"],
  ["dark"],
  ["classic"],
  ["auto", { colorScheme: "dark" }],
  ["auto", { forcedColors: "active" }],
];

for (const [theme, media = {}] of LOOKS) {
  test(`${theme} ${Object.values(media)}: every digit has 4.5:1 contrast, and axe finds nothing`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia(media);
    const player = await mount(`${SEEDED} theme="${theme}"`, { before: "<h1>Host</h1>" });
    await player.cell(0, 0).click();
    for (const key of ["h", "o", "?", "Escape", "p"]) {
      await page.keyboard.press(key);
      await expectNoViolations(page);
    }
    const ratios = await player.cell(0, 0).evaluate((node) => {
      const linear = (value) =>
        (value /= 255) <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
      const light = (colour) =>
        colour
          .match(/[\d.]+/g)
          .slice(0, 3)
          .reduce((sum, value, i) => sum + linear(value) * [0.2126, 0.7152, 0.0722][i], 0.05);
      return [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => {
        node.dataset.cell = digit;
        const ratio = light(getComputedStyle(node).color) / light(getComputedStyle(node).backgroundColor);
        return Math.max(ratio, 1 / ratio);
      });
    });
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  });
}

test("a wrong flag is the flag's shape with a cross over it", async ({ mount }) => {
  const player = await mount();
  await player.game((game) => void (game.reveal(0, 0), game.flag(5, 0), game.flag(5, 1), game.reveal(0, 6)));
  const shapes = (node) => ["::before", "::after"].map((layer) => getComputedStyle(node, layer).clipPath);
  const [[wrong, cross], [right, nothing]] = [
    await player.cell(5, 0).evaluate(shapes),
    await player.cell(5, 1).evaluate(shapes),
  ];
  expect([wrong, cross.startsWith("polygon"), nothing]).toEqual([right, true, "none"]);
});

test("motion yields to the player's preference", async ({ page, mount }) => {
  for (const [reducedMotion, name] of [
    ["reduce", "none"],
    ["no-preference", "uncover"],
  ]) {
    await page.emulateMedia({ reducedMotion });
    const player = await mount();
    await player.cell(0, 0).click();
    await expect(player.cell(3, 3)).toHaveCSS("animation-name", name);
  }
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("labels, hints and errors follow the browser, or the nearest lang", async ({ page, visit, mount }) => {
    await visit();
    await expect(page.getByRole("button", { name: "菜单" })).toBeVisible();
    const player = await mount();
    await expect(player.cell(0, 0)).toHaveAccessibleName(/^covered/);
    await player.element.evaluate((element) => (element.lang = "zh-Hans"));
    await player.cell(0, 0).click();
    await page.keyboard.press("h");
    await expect(player.message).toContainText("有一格是安全的");
    await player.element.evaluate((element) => (element.rows = 0));
    await expect(player.element.locator(".curtain")).toHaveText(
      "行数必须是 1 到 1000 之间的整数，不能是 0。",
    );
  });
});
