/** A loopback file server for tests and benchmarks. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} root
 * @param {object} [options]
 * @param {Record<string, string>} [options.headers]
 * @param {Record<string, string | Buffer>} [options.pages] Served from memory, by path.
 * @param {Record<string, string>} [options.types]
 * @param {(path: string, response: import("node:http").ServerResponse) => unknown} [options.intercept]
 *   Sees each request first, and returns something if it has answered.
 */
export async function serve(root, { headers = {}, pages = {}, types = {}, intercept } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (intercept?.(pathname, response)) return;
    const path = pathname.replace(/\/$/, "/index.html");
    const body = pages[path] ?? (await readFile(join(root, path)).catch(() => null));
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(body === null ? 404 : 200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
