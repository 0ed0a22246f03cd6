// The service worker. It keeps one whole version of the site, and uses it when the network fails.
//
// A new version's worker takes over every tab as soon as it has all its files. Files are named after
// their contents, so it can serve an older tab from the older copy, which stays until that tab has closed.
"use strict";

(() => {
  /**
   * @typedef {object} WorkerEvent
   * @property {Request} request
   * @property {unknown} data
   * @property {(work: Promise<unknown>) => void} waitUntil
   * @property {(answer: Promise<Response>) => void} respondWith
   */

  /**
   * @typedef {object} Worker
   * @property {{version: string, files: string[]}} pekoeKept The packager writes it above this script.
   * @property {ServiceWorkerRegistration} registration
   * @property {{claim: () => Promise<void>, matchAll: (filter: object) => Promise<{url: string}[]>}} clients
   * @property {() => Promise<void>} skipWaiting
   * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
   */

  const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));
  const { version, files } = worker.pekoeKept;
  const home = worker.registration.scope;

  // Other sites on the same host have caches too. The loader knows these names.
  const prefix = `pekoe ${home} `;
  const cacheName = prefix + version;

  const PAGE = "index.html";

  /** How long a slow network is given to bring the newest page. */
  const PATIENCE_MS = 5000;

  /** Few at once, so that files are finished and stored even if the browser ends a slow worker. */
  const PARALLEL_DOWNLOADS = 4;

  /** @param {string} url */
  const fileAt = (url) => (url.startsWith(home) ? url.slice(home.length).split(/[?#]/)[0] || PAGE : "");

  const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

  /**
   * Looks in the newest copy first. That is this version's, unless another worker is about to take over.
   * @param {string} file
   */
  async function findKept(file) {
    const names = (await ownCaches()).reverse();
    for (const name of worker.registration.waiting ? names : [cacheName, ...names]) {
      const response = await caches.match(file, { cacheName: name, ignoreVary: true });
      if (response) return response;
    }
    return undefined;
  }

  /**
   * A host may answer with another file than was asked for, such as a page that says it has none.
   * @param {string} file
   * @param {Response} response
   */
  async function isGenuine(file, response) {
    if (file === PAGE) return (await response.text()).includes(version);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return file.includes(Array.from(digest.slice(0, 5), (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }

  /**
   * What a cache holds already is tried first.
   * @param {Cache} cache
   * @param {string} file
   */
  async function keep(cache, file) {
    if (await cache.match(file, { ignoreVary: true })) return;
    for (const get of [() => findKept(file), () => fetch(file), () => fetch(file, { cache: "reload" })]) {
      const response = await get();
      if (response?.ok && (await isGenuine(file, response.clone()))) {
        // A copy, since the answer to a visit may not have come by a redirect, and a cache refuses "Vary: *".
        const copy = new Response(await response.blob(), { headers: response.headers });
        copy.headers.delete("Vary");
        return cache.put(file, copy);
      }
    }
    throw new Error(`The host does not have this version's ${file}`);
  }

  /** Goes on from where an earlier try ended. The page comes last, so a copy that has it is whole. */
  async function keepAll() {
    const cache = await caches.open(cacheName);
    if (await cache.match(PAGE, { ignoreVary: true })) return;
    const queue = files.values();
    /** @type {unknown[]} */
    const errors = [];
    const lanes = Array.from({ length: PARALLEL_DOWNLOADS }, async () => {
      for (const file of queue) await keep(cache, file).catch((error) => errors.push(error));
    });
    await Promise.all(lanes);
    if (errors.length > 0) throw errors[0];
    await keep(cache, PAGE);
  }

  /**
   * Each tab reports once it has started. If it is the only one, no other version can be needed.
   * @param {unknown} tabVersion
   */
  async function welcome(tabVersion) {
    // A forced reload goes round the worker, and leaves the tab without one.
    await worker.clients.claim();
    await keepAll();
    const windows = await worker.clients.matchAll({ includeUncontrolled: true });
    const { installing, waiting } = worker.registration;
    if (installing || waiting || windows.filter(({ url }) => fileAt(url) === PAGE).length > 1) return;
    const unused = (await ownCaches()).filter((name) => name !== cacheName && name !== prefix + tabVersion);
    await Promise.all(unused.map((name) => caches.delete(name)));
  }

  /** @param {Request} request */
  async function newestPage(request) {
    // The browser's own cache may hold a page whose files are gone, both from the host and from here.
    const fresh = fetch(request, { cache: "no-cache" });
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const works = await Promise.race([fresh.then(({ status }) => status < 500).catch(() => false), late]);
    return works ? fresh : ((await findKept(PAGE)) ?? fresh);
  }

  worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(welcome(event.data)));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const file = fileAt(request.url);
    if (request.mode === "navigate" && file === PAGE) {
      event.respondWith(newestPage(request));
    } else if (request.method === "GET" && /\.[0-9a-f]{10}\.\w+$/.test(file)) {
      const kept = findKept(file).catch(() => undefined);
      event.respondWith(kept.then((response) => response ?? fetch(request)));
    }
  });
})();
