import { SEEDED, expect, test } from "../support/fixtures.js";

const size = (player) =>
  player.game((game) => (({ rows, cols, mines }) => [rows, cols, mines])(game.snapshot()));

test("attributes and properties mirror each other, in any order", async ({ mount }) => {
  const player = await mount('preset=" EXPERT "');
  expect(await size(player)).toEqual([16, 30, 99]);
  const mirrored = await player.element.evaluate((element) => {
    Object.assign(element, { mines: 700, rows: 40, noGuess: false, theme: "dark" });
    element.setAttribute("cols", "50");
    return [element.getAttribute("mines"), element.cols, element.seed, element.hasAttribute("no-guess")];
  });
  expect(mirrored).toEqual(["700", 50, null, false]);
  expect(await size(player)).toEqual([40, 50, 700]);
  expect(await player.events("error")).toEqual([]);
});

test("properties set before the element is defined count", async ({ page, mount }) => {
  await mount();
  const rows = await page.evaluate(async () => {
    const early = document.implementation.createHTMLDocument().createElement("minewise-game");
    early.rows = 4;
    document.body.append(early);
    await early.ready;
    return [early.getAttribute("rows"), early.game.snapshot().rows];
  });
  expect(rows).toEqual(["4", 4]);
});

test("a bad attribute gives a message as text and an event, and loses nothing", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  for (const [name, value] of [
    ["rows", "<b>x</b>"],
    ["theme", "pink"],
    ["cell-size", "1"],
    ["seed", "1.5"],
  ]) {
    await player.element.evaluate(
      (element, [name, value]) => element.setAttribute(name, value),
      [name, value],
    );
    await expect(player.element.locator(".curtain")).toContainText(new RegExp(`${name} must be .*${value}`));
    await player.element.evaluate((element, name) => {
      element.removeAttribute(name);
      element.seed = 42;
    }, name);
  }
  expect((await player.events("error")).map(({ code }) => code)).toEqual(Array(4).fill("invalid-argument"));
  await player.element.getByRole("button", { name: "Resume" }).click();
  await player.shows(0, 0, 0);
});

test("elements share one wasm and nothing else", async ({ page, mount }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await mount(SEEDED, { after: `<minewise-game ${SEEDED}></minewise-game>` });
  await page.getByRole("gridcell").first().click();
  const statuses = await page
    .locator("minewise-game")
    .evaluateAll((all) => all.map(({ game }) => game.status));
  expect(statuses).toEqual(["playing", "ready"]);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

test("moving it, or changing its look, keeps the game", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  const same = await player.element.evaluate(async (element) => {
    const { game } = element;
    document.body.prepend(element);
    Object.assign(element, { theme: "classic", lang: "zh", cellSize: 30 });
    await element.ready;
    return element.game === game;
  });
  expect(same).toBe(true);
  await player.cell(0, 6).click({ button: "right" });
  await player.shows(0, 6, 10);
});

test("removing it leaves no timer, listener or wasm memory", async ({ page, mount }) => {
  await mount();
  const cdp = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { result } = await cdp.send("Runtime.evaluate", { expression });
    return (await cdp.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners.length;
  };
  const before = [await listeners("window"), await listeners("document")];
  const { memory, timers } = await page.evaluate(async () => {
    document.querySelector("minewise-game").game.pause();
    const wasm = await (await import("./engine.js")).default();
    const [timers, start, stop] = [new Set(), setTimeout, clearTimeout];
    window.setTimeout = (run, ms) => {
      const id = start(() => (timers.delete(id), run()), ms);
      return (timers.add(id), id);
    };
    window.clearTimeout = (id) => (timers.delete(id), stop(id));
    const memory = [];
    for (let round = 0; round < 12; round++) {
      const element = Object.assign(document.createElement("minewise-game"), {
        rows: 500,
        cols: 500,
        seed: 1,
      });
      document.body.append(element);
      await element.ready;
      element.game.reveal(0, 0);
      element.remove();
      await new Promise((done) => start(done));
      memory.push(wasm.memory.buffer.byteLength);
    }
    return { memory, timers: timers.size };
  });
  expect([memory.at(-1), timers]).toEqual([memory[2], 0]);
  expect([await listeners("window"), await listeners("document")]).toEqual(before);
});

test("the host's CSS stays out, but custom properties and parts get in", async ({ page, mount }) => {
  const before = `<style>main { font: italic 40px serif; color: red; direction: rtl; letter-spacing: 9px }
    div, button { display: none } minewise-game { --minewise-covered: rgb(1, 2, 3) }
    minewise-game::part(cell) { border-radius: 7px }</style><p class="frame">host</p>`;
  const player = await mount(SEEDED, { before });
  const expected = {
    "font-style": "normal",
    "letter-spacing": "normal",
    direction: "ltr",
    "background-color": "rgb(1, 2, 3)",
    "border-radius": "7px",
  };
  for (const [name, value] of Object.entries(expected))
    await expect(player.cell(0, 0)).toHaveCSS(name, value);
  await expect(page.getByText("host")).toHaveCSS("display", "block");
});

test("a listener may play the whole game, and hears events in order", async ({ mount }) => {
  const player = await mount();
  await player.element.evaluate((element) =>
    element.addEventListener("minewise-move", () => {
      const { game } = element;
      const mines = game.layout().replaceAll("\n", "");
      const next = game.snapshot().cells.findIndex((code, index) => code === 9 && mines[index] === ".");
      if (next >= 0) game.reveal(Math.floor(next / 9), next % 9);
    }),
  );
  await player.cell(0, 0).click();
  await expect(player.message).toContainText("You won");
  const order = await player.page.evaluate(() => window.events.map(({ type }) => type).join(" "));
  expect(order).toMatch(/^change start( move)+ end$/);
});

test("a listener may start a new game", async ({ mount }) => {
  const player = await mount();
  await player.element.evaluate((element) =>
    element.addEventListener("minewise-start", () => element.newGame()),
  );
  await player.cell(0, 0).click();
  expect(await player.events("move")).toHaveLength(1);
  await player.shows(0, 0, 9);
});

test("a move touches only the cells that it changes", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  const touched = await player.element.evaluate((element) => {
    const observer = new MutationObserver(() => {});
    observer.observe(element.shadowRoot.querySelector("[role=grid]"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
    element.game.flag(0, 6);
    return new Set(observer.takeRecords().map(({ target }) => target)).size;
  });
  expect(touched).toBe(1);
});

test("an error outlasts a hidden tab, and the game behind it outlasts removal", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  await player.element.evaluate(async (element) => {
    element.mines = 999;
    await element.ready;
    element.game.pause();
  });
  await expect(player.element.locator(".curtain")).toContainText("mines must be");
  await player.element.evaluate(async (element) => {
    element.remove();
    await new Promise((done) => setTimeout(done));
    document.body.append(element);
    await element.ready;
    element.mines = null;
  });
  expect(await player.game((game) => game.status)).toBe("playing");
});

const ROOMS = {
  "a flex row of two": [
    'preset="intermediate"',
    "display: flex; width: 984px",
    '<minewise-game preset="intermediate"></minewise-game>',
  ],
  "a flex row with text": ["", "display: flex; width: 700px", `<p>${"words ".repeat(300)}</p>`],
  "a box that shrinks to fit": ["", "display: inline-block", ""],
  "a percentage of a fixed height": ['style="max-height: 80%"', "height: 560px", ""],
  "a block with a height limit": ['style="display: block; max-height: 420px"', "", ""],
  "a narrow column in a short window": ["", "width: 300px", "", { width: 740, height: 460 }],
};

for (const [name, [attributes, style, beside, viewport]] of Object.entries(ROOMS)) {
  test(`the whole board fits ${name}`, async ({ page, mount }) => {
    if (viewport) await page.setViewportSize(viewport);
    await mount(attributes, { before: `<div style="${style}">`, after: `${beside}</div>` });
    const overflow = (element) => {
      const [frame, scroller] = [".frame", ".scroller"].map((part) => element.shadowRoot.querySelector(part));
      return [
        scroller.scrollWidth - scroller.clientWidth,
        scroller.scrollHeight - scroller.clientHeight,
        Math.max(0, frame.offsetHeight - element.offsetHeight),
      ];
    };
    await expect.poll(() => page.locator("minewise-game").first().evaluate(overflow)).toEqual([0, 0, 0]);
  });
}

test("a move made at the start is heard after the move that started the game", async ({ mount }) => {
  const player = await mount();
  await player.element.evaluate((element) =>
    element.addEventListener("minewise-start", () => element.game.flag(0, 6)),
  );
  await player.cell(0, 0).click();
  expect(await player.events("move")).toMatchObject([{ action: "reveal" }, { action: "flag" }]);
});

test("the board follows a method that the element has never heard of", async ({ mount }) => {
  const player = await mount();
  await player.game((game) => {
    game.constructor.prototype.openTwo = function () {
      this.reveal(0, 0);
      this.reveal(5, 0);
    };
    game.openTwo();
  });
  await player.shows(5, 0, 2);
});

test("move() keeps to a shared board's start, and tells whether it moved", async ({ mount }) => {
  const player = await mount();
  const made = await player.element.evaluate(async (element) => {
    element.game.reveal(0, 0);
    element.load(element.game.saveBoard());
    return [await element.move("reveal", 0, 6), element.game.status, await element.move("reveal", 0, 0)];
  });
  expect(made).toEqual([false, "ready", true]);
});

test("a move that waits for its board can be called off", async ({ page, mount }) => {
  const player = await mount('rows="1000" cols="1000" mines="600000" no-guess');
  const made = await player.element.evaluate((element) => {
    const stop = new AbortController();
    const made = element.move("reveal", 0, 0, { signal: stop.signal });
    stop.abort();
    return made;
  });
  expect(made).toBe(false);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a new game in flag mode says what a click does", async ({ page, mount }) => {
  const player = await mount();
  await page.getByRole("button", { name: "Flag mode" }).click();
  await expect(player.message).toContainText("a click flags");
  await page.keyboard.press("m");
  await expect(player.message).toContainText("Click to open");
});

test("a board that is loaded while hidden is at its start cell once shown", async ({ page, mount }) => {
  const player = await mount('rows="100" cols="100"');
  await page.locator("minewise-game").evaluate(async (element) => {
    element.game.reveal(90, 90);
    const board = element.game.saveBoard();
    element.newGame();
    element.hidden = true;
    element.load(board);
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    element.hidden = false;
  });
  await expect(player.cell(90, 90)).toBeInViewport();
});
