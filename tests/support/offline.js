import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.js";
import { test as base } from "./fixtures.js";

export const WASM = readFileSync("pkg/minewise_bg.wasm");

/** Our wasm as another build would leave it: the same, with an empty section named "x" at its end. */
export const REBUILT_WASM = Buffer.concat([WASM, Buffer.from([0, 2, 1, 120])]);

export const HOME = '<!doctype html><title>Minewise</title><script type="module" src="main.js"></script>';

/** A site that loads its parts in every way that ours does, and each part knows its `version`. */
export function smallSite(version, more = {}) {
  const files = {
    "/index.html": HOME,
    "/main.js": `window.version = ${version};
      window.notices = 0;
      navigator.serviceWorker.onmessage = () => window.notices++;
      navigator.serviceWorker.register("service-worker.js");`,
    "/late.js": `export default ${version};`,
    "/thread.js": 'import("./late.js").then((late) => postMessage(late.default));',
    "/pkg/minewise.js": readFileSync("pkg/minewise.js"),
    "/pkg/minewise_bg.wasm": WASM,
    ...more,
  };
  const minewise = Object.keys(files).map((path) => path.slice(1));
  return { ...files, "/files.json": JSON.stringify({ minewise }) };
}

/** What an open page gets by `import()`, in a module worker, and as its wasm. */
export const loadLateParts = async () => [
  (await import("./late.js")).default,
  await new Promise(
    (got) => (new Worker("thread.js", { type: "module" }).onmessage = ({ data }) => got(data)),
  ),
  (await (await fetch("pkg/minewise_bg.wasm")).arrayBuffer()).byteLength,
];

export const test = base.extend({
  serviceWorkers: "allow",

  /** Serves `host.files` over www/. `host.intercept` may answer in their place, and `host.requests` is the log. */
  host: async ({ page }, use) => {
    const host = { files: smallSite(1), requests: [], intercept: () => {} };
    const { url, close } = await serve("www", {
      pages: host.files,
      intercept(path, response) {
        host.requests.push(path);
        return host.intercept(path, response);
      },
    });
    /** Waits for the worker to finish looking at the server, which it does under this lock. */
    const checked = () =>
      page.evaluate((home) => navigator.locks.request(`minewise-offline ${home} `, () => {}), url);
    await use(
      Object.assign(host, {
        url,
        close,
        upload: (files) => Object.assign(host.files, files),
        clear: () => Object.keys(host.files).forEach((path) => delete host.files[path]),
        async firstVisit() {
          await page.goto(url);
          await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
        },
        async visit() {
          await page.goto("about:blank");
          await page.goto(url);
          await checked();
        },
        async reload() {
          await page.reload();
          await checked();
        },
      }),
    );
    close();
  },
});
