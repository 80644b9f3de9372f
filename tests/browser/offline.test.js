import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.js";
import { Player, expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

async function firstVisit(page, pages = {}) {
  const server = await serve("www", { pages });
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  return server;
}

test("the page is installable, and plays offline after one visit", async ({ page }) => {
  const server = await firstVisit(page);
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  server.close();
  await page.goto(`${server.url}index.html?from=home`);
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
});

test("a new release replaces the stored one whole, or not at all", async ({ page }) => {
  const pages = {};
  const server = await firstVisit(page, pages);
  const release = () =>
    page.evaluate(async () => [
      window.release,
      (await (await fetch("pkg/minewise_bg.wasm")).arrayBuffer()).byteLength,
    ]);
  const wasm = readFileSync("pkg/minewise_bg.wasm");

  // Half uploaded: the new script names a file that is not there yet.
  pages["/app/main.js"] = `import "./added.js";\n${readFileSync("www/app/main.js", "utf8")}`;
  pages["/pkg/minewise_bg.wasm"] = Buffer.concat([wasm, Buffer.from([0, 2, 1, 120])]);
  const refused = page.context().waitForEvent("response", (response) => response.url().endsWith("added.js"));
  await page.reload();
  await refused;
  expect(await release()).toEqual([undefined, wasm.length]);

  pages["/app/added.js"] = "window.release = 2;";
  await expect(async () => {
    if (!(await page.getByText("A new version").isVisible())) await page.reload();
    await expect(page.getByText("A new version")).toBeVisible({ timeout: 8000 });
  }).toPass();
  expect(await release()).toEqual([undefined, wasm.length]);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect.poll(() => release().catch(() => {})).toEqual([2, wasm.length + 4]);
  server.close();
});
