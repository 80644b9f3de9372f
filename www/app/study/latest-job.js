/** A line of jobs in which only the latest matters. */

/** A stale job is given this long to end by itself, since stopping it costs its worker. */
const GRACE_MS = 150;

export class LatestJob {
  /** Settles once every job so far has ended. */
  #line = Promise.resolve();
  /** @type {AbortController | undefined} */
  #latest;

  /**
   * Runs a job in place of any earlier one, whose outcome is never heard.
   * @template Output
   * @param {(options: { signal: AbortSignal }) => Promise<Output>} start
   * @param {(output: Output) => void} onOutput
   * @param {(error: unknown) => void} onError
   */
  run(start, onOutput, onError) {
    this.cancel();
    const job = (this.#latest = new AbortController());
    const take = async () => {
      if (job !== this.#latest) return;
      const [outcome] = await Promise.allSettled([start({ signal: job.signal })]);
      if (job !== this.#latest) return;
      if (outcome.status === "fulfilled") onOutput(outcome.value);
      else onError(outcome.reason);
    };
    this.#line = this.#line.then(take).catch(reportError);
  }

  cancel() {
    const stale = this.#latest;
    this.#latest = undefined;
    if (stale) setTimeout(() => stale.abort(), GRACE_MS);
  }
}
