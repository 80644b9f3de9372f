import { readFileSync } from "node:fs";
import { expectNoViolations } from "../support/axe.js";
import { expect, press, test } from "../support/fixtures.js";

const marked = (player, kind) => player.element.locator(`[data-mark="${kind}"]`);
const labels = (player) => player.element.locator(".label");

/** Loads a layout whose rows are separated by `/`, and makes moves such as "reveal 0 1". */
async function play(mount, rows, moves) {
  const player = await mount("", { before: "<h1>Host</h1>" });
  await player.element.evaluate(
    (element, [rows, moves]) => {
      element.load(rows.replaceAll("/", "\n"));
      for (const [action, row, col] of moves.map((move) => move.split(" "))) element.game[action](+row, +col);
      element.focus();
    },
    [rows, moves],
  );
  return player;
}

/** The bottom row reads 1 2 1. */
const ONE_TWO_ONE = ["*.*/*.*/...", ["reveal 2 0", "reveal 2 1", "reveal 2 2"]];

test("a hint says where to look, then which numbers, then each step, forward and back", async ({
  page,
  mount,
}) => {
  const player = await play(mount, ...ONE_TWO_ONE);
  await press(page, "Hint");
  await expect(player.message).toContainText("Can you find it?");
  await expect(player.spoken).toContainText("rows 2 to 3, columns 1 to 3");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await press(page, "Next step");
  await expect(player.message).toHaveText(
    "These 3 numbers are all that you need. Look for the 1-2-1 pattern: three in a line that need 1, 2 and 1 mines.",
  );
  await expect(marked(player, "clue")).toHaveCount(3);

  await page.keyboard.press("Enter");
  await expect(player.message).toHaveText(
    "1/2. The 2 needs 2 mines in A, and the 1 needs 1 mine in B, which lies inside A, so the rest of A is a mine.",
  );
  await expect(labels(player)).toHaveText(["mine", "A: exactly 2", "B: exactly 1"]);
  await expect(player.cell(1, 1).locator(".stripes, .dots")).toHaveCount(2);
  await expect(player.spoken).toContainText(
    "A: exactly 2, row 2, column 1; row 2, column 2; row 2, column 3.",
  );
  await expectNoViolations(page);

  await page.keyboard.press("h");
  await expect(player.message).toHaveText("2/2. This 1 already has its 1 mine, so the marked cell is safe.");
  await expect(player.cell(1, 1)).toHaveAttribute("data-mark", "safe");
  await expect(player.cell(1, 1)).toHaveAttribute("tabindex", "0");
  await expect(page.getByRole("button", { name: "Next step" })).toBeDisabled();
  for (const expected of ["1/2.", "These 3", "Can you find it?", /^$/]) {
    await page.keyboard.press("b");
    await expect(player.message).toContainText(expected);
  }
  await expect(player.cell(1, 1)).toBeFocused();
  expect(await player.game((game) => game.assisted)).toBe(true);
});

test("a hint outlasts a flag, the probabilities and a change of language, but not a reveal", async ({
  page,
  mount,
}) => {
  const player = await play(mount, ...ONE_TWO_ONE);
  for (const key of "hhho") await page.keyboard.press(key);
  await player.cell(1, 2).click({ button: "right" });
  await player.element.evaluate((element) => Object.assign(element, { lang: "zh-CN" }).ready);
  await expect(player.message).toContainText("1/2. 数字 2 在 A 里");
  await expect(labels(player).nth(1)).toHaveText("A：恰有 2 雷");
  await player.cell(1, 1).click();
  await expect(player.element.locator("[data-mark], .label, .shade")).toHaveCount(0);
});

test("Escape closes a hint", async ({ page, mount }) => {
  const player = await play(mount, ...ONE_TWO_ONE);
  await page.keyboard.press("h");
  await expect(player.message).toContainText("Can you find it?");
  await page.keyboard.press("Escape");
  await expect(player.message).toHaveText("");
});

test("what one number shows is simply said", async ({ page, mount }) => {
  const player = await mount();
  await player.game((game) => void (game.reveal(0, 0), game.flag(5, 1)));
  await press(page, "Hint");
  await expect(player.message).toHaveText("This 1 already has its 1 mine, so the marked cell is safe.");
  await expect(page.getByRole("button", { name: "Next step" })).toHaveCount(0);
});

test("without a flag set, hints alone win Expert, with all that they cite in sight of a phone", async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const player = await mount('preset="expert" seed="2" no-guess');
  await press(page, "Hint");
  await expect(player.message).toContainText("a good place to start");
  const { stages, faults } = await player.element.evaluate((element) => {
    const find = (selector) => element.shadowRoot.querySelector(selector);
    const found = { stages: 0, faults: [] };
    element.game.reveal(8, 15);
    for (let lesson, turn = 0; (lesson = element.game.lesson()); turn++) {
      // The simple ones are much alike, so most of those are only played.
      const { steps } = lesson.explanation;
      if (turn % 25 === 0 || steps.some(({ from, total }) => total || from.length)) {
        for (let said; said !== find(".message").textContent || !said; found.stages++) {
          said = find(".message").textContent;
          find(".hint").click();
          const view = find(".scroller").getBoundingClientRect();
          const unseen = [
            ...element.shadowRoot.querySelectorAll('[data-mark="clue"], .shade, .label'),
          ].filter((node) => {
            const { left, right, top, bottom } = node.getBoundingClientRect();
            return (
              left < view.left - 2 || right > view.right + 2 || top < view.top - 2 || bottom > view.bottom + 2
            );
          });
          if (unseen.length || /undefined|NaN/.test(said)) found.faults.push(find(".message").textContent);
        }
      }
      element.game.reveal(lesson.row, lesson.col);
    }
    return found;
  });
  expect(faults).toEqual([]);
  expect(stages).toBeGreaterThan(40);
  expect(await player.events("end")).toMatchObject([{ status: "won" }]);
});

test("every kind of step has a sentence in each language, and marks as certain only what is", async ({
  page,
  site,
}) => {
  await page.goto(`${site}host.html`);
  const positions = readFileSync("tests/data/positions.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  const { rules, faults } = await page.evaluate(async (positions) => {
    const [engine, { stepStages }, { LANGUAGES, loadWords }] = await Promise.all(
      ["engine", "shared/explanation", "lang/index"].map((name) => import(`./${name}.js`)),
    );
    await engine.default();
    const languages = await Promise.all(Object.keys(LANGUAGES).map(loadWords));
    const [rules, faults, shown] = [new Set(), [], document.createElement("minewise-board")];
    for (const { board, mines, p } of positions.filter(({ rows, cols }) => rows * cols <= 480)) {
      const position = engine.parsePosition(board.join("\n"), mines);
      shown.show(position);
      const certain = [...position.cells.keys()].filter(
        (i) => position.cells[i] === 9 && p.flat()[i] % 1 === 0,
      );
      for (const cell of certain.filter((_, place) => place % 5 === 0)) {
        const explanation = engine.explain(position, Math.floor(cell / position.cols), cell % position.cols);
        explanation.steps.forEach(({ rule }) => rules.add(rule));
        const stages = stepStages(explanation, position);
        for (const { kind, cell, cells = [cell] } of stages.flatMap((stage) => stage.marks(languages[0]))) {
          const chance = { safe: 0, "known-safe": 0, mine: 1 }[kind];
          if (chance !== undefined && cells.some((each) => p.flat()[each] !== chance))
            faults.push(`${kind} ${cells}`);
        }
        if (
          stages
            .at(-1)
            .marks(languages[0])
            .some(({ kind }) => kind?.startsWith("if-"))
        )
          faults.push("supposed");
        for (const stage of stages)
          faults.push(
            ...languages
              .map((words) => stage.spoken(words, shown))
              .filter((text) => /undefined|NaN|-\d|\[object/.test(text)),
          );
      }
    }
    return { rules: [...rules], faults };
  }, positions);
  expect(faults).toEqual([]);
  expect(rules).toEqual(
    expect.arrayContaining(["subset", "at-least", "at-most", "count-at-most", "suppose"]),
  );
});

test("past the count's budget, a hint looks nearby before it guesses", async ({ page, mount }) => {
  const player = await mount();
  const save = readFileSync("tests/data/lattice.minewise", "utf8");
  await player.element.evaluate((element, save) => (element.load(save), element.game.resume()), save);
  await press(page, "Hint");
  await expect(player.message).toContainText("a cell is safe");
});

test.describe("a loss", () => {
  test("on a provable mine marks its numbers, gives its steps with the mines hidden, and is taken back", async ({
    page,
    mount,
  }) => {
    const player = await play(mount, ONE_TWO_ONE[0], [...ONE_TWO_ONE[1], "reveal 1 0"]);
    await expect(player.message).toHaveText(/^You lost on a missed deduction/);
    await expect(marked(player, "clue")).toHaveCount(2);
    await press(page, "Show probabilities");
    await press(page, "Why?");
    await expect(player.message).toContainText("so the rest of A is a mine");
    await expect(player.cell(1, 0)).toHaveAttribute("data-mark", "mine");
    await expect(page.locator('[data-cell="11"], [data-cell="12"]')).toHaveCount(0);
    await press(page, "Previous step");
    await player.shows(1, 0, 12);
    await expect(page.getByRole("button", { name: "Why?" })).toBeFocused();
    await page.getByRole("button", { name: "Try again" }).press("Enter");
    await player.shows(1, 0, 9);
    expect(await player.game((game) => [game.status, game.assisted])).toEqual(["playing", true]);
    await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  });

  test("by a chord names the wrong flag, and why", async ({ page, mount }) => {
    const player = await play(mount, ONE_TWO_ONE[0], [...ONE_TWO_ONE[1], "flag 1 1", "chord 2 0"]);
    await expect(player.message).toHaveText(/^You lost on a wrong flag/);
    await expect(player.cell(1, 1)).toHaveAttribute("data-mark", "wrong-flag");
    await press(page, "Why?");
    await page.keyboard.press("h");
    await expect(player.message).toContainText("the marked flag is wrong");
  });

  test("on a needless guess shows the safe cell, however far away", async ({ page, mount }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    const player = await mount('rows="100" cols="100" mines="2000" seed="1" no-guess');
    await player.game((game) => {
      game.reveal(3, 3);
      const mine = game.layout().replaceAll("\n", "").lastIndexOf("*");
      game.reveal(Math.floor(mine / 100), mine % 100);
    });
    await expect(player.message).toHaveText(/^You lost on a needless guess, at a 20% risk/);
    await expect(marked(player, "safe")).toBeInViewport({ ratio: 1 });
  });

  test("on a forced guess is bad luck only if no guess was much better", async ({ mount }) => {
    let player = await play(mount, "*./..", ["reveal 1 1", "reveal 0 0"]);
    await expect(player.message).toHaveText(/^You lost to bad luck.*33% risk\.$/);
    player = await play(mount, "*.........*..", ["reveal 0 1", "reveal 0 0"]);
    await expect(player.message).toHaveText(
      /^You lost on a poor guess.*a 50% risk where the best guess had 10%\.$/,
    );
    await expect(labels(player)).toHaveText(["yours: 50%", "best: 10%"]);
  });
});
