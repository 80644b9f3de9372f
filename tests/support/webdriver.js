/** Browsers behind their own WebDriver servers. Playwright drives only its own builds of Firefox and WebKit. */

import { expect } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

export const startFirefox = () =>
  start((port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"], {
    "moz:firefoxOptions": { args: ["-headless"] },
  });

export const haveWebKit = () =>
  spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v xvfb-run"]).status === 0;

/** WebKitGTK, which shares Safari's engine. It has no headless mode, so it gets a display of its own. */
export const startWebKit = () =>
  start(
    (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1280x1024x24",
      "WebKitWebDriver",
      "--host=127.0.0.1",
      `--port=${port}`,
    ],
    {},
  );

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function start(command, capabilities) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, so that the browser and the display stop with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);

  let address = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = "POST") => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(address + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${program}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("/status", undefined, "GET"), `${program} starts`).toPass({ timeout: 30_000 });
    address += `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const evaluate = (run, ...args) => call("/execute/sync", { script: `return (${run})(...arguments)`, args });
  const perform = (source) => call("/actions", { actions: [source] });
  return {
    evaluate,
    open: (url) => call("/url", { url }),
    close: () => call("", undefined, "DELETE").finally(stop),

    press(...keys) {
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return perform({ type: "key", id: "keys", actions });
    },

    /** Acts on a cell of the game on show. Steps are `+button`, `-button`, or `wait`. */
    async point(pointerType, row, col, steps) {
      let box;
      await expect.poll(async () => (box = await evaluate(cellBox, row, col))).toBeTruthy();
      const action = (step) =>
        step === "wait"
          ? { type: "pause", duration: 1000 }
          : { type: step[0] === "+" ? "pointerDown" : "pointerUp", button: +step[1] };
      const move = { type: "pointerMove", x: Math.round(box.x + 10), y: Math.round(box.y + 10) };
      const actions = [move, ...steps.split(" ").map(action)];
      await perform({ type: "pointer", id: pointerType, parameters: { pointerType }, actions });
    },
  };
}

/** Runs in the page, and looks through every shadow root. */
function cellBox(row, col) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? within(node.shadowRoot) : []),
    ]);
  const cell = within(document).find(
    (node) => node.matches(`[data-row="${row}"][data-col="${col}"]`) && node.offsetWidth,
  );
  return cell?.getBoundingClientRect().toJSON();
}
