/** ms-toollib, running natively in a Python process. */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A job that takes longer is stopped, and reported as taking this long. */
export const PEER_LIMIT_MS = 10_000;

export class Peer {
  #process = start();

  /**
   * The milliseconds of each repeat.
   * @param {{ repeats: number, mines: number, board?: string[], generator?: string }} job
   * @returns {Promise<number[]>}
   */
  async time(job) {
    const { child, lines } = this.#process;
    const timer = setTimeout(() => child.kill("SIGKILL"), PEER_LIMIT_MS);
    child.stdin.write(`${JSON.stringify(job)}\n`);
    const { value } = await lines.next();
    clearTimeout(timer);
    if (value) return JSON.parse(value);
    if (!child.killed)
      throw new Error("the peer stopped: is ms-toollib installed? scripts/bench installs it");
    this.#process = start();
    return [PEER_LIMIT_MS];
  }

  close() {
    this.#process.child.stdin.end();
  }
}

function start() {
  const child = spawn(process.env.PEER_PYTHON ?? "python3", ["benches/peer.py"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}
