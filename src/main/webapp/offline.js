// The service worker. It keeps one whole version of the site, and uses it when the network fails.
//
// A new version's worker takes over only once it has every file, and the last tab of the old one has
// closed. So an open game can still load its own files after the host has replaced them.
"use strict";

(() => {
  /**
   * @typedef {object} Errand An event that the browser gives a service worker.
   * @property {Request} request
   * @property {(work: Promise<unknown>) => void} waitUntil
   * @property {(answer: Promise<Response>) => void} respondWith
   */

  /**
   * @typedef {object} Worker
   * @property {{version: string, files: string[]}} pekoeKept The packager writes it above this script.
   * @property {{scope: string}} registration
   * @property {(type: string, listener: (event: Errand) => void) => void} addEventListener
   */

  const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));
  const { version, files } = worker.pekoeKept;
  const home = worker.registration.scope;

  // Other sites on the same host have caches too.
  const prefix = `pekoe ${home} `;
  const cacheName = prefix + version;

  /** How long a slow network is given to bring the newest page. */
  const PATIENCE_MS = 5000;

  /**
   * A host may answer with another file than was asked for, such as a page that says it has none.
   * @param {string} file
   * @param {Response} response
   */
  async function isGenuine(file, response) {
    if (file === "index.html") return (await response.text()).includes(version);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return file.includes(Array.from(digest.slice(0, 5), (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }

  /**
   * What a cache holds already is tried first.
   * @param {string} file
   */
  async function download(file) {
    for (const get of [() => caches.match(file), () => fetch(file), () => fetch(file, { cache: "reload" })]) {
      const response = await get();
      // A copy, since the answer to a visit may not be one that came by a redirect.
      if (response?.ok && (await isGenuine(file, response.clone()))) {
        return new Response(await response.blob(), { headers: response.headers });
      }
    }
    throw new Error(`The host does not have this version's ${file}`);
  }

  async function keepAll() {
    const all = [...files, "index.html"];
    const responses = await Promise.all(all.map(download));
    const cache = await caches.open(cacheName);
    await Promise.all(all.map((file, i) => cache.put(file, responses[i])));
  }

  async function dropOthers() {
    const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  /** @param {Request} request */
  async function newestPage(request) {
    const fresh = fetch(request);
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const works = await Promise.race([fresh.then(({ status }) => status < 500).catch(() => false), late]);
    return works ? fresh : ((await caches.match("index.html", { cacheName })) ?? fresh);
  }

  worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const file = request.url.startsWith(home) ? request.url.slice(home.length).split(/[?#]/)[0] : undefined;
    if (request.mode === "navigate" && (file === "" || file === "index.html")) {
      event.respondWith(newestPage(request));
    } else if (file && files.includes(file)) {
      event.respondWith(caches.match(file, { cacheName }).then((kept) => kept ?? fetch(request)));
    }
  });
})();
