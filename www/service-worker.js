/**
 * Keeps whole releases of the page for offline play.
 *
 * A release is every file that index.html leads to, stored in a cache of its own. A page takes all
 * its files from the release that was newest when it opened, so old JS never meets new wasm.
 * Nothing here names a version or lists the files, so a release needs no build step.
 */

/**
 * @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {Extendable & { request: Request, clientId: string, resultingClientId: string, respondWith(response: Promise<Response>): void }} Fetching
 * @typedef {{ scope: string, unregister(): Promise<boolean> }} Registration
 */

// The DOM's types, which the rest of www/ needs, cannot be combined with a worker's.
const worker =
  /** @type {{ registration: Registration, skipWaiting(): Promise<void>, clients: { matchAll(): Promise<MessagePort[]> } }} */ (
    /** @type {unknown} */ (self)
  );

const HOME = worker.registration.scope;
const PREFIX = `minewise ${HOME} `;
const MOST_FILES = 300;
const LINK = /(?:from |import |URL\(|src=|href=|"src": )["']([\w./-]+\.\w+)["']/g;

/** The release of each open page, by client id. @type {Map<string, string>} */
const pinned = new Map();
/** @type {Promise<void> | undefined} */
let refreshing;

addEventListener("install", (event) => {
  /** @type {Extendable} */ (event).waitUntil(refresh().then(() => worker.skipWaiting()));
});

addEventListener("fetch", (plain) => {
  const event = /** @type {Fetching} */ (plain);
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  event.respondWith(respond(event));
  if (mode !== "navigate") return;
  // Offline, or halfway through an upload, the stored release stands until the next visit.
  refreshing ??= refresh()
    .catch(() => {})
    .finally(() => (refreshing = undefined));
  event.waitUntil(refreshing);
});

/** @param {Fetching} event */
async function respond({ request, clientId, resultingClientId }) {
  const opening = request.mode === "navigate";
  const cacheName = (opening ? undefined : pinned.get(clientId)) ?? (await releases()).at(-1);
  if (!cacheName) return fetch(request);
  if (opening) pinned.set(resultingClientId, cacheName);
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The complete releases, oldest first. The home page is stored last, and marks one as complete. */
async function releases() {
  const names = await ownCaches();
  const homes = await Promise.all(
    names.map((cacheName) => caches.match(HOME, { cacheName, ignoreVary: true })),
  );
  return names.filter((_, i) => homes[i]);
}

/** Stores the server's release, if it is new. */
async function refresh() {
  const current = (await releases()).at(-1);
  const { files, digest } = await download();
  if (current?.endsWith(digest)) return;
  const home = /** @type {Response} */ (files.get(HOME));
  if (!(await home.clone().text()).includes("Minewise")) return retire();
  if ((await download()).digest !== digest) throw new Error("the release changed while it was fetched");

  const name = `${PREFIX}${Date.now()} ${digest}`;
  const cache = await caches.open(name);
  files.delete(HOME);
  await Promise.all([...files].map(([url, response]) => cache.put(url, response)));
  await cache.put(HOME, home);
  for (const old of await ownCaches()) if (old !== name && old !== current) await caches.delete(old);
  if (current) (await worker.clients.matchAll()).forEach((page) => page.postMessage("new release"));
}

/** Something else lives at this address now, as happens on a developer's localhost. */
async function retire() {
  await worker.registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}

/** Fetches the home page and all that it leads to. */
async function download() {
  /** @type {Map<string, Response>} */
  const files = new Map();
  /** @type {Map<string, string>} */
  const hashes = new Map();
  /** @param {string} url */
  const visit = async (url) => {
    if (hashes.has(url) || hashes.size >= MOST_FILES || !url.startsWith(HOME)) return;
    hashes.set(url, "");
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const body = await response.clone().blob();
    files.set(url, response);
    hashes.set(url, await sha256(body));
    const links = /\.(wasm|png)$/.test(url) ? [] : [...(await body.text()).matchAll(LINK)];
    await Promise.all(links.map(([, link]) => visit(new URL(link, url).href)));
  };
  await visit(HOME);
  return { files, digest: await sha256(new Blob([[...hashes].sort().join()])) };
}

/** @param {Blob} blob */
async function sha256(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...bytes));
}
