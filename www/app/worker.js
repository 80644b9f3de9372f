/**
 * Heavy work, off the page's thread. A job is an exported function `(input, report) => output` of
 * a module that touches no DOM. A worker loads that module when it is first asked for.
 */

import { refusal } from "./refusal.js";

/**
 * @typedef {{ module: string, name: string, input: unknown }} Request
 * @typedef {{ progress: unknown } | { output: unknown } | { error: { message: string, details?: object } }} Reply
 * @typedef {(input: any, report: (progress: any) => void) => unknown} Job
 */

/** Wasm memory never shrinks, so a worker that is not needed is ended. */
const IDLE_MS = 20_000;

/** @type {{ worker: Worker, timer: ReturnType<typeof setTimeout> } | undefined} */
let idle;

/**
 * A function that runs a job of `module` by its name. `onProgress` hears what the job reports.
 * Aborting `signal` ends the job wherever it is, and rejects with the signal's reason.
 *
 *     const run = jobsOf(new URL("./jobs.js", import.meta.url));   // typed as Jobs<typeof import("./jobs.js")>
 *     const output = await run("name", input, { signal, onProgress });
 *
 * @template {Record<string, Job>} Module
 * @param {URL} module
 * @returns {Jobs<Module>}
 */
export const jobsOf =
  (module) =>
  (name, input, { signal, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker =
        takeIdle() ?? new Worker(new URL("./worker-thread.js", import.meta.url), { type: "module" });
      /** @param {boolean} reusable */
      const finish = (reusable) => {
        signal?.removeEventListener("abort", cancel);
        worker.onmessage = worker.onerror = null;
        if (reusable && !idle) idle = { worker, timer: setTimeout(() => takeIdle()?.terminate(), IDLE_MS) };
        else worker.terminate();
      };
      /** @param {unknown} error */
      const fail = (error) => {
        finish(false);
        reject(error);
      };
      const cancel = () => fail(signal?.reason);
      signal?.addEventListener("abort", cancel);
      worker.onerror = () => fail(refusal("not-fetched"));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("progress" in data) return onProgress?.(data.progress);
        if ("error" in data) return fail(Object.assign(new Error(data.error.message), data.error));
        finish(true);
        resolve(/** @type {any} */ (data.output));
      };
      worker.postMessage({ module: module.href, name, input });
    });

/**
 * @template {Record<string, Job>} Module
 * @typedef {<Name extends keyof Module>(
 *   name: Name,
 *   input: Parameters<Module[Name]>[0],
 *   options?: { signal?: AbortSignal, onProgress?: NonNullable<Parameters<Module[Name]>[1]> },
 * ) => Promise<Awaited<ReturnType<Module[Name]>>>} Jobs
 */

function takeIdle() {
  const taken = idle;
  idle = undefined;
  clearTimeout(taken?.timer);
  return taken?.worker;
}
