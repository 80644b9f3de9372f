/** The worker's side of worker.js. */

import { refusal } from "./refusal.js";

/** @type {(reply: import("./worker.js").Reply) => void} */
const reply = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<import("./worker.js").Request>} */ { data }) => {
  try {
    const jobs = await import(data.module).catch(() => Promise.reject(refusal("not-fetched")));
    reply({
      output: await jobs[data.name](data.input, (/** @type {unknown} */ progress) => reply({ progress })),
    });
  } catch (error) {
    // An error loses its own fields on the way between threads.
    reply({ error: { .../** @type {object} */ (error), message: String(error) } });
  }
});
