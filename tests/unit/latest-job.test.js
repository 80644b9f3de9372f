import { expect, test } from "@playwright/test";
import { LatestJob } from "../../www/app/study/latest-job.js";

globalThis.reportError ??= (error) => {
  throw error;
};

/** Jobs that end when they are told to, or aborted, with a log of all that happens. */
function jobs() {
  const [latest, log, finish] = [new LatestJob(), [], {}];
  const start = (name, signal) =>
    new Promise((resolve, reject) => {
      log.push(`${name} started`);
      finish[name] = () => resolve(name);
      signal.onabort = reject;
    });
  const run = (name) =>
    latest.run(
      ({ signal }) => start(name, signal),
      (output) => log.push(`${output} heard`),
      () => log.push(`${name} failed`),
    );
  return { run, finish, logs: (...lines) => expect.poll(() => log).toEqual(lines) };
}

test("a stale job is never heard, and one that is replaced while it waits never starts", async () => {
  const { run, finish, logs } = jobs();
  run("first");
  await logs("first started");
  run("second");
  run("third");
  finish.first();
  await logs("first started", "third started");
  finish.third();
  await logs("first started", "third started", "third heard");
});

test("a stale job that does not end is aborted, which is no failure", async () => {
  const { run, logs } = jobs();
  run("endless");
  await logs("endless started");
  run("next");
  await logs("endless started", "next started");
});
