import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A headless Firefox behind geckodriver. Playwright cannot drive a stock Firefox. */
export async function startFirefox() {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  let address = await new Promise((found, fail) => {
    driver.on("error", fail).on("exit", () => fail(new Error("geckodriver stopped")));
    createInterface(driver.stdout).on(
      "line",
      (line) => /Listening on/.test(line) && found(`http://${line.split(" ").pop()}`),
    );
  });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(address + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const capabilities = { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } };
  const { sessionId } = await call("/session", { capabilities });
  address += `/session/${sessionId}`;
  return {
    open: (url) => call("/url", { url }),
    evaluate: (run, ...args) => call("/execute/sync", { script: `return (${run})(...arguments)`, args }),
    perform: (source) => call("/actions", { actions: [source] }),
    close: () => call("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
