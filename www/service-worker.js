/**
 * Keeps whole releases of the page for offline play.
 *
 * A release is the files that files.json names, in a cache of its own. A page takes all its files,
 * however late it asks for them, from the release that was newest when it opened, so old JS never
 * meets new wasm. Releases are told apart by their contents, so publishing needs no build step.
 */

/**
 * @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {Extendable & { request: Request, clientId: string, resultingClientId: string, respondWith(response: Promise<Response>): void }} Fetching
 * @typedef {{ matchAll(options?: { type: "all" }): Promise<(MessagePort & { id: string })[]>, claim(): Promise<void> }} Clients
 * @typedef {{ scope: string, unregister(): Promise<boolean> }} Registration
 *
 * @typedef {{ response: Response, body: Blob, hash: string }} Fetched
 * @typedef {{ files: Map<string, Fetched>, code: string, pages: string }} Release
 *   `code` and `pages` are the hashes of its files: the HTML in `pages`, as some hosts change that on every request.
 * @typedef {{ cacheName?: string, time: number, code?: string, pages?: string, stamp?: string }} Note
 *   The note "newest" describes the newest release. A note under a client's id names the release that it runs.
 */

// The DOM's types, which the rest of www/ needs, cannot be combined with a worker's.
const worker = /** @type {{ registration: Registration, clients: Clients, skipWaiting(): Promise<void> }} */ (
  /** @type {unknown} */ (self)
);

const HOME = worker.registration.scope;
const PREFIX = `minewise-offline ${HOME} `;
/** The caches of the first release, whose worker deletes any that it finds under this prefix. */
const OLD_PREFIX = `minewise ${HOME} `;
/** Notes live in a cache, since a browser stops an idle worker, and its variables go with it. */
const NOTES = `${PREFIX}notes`;

const [LIST, GLUE, WASM] = ["files.json", "pkg/minewise.js", "pkg/minewise_bg.wasm"];
const HOUR_MS = 3_600_000;
/** How long a changed site must stay the same before its upload counts as finished. */
const SETTLE_MS = 3000;

addEventListener("install", (event) => {
  /** @type {Extendable} */ (event).waitUntil(update(true).then(() => worker.skipWaiting()));
});

addEventListener("activate", (event) => {
  /** @type {Extendable} */ (event).waitUntil(takeOver());
});

addEventListener("fetch", (plain) => {
  const event = /** @type {Fetching} */ (plain);
  const { method, mode, url, cache } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  event.respondWith(respond(event).catch(() => fetch(event.request)));
  if (mode !== "navigate") return;
  // Offline, or halfway through an upload, the stored release stands until the next visit.
  event.waitUntil(update(cache === "no-cache" || cache === "reload").catch(() => {}));
});

/** @param {Fetching} event */
async function respond({ request, clientId, resultingClientId }) {
  const opening = request.mode === "navigate";
  const { cacheName } = (opening ? undefined : await readNote(clientId)) ?? (await readNote("newest")) ?? {};
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const stored = cacheName && (await caches.match(url, { cacheName }));
  // A new page, or a page's new worker. One that is not of the release takes all its files from the network.
  if (resultingClientId)
    await writeNote(resultingClientId, { cacheName: stored && cacheName, time: Date.now() });
  return stored || fetch(request);
}

/** Serves the pages that are open already, so that what they load later is there offline too. */
async function takeOver() {
  await worker.clients.claim();
  const { cacheName } = (await readNote("newest")) ?? {};
  for (const { id } of await worker.clients.matchAll({ type: "all" })) {
    if (!(await readNote(id))) await writeNote(id, { cacheName, time: Date.now() });
  }
  if (await deleteCaches(OLD_PREFIX)) await announce();
}

/**
 * Stores the server's release, if it is new. A visit asks only about the list and the wasm, which any
 * usual upload touches. Every file is asked about when one of those has changed, on a reload, and once a day.
 * @param {boolean} thorough
 */
function update(thorough) {
  // The lock also keeps out another version of this worker, while that is being installed.
  return navigator.locks.request(PREFIX, async () => {
    const newest = await readNote("newest");
    const list = await fetchFile(LIST);
    const names = await namesIn(list);
    if (!names) return retire();
    const stamp = [list, await fetchFile(WASM)].map(stampOf).join();
    if (!thorough && stamp === newest?.stamp && Math.abs(Date.now() - newest.time) < 24 * HOUR_MS) return;

    const release = await download(names);
    if (newest && release.code === newest.code && release.pages === newest.pages) {
      await writeNote("newest", { ...newest, stamp, time: Date.now() });
    } else {
      await assertWhole(release);
      const { code, pages } = release;
      const changed = newest && code !== newest.code;
      // Without a stamp the next visit looks at every file again, in case the upload had only paused.
      const note = { code, pages, stamp: changed ? undefined : stamp, time: Date.now() };
      await writeNote("newest", { ...note, cacheName: await store(release) });
      if (changed) await announce();
    }
    await deleteUnused();
  });
}

/** Throws if the server is out of reach or out of order. @param {string} name @returns {Promise<Fetched>} */
async function fetchFile(name) {
  const response = await fetch(HOME + name, { cache: "no-cache", signal: AbortSignal.timeout(120_000) });
  const { status } = response;
  if (status >= 500 || status === 408 || status === 429) throw new Error(`${name} answered ${status}`);
  const body = await response.blob();
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return { response, body, hash: btoa(String.fromCharCode(...new Uint8Array(digest))) };
}

/** Changes when a file is uploaded again, even with the same contents. @param {Fetched} file */
const stampOf = ({ hash, response: { headers } }) => [
  hash,
  headers.get("etag"),
  headers.get("last-modified"),
];

/** Nothing, if this is not Minewise's list. @param {Fetched} list @returns {Promise<string[] | undefined>} */
const namesIn = ({ body }) =>
  new Response(body).json().then(
    (list) => list?.minewise,
    () => undefined,
  );

/** @param {string[]} names @returns {Promise<Release>} */
async function download(names) {
  const fetching = names.map(async (name) => /** @type {const} */ ([name, await fetchFile(name)]));
  const files = new Map(await Promise.all(fetching));
  const release = { files, code: "", pages: "" };
  for (const [name, { response, body, hash }] of files) {
    const isPage = name.endsWith(".html");
    // Some hosts answer for a missing file with their home page.
    if (!response.ok || (!isPage && body.type.startsWith("text/html"))) throw new Error(`${name} is missing`);
    release[isPage ? "pages" : "code"] += `${name} ${hash}\n`;
  }
  return release;
}

/** Throws if the wasm does not fit its script, or if the site is still changing. @param {Release} release */
async function assertWhole({ files, code }) {
  const [glue, wasm] = [GLUE, WASM].map((name) => /** @type {Fetched} */ (files.get(name)).body);
  const [script, module] = [await glue.text(), await WebAssembly.compile(await wasm.arrayBuffer())];
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const fits =
    WebAssembly.Module.imports(module).every(({ name }) => script.includes(name)) &&
    [...script.matchAll(/\bwasm\.(\w+)\(/g)].every(([, name]) => exported.includes(name));
  if (!fits) throw new Error(`${WASM} and ${GLUE} are of different builds`);

  await new Promise((settled) => setTimeout(settled, SETTLE_MS));
  const again = await download((await namesIn(await fetchFile(LIST))) ?? []);
  if (again.code !== code) throw new Error("the site changed while it was fetched");
}

/** @param {Release} release @returns {Promise<string>} The cache's name. */
async function store({ files }) {
  const cacheName = PREFIX + crypto.randomUUID();
  const cache = await caches.open(cacheName);
  for (const [name, { response, body }] of files) {
    const headers = new Headers(response.headers);
    headers.delete("vary");
    // A new response, as a browser refuses to open a page from one that was redirected.
    await cache.put(HOME + name, new Response(body, { headers }));
  }
  return cacheName;
}

async function announce() {
  for (const page of await worker.clients.matchAll()) page.postMessage("new release");
}

/** Gives way if something else lives at this address, as happens on a developer's localhost. */
async function retire() {
  const home = await (await fetchFile("index.html")).body.text();
  if (home.includes("<title>Minewise</title>")) throw new Error(`${LIST} is missing`);
  await deleteCaches(PREFIX);
  // Not awaited: during an installation, this waits for the installation to end.
  worker.registration.unregister();
}

/** Deletes the releases that no page runs. A page that is still opening is not listed, so a young note counts too. */
async function deleteUnused() {
  const open = ["newest", ...(await worker.clients.matchAll({ type: "all" })).map(({ id }) => id)];
  const notes = await caches.open(NOTES);
  /** @type {(string | undefined)[]} */
  const used = [NOTES];
  for (const request of await notes.keys()) {
    const key = new URL(request.url).search.slice(1);
    const note = await readNote(key);
    if (note && (open.includes(key) || Math.abs(Date.now() - note.time) < HOUR_MS)) used.push(note.cacheName);
    else await notes.delete(request);
  }
  await deleteCaches(PREFIX, used);
}

/** @param {string} prefix @param {unknown[]} spared @returns {Promise<number>} How many there were. */
async function deleteCaches(prefix, spared = []) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && !spared.includes(name));
  return (await Promise.all(names.map((name) => caches.delete(name)))).length;
}

/** @param {string} key @returns {Promise<Note | undefined>} */
const readNote = async (key) => (await caches.match(`${HOME}?${key}`, { cacheName: NOTES }))?.json();

/** @param {string} key @param {Note} note */
const writeNote = async (key, note) => (await caches.open(NOTES)).put(`${HOME}?${key}`, Response.json(note));
