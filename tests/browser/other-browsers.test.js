/** The other tests run in Chromium. These cover what differs most between browsers: input, the wasm and the worker. */

import { readFileSync } from "node:fs";
import { siteFiles } from "../../scripts/site-files.js";
import { serve } from "../../scripts/static-server.js";
import { SEEDED, expect, test } from "../support/fixtures.js";
import { partsOf } from "../support/games.js";
import { REBUILT_WASM, WASM, loadLateParts, smallSite } from "../support/offline.js";
import { haveWebKit, startFirefox, startWebKit } from "../support/webdriver.js";

const [DOWN, RIGHT, ENTER] = ["\uE015", "\uE014", "\uE007"];

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test.describe(name, () => {
    test.skip(
      name === "WebKit" && !haveWebKit(),
      "WebKit needs WebKitWebDriver and xvfb-run (on Debian: webkit2gtk-driver, xvfb and xauth)",
    );
    test.slow();

    let browser;
    test.beforeEach(async () => (browser = await start()));
    test.afterEach(() => browser?.close());

    async function mount(site, attributes = "") {
      await browser.open(`${site}host.html`);
      await browser.evaluate(async (html) => {
        document.querySelector("main").innerHTML = html;
        window.moves = [];
        addEventListener("minewise-move", ({ detail }) =>
          window.moves.push(`${detail.action} ${detail.row},${detail.col}`),
        );
        await customElements.whenDefined("minewise-game");
        await document.querySelector("minewise-game").ready;
      }, `<minewise-game ${SEEDED} ${attributes}></minewise-game>`);
    }
    const expectMoves = (...moves) => expect.poll(() => browser.evaluate(() => window.moves)).toEqual(moves);
    const status = () => browser.evaluate(() => document.querySelector("minewise-game")?.game?.status);

    let server;
    test.afterEach(() => server?.close());
    async function firstVisit(pages) {
      server = await serve("www", { pages });
      await browser.open(server.url);
      await expect.poll(() => browser.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    }

    test("clicks and keys", async ({ site }) => {
      await mount(site);
      await browser.point("mouse", 0, 0, "+0 -0");
      await browser.press(...Array(5).fill(DOWN), RIGHT, "f");
      await browser.point("mouse", 4, 0, "+0 -0");
      await browser.press(DOWN, DOWN, ENTER);
      await expectMoves("reveal 0,0", "flag 5,1", "chord 4,0", "reveal 6,0");
    });

    test("the other buttons, and touch", async ({ site }) => {
      test.skip(name === "WebKit", "WebKitGTK's driver releases no button but the left");
      for (const chord of ["+1 -1", "+0 +2 -0 -2", "+2 +0 -2 -0"]) {
        await mount(site);
        await browser.point("mouse", 0, 0, "+0 -0");
        await browser.point("mouse", 5, 1, "+2 -2");
        await browser.point("mouse", 4, 0, chord);
        await expectMoves("reveal 0,0", "flag 5,1", "chord 4,0");
      }
      await mount(site, 'hold-delay="600"');
      await browser.point("touch", 0, 0, "+0 -0");
      await browser.point("touch", 5, 1, "+0 wait -0");
      await expectMoves("reveal 0,0", "flag 5,1");
    });

    test("our page, offline: a game won by clicking what the solver proves", async () => {
      await firstVisit({ "/files.json": JSON.stringify(siteFiles()) });
      server.close();
      await browser.open(`${server.url}index.html`);
      await expect.poll(status).toBe("ready");
      await browser.point("mouse", 4, 4, "+0 -0");
      await expect.poll(status).not.toBe("ready");
      for (let moves = 0; moves < 81 && (await status()) === "playing"; moves++) {
        const { kind, row, col } = await browser.evaluate(() => {
          const { game } = document.querySelector("minewise-game");
          while (game.hint().kind === "mine") game.flag(game.hint().row, game.hint().col);
          return game.hint();
        });
        expect(kind).toBe("safe");
        await browser.point("mouse", row, col, "+0 -0");
      }
      expect(await status()).toBe("won");
    });

    test("our page fills a wide and a tall window with the board, and keeps its tools in sight", async ({
      site,
    }) => {
      await browser.open(`${site}host.html`);
      for (const [width, height] of [
        [1366, 650],
        [844, 390],
        [390, 844],
      ]) {
        await browser.evaluate((size) => {
          document.body.innerHTML = `<iframe src="./" style="border: 0; ${size}"></iframe>`;
        }, `width: ${width}px; height: ${height}px`);
        const fit = () => {
          const { document, innerWidth, innerHeight } = frames[0];
          const root = document.querySelector("[data-ready] minewise-game")?.shadowRoot;
          const [board, tools] = ["board", "tools"].map((part) =>
            root?.querySelector(`[part=${part}]`).getBoundingClientRect(),
          );
          const inSight = (box) => box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          return (
            root && [inSight(board), inSight(tools), board.width > Math.min(innerWidth, innerHeight) * 0.8]
          );
        };
        await expect.poll(() => browser.evaluate(fit), `${width}×${height}`).toEqual([true, true, true]);
      }
    });

    test("our page restores an export into its database by a worker, and exports the same", async ({
      site,
    }) => {
      const file = readFileSync("tests/fixtures/export-v2.jsonl", "utf8");
      await browser.open(`${site}#games`);
      await expect.poll(() => browser.evaluate(() => !!document.querySelector(".game-list"))).toBe(true);
      await browser.evaluate((text) => {
        const clipboardData = { files: [], getData: () => text };
        window.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
      }, file);
      const said = () => document.querySelector("#notice p")?.textContent;
      await expect.poll(() => browser.evaluate(said)).toBe("Added 4 games.");
      await browser.evaluate(() => {
        URL.createObjectURL = (blob) => void blob.text().then((text) => (window.exported = text));
        HTMLAnchorElement.prototype.click = () => {};
        document.querySelector(".transfers > :last-child").click();
      });
      await expect.poll(() => browser.evaluate(() => window.exported)).toBeTruthy();
      expect(partsOf(await browser.evaluate(() => window.exported))).toEqual(partsOf(file));
    });

    test("an open page keeps its release after a newer one is stored", async () => {
      const pages = smallSite(1);
      await firstVisit(pages);
      await browser.open(`${server.url}index.html`);
      Object.assign(pages, smallSite(2, { "/pkg/minewise_bg.wasm": REBUILT_WASM }));
      // A visit in a frame, which sends the worker to look.
      await browser.evaluate(() => void (document.body.innerHTML = '<iframe src="./"></iframe>'));
      await expect.poll(() => browser.evaluate(() => window.notices)).toBe(1);
      expect(await browser.evaluate(loadLateParts)).toEqual([1, 1, WASM.length]);
    });
  });
}
