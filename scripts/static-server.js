/** A loopback file server for tests and benchmarks. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} root
 * @param {{ headers?: Record<string, string>, pages?: Record<string, string | Buffer>, types?: Record<string, string> }} options
 *   `pages` are served from memory, by path.
 */
export async function serve(root, { headers = {}, pages = {}, types = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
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
